// Changes to a maze that hold for any table of moves. None touches a promised border.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

#include "checkers/maze.hpp"
#include "checkers/rules.hpp"

namespace mazejudge {

/// Uses only the engine's raw output, which is the same with every library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}
  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }

 private:
  std::mt19937_64 engine_;
};

/// The legal size nearest to `size`, all walls or all open, from one corner to the other.
Maze blank_maze(const Rules& rules, Cell size, bool walled);

/// A cell inside any border.
Cell any_cell(const Rules& rules, const Maze& maze, Dice& dice);

/// Gives the maze a path, if it can: walls what cannot be reached where there is no target, and
/// otherwise moves the target or opens the fewest walls.
void connect(const Rules& rules, Maze& maze);

/// Walls all the cells that lie two thirds of the way to the target, and as many more layers
/// before them as make `layers`. False if there are too few.
bool cut_off(const Search& search, Maze& maze, int layers = 1);

/// Walls each cell beside a shortest path that would close a loop, so that a tree is left.
void break_loops(const Search& search, Maze& maze);

/// Opens a tree of long corridors from the start of a maze that is all walls, and aims at its end.
void carve_corridors(const Rules& rules, Maze& maze, Dice& dice);

/// Makes up to `count` more open cells starts.
void add_starts(Maze& maze, std::size_t count, Dice& dice);

}  // namespace mazejudge
