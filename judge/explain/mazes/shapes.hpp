// Small edits that turn one maze into another, and into a legal input.
#pragma once

#include <optional>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

inline bool operator==(const Maze& a, const Maze& b) {
  return a.rows == b.rows && a.start == b.start && a.target == b.target && a.walls == b.walls &&
         a.other_starts == b.other_starts;
}

/// All open or all wall, to be crossed from the top left cell to the bottom right.
Maze filled_maze(int rows, int columns, bool walls);

Maze transposed(const Maze& maze);
Maze upside_down(const Maze& maze);
Maze mirrored(const Maze& maze);

/// With `above` rows and columns of wall before it, and more after it to reach the given size.
Maze set_in_walls(const Maze& maze, int above, int rows, int columns);

/// Inside a ring of walls.
Maze walled_in(const Maze& maze);

/// Without `count` rows from `first` on. A start or target among them moves to the nearest row.
Maze without_rows(const Maze& maze, int first, int count);

/// With nothing open but the first `steps` steps of one shortest path, which must exist.
Maze path_alone(const Search& search, const Maze& maze, int steps);

/// The rows, and the columns, that a promised border takes.
inline int border_size(const Rules& rules) { return rules.promises.border ? 2 : 0; }

/// Whether the ends may lie anywhere, and not just in the corners.
inline bool has_query(const Rules& rules) { return rules.format.query != QueryPlace::kNone; }

/// A legal maze without its promised border.
Maze interior(const Rules& rules, const Maze& maze);

/// An interior fitted to the problem: stretched to the least size, with its border, its ends and
/// the walls that its promises call for. Nothing if it is still not legal.
std::optional<Maze> legal_form(const Rules& rules, Maze inner);

}  // namespace mazejudge
