#include "judge/export/package.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "checkers/maze_reader.hpp"
#include "checkers/validator.hpp"
#include "judge/export/survey.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {
namespace {

PackedTest pack(const Rules& rules, const TestCase& test) {
  if (rules.search.task == Task::kPlain) return {test};
  PackedTest packed{test, read_input(rules, test.input)};
  const std::string broken = broken_input(rules, packed.mazes);
  if (!broken.empty()) throw Error(fmt::format("cannot export the test {}: {}", test.name, broken));
  packed.survey = survey(rules.search, packed.maze());
  return packed;
}

bool is_control(const TestCase& test) { return test.name.starts_with(test.group + "/control-"); }

/// A control is a copy of another group's test, and Kattis warns of identical inputs. The control
/// must stay, so the original goes, unless its group needs it for an edge case or against a guess.
void drop_lent_tests(PackedGroup& group, const TestSet& tests) {
  if (group.per_test || group.name == "edge" || group.name == "sample") return;
  std::set<std::string_view> borrowed;
  for (const TestCase& test : tests.cases) {
    if (is_control(test)) borrowed.insert(test.digest);
  }
  Guesses passing;
  for (const PackedTest& packed : group.tests) {
    if (!borrowed.contains(packed.test.digest)) passing &= packed.test.guesses;
  }
  std::erase_if(group.tests, [&](const PackedTest& packed) {
    return borrowed.contains(packed.test.digest) && !packed.test.is_extra &&
           !is_control(packed.test) &&
           (Guesses(passing) &= packed.test.guesses).strictness() == passing.strictness();
  });
}

}  // namespace

const Maze& PackedTest::maze() const {
  return *std::ranges::max_element(mazes, {}, [](const Maze& one) { return one.walls.size(); });
}

std::size_t Contents::count_tests() const {
  std::size_t count = 0;
  for (const PackedGroup& group : groups) count += group.tests.size();
  return count;
}

Contents gather_contents(const Problem& problem, const TestSet& tests, Workers& workers) {
  std::vector<PackedTest> packed(tests.cases.size());
  workers.for_each(packed.size(),
                   [&](std::size_t i) { packed[i] = pack(problem.rules, tests.cases[i]); });
  std::vector<double> weights;
  for (const ScoredGroup& group : tests.groups) weights.push_back(group.points);
  const std::vector<int> points = apportion(100, weights);

  Contents contents{.problem = problem, .digest = tests.digest, .equal_shares = tests.equal_shares};
  std::copy_if(tests.cases.begin(), tests.cases.end(), std::back_inserter(contents.samples),
               [&](const TestCase& test) { return is_sample(tests, test); });
  for (std::size_t i = 0; i < tests.groups.size(); ++i) {
    if (tests.groups[i].name == "sample" && points[i] == 0) continue;
    PackedGroup& group = contents.groups.emplace_back(
        PackedGroup{tests.groups[i].name, points[i], tests.groups[i].per_test});
    for (std::size_t j = 0; j < packed.size(); ++j) {
      if (tests.cases[j].group == group.name) group.tests.push_back(std::move(packed[j]));
    }
    drop_lent_tests(group, tests);
  }
  return contents;
}

std::vector<int> apportion(int total, const std::vector<double>& weights) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<int> shares(weights.size());
  std::vector<double> owed;
  owed.reserve(weights.size());
  for (const double weight : weights) owed.push_back(total * weight / sum);
  for (int given = 0; given < total; ++given) {
    const auto most_owed = std::max_element(owed.rbegin(), owed.rend());
    --*most_owed;
    ++shares[owed.rend() - most_owed - 1];
  }
  return shares;
}

}  // namespace mazejudge
