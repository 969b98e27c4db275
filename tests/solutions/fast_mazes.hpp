// Mazes, texts and streams that fast_test.cpp feeds to the solver.
#pragma once

#include <cstdio>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/maze_writer.hpp"

namespace mazejudge {

using Dice = std::mt19937_64;

inline int below(int limit, Dice& dice) { return static_cast<int>(dice() % limit); }

/// No walls, from corner to corner.
inline Maze open_maze(int rows, int columns) {
  return {rows, columns, std::vector<std::uint8_t>(rows * columns), {}, {rows - 1, columns - 1}};
}

/// Bit i of `walls` is cell i.
inline Maze tiny_maze(int rows, int columns, unsigned walls) {
  Maze maze = open_maze(rows, columns);
  for (int i = 0; i < rows * columns; ++i) maze.walls[i] = walls >> i & 1;
  return maze;
}

inline std::vector<Cell> open_cells(const Maze& maze) {
  std::vector<Cell> cells;
  for (int row = 0; row < maze.rows; ++row)
    for (int column = 0; column < maze.columns; ++column)
      if (maze.is_open({row, column})) cells.push_back({row, column});
  return cells;
}

/// A maze of `size` whose open cells and ends are those of `maze`, each taken through `move`.
template <typename Move>
Maze moved(const Maze& maze, Cell size, Move move) {
  Maze result = {size.row, size.column, std::vector<std::uint8_t>(size.row * size.column, 1),
                 move(maze.start), move(maze.target)};
  for (Cell cell : open_cells(maze)) result.walls[result.index(move(cell))] = 0;
  return result;
}

inline Maze transposed(const Maze& maze) {
  return moved(maze, {maze.columns, maze.rows}, [](Cell at) { return Cell{at.column, at.row}; });
}

inline Maze placed_at(const Maze& maze, Cell corner) {
  return moved(maze, corner + Cell{maze.rows, maze.columns}, [=](Cell at) { return at + corner; });
}

inline void draw_noise(Maze& maze, int percent, Dice& dice) {
  for (std::uint8_t& wall : maze.walls) wall |= below(100, dice) < percent;
}

/// A wall along every `pitch`th row, with one door.
inline void draw_snake(Maze& maze, int pitch, Dice& dice) {
  for (int row = pitch - 1; row < maze.rows; row += pitch) {
    const int door = below(maze.columns, dice);
    for (int column = 0; column < maze.columns; ++column)
      maze.walls[maze.index({row, column})] = column != door;
  }
}

inline void draw_bars(Maze& maze, int count, Dice& dice) {
  while (count-- > 0) {
    const Cell step = kSteps[below(4, dice)];
    Cell at = {below(maze.rows, dice), below(maze.columns, dice)};
    for (int left = below(100, dice); left >= 0 && maze.contains(at); --left, at = at + step)
      maze.walls[maze.index(at)] = 1;
  }
}

/// Square rooms `pitch` apart. Each loses its upper or its left wall, and a few lose both.
inline void draw_corridors(Maze& maze, int pitch, int loop_percent, Dice& dice) {
  for (int top = 0; top < maze.rows; top += pitch) {
    for (int left = 0; left < maze.columns; left += pitch) {
      const Cell step = below(2, dice) == 0 ? Cell{0, 1} : Cell{1, 0};
      Cell at = {top, left};
      for (int length = below(100, dice) < loop_percent ? 1 : pitch;
           length > 0 && maze.contains(at); --length, at = at + step)
        maze.walls[maze.index(at)] = 1;
    }
  }
}

constexpr int kStyles = 6;

/// A maze in one of kStyles, with its ends anywhere. One target in ten is left as it was drawn.
inline Maze any_maze(int rows, int columns, int style, Dice& dice) {
  const bool turned = below(2, dice) == 0;
  Maze maze = turned ? open_maze(columns, rows) : open_maze(rows, columns);
  if (style == 0) draw_noise(maze, 25 + below(17, dice), dice);
  if (style == 1 || style == 2) draw_snake(maze, 2 + below(9, dice), dice);
  if (style == 2 || style == 3) draw_noise(maze, 1 + below(8, dice), dice);
  if (style == 4) draw_bars(maze, below(rows + columns, dice) / 3, dice);
  if (style == 5) draw_corridors(maze, 2 + below(5, dice), below(3, dice), dice);
  if (turned) maze = transposed(maze);
  maze.start = {below(rows, dice), below(columns, dice)};
  maze.target = {below(rows, dice), below(columns, dice)};
  maze.walls[maze.index(maze.start)] = 0;
  if (below(10, dice) > 0) maze.walls[maze.index(maze.target)] = 0;
  return maze;
}

/// A side within one of a multiple of a tile, a word or a vector.
inline int edge_size(Dice& dice) {
  constexpr int kEdges[] = {2, 8, 16, 32, 64, 64, 128, 256};
  return kEdges[below(8, dice)] + below(3, dice) - 1;
}

inline std::string to_text(const Maze& maze) { return write_input({}, {maze}); }

/// The same tokens, with some or all of the blank space changed, and perhaps a byte order mark.
inline std::string with_other_blanks(const std::string& text, Dice& dice) {
  const std::vector<std::string> blanks = {" ",  "\t",      "\n",   "\r\n",
                                           "  ", " \r\n\n", "\v\f", std::string(70, ' ')};
  const std::string& line_end = blanks[below(6, dice)];
  const int one_in = 1 << below(10, dice);
  std::string result = below(2, dice) == 0 ? "\xEF\xBB\xBF" : "";
  for (char byte : text) {
    if (byte == '\n') {
      result += line_end;
    } else if (byte == ' ' && below(one_in, dice) == 0) {
      result += blanks[below(8, dice)];
    } else {
      result += byte;
    }
  }
  return result;
}

enum class Source { kFile, kFilePartlyRead, kPipe };
constexpr Source kSources[] = {Source::kFile, Source::kFilePartlyRead, Source::kPipe};

struct StreamCloser {
  int (*close)(std::FILE*);
  void operator()(std::FILE* stream) const { close(stream); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

/// A real file or pipe from which `text` can be read.
inline Stream open_text(const std::string& text, Source source) {
  const std::string skipped = source == Source::kFilePartlyRead ? "not a maze" : "";
  Stream file(std::tmpfile(), {std::fclose});
  if (!file) throw std::runtime_error("cannot make a temporary file");
  std::fwrite((skipped + text).data(), 1, skipped.size() + text.size(), file.get());
  std::fseek(file.get(), static_cast<long>(skipped.size()), SEEK_SET);
  if (source != Source::kPipe) return file;
  const std::string command = "cat /dev/fd/" + std::to_string(fileno(file.get()));
  return {popen(command.c_str(), "r"), {pclose}};
}

}  // namespace mazejudge
