// Programs as functions from a maze to an output, judged as the kit judges real ones.
#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/oracle.hpp"
#include "checkers/output_checker.hpp"
#include "checkers/reading/reading.hpp"
#include "judge/support/word_tables.hpp"

namespace mazejudge {

using Printer = std::function<std::string(const Maze&)>;

inline std::string str(long long number) { return std::to_string(number); }

inline Maze maze_of(const std::string& text) { return read_input({}, text).front(); }

inline Maze open_maze(int rows, int columns) {
  return {
      rows, columns, std::vector<std::uint8_t>(rows * columns), {0, 0}, {rows - 1, columns - 1}};
}

inline Maze sample_maze() {
  return maze_of("5 4\n0 0 1 0\n0 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1\n1 1 4 3\n");
}

inline Maze blocked_maze() { return maze_of("1 3\n0 1 0\n1 1 1 3\n"); }

/// Edge cases and random mazes; with `corners`, all from the top left to the bottom right.
inline std::vector<Maze> varied_mazes(bool corners = false) {
  std::vector<Maze> mazes = {open_maze(1, 1),
                             open_maze(1, 2),
                             open_maze(6, 1),
                             open_maze(2, 2),
                             open_maze(4, 2),
                             blocked_maze(),
                             maze_of("3 1\n0\n0\n1\n1 1 3 1\n")};
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  while (mazes.size() < 50) {
    Maze maze = open_maze(2 + below(11), 2 + below(11));
    for (auto& wall : maze.walls) wall = below(5) == 0;
    if (!corners) {
      maze.start = {below(maze.rows), below(maze.columns)};
      maze.target = {below(maze.rows), below(maze.columns)};
    }
    maze.walls[maze.index(maze.start)] = 0;
    mazes.push_back(maze);
  }
  return mazes;
}

/// `cell` for each cell, and `row_end` after each row.
inline std::string grid(const Maze& maze, const std::function<std::string(std::size_t)>& cell,
                        const std::string& row_end = "\n") {
  std::string text;
  for (std::size_t i = 0; i < maze.walls.size(); ++i) {
    text += cell(i) + ((i + 1) % maze.columns == 0 ? row_end : "");
  }
  return text;
}

inline std::string echo(const Maze& maze, const std::string& space = " ") {
  return grid(maze, [&](std::size_t i) { return str(maze.walls[i]) + space; });
}

inline std::string point(Cell cell) {
  return "(" + str(cell.row + 1) + ", " + str(cell.column + 1) + ")";
}

struct Marked {
  std::optional<Reading> reading;
  std::string verdicts;  ///< A letter a test: A, P or W.

  int count(char verdict) const { return std::count(verdicts.begin(), verdicts.end(), verdict); }

  std::string advice() const {
    std::string text;
    for (const Message& each : reading.value().advice) text += in_english(each) + '\n';
    return text;
  }
};

inline Marked mark(const Printer& print, const std::vector<Maze>& mazes, const Rules& rules = {}) {
  std::vector<std::string> texts;
  for (const Maze& maze : mazes) {
    texts.insert(texts.end(),
                 {write_input(rules, {maze}), right_output(rules, {maze}), print(maze)});
  }
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i < texts.size(); i += 3) {
    attempts.push_back({texts[i], texts[i + 1], texts[i + 2]});
  }
  Marked marked{infer_reading(rules, attempts)};
  for (const Attempt& one : attempts) {
    const auto accepts = [&](std::string_view output) {
      return check_output(rules, one.input, one.answer, output).accepted;
    };
    const auto unwrapped =
        marked.reading ? marked.reading->unwrap(one.input, one.output) : std::nullopt;
    marked.verdicts += accepts(one.output) ? 'A' : unwrapped && accepts(*unwrapped) ? 'P' : 'W';
  }
  return marked;
}

}  // namespace mazejudge
