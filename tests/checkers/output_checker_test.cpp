#include "checkers/output_checker.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/oracle.hpp"
#include "judge/support/word_tables.hpp"
#include "tests/checkers/any_maze.hpp"

namespace mazejudge {
namespace {

/// Two shortest paths of 2 steps lead from (1, 1) to (2, 2).
const char* const kRoom = "2 4\n0 0 0 1\n0 0 0 0\n1 1 2 2\n";
const char* const kCut = "1 3\n0 1 0\n1 1 1 3\n";

std::string fault(const Rules& rules, const std::string& input, const std::string& output) {
  const std::string answer = right_output(rules, read_input(rules, input));
  const Check check = check_output(rules, input, answer, output);
  EXPECT_EQ(check.accepted, check.message.empty());
  return in_english(check.message);
}

TEST(DistanceChecker, IgnoresBlankSpaceAndNothingElse) {
  EXPECT_EQ(fault({}, kRoom, "\xEF\xBB\xBF \t2\r\n\r\n"), "");
  EXPECT_EQ(fault({}, kRoom, ""), "expected '2', got nothing");
  EXPECT_EQ(fault({}, kRoom, "02"), "expected '2', got '02'");
  EXPECT_EQ(fault({}, kRoom, "2\n2"), "line 2, column 1: expected the end of the output, got '2'");
  EXPECT_EQ(fault({}, kRoom, "步数 2"), "expected '2', got '步数 2'");
}

TEST(DistanceChecker, SpellsOutWhatCannotBeSeen) {
  EXPECT_EQ(fault({}, kRoom, "2\u200b"), "expected '2', got '2\\u200b'");
  EXPECT_EQ(fault({}, kRoom, std::string("2\0\x1b[2J", 6)), "expected '2', got '2\\x00\\x1b[2J'");
}

TEST(DistanceChecker, SpeaksTheFormat) {
  const Rules rescue{.format = {.no_path = "No Way!"}};
  EXPECT_EQ(fault(rescue, kCut, "No\tWay!"), "");
  EXPECT_EQ(fault(rescue, kCut, "No way!"),
            "expected 'No Way!', got 'No way!'; letter case matters");
  EXPECT_EQ(fault({.format = {.answer = AnswerForm::kCells}}, kRoom, "3"), "");
  EXPECT_EQ(fault({.format = {.answer = AnswerForm::kYesNo}}, kRoom, "Yes"), "");
}

TEST(StepsChecker, ListsTheWrongCells) {
  const Rules steps{Task::kSteps};
  EXPECT_EQ(fault(steps, kRoom, "  0  1  2  0\n  1  2  3  4\n"), "");
  EXPECT_EQ(fault(steps, kRoom, "0 1 2 -1\n1 2 3 0\n"),
            "2 wrong cells: (1, 4) expected '0', got '-1'; (2, 4) expected '4', got '0'");
  EXPECT_EQ(fault(steps, kRoom, "0 1 2 0"), "expected 8 numbers, got 4");
  EXPECT_EQ(fault(steps, kRoom, "0 1 2 0 1 2 3 4 5"), "expected 8 numbers, got 9");
}

TEST(PathChecker, NamesTheFirstBadStep) {
  const std::pair<std::string, std::string> cases[] = {
      {"2 1 1 1 2 2 2", ""},
      {"2 1 1 2 1 2 2", ""},
      {"2", "the length '2' is not followed by a path"},
      {"3", "expected '2', got '3'"},
      {"-1", "expected '2', got '-1'"},
      {"2 1 2 2 2", "the path begins at (1, 2), but the start is (1, 1)"},
      {"2 1 1 2 2", "step 1, from (1, 1) to (2, 2), is diagonal"},
      {"2 1 1 1 1", "step 1, from (1, 1) to (1, 1), stays in place"},
      {"2 1 1 0 1", "step 1, from (1, 1) to (0, 1), leaves the maze"},
      {"2 1 1 1 4294967298 2 2", "step 1: expected a column, got '4294967298'"},
      {"2 1 1 1 3", "step 1, from (1, 1) to (1, 3), jumps"},
      {"2 1 1 1 2 1 3 1 4", "step 3, from (1, 3) to (1, 4), enters a wall"},
      {"2 1 1 1 2", "the path ends at (1, 2) after 1 step, but the target is (2, 2)"},
      {"2 1 1 1 2 2", "step 2: expected a column, got nothing"},
      {"2 1 1 1 02 2 2", "step 1: expected a column, got '02'"},
      {"2 (1,1)", "the first cell: expected a row, got '(1,1)'"},
      {"2 1 1 1 2 1 3 2 3 2 2", "the length is given as '2', but the path has 4 steps"},
      {"4 1 1 1 2 1 3 2 3 2 2",
       "expected '2', got '4'; the path is valid, but not a shortest one"}};
  for (const auto& [output, message] : cases) {
    EXPECT_EQ(fault({Task::kPath}, kRoom, output), message) << output;
  }
}

TEST(PathChecker, WantsOnlyTheWordsWhenThereIsNoPath) {
  EXPECT_EQ(fault({Task::kPath}, kCut, "-1"), "");
  EXPECT_NE(fault({Task::kPath}, kCut, "-1\n1 1"), "");
  EXPECT_EQ(fault({Task::kPath}, kCut, "2 1 1 1 2 1 3"),
            "expected '-1', got '2'; step 1, from (1, 1) to (1, 2), enters a wall");
}

RC_GTEST_PROP(PathChecker, AcceptsAnyShortestPathAndNoLongerOne, ()) {
  const Maze maze = any_maze();
  const Rules rules{{Task::kPath}, any_format()};
  const std::vector<int> labels = distance_labels({}, maze);
  const int distance = labels[maze.index(maze.target)];
  RC_PRE(distance > 0);
  std::vector<std::string> places;  // From the target back.
  for (Cell cell = maze.target; places.size() <= static_cast<std::size_t>(distance);) {
    places.push_back(" " + std::to_string(cell.row + rules.format.index_base) + " " +
                     std::to_string(cell.column + rules.format.index_base));
    std::vector<Cell> ways_back;
    for (const Cell step : kSteps) {
      if (maze.is_open(cell + step) && labels[maze.index(cell + step)] < labels[maze.index(cell)]) {
        ways_back.push_back(cell + step);
      }
    }
    if (!ways_back.empty()) cell = ways_back[any_number(0, ways_back.size() - 1)];
  }
  const std::string path = std::accumulate(places.rbegin(), places.rend(), std::string());
  const std::string input = write_input(rules, {maze});
  RC_ASSERT(fault(rules, input, std::to_string(distance) + path).empty());
  for (const int claimed : {distance, distance + 2}) {
    RC_ASSERT(!fault(rules, input, std::to_string(claimed) + path + places[1] + places[0]).empty());
  }
}

TEST(PlainChecker, ShowsWhereLongTokensDiffer) {
  const std::string digits(100, '7');
  const Check check =
      check_output({Task::kPlain}, std::string(), "a\n" + digits + "1", "a\n" + digits + "2");
  EXPECT_EQ(in_english(check.message),
            "line 2, column 1: expected ...'77777777777777771', got ...'77777777777777772'");
}

TEST(AnyChecker, StaysShortOnAHugeOutput) {
  std::string words;
  for (int i = 0; i < 1'000'000; ++i) words += "\x01\x02 ";
  for (const Task task : {Task::kDistance, Task::kSteps, Task::kPath, Task::kPlain}) {
    for (const std::string& output : {words, std::string(3'000'000, '9'), "2 " + words}) {
      const std::string message = fault({task}, kRoom, output);
      EXPECT_FALSE(message.empty());
      EXPECT_LT(message.size(), 250U) << message;
    }
  }
}

}  // namespace
}  // namespace mazejudge
