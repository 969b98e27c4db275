#include "judge/export/subset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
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
  const Maze& maze = test.maze;
  if (maze.start == maze.target) return maze.walls.size() == 1 ? "one cell" : "no steps";
  if (!maze.is_open(maze.target)) return test.survey.reached == 1 ? "wall, shut in" : "wall";
  if (test.survey.distance == kNoPath) return test.survey.reached == 1 ? "shut in" : "no path";
  return test.survey.distance == 1 ? "one step" : "path";
}

/// What sets a test apart in kind.
std::vector<std::string> qualities(const PackedTest& test, const std::string& group) {
  const Maze& maze = test.maze;
  std::vector<std::string> traits(test.survey.shortcuts.begin(), test.survey.shortcuts.end());
  traits.push_back(kind_of(test));
  for (std::string& trait : traits) trait += " in " + group;  // Each group has a mark of its own.
  if (test.survey.needs_diagonal) traits.emplace_back("needs the diagonal");
  traits.push_back(fmt::format("shape {} {}", sign(maze.rows - maze.columns),
                               std::min(maze.rows, maze.columns) == 1));
  traits.push_back(fmt::format("heading {} {}", sign(maze.target.row - maze.start.row),
                               sign(maze.target.column - maze.start.column)));
  return traits;
}

/// What sets a test apart in degree.
std::array<std::int64_t, 8> measures(const PackedTest& test) {
  const Maze& maze = test.maze;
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
          maze.rows > maze.columns ? cells : 0,
          maze.rows < maze.columns ? cells : 0};
}

/// Each test with its qualities, and with the measures in which it leads its group.
std::vector<Candidate> candidates_in(const PackedGroup& group) {
  std::vector<Candidate> found;
  found.reserve(group.tests.size());
  for (const PackedTest& test : group.tests)
    found.push_back({&group, &test, qualities(test, group.name)});
  for (std::size_t i = 0; i < measures(group.tests[0]).size(); ++i) {
    std::max_element(found.begin(), found.end(), [i](const auto& a, const auto& b) {
      return measures(*a.test)[i] < measures(*b.test)[i];
    })->traits.push_back(fmt::format("record {} in {}", i, group.name));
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
      groups_.insert(best->group);
      shown_.insert(best->traits.begin(), best->traits.end());
      room = {room.tests - 1, room.bytes - best->bytes()};
      left.erase(best);
    }
    return chosen_;
  }

 private:
  /// A group's first test, the teacher's own, new traits, and then size, which gives more ways to
  /// fail.
  std::tuple<bool, bool, std::ptrdiff_t, std::int64_t> worth(const Candidate& candidate) const {
    const auto is_new = [&](const std::string& trait) { return !shown_.contains(trait); };
    return {!groups_.contains(candidate.group), candidate.test->test.is_extra,
            std::count_if(candidate.traits.begin(), candidate.traits.end(), is_new),
            candidate.test->survey.reached};
  }

  std::set<const PackedTest*> chosen_;
  std::set<const PackedGroup*> groups_;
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
