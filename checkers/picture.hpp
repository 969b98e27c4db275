// Draws a maze as characters.
#pragma once

#include <string>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// A string a row and a character a cell: `#` wall, `.` open, `S` a start, `T` the target or the
/// farthest cell, `X` a target that is a wall, `B` both start and target, `*` on a shortest path.
/// Where the moves are not to the four neighbours, a path shows the last digit of each step's
/// number instead. An empty string stands between two mazes.
std::vector<std::string> draw_mazes(const Search& search, const Mazes& mazes);

/// The path that a picture shows: to the target, or for Task::kFarthest to a farthest cell.
/// Task::kPlain shows none, which suits a maze whose rules only a reference knows.
std::vector<Cell> shown_path(const Search& search, const Maze& maze);

/// Adds a path and the ends to a picture in which a character is a `block` of cells.
void mark_path(std::vector<std::string>& picture, const Search& search, const Maze& maze,
               const std::vector<Cell>& path, Cell block);

}  // namespace mazejudge
