// solutions/fast.cpp against the oracle: each search and each parser, portable and with AVX2.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <string>
#include <vector>

#include "checkers/oracle.hpp"
#include "tests/solutions/fast_mazes.hpp"

#define main fast_main
#include "solutions/fast.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace mazejudge {
namespace {

/// What each search says on its own, never giving up, and what `solve` makes of them.
struct Answers {
  int corner_graph, tile_flood, corridors, chosen;
};

FAST_INLINE Answers run_searches(const fast::Maze& maze) {
  if (!maze.is_open(maze.target)) return {kNoPath, kNoPath, kNoPath, fast::solve(maze)};
  return {fast::corner_graph_distance(maze, fast::kMaxCells),
          fast::tile_flood_distance(maze, INT64_MAX / 2), fast::corridor_distance(maze),
          fast::solve(maze)};
}

/// The solver as compiled for one instruction set.
struct Build {
  const char* name;
  fast::Maze (*read)(std::FILE*);
  Answers (*search)(const fast::Maze&);
  int (*answer)(std::FILE*);
};

void PrintTo(const Build& build, std::ostream* out) { *out << build.name; }

Answers search_portable(const fast::Maze& maze) { return run_searches(maze); }
#ifdef FAST_AVX2
FAST_AVX2 Answers search_avx2(const fast::Maze& maze) { return run_searches(maze); }
#endif

std::vector<Build> builds() {
  std::vector<Build> all = {
      {"portable", fast::read_maze<fast::parse_portable>, search_portable, fast::answer_portable}};
#ifdef FAST_AVX2
  if (fast::has_avx2())
    all.push_back({"avx2", fast::read_maze<fast::parse_avx2>, search_avx2, fast::answer_avx2});
#endif
  return all;
}

fast::Maze to_bits(const Maze& maze) {
  fast::Maze bits(maze.rows, maze.columns);
  for (int row = 0; row < maze.rows; ++row)
    for (int col = 0; col < maze.columns; ++col)
      if (maze.is_open({row, col})) bits.row(row)[col / 64] |= fast::bit(col);
  bits.start = {maze.start.row, maze.start.column};
  bits.target = {maze.target.row, maze.target.column};
  return bits;
}

Maze from_bits(const fast::Maze& bits) {
  Maze maze = open_maze(bits.rows, bits.cols);
  for (int row = 0; row < bits.rows; ++row)
    for (int col = 0; col < bits.cols; ++col)
      maze.walls[maze.index({row, col})] = !bits.is_open({row, col});
  maze.start = {bits.start.row, bits.start.col};
  maze.target = {bits.target.row, bits.target.col};
  return maze;
}

class Fast : public testing::TestWithParam<Build> {
 protected:
  static testing::AssertionResult searches_find(const fast::Maze& bits, int expected) {
    const Answers got = GetParam().search(bits);
    if (got.corner_graph == expected && got.tile_flood == expected && got.corridors == expected &&
        got.chosen == expected)
      return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "expected " << expected << "; corner graph " << got.corner_graph << ", tile flood "
           << got.tile_flood << ", corridors " << got.corridors << ", chosen " << got.chosen << "\n"
           << to_text(from_bits(bits)).substr(0, 5000);
  }

  static testing::AssertionResult searches_agree(const Maze& maze) {
    return searches_find(to_bits(maze), shortest_distance({}, maze));
  }

  /// Tries every query between the open cells of `tiny`, which lies at `corner` among walls.
  static void check_every_query(const Maze& tiny, Cell corner) {
    Maze maze = tiny;
    fast::Maze bits = to_bits(placed_at(tiny, corner));
    for (Cell start : open_cells(tiny)) {
      maze.start = start;
      const std::vector<int> labels = distance_labels({}, maze);
      for (Cell target : open_cells(tiny)) {
        bits.start = {corner.row + start.row, corner.column + start.column};
        bits.target = {corner.row + target.row, corner.column + target.column};
        ASSERT_TRUE(searches_find(bits, labels[tiny.index(target)]));
      }
    }
  }

  static bool reads_back(const Maze& maze, const std::string& text, Source source) {
    const Maze read = from_bits(GetParam().read(open_text(text, source).get()));
    return to_text(read) == to_text(read.rows == maze.rows ? maze : transposed(maze));
  }

  static int answer(const std::string& text, Source source = Source::kFile) {
    return GetParam().answer(open_text(text, source).get());
  }

  static void expect_refusal(const std::string& text, const std::string& problem) {
    EXPECT_EXIT(answer(text), testing::ExitedWithCode(1), "^error: " + problem + "\n$") << text;
  }
};

INSTANTIATE_TEST_SUITE_P(Each, Fast, testing::ValuesIn(builds()),
                         testing::PrintToStringParamName());

TEST_P(Fast, EveryQueryOfEveryTinyMaze) {
  for (int rows = 1; rows <= 9; ++rows)
    for (int columns = 1; rows * columns <= 9; ++columns)
      for (unsigned walls = 0; walls < 1U << rows * columns; ++walls)
        ASSERT_NO_FATAL_FAILURE(check_every_query(tiny_maze(rows, columns, walls), {0, 0}));
}

TEST_P(Fast, EveryThreeByThreeMazeAcrossAWordAndATileEdge) {
  for (unsigned walls = 0; walls < 1U << 9; ++walls)
    ASSERT_NO_FATAL_FAILURE(check_every_query(tiny_maze(3, 3, walls), {6, 63}));
}

TEST_P(Fast, EveryFourByFourMazeAlongEachDiagonal) {
  for (unsigned walls = 0; walls < 1U << 16; ++walls) {
    Maze maze = tiny_maze(4, 4, walls);
    for (int column : {0, 3}) {
      maze.start = {0, column};
      maze.target = {3, 3 - column};
      if (!maze.is_open(maze.start) || !maze.is_open(maze.target)) continue;
      ASSERT_TRUE(searches_agree(maze));
    }
  }
}

TEST_P(Fast, MazesWithSidesAroundWordAndTileEdges) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Dice dice(seed);
    for (int style = 0; style < kStyles; ++style) {
      const int rows = edge_size(dice), columns = edge_size(dice);
      const testing::AssertionResult result = searches_agree(any_maze(rows, columns, style, dice));
      if (!result) RC_FAIL(result.message());
    }
  }));
}

// These are large enough for huge pages, and for `solve` to stay with the tile flood.
TEST_P(Fast, LargeMazesOfEachStyle) {
  Dice dice(1);
  for (int style = 0; style < kStyles; ++style) {
    const Maze maze = any_maze(900 + style, 1100 - style, style, dice);
    EXPECT_TRUE(searches_agree(maze));
  }
  const Maze field = open_maze(2100, 2100);
  EXPECT_EQ(answer(to_text(field)), 4198);
}

// The two ends face each other through a wall. One gap is below, and one a step further above.
TEST_P(Fast, DetoursAroundTheEdgeOfTheFloodedRegion) {
  for (int reach = 1; reach < 80; ++reach) {
    Maze maze = open_maze(170, 3);
    for (int row = 85 - reach; row < 85 + reach; ++row) maze.walls[maze.index({row, 1})] = 1;
    maze.start = {85, 0};
    maze.target = {85, 2};
    EXPECT_TRUE(searches_find(to_bits(maze), 2 + 2 * reach));
    EXPECT_TRUE(searches_find(to_bits(transposed(maze)), 2 + 2 * reach));
  }
}

// Gaps at alternate sides make a near path of 16 detours. The way over the top has `reach`.
TEST_P(Fast, APathOutsideTheFloodedRegionMayBeShorter) {
  for (int reach = 6; reach <= 24; ++reach) {
    Maze maze = open_maze(35, 9);
    for (int column = 1; column < 9; column += 2) {
      for (int row = 31 - reach; row < 35; ++row) maze.walls[maze.index({row, column})] = 1;
      maze.walls[maze.index({column % 4 == 1 ? 34 : 26, column})] = 0;
    }
    maze.start = {30, 0};
    maze.target = {30, 8};
    EXPECT_TRUE(searches_agree(maze));
  }
}

TEST_P(Fast, AnEndIsShutInOnlyWhenAllItReachesIsNear) {
  for (int length = 1; length <= 40; ++length) {
    Maze maze = open_maze(1, 100);
    maze.walls[50 + length] = maze.walls[49] = 1;
    const fast::Maze bits = to_bits(maze);
    EXPECT_EQ(fast::is_shut_in(bits, {0, 50}, {0, 99}), length <= 31) << length;
    EXPECT_FALSE(fast::is_shut_in(bits, {0, 50}, {0, 49 + length})) << length;
  }
}

TEST_P(Fast, SearchesGiveUpOnMazesThatDoNotSuitThem) {
  Dice dice(1);
  Maze snake = open_maze(199, 200);
  draw_snake(snake, 2, dice);
  EXPECT_EQ(fast::tile_flood_distance(to_bits(snake), 1000), fast::kGaveUp);
  EXPECT_EQ(fast::corner_graph_distance(to_bits(snake), 50), fast::kGaveUp);
  EXPECT_EQ(fast::corner_graph_distance(to_bits(snake), 1000), shortest_distance({}, snake));
}

TEST_P(Fast, ErosionLeavesOneShortestPathOfASmallField) {
  const fast::Maze field = to_bits(open_maze(12, 12));
  fast::Maze first = to_bits(open_maze(12, 12)), second(12, 12);
  for (int round = 0; round < 24; ++round) {
    fast::erode_once(field, first.words.data(), second.words.data(), field.stride);
    fast::erode_once(field, second.words.data(), first.words.data(), -field.stride);
  }
  EXPECT_EQ(open_cells(from_bits(first)).size(), 23U);
  EXPECT_EQ(shortest_distance({}, from_bits(first)), 22);
}

TEST_P(Fast, ReadsAnyBlankSpaceFromAnySource) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Dice dice(seed);
    const int rows = edge_size(dice), columns = edge_size(dice);
    const Maze maze = any_maze(rows, columns, 0, dice);
    const std::string text = with_other_blanks(to_text(maze), dice);
    for (Source source : kSources) RC_ASSERT(reads_back(maze, text, source));
  }));
}

// Leading blanks slide each byte of the text, in turn, onto the edge between two pieces.
TEST_P(Fast, ReadsAcrossTheEdgeOfAPiece) {
  Dice dice(1);
  const Maze maze = any_maze(2, 40, 0, dice);
  const std::string text = to_text(maze);
  for (std::size_t before = 0; before <= text.size(); ++before) {
    const std::string padding(fast::Input::kPiece - before, ' ');
    EXPECT_TRUE(reads_back(maze, padding + text, Source::kPipe)) << before;
  }
}

TEST_P(Fast, ReadsAFileThatEndsWithAPageAndWithItsLastCell) {
  std::string text = to_text(open_maze(200, 200));
  text.erase(text.rfind("\n1 1 "));
  text.insert(0, (1 << 17) - text.size(), '\n');
  for (Source source : kSources) EXPECT_EQ(answer(text, source), 398);
}

TEST_P(Fast, SolvesThinMazesEitherWayRound) {
  Dice dice(1);
  for (int width : {1, 2, 3, 15, 16, 17}) {
    for (int style = 0; style < kStyles; ++style) {
      const Maze maze = any_maze(1000 + style, width, style, dice);
      EXPECT_EQ(answer(to_text(maze)), shortest_distance({}, maze));
      EXPECT_EQ(answer(to_text(transposed(maze))), shortest_distance({}, maze));
    }
  }
}

// A suite so named runs first, while the process is small and quick to fork.
using FastDeathTest = Fast;
INSTANTIATE_TEST_SUITE_P(Each, FastDeathTest, testing::ValuesIn(builds()),
                         testing::PrintToStringParamName());

TEST_P(FastDeathTest, NamesABadCellWhereverItLiesInABlock) {
  const std::vector<std::string> bad = {"2",
                                        "00",
                                        "10",
                                        "01",
                                        "x",
                                        "-1",
                                        "0.0",
                                        "\xB0",
                                        "\xA0",
                                        "0,",
                                        "!",
                                        "\x10",
                                        std::string(1, '\0')};
  for (int column = 1; column <= 36; ++column) {
    const std::string blank = column % 3 == 0 ? "\t" : " ";
    std::string text = "1 100";
    for (int at = 1; at <= 100; ++at) text += blank + (at == column ? bad[at % bad.size()] : "0");
    expect_refusal(text, "the cell in row 1, column " + std::to_string(column) + " must be 0 or 1");
  }
}

TEST_P(FastDeathTest, SaysWhatIsWrongWithTheInput) {
  expect_refusal("\xEF\xBB\xBF\r\n", "the input ends before the number of rows");
  expect_refusal("4294967297 1 0", "the number of rows must be a whole number from 1 to 25000000");
  expect_refusal("1 2x 0 0", "the number of columns must be a whole number from 1 to 25000000");
  expect_refusal("5000 5001", "5000 by 5001 is more than 25000000 cells");
  expect_refusal("5000 5000 0 1", "the input ends after 2 of 25000000 cells");
  expect_refusal("1 2 0 0 1 1", "the input ends before the target's row");
  expect_refusal("1 2 0 0 0 1 1 1", "the start's row must be a whole number from 1 to 1");
  expect_refusal("1 2 0 0 1 1 1 3", "the target's column must be a whole number from 1 to 2");
  expect_refusal("1 2 0 0 1 1 1 2 1", "the input goes on after the target");
  expect_refusal("1 2 1 0", "the start is a wall");
  EXPECT_EXIT(GetParam().answer(std::fopen("/", "r")), testing::ExitedWithCode(1), "cannot read");
}

}  // namespace
}  // namespace mazejudge
