#include "judge/export/subset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

#include "checkers/oracle.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

struct Candidate {
  const PackedGroup* group;
  const PackedTest* test;
  std::vector<std::string> traits;

  std::size_t bytes() const { return test->test.input.size() + test->test.answer.size(); }
};

int sign(int number) { return (number > 0) - (number < 0); }

std::string kind_of(const PackedTest& test) {
  const Maze& maze = test.maze();
  if (maze.start == kNowhere) return "no start";
  if (test.survey.distance == 0) return maze.walls.size() == 1 ? "one cell" : "no steps";
  if (maze.contains(maze.target) && !maze.is_open(maze.target))
    return test.survey.reached == 1 ? "wall, shut in" : "wall";
  if (test.survey.distance == kNoPath) return test.survey.reached == 1 ? "shut in" : "no path";
  return test.survey.distance == 1 ? "one step" : "path";
}

/// What sets a test apart in kind.
std::vector<std::string> qualities(const PackedTest& test, const std::string& group) {
  const Maze& maze = test.maze();
  std::vector<std::string> traits(test.survey.shortcuts.begin(), test.survey.shortcuts.end());
  traits.push_back(kind_of(test));
  if (test.mazes.size() > 1) {
    traits.emplace_back(&maze == test.mazes.data() ? "largest case first" : "largest case later");
  }
  if (!maze.other_starts.empty()) traits.emplace_back("many starts");
  for (std::string& trait : traits) trait += " in " + group;  // Each group has a mark of its own.
  if (test.survey.needs_diagonal) traits.emplace_back("needs the diagonal");
  if (const Cell move = maze.target - maze.start; test.survey.distance == 1 &&
                                                  maze.contains(maze.target) &&
                                                  std::abs(move.row) + std::abs(move.column) > 1) {
    traits.push_back(fmt::format("jump {} {}", move.row, move.column));
  }
  traits.push_back(fmt::format("shape {} {}", sign(maze.rows - maze.columns),
                               std::min(maze.rows, maze.columns) == 1));
  traits.push_back(fmt::format("heading {} {}", sign(maze.target.row - maze.start.row),
                               sign(maze.target.column - maze.start.column)));
  return traits;
}

/// What sets a test apart in degree.
std::array<std::int64_t, 10> measures(const PackedTest& test) {
  const Maze& maze = test.maze();
  const Survey& survey = test.survey;
  const std::int64_t cells = maze.walls.size();
  // A long path that is nearly straight catches a heuristic that is slightly too high.
  const int detour = survey.distance - std::abs(maze.target.row - maze.start.row) -
                     std::abs(maze.target.column - maze.start.column);
  return {survey.reached,
          detour > 0 && detour <= 4 ? survey.distance : 0,
          survey.distance,
          survey.widest_frontier,
          survey.loops == 0 ? 0 : survey.distance,
          cells,
          std::ssize(maze.other_starts),
          std::ssize(test.mazes) - 1,
          maze.rows > maze.columns ? cells : 0,
          maze.rows < maze.columns ? cells : 0};
}

/// Each test with its qualities, and with the measures in which it leads its group.
std::vector<Candidate> candidates_in(const PackedGroup& group) {
  std::vector<Candidate> found;
  found.reserve(group.tests.size());
  for (const PackedTest& test : group.tests)
    found.push_back(
        {&group, &test,
         test.mazes.empty() ? std::vector<std::string>() : qualities(test, group.name)});
  if (group.tests[0].mazes.empty()) {
    std::ranges::min_element(found, {}, &Candidate::bytes)->traits = {"shortest in " + group.name};
    std::ranges::max_element(found, {}, &Candidate::bytes)->traits = {"longest in " + group.name};
    return found;
  }
  for (std::size_t i = 0; i < measures(group.tests[0]).size(); ++i) {
    const auto measure = [i](const Candidate& one) { return measures(*one.test)[i]; };
    const auto leader = std::ranges::max_element(found, {}, measure);
    if (measure(*leader) > 0)
      leader->traits.push_back(fmt::format("record {} in {}", i, group.name));
  }
  return found;
}

/// Takes tests one by one, each time the one that adds most to those taken.
class Chooser {
 public:
  std::set<const PackedTest*> choose(std::vector<Candidate> left, Caps room) {
    while (room.tests > 0) {
      std::erase_if(left, [&](const Candidate& one) { return one.bytes() > room.bytes; });
      if (left.empty()) break;
      const auto best = std::max_element(left.begin(), left.end(),
                                         [&](auto& a, auto& b) { return worth(a) < worth(b); });
      chosen_.insert(best->test);
      guesses_[best->group] &= best->test->test.guesses;
      shown_.insert(best->traits.begin(), best->traits.end());
      room = {room.tests - 1, room.bytes - best->bytes()};
      left.erase(best);
    }
    return chosen_;
  }

 private:
  /// A group's first test, the teacher's own, one that stops a guess, new traits, and then size,
  /// which gives more ways to fail.
  std::tuple<bool, bool, bool, std::ptrdiff_t, std::int64_t> worth(
      const Candidate& candidate) const {
    const auto is_new = [&](const std::string& trait) { return !shown_.contains(trait); };
    const auto taken = guesses_.find(candidate.group);
    const bool is_first = taken == guesses_.end();
    const TestCase& test = candidate.test->test;
    return {is_first, test.is_extra,
            !is_first &&
                (Guesses(taken->second) &= test.guesses).strictness() > taken->second.strictness(),
            std::count_if(candidate.traits.begin(), candidate.traits.end(), is_new),
            candidate.test->survey.reached};
  }

  std::set<const PackedTest*> chosen_;
  std::map<const PackedGroup*, Guesses> guesses_;  ///< That pass the tests taken from each group.
  std::set<std::string> shown_;
};

}  // namespace

void keep_within(Contents& contents, Caps caps) {
  std::vector<Candidate> all;
  for (const PackedGroup& group : contents.groups) {
    for (Candidate& candidate : candidates_in(group)) all.push_back(std::move(candidate));
  }
  std::size_t bytes = 0;
  for (const Candidate& candidate : all) bytes += candidate.bytes();
  if (all.size() <= caps.tests && bytes <= caps.bytes) return;

  const std::set<const PackedTest*> chosen = Chooser().choose(all, caps);
  for (PackedGroup& group : contents.groups) {
    std::vector<PackedTest> kept;
    for (PackedTest& test : group.tests) {
      if (chosen.contains(&test)) kept.push_back(std::move(test));
    }
    if (kept.empty()) {
      throw Error(
          fmt::format("this judge's caps leave no room for a test of the group '{}'; "
                      "lower the time limit or the sizes",
                      group.name));
    }
    group.tests = std::move(kept);
  }
}

}  // namespace mazejudge
