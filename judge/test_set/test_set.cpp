#include "judge/test_set/test_set.hpp"

#include <algorithm>
#include <set>

#include "checkers/tokens.hpp"
#include "checkers/validator.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/progress.hpp"
#include "judge/support/record.hpp"
#include "judge/test_set/generator.hpp"
#include "judge/test_set/own_generator.hpp"
#include "judge/test_set/plan.hpp"

namespace mazejudge {
namespace {

/// Only the oracle's answers are known in time for the plan to set these apart.
bool is_edge_by_reference(const Problem& problem, const TestCase& test) {
  const Format& format = problem.rules.format;
  return !problem.reference.empty() && test.group != "sample" &&
         format.answer != AnswerForm::kYesNo && same_tokens(test.answer, format.no_path);
}

TestCase legal_test(Kit& kit, const Problem& problem, const PlannedTest& planned) {
  const Rules& rules = problem.rules;
  const std::string name = planned.group + "/" + planned.name;
  const std::string broken = broken_input(rules, planned.mazes);
  if (!broken.empty()) throw Error("the generated test " + name + " is not legal: " + broken);
  TestCase test = answered_test(kit, problem, planned.mazes);
  test.name = name;
  test.group = planned.group;
  if (test.group != "edge" && is_edge_by_reference(problem, test)) {
    test.name = "edge/" + planned.group + "-" + planned.name;
    test.group = "edge";
  }
  return test;
}

std::vector<TestCase> generate(Kit& kit, const Problem& problem) {
  if (problem.is_plain()) return plan_plain_tests(kit, problem);
  Generator generator(kit.cache, problem, {"plan", "--jobs", std::to_string(kit.workers.count())});
  Progress progress("Generating tests (once)", std::stoul(generator.next_line().value()));
  std::vector<TestCase> tests;
  std::vector<PlannedTest> drawn;
  while (std::optional<NamedMaze> named = generator.next_maze()) {
    const std::size_t slash = named->name.find('/');
    PlannedTest test{named->name.substr(0, slash), named->name.substr(slash + 1)};
    test.mazes.push_back(std::move(named->maze));
    // What needs no planning is solved while the generator draws the rest.
    if (needs_planning(problem)) {
      drawn.push_back(std::move(test));
    } else {
      tests.push_back(legal_test(kit, problem, test));
    }
    progress.advance();
  }
  if (drawn.empty()) return tests;
  const std::vector<PlannedTest> planned = plan_tests(problem, drawn);
  tests.resize(planned.size());
  kit.workers.for_each(tests.size(),
                       [&](std::size_t i) { tests[i] = legal_test(kit, problem, planned[i]); });
  return tests;
}

std::vector<TestCase> generated_tests(Kit& kit, const Problem& problem,
                                      const std::function<void()>& meanwhile) {
  const std::string key = Digest().add(kit_build_id()).add(problem.file_text).hex();
  std::vector<TestCase> tests;
  if (const std::optional<Blob> blob = kit.cache.get(Cache::Area::kTests, key)) {
    tests = unpack<std::vector<TestCase>>(blob->bytes);
    for (TestCase& test : tests) test.owner = blob->owner;
    return tests;
  }
  kit.workers.for_each(meanwhile ? 2 : 1, [&](std::size_t job) {
    if (job == 1) return meanwhile();
    tests = generate(kit, problem);
    kit.cache.put(Cache::Area::kTests, key, pack(tests));
  });
  return tests;
}

/// Whether a test of `lender` keeps to the sizes of `group`, if groups have any.
bool can_lend(std::string_view lender, std::string_view group, bool has_sizes) {
  return lender != "sample" && lender != group &&
         (!has_sizes || group == "large" || group == "edge" || lender == "small" ||
          lender == "edge");
}

/// Adds tests from other groups to `tests`, the group's own, until no guess passes them all.
/// Edge cases are the last resort, so that a search that forgets them loses no more than it must.
void add_controls(const std::string& group, const std::vector<TestCase>& generated, bool has_sizes,
                  std::vector<TestCase>& tests) {
  Guesses all;
  Guesses own;
  for (const TestCase& test : generated) all &= test.guesses;
  for (const TestCase& test : tests) own &= test.guesses;
  all &= own;
  const auto strictness_with = [&](const TestCase& test) {
    return (Guesses(own) &= test.guesses).strictness();
  };
  for (const bool from_edge : {false, true}) {
    while (own.leave_a_loophole(all)) {
      const TestCase* best = nullptr;
      for (const TestCase& test : generated) {
        if (!can_lend(test.group, group, has_sizes) || (test.group == "edge") != from_edge)
          continue;
        if (strictness_with(test) > (best ? strictness_with(*best) : own.strictness()))
          best = &test;
      }
      if (best == nullptr) break;
      own &= best->guesses;
      TestCase& control = tests.emplace_back(*best);
      control.name = group + "/control-" + best->name.substr(best->group.size() + 1);
      control.group = group;
    }
  }
}

/// Scales the points to 100, and names the whole.
TestSet finish(TestSet set) {
  double total = 0;
  for (const ScoredGroup& group : set.groups) total += group.points;
  if (total == 0) throw Error("no group of this problem has both tests and points");
  Digest digest;
  for (ScoredGroup& group : set.groups) {
    group.points *= 100 / total;
    digest.add(pack(group.name, group.points, group.per_test, set.equal_shares));
  }
  std::set<std::string_view> names;
  for (const TestCase& test : set.cases) {
    if (!names.insert(test.name).second) throw Error("two tests are named " + test.name);
    digest.add(test.name).add(test.digest);
  }
  set.digest = digest.hex();
  return set;
}

}  // namespace

bool TestSet::scores_per_test(std::string_view group) const {
  return std::ranges::any_of(
      groups, [&](const ScoredGroup& scored) { return scored.name == group && scored.per_test; });
}

TestSet built_in_tests(Kit& kit, const Problem& problem, const std::function<void()>& meanwhile) {
  if (!problem.generator.empty() && problem.reference.empty()) {
    throw Error("the problem's generator needs a reference, to give the answers");
  }
  Jury(kit, problem).prepare();
  std::vector<TestCase> generated;
  if (problem.generates_tests()) generated = generated_tests(kit, problem, meanwhile);
  TestSet set;
  for (const Group& group : problem.groups) {
    std::vector<TestCase> tests;
    std::ranges::copy_if(generated, std::back_inserter(tests),
                         [&](const TestCase& test) { return test.group == group.name; });
    if (!tests.empty() && group.name != "sample" && !group.per_test) {
      add_controls(group.name, generated, !problem.is_plain(), tests);
    }
    for (const fs::path& path : group.extra_tests) {
      for (TestCase& test : read_tests(kit, problem, path)) {
        test.name = group.name + "/" + test.name;
        test.group = group.name;
        test.is_extra = true;
        tests.push_back(std::move(test));
      }
    }
    if (!tests.empty()) set.groups.push_back({group.name, group.points, group.per_test});
    std::ranges::move(tests, std::back_inserter(set.cases));
  }
  if (set.cases.empty() && problem.rules.search.task != Task::kPlain) {
    throw Error("found no maze that keeps the promises of '" + problem.name + "' with its moves");
  }
  if (set.cases.empty()) throw Error("'" + problem.name + "' has no tests: give --tests DIR");
  return finish(std::move(set));
}

TestSet folder_tests(Kit& kit, const Problem& problem, const fs::path& folder) {
  Jury(kit, problem).prepare();
  TestSet set{read_tests(kit, problem, folder), {{"tests", 100, true}}, true};
  for (TestCase& test : set.cases) test.group = set.groups[0].name;
  return finish(std::move(set));
}

}  // namespace mazejudge
