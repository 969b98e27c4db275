#include "checkers/oracle.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <fstream>

#include "checkers/picture.hpp"
#include "tests/checkers/any_maze.hpp"

namespace mazejudge {
namespace {

/// Relaxes every pair of cells until nothing changes: no queue, and no table of steps.
std::vector<int> naive_labels(const Maze& maze) {
  const int cells = maze.rows * maze.columns;
  std::vector<int> labels(cells, kNoPath);
  labels[maze.start.row * maze.columns + maze.start.column] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (int a = 0; a < cells; ++a) {
      for (int b = 0; b < cells; ++b) {
        const int apart = std::abs(a / maze.columns - b / maze.columns) +
                          std::abs(a % maze.columns - b % maze.columns);
        if (apart != 1 || labels[a] == kNoPath || maze.walls[b] != 0) continue;
        if (labels[b] != kNoPath && labels[b] <= labels[a] + 1) continue;
        labels[b] = labels[a] + 1;
        changed = true;
      }
    }
  }
  return labels;
}

RC_GTEST_PROP(Oracle, AgreesWithNaiveRelaxation, ()) {
  const Maze maze = any_maze();
  RC_ASSERT(distance_labels({}, maze) == naive_labels(maze));
}

RC_GTEST_PROP(Oracle, CertificateRejectsEveryChangeToOneLabel, ()) {
  const Maze maze = any_maze();
  const std::vector<int> labels = distance_labels({}, maze);
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    for (int label = -2; label <= static_cast<int>(labels.size()); ++label) {
      std::vector<int> changed = labels;
      changed[cell] = label;
      RC_ASSERT(is_certificate({}, maze, changed) == (label == labels[cell]));
    }
  }
}

TEST(Oracle, CertificateRejectsLabelsThatAreWrongTogether) {
  const Maze maze{1, 5, {0, 0, 1, 0, 0}, {0, 0}, {0, 4}};
  EXPECT_TRUE(is_certificate({}, maze, {0, 1, -1, -1, -1}));
  EXPECT_FALSE(is_certificate({}, maze, {1, 2, -1, -1, -1})) << "shifted";
  EXPECT_FALSE(is_certificate({}, maze, {0, 1, -1, 0, 1})) << "a second start";
  EXPECT_FALSE(is_certificate({}, maze, {0, 1, 2, 3, 4})) << "through the wall";
  EXPECT_FALSE(is_certificate({}, maze, {0, 1, -1, -1})) << "too few";
}

TEST(Oracle, PictureShowsThePathAndBothEnds) {
  Maze maze{2, 3, {0, 1, 0, 0, 0, 0}, {0, 0}, {0, 2}};
  EXPECT_EQ(draw_mazes({}, {maze}), (std::vector<std::string>{"S#T", "***"}));
  maze.target = {0, 1};
  EXPECT_EQ(draw_mazes({}, {maze}), (std::vector<std::string>{"SX.", "..."}));
  maze.target = maze.start;
  EXPECT_EQ(draw_mazes({}, {maze}), (std::vector<std::string>{"B#.", "..."}));
}

/// Compares every `stride`th pair of a Moving AI scenario with its published length.
void compare_with_published(const std::string& map_name, const std::string& scenario, int stride) {
  const std::string folder = PROJECT_ROOT "/../shared/data/movingai/";
  std::ifstream map(folder + map_name);
  std::ifstream pairs(folder + scenario);
  if (!map || !pairs) GTEST_SKIP() << "the Moving AI mazes are not in " << folder;
  Maze maze;
  std::string word;
  map >> word >> word >> word >> maze.rows >> word >> maze.columns >> word;
  for (char cell = 0; map >> cell;) maze.walls.push_back(cell == '.' ? 0 : 1);
  std::getline(pairs, word);
  int count = 0;
  for (double length = 0; pairs >> word >> word >> word >> word >> maze.start.column >>
                          maze.start.row >> maze.target.column >> maze.target.row >> length;) {
    if (count++ % stride != 0) continue;
    EXPECT_EQ(shortest_distance({}, maze), length) << "pair " << count;
  }
  EXPECT_GT(count, 2000);
}

TEST(Oracle, AgreesWithMovingAi) {
  compare_with_published("maze-128-128-1.map", "maze-128-128-1-even-1.scen", 10);
  compare_with_published("maze512-1-0.map", "maze512-1-0.map.scen", 200);
}

}  // namespace
}  // namespace mazejudge
