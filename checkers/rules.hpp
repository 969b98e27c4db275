// One form of the exercise: what is asked, how it is written, and what is promised. C++14.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "checkers/maze.hpp"

namespace mazejudge {

/// kSteps asks for the distance to every cell, and kFarthest for the greatest of those.
enum class Task { kDistance, kSteps, kPath, kFarthest, kPlain };

/// What is asked of a maze.
struct Search {
  Task task = Task::kDistance;
  /// A move may end on any open cell, whatever lies between. It need not have an opposite.
  std::vector<Cell> moves = std::vector<Cell>(std::begin(kSteps), std::end(kSteps));
  bool many_starts = false;  ///< Distances are from the nearest.
  bool has_target = true;    ///< Otherwise it is kNowhere. kSteps may have one, and ignores it.
  /// Where only one shortest path is right: the moves, in the order in which it prefers them.
  std::vector<Cell> preferred_moves{};

  bool seeks_target() const { return task == Task::kDistance || task == Task::kPath; }
  bool has_four_neighbours() const {
    return std::is_permutation(moves.begin(), moves.end(), std::begin(kSteps), std::end(kSteps));
  }
};

/// Where an input gives the start and the target. With kNone they are the top left cell and the
/// bottom right; with kMarked, symbols in the grid.
enum class QueryPlace { kAfterGrid, kBeforeGrid, kNone, kMarked, kWithSize };

/// How the cases of an input are joined.
enum class Cases { kOne, kCounted, kUntilEnd, kUntilZeros };

enum class AnswerForm { kMoves, kCells, kYesNo };

enum class PathForm { kCells, kLetters };

/// How mazes and answers are written.
struct Format {
  bool size_line = true;  ///< Otherwise every maze has the promised size.
  bool one_size = false;  ///< The size is one number, and the maze is square.
  bool columns_first = false;
  bool grid = true;  ///< Otherwise no cells are written, and all are open.
  std::string open = "0";
  std::string wall = "1";    ///< Empty where there are no walls.
  std::string start = "S";   ///< For kMarked.
  std::string target = "T";  ///< For kMarked.
  bool spaced = true;        ///< Cells of a row are separated by a space.
  int index_base = 1;
  QueryPlace query = QueryPlace::kAfterGrid;
  int query_lines = 1;  ///< With 2, the start and the target each have a line.
  bool target_first = false;
  /// How far inside the corners kNone puts the start and the target: 1 where there is a border.
  int corner_inset = 0;
  Cases cases = Cases::kOne;
  bool blank_line = false;  ///< Between two cases.

  AnswerForm answer = AnswerForm::kMoves;
  std::string no_path = "-1";         ///< The whole answer when there is no path.
  std::string yes = "Yes";            ///< The answer when there is one, for kYesNo.
  std::string label{};                ///< Before every answer. `{case}` counts from 1.
  std::string sentence = "{answer}";  ///< Round the number. That of a path may leave it out.
  PathForm path = PathForm::kCells;
  std::string path_cell = "{row} {column}";
  std::string path_separator = "\n";
  std::string letters = "UDLR";  ///< One for each of the search's moves.
  bool first_path = false;       ///< Only the path whose letters come first in ASCII is right.
  std::string wall_value = "0";  ///< In the matrix of kSteps.
  std::string unreached_value = "0";

  bool has_walls() const { return grid && !wall.empty(); }
};

/// What every legal input keeps to. A start is always open.
struct Promises {
  int min_rows = 1;
  int max_rows = 1000;
  int min_columns = 1;
  int max_columns = 1000;
  bool border = false;     ///< The outer ring is all wall; sizes include it.
  bool reachable = false;  ///< The target is reached or, if there is none, every open cell.
  bool distinct = false;   ///< No start is the target.
  bool open_target = false;
  bool has_start = true;  ///< Otherwise a search with many starts may have none.
  bool one_shortest_path = false;
  bool one_route = false;  ///< Only one path to the target does not cross itself.
  int min_cases = 1;       ///< These two hold where the format joins cases.
  int max_cases = 10;
};

struct Rules {
  Search search{};
  Format format{};
  Promises promises{};
};

}  // namespace mazejudge
