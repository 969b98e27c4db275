#include <gtest/gtest.h>

#include "tests/checkers/reading_fixture.hpp"

namespace mazejudge {
namespace {

/// What a program shows for a cell, given its true label and that of the target.
using Shown = std::function<int(int label, int target)>;

int plainly(int label, int /*target*/) { return std::max(0, label); }

std::string columns(const Maze& maze, std::size_t width, const Shown& shown = plainly,
                    const std::string& row_end = "\n") {
  const std::vector<int> labels = distance_labels({}, maze);
  const auto cell = [&](std::size_t i) {
    const std::string digits = str(shown(labels[i], labels.back()));
    return std::string(width - std::min(width, digits.size()), ' ') + digits;
  };
  return grid(maze, cell, row_end);
}

Marked mark_steps(const Printer& print, const std::vector<Maze>& mazes = varied_mazes(true)) {
  Rules rules{.search = {Task::kSteps}};
  rules.format.query = QueryPlace::kNone;
  return mark(print, mazes, rules);
}

void expect_helped(const Printer& print, const std::string& advice,
                   const std::vector<Maze>& mazes = varied_mazes(true)) {
  const Marked marked = mark_steps(print, mazes);
  EXPECT_EQ(marked.count('W'), 0) << marked.verdicts;
  ASSERT_GT(marked.count('P'), 0);
  EXPECT_NE(marked.advice().find(advice), std::string::npos) << marked.advice();
}

/// The target is 4 steps away, and the top right cell is 6.
Maze with_far_cells() { return maze_of("3 3\n0 1 0\n0 1 0\n0 0 0\n1 1 3 3\n"); }

TEST(ReadingSteps, AnEchoedMaze) {
  expect_helped([](const Maze& maze) { return echo(maze) + columns(maze, 3); }, "maze back");
  expect_helped(
      [](const Maze& maze) {
        return str(maze.rows) + " " + str(maze.columns) + "\n" + echo(maze) + "\n" +
               columns(maze, 3);
      },
      "maze back");
}

TEST(ReadingSteps, LabelsAndAPath) {
  expect_helped(
      [](const Maze& maze) {
        return "Steps:\n" + columns(maze, 3) + "Total: " + str(shortest_distance({}, maze)) +
               "\n1 1\n";
      },
      "\"Steps:\"");
}

TEST(ReadingSteps, TheSizeIsNoRow) {
  for (const std::string label : {"", "columns:"}) {
    expect_helped(
        [&](const Maze& maze) {
          return str(maze.rows) + " " + label + str(maze.columns) + "\n" + columns(maze, 3);
        },
        "only the matrix");
  }
}

TEST(ReadingSteps, NestedLists) {
  expect_helped([](const Maze& maze) { return "[[" + columns(maze, 4, plainly, "] [") + "]]"; },
                "brackets");
}

TEST(ReadingSteps, WallsAsMinusOne) {
  expect_helped(
      [](const Maze& maze) { return columns(maze, 3, [](int label, int) { return label; }); },
      "Print 0 for walls");
}

TEST(ReadingSteps, MergedColumns) {
  Maze walled = open_maze(2, 1200);
  for (const int at : {99, 150, 1000, 1100}) walled.walls[at] = 1;
  expect_helped([](const Maze& maze) { return columns(maze, 3); }, "%3d",
                {open_maze(1, 101), walled});
  expect_helped([](const Maze& maze) { return columns(maze, 2); }, "%2d");
  const Shown wrong = [](int label, int) { return label == 100 ? 102 : label; };
  EXPECT_EQ(
      mark_steps([&](const Maze& maze) { return columns(maze, 3, wrong); }, {open_maze(1, 150)})
          .verdicts,
      "W");
}

TEST(ReadingSteps, StoppingAtTheTarget) {
  const Shown stops = [](int label, int target) {
    return target >= 0 && label > target ? 0 : std::max(0, label);
  };
  expect_helped([&](const Maze& maze) { return columns(maze, 3, stops); }, "stop at the target",
                {with_far_cells()});
}

TEST(ReadingSteps, NearerCellsAndTheTargetMustBeRight) {
  const std::vector<Shown> faults = {
      [](int label, int) { return label == 3 ? 0 : std::max(0, label); },
      [](int label, int target) { return label >= target ? 0 : std::max(0, label); },
      [](int label, int target) { return label > target ? label + 1 : std::max(0, label); },
      [](int label, int) { return label == 0 ? 2 : std::max(0, label); },
      [](int label, int) { return label + 1; }};
  for (const Shown& shown : faults) {
    const Printer print = [&](const Maze& maze) { return echo(maze) + columns(maze, 3, shown); };
    EXPECT_EQ(mark_steps(print, {with_far_cells()}).verdicts, "W");
  }
}

TEST(ReadingSteps, TwoMatricesThatDisagreeEarnNothing) {
  const Shown high = [](int label, int) { return label + 1; };
  for (const bool right_first : {true, false}) {
    const Printer print = [&](const Maze& maze) {
      return columns(maze, 3, right_first ? plainly : high) + "\n" +
             columns(maze, 3, right_first ? high : plainly);
    };
    EXPECT_EQ(mark_steps(print).count('P'), 0);
  }
}

TEST(ReadingSteps, FlagsAndUnfinishedMatricesAreNoContradiction) {
  const Shown unfinished = [](int label, int) { return label > 8 ? 0 : std::max(0, label); };
  const Shown visited = [](int label, int) { return static_cast<int>(label >= 0); };
  expect_helped(
      [&](const Maze& maze) {
        return columns(maze, 3, unfinished) + "\n" + columns(maze, 3) + "\n" +
               columns(maze, 3, visited);
      },
      "only the matrix");
}

TEST(ReadingSteps, AWrongMatrixIsReadAsItStands) {
  const Printer print = [](const Maze& maze) {
    return echo(maze) + "\n" + columns(maze, 3, [](int label, int) { return label + 1; });
  };
  EXPECT_EQ(mark_steps(print).reading.value().unwrap("1 3\n0 0 0\n", print(open_maze(1, 3))),
            "1 2 3\n");
}

}  // namespace
}  // namespace mazejudge
