#include "checkers/validator.hpp"

#include <algorithm>

#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/oracle.hpp"
#include "checkers/other_paths.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

std::string broken_range(const std::string& whole, int count, const std::string& noun, int least,
                         int most) {
  if (count >= least && count <= most) return "";
  return "the " + whole + " has " + counted(count, noun) + ", and the problem allows " +
         (count > most ? "at most " + std::to_string(most) : "at least " + std::to_string(least));
}

std::string broken_sides(const Rules& rules, const Maze& maze) {
  const Promises& sizes = rules.promises;
  std::string rows = broken_range("maze", maze.rows, "row", sizes.min_rows, sizes.max_rows);
  if (!rows.empty()) return rows;
  return broken_range("maze", maze.columns, "column", sizes.min_columns, sizes.max_columns);
}

bool has_border(const Maze& maze) {
  for (int row = 0; row < maze.rows; ++row) {
    if (maze.is_open({row, 0}) || maze.is_open({row, maze.columns - 1})) return false;
  }
  for (int column = 0; column < maze.columns; ++column) {
    if (maze.is_open({0, column}) || maze.is_open({maze.rows - 1, column})) return false;
  }
  return true;
}

std::string broken_grid(const Rules& rules, const Maze& maze) {
  const auto has = [&](std::uint8_t cell) {
    return std::find(maze.walls.begin(), maze.walls.end(), cell) != maze.walls.end();
  };
  if (rules.format.one_size && maze.rows != maze.columns) return "the maze is not square";
  if (!rules.format.has_walls() && has(1)) return "the problem has no walls";
  if (rules.promises.border && !has_border(maze)) {
    return "the outer ring has an open cell, and the problem promises a border of walls";
  }
  return maze.start == kNowhere && !has(0) ? "every cell is a wall" : "";
}

std::string broken_ends(const Rules& rules, const Maze& maze) {
  const Promises& promises = rules.promises;
  const std::vector<Cell> starts = maze.starts();
  if (starts.empty() && promises.has_start) return "there is no start";
  if (starts.size() > 1 && !rules.search.many_starts) return "the problem has one start";
  if (!std::all_of(starts.begin(), starts.end(), [&](Cell cell) { return maze.is_open(cell); })) {
    return "the start is not an open cell";
  }
  const int inset = rules.format.corner_inset;
  const bool in_corners = rules.format.query == QueryPlace::kNone;
  if (!rules.search.has_target) {
    if (in_corners && maze.start != Cell{inset, inset}) return "the start is not the top left cell";
    return maze.target == kNowhere ? "" : "the problem has no target";
  }
  if (!maze.contains(maze.target)) return "the target is outside the maze";
  if (in_corners && (maze.start != Cell{inset, inset} ||
                     maze.target != Cell{maze.rows - 1 - inset, maze.columns - 1 - inset})) {
    return "the problem goes from the top left cell to the bottom right";
  }
  const bool marked = rules.format.query == QueryPlace::kMarked;
  if ((promises.distinct || marked) && std::count(starts.begin(), starts.end(), maze.target) > 0) {
    return "the start is the target, and the problem promises that they differ";
  }
  if ((promises.open_target || marked) && !maze.is_open(maze.target)) {
    return "the target is a wall, and the problem promises an open one";
  }
  return "";
}

std::string broken_paths(const Rules& rules, const Maze& maze) {
  const Promises& promises = rules.promises;
  if (promises.reachable && shortest_distance(rules.search, maze) == kNoPath) {
    return std::string(rules.search.has_target ? "the target" : "an open cell") +
           " cannot be reached, and the problem promises a path";
  }
  if (promises.one_route && !joins_of_routes(rules.search, maze).empty()) {
    return "there are two routes to the target, and the problem promises only one";
  }
  if (promises.one_shortest_path && !joins_of_shortest_paths(rules.search, maze).empty()) {
    return "there are two shortest paths, and the problem promises only one";
  }
  return "";
}

std::string in_any_case(const Rules& rules, const Mazes& mazes,
                        std::string (*look)(const Rules&, const Maze&)) {
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    const std::string broken = look(rules, mazes[i]);
    if (broken.empty()) continue;
    return mazes.size() == 1 ? broken : "case " + std::to_string(i + 1) + ": " + broken;
  }
  return "";
}

std::string describe_byte(const char* byte, const char* end) {
  if (byte == end) return "the end of the file";
  if (*byte == '\n') return "a line feed";
  if (*byte == '\r') return "a carriage return";
  if (*byte == ' ') return "a space";
  if (*byte == '\t') return "a tab";
  return quote({byte, byte + 1});
}

}  // namespace

std::string broken_promise_but_size(const Rules& rules, const Maze& maze) {
  for (const auto look : {broken_grid, broken_ends, broken_paths}) {
    std::string broken = look(rules, maze);
    if (!broken.empty()) return broken;
  }
  return "";
}

std::string broken_promise(const Rules& rules, const Maze& maze) {
  const std::string sides = broken_sides(rules, maze);
  return sides.empty() ? broken_promise_but_size(rules, maze) : sides;
}

std::string broken_size(const Rules& rules, const Mazes& mazes) {
  const bool joins = rules.format.cases != Cases::kOne;
  const std::string count =
      broken_range("input", static_cast<int>(mazes.size()), "case",
                   joins ? rules.promises.min_cases : 1, joins ? rules.promises.max_cases : 1);
  return count.empty() ? in_any_case(rules, mazes, broken_sides) : count;
}

std::string broken_promise_but_size(const Rules& rules, const Mazes& mazes) {
  return in_any_case(rules, mazes, broken_promise_but_size);
}

std::string broken_input(const Rules& rules, const Mazes& mazes) {
  const std::string size = broken_size(rules, mazes);
  return size.empty() ? broken_promise_but_size(rules, mazes) : size;
}

void validate_strictly(const Rules& rules, TextView text) {
  const Mazes mazes = read_input(rules, text);
  const Tokens tokens(text);
  if (tokens.position() != text.begin) {
    throw InputError("line 1, column 1: the file starts with a byte order mark");
  }
  const std::string clean_text = write_input(rules, mazes);
  const TextView clean(clean_text);
  const auto first = std::mismatch(text.begin, text.end, clean.begin, clean.end);
  if (first.first != text.end || first.second != clean.end) {
    throw InputError(tokens.place_of(first.first) + ": expected " +
                     describe_byte(first.second, clean.end) + ", found " +
                     describe_byte(first.first, text.end));
  }
  const std::string broken = broken_input(rules, mazes);
  if (!broken.empty()) throw InputError(broken);
}

}  // namespace mazejudge
