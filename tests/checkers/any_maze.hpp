// Random mazes and formats for RapidCheck properties.
#pragma once

#include <rapidcheck.h>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// From `least` up to `most`, evenly, whatever the property's size.
inline int any_number(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// Up to 7x7, with an open start.
inline Maze any_maze() {
  Maze maze;
  maze.rows = any_number(1, 7);
  maze.columns = any_number(1, 7);
  for (int cell = 0; cell < maze.rows * maze.columns; ++cell) {
    maze.walls.push_back(any_number(0, 3) == 0 ? 1 : 0);
  }
  for (Cell* end : {&maze.start, &maze.target}) {
    *end = {any_number(0, maze.rows - 1), any_number(0, maze.columns - 1)};
  }
  maze.walls[maze.index(maze.start)] = 0;
  return maze;
}

/// One that can write any maze: it has two sizes and a query.
inline Format any_format() {
  Format format;
  const int symbols = any_number(0, 2);
  format.open = "01."[symbols];
  format.wall = "10#"[symbols];
  format.spaced = any_number(0, 1) == 1;
  format.index_base = any_number(0, 1);
  format.query = any_number(0, 1) == 1 ? QueryPlace::kBeforeGrid : QueryPlace::kAfterGrid;
  format.query_lines = any_number(1, 2);
  format.target_first = any_number(0, 1) == 1;
  return format;
}

}  // namespace mazejudge
