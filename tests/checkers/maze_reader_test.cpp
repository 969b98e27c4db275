#include "checkers/maze_reader.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "checkers/maze_writer.hpp"
#include "checkers/validator.hpp"
#include "tests/checkers/any_maze.hpp"

namespace mazejudge {
namespace {

std::string reading_error(const std::string& text, const Format& format = {}) {
  try {
    read_input({.format = format}, text);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string strict_error(const std::string& text, const Rules& rules = {}) {
  try {
    validate_strictly(rules, text);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

RC_GTEST_PROP(MazeReader, ReadsBackWhatWasWrittenHoweverItIsSpaced, ()) {
  const Maze maze = any_maze();
  const Rules rules{.format = any_format()};
  const std::string clean = write_input(rules, {maze});
  RC_ASSERT(strict_error(clean, rules).empty());

  const std::string space = *rc::gen::element<std::string>(" ", "\t", "  ");
  const std::string line_end = *rc::gen::element<std::string>("\r\n", "\r", " \n\n", " ");
  std::string saved = *rc::gen::element<std::string>("", "\xEF\xBB\xBF", "\n");
  for (const char byte : clean)
    saved += byte == ' ' ? space : byte == '\n' ? line_end : std::string(1, byte);
  const Maze read = read_input(rules, saved).front();
  RC_ASSERT(read.columns == maze.columns && read.walls == maze.walls);
  RC_ASSERT(read.start == maze.start && read.target == maze.target);
  RC_ASSERT(!strict_error(saved, rules).empty());
}

RC_GTEST_PROP(MazeReader, RefusesAFileCutShortAnywhere, ()) {
  const Format format = any_format();
  const std::string text = write_input({.format = format}, {any_maze()});
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    RC_ASSERT(reading_error(text.substr(0, size), format).starts_with("line "));
  }
}

TEST(MazeReader, GivesLineColumnAndCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "line 1, column 1: expected the number of rows, found the end of the input"},
      {"2 x", "line 1, column 3: expected the number of columns, found 'x'"},
      {"0 3", "line 1, column 1: the number of rows must be from 1 to 25000000, not '0'"},
      {"1 18446744073709551617",
       "line 1, column 3: the number of columns must be from 1 to 25000000, not "
       "'18446744073709551617'"},
      {"65536 65536", "line 1, column 1: 65536x65536 is more than the limit of 25000000 cells"},
      {"1 2\r\n0 2\r\n", "line 2, column 3: expected a cell (0 or 1) in row 1 of 1, found '2'"},
      {"1 2\n00\n",
       "line 2, column 1: expected a cell (0 or 1, with a space after it) in row 1 of 1, found "
       "'00'"},
      {"1 2\n0\u30000\n",
       "line 2, column 1: expected a cell (0 or 1) in row 1 of 1, found '0\\u30000'"},
      {"2 3\n0 0\n0 0 0\n1 1 2 3\n",
       "line 2, column 1: row 1 has 2 cells, but the maze has 3 columns; the number of rows comes "
       "first"},
      {"2 2\n0 0\n0 0 1\n1 1 2 2\n",
       "line 3, column 1: row 2 has 3 cells, but the maze has 2 columns"},
      {"1 2\n0 0\n0 1 1 2\n", "line 3, column 1: the start's row must be from 1 to 1, not '0'"},
      {"1 2\n1 0\n1 1 1 2\n", "line 3, column 1: the start is a wall"},
      {"1 1\n0\n1 1 1 1\n7\n",
       "line 4, column 1: expected the end of the input after the start and the target, found '7'"},
      {"\xFF\xFE"
       "1",
       "line 1, column 1: the file is in UTF-16; save it as UTF-8"}};
  for (const auto& [text, message] : cases) EXPECT_EQ(reading_error(text), message);
}

TEST(MazeReader, RefusesTheRightNumberOfCellsInTheWrongShape) {
  EXPECT_NE(reading_error("4 2\n0 0 0 0\n0 0 0 0\n1 1 2 2\n"), "");
  EXPECT_NE(reading_error("2 4\n0 0\n0 0\n0 0\n0 0\n1 1 2 2\n"), "");
  EXPECT_NE(reading_error("2 3\n0 0 0 0\n0 0\n1 1 2 2\n"), "");
  EXPECT_EQ(reading_error("2\n2\n0\n0\n0\n0\n1\n1\n2\n2\n"), "");
}

TEST(MazeReader, TakesTheCornersInsideABorder) {
  const Format format{
      .one_size = true, .spaced = false, .query = QueryPlace::kNone, .corner_inset = 1};
  const Maze maze =
      read_input({.format = format}, std::string("4\n1111\n1001\n1001\n1111\n")).front();
  EXPECT_TRUE((maze.start == Cell{1, 1} && maze.target == Cell{2, 2}));
  EXPECT_EQ(reading_error("2\n11\n11\n", format),
            "line 2, column 1: the maze has no cell inside its border");
}

TEST(Validator, NamesTheFirstUncleanByte) {
  EXPECT_EQ(strict_error("1 1\r\n0\r\n1 1 1 1\r\n"),
            "line 1, column 4: expected a line feed, found a carriage return");
  EXPECT_EQ(strict_error("1 1\n0\n1 1 1 1"),
            "line 3, column 8: expected a line feed, found the end of the file");
  EXPECT_EQ(strict_error("01 1\n0\n1 1 1 1\n"), "line 1, column 1: expected '1', found '0'");
}

TEST(Validator, HoldsAMazeToEachPromise) {
  const auto broken = [](const std::string& text, const Promises& promises) {
    EXPECT_EQ(strict_error(text), "");
    return strict_error(text, {.promises = promises});
  };
  const std::string cut = "1 3\n0 1 0\n";
  EXPECT_EQ(broken(cut + "1 1 1 3\n", {.max_columns = 2}),
            "the maze has 3 columns, and the problem allows at most 2");
  EXPECT_EQ(broken(cut + "1 1 1 3\n", {.min_rows = 2}),
            "the maze has 1 row, and the problem allows at least 2");
  EXPECT_TRUE(broken(cut + "1 1 1 3\n", {.border = true}).starts_with("the outer ring"));
  EXPECT_TRUE(broken(cut + "1 1 1 3\n", {.reachable = true}).starts_with("the target cannot"));
  EXPECT_TRUE(broken(cut + "1 1 1 1\n", {.distinct = true}).starts_with("the start is the"));
  EXPECT_TRUE(broken(cut + "1 1 1 2\n", {.open_target = true}).starts_with("the target is a wall"));
}

TEST(Validator, RefusesAMazeThatTheFormatCannotWrite) {
  const Maze maze{1, 2, {0, 0}, {0, 1}, {0, 0}};
  EXPECT_EQ(broken_promise({.format = {.one_size = true}}, maze), "the maze is not square");
  EXPECT_EQ(broken_promise({.format = {.query = QueryPlace::kNone}}, maze),
            "the problem goes from the top left cell to the bottom right");
}

}  // namespace
}  // namespace mazejudge
