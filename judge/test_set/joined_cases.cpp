#include "judge/test_set/joined_cases.hpp"

#include <algorithm>
#include <map>

#include "judge/problem/consistency.hpp"
#include "judge/test_set/fitting.hpp"
#include "judge/test_set/maze_edits.hpp"

namespace mazejudge {
namespace {

using Pool = std::vector<const Maze*>;

constexpr int kShortSequence = 6;
constexpr std::size_t kFillers = 8;

/// Up to `count` mazes that `pick` gives by number, while the input has room.
Mazes sequence(int count, const auto& pick) {
  Mazes mazes;
  std::size_t cells = 0;
  for (int i = 0; i < count; ++i) {
    const Maze& maze = *pick(i);
    if (cells + maze.walls.size() > kJoinedCells) continue;
    cells += maze.walls.size();
    mazes.push_back(maze);
  }
  return mazes;
}

void add_sequences(const Rules& rules, const std::string& group, const Pool& pool,
                   const Pool& fillers, std::vector<PlannedTest>& tests) {
  Dice dice(pool.size());
  const int most = most_cases(rules);
  const int count = std::min(most, kShortSequence);
  const auto add = [&](const char* name, Mazes mazes) {
    if (mazes.size() > 1) tests.push_back({group, name, std::move(mazes)});
  };
  const auto any = [&](const Pool& from) { return from[dice.below(from.size())]; };
  const auto spread = [&](int i) { return pool[(pool.size() - 1) * i / (count - 1)]; };
  add("same-case-twice", sequence(2, [&](int) { return pool[pool.size() / 2]; }));
  add("cases-growing", sequence(count, spread));
  add("cases-shrinking", sequence(count, [&](int i) { return spread(count - 1 - i); }));
  add("cases-between-tiny-ones",
      sequence(count, [&](int i) { return any(i % 2 ? pool : fillers); }));
  add("most-cases", sequence(most, [&](int) { return any(pool); }));
  if (group == "edge") return;
  add("most-cases-at-most", sequence(most, [&](int i) {
        return pool[pool.size() - 1 - i % std::min<std::size_t>(pool.size(), kShortSequence)];
      }));
}

}  // namespace

void join_cases(const Rules& rules, std::vector<PlannedTest>& tests) {
  std::map<std::string, Pool> pools;
  Pool fillers;
  for (const PlannedTest& test : tests) {
    pools[test.group].push_back(test.mazes.data());
    const bool is_ordinary = test.group != "sample" && test.group != "edge";
    if (is_ordinary && fillers.size() < kFillers) fillers.push_back(test.mazes.data());
  }
  if (tests.empty()) return;
  if (fillers.empty()) fillers.push_back(tests[0].mazes.data());

  std::vector<PlannedTest> joined;
  std::ranges::copy_if(tests, std::back_inserter(joined),
                       [](const PlannedTest& test) { return test.group != "sample"; });
  for (const auto& entry : pools) {
    const Pool& pool = entry.second;
    if (entry.first != "sample") {
      add_sequences(rules, entry.first, pool, fillers, joined);
    } else {
      const int count = std::min<int>(most_cases(rules), pool.size());
      joined.push_back({"sample", "example", sequence(count, [&](int i) { return pool[i]; })});
    }
  }
  std::size_t turn = 0;
  for (PlannedTest& test : joined) {
    while (std::ssize(test.mazes) < least_cases(rules)) {
      test.mazes.push_back(*fillers[turn++ % fillers.size()]);
    }
  }
  tests = std::move(joined);
}

}  // namespace mazejudge
