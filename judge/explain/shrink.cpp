#include "judge/explain/shrink.hpp"

#include <algorithm>
#include <tuple>

#include "checkers/oracle.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/mazes/tiny_mazes.hpp"

namespace mazejudge {
namespace {

constexpr int kCellsScannedFirst = 6;
/// Bounds the work on candidates that are ruled out without a run.
constexpr std::int64_t kMostCellsDrawn = 6'000'000;

/// Each accepted change lowers this, so shrinking ends.
auto complexity(const Maze& maze) {
  const int apart =
      std::abs(maze.start.row - maze.target.row) + std::abs(maze.start.column - maze.target.column);
  return std::tuple(maze.walls.size(), maze.other_starts.size(),
                    std::count(maze.walls.begin(), maze.walls.end(), 1), apart);
}

std::optional<Observation> showing(Prober& prober, const Signature& signature, const Maze& maze) {
  std::optional<Observation> seen = signature.may_show(maze) ? prober.run(maze) : std::nullopt;
  return seen && seen->failed() && signature.shows(*seen) ? seen : std::nullopt;
}

Maze without_columns(const Maze& maze, int first, int count) {
  return transposed(without_rows(transposed(maze), first, count));
}

class Shrinker {
 public:
  Shrinker(const Subject& subject, const Signature& signature, const Observation& failure)
      : prober_(subject, 0.08),
        rules_(subject.rules),
        signature_(signature),
        best_(failure),
        inner_(interior(rules_, failure.maze)) {}

  Shrunk run() {
    for (int before = -1; before != changes_ && can_go_on();) {
      before = changes_;
      drop_lines();
      drop_starts();
      if (has_query(rules_)) move_ends();
      if (before != changes_) continue;
      has_least_size_ = can_go_on();
      clear_walls();
    }
    return {std::move(best_), has_least_size_};
  }

 private:
  bool can_go_on() const { return prober_.has_budget() && cells_drawn_ < kMostCellsDrawn; }

  bool attempt(Maze candidate) {
    cells_drawn_ += std::ssize(inner_.walls);
    const std::optional<Maze> maze = legal_form(rules_, std::move(candidate));
    if (!maze || complexity(*maze) >= complexity(best_.maze)) return false;
    std::optional<Observation> seen = showing(prober_, signature_, *maze);
    if (!seen) return false;
    best_ = std::move(*seen);
    inner_ = interior(rules_, *maze);
    ++changes_;
    return true;
  }

  /// Halves first, then ever fewer lines; from the far end, which moves nothing else.
  void drop_lines() {
    for (int count = longer_side(inner_) / 2; count > 0; count = count == 3 ? 2 : count / 2) {
      for (int first = longer_side(inner_) - count; first >= 0 && can_go_on(); first -= count) {
        const auto within = [&](int side) { return count < side && first + count <= side; };
        if (within(inner_.rows)) attempt(without_rows(inner_, first, count));
        if (within(inner_.columns)) attempt(without_columns(inner_, first, count));
        if (within(inner_.rows) && within(inner_.columns)) drop_both(first, count);
      }
    }
  }

  /// For mazes that must stay square, and faults that tie a row to a column.
  void drop_both(int first, int count) {
    const Maze lower = without_rows(inner_, first, count);
    if (attempt(without_columns(lower, first, count)) || inner_.rows != inner_.columns) return;
    if (!attempt(without_columns(lower, 0, count))) {
      attempt(without_columns(lower, lower.columns - count, count));
    }
  }

  void drop_starts() {
    for (std::size_t count = inner_.other_starts.size(); count > 0; count /= 2) {
      for (std::size_t first = 0; first + count <= inner_.other_starts.size() && can_go_on();) {
        Maze fewer = inner_;
        const auto begin = fewer.other_starts.begin() + first;
        fewer.other_starts.erase(begin, begin + count);
        if (!attempt(std::move(fewer))) first += count;
      }
    }
  }

  /// Brings the ends together along the path, which frees the rows and columns behind them.
  void move_ends() {
    for (Cell Maze::*const end : {&Maze::target, &Maze::start}) {
      if (inner_.*end == kNowhere) continue;
      std::vector<Cell> path;
      if (rules_.search.has_target) path = shortest_path(rules_.search, inner_);
      if (end == &Maze::start) std::reverse(path.begin(), path.end());
      for (std::size_t stride = path.size() / 2; stride > 0 && can_go_on(); stride /= 2) {
        while (path.size() > stride && can_go_on() && move(end, path[path.size() - 1 - stride])) {
          path.resize(path.size() - stride);
        }
      }
      for (const Cell step : kSteps) {
        if (can_go_on() && inner_.contains(inner_.*end + step)) move(end, inner_.*end + step);
      }
    }
  }

  bool move(Cell Maze::*end, Cell to) {
    Maze moved = inner_;
    moved.*end = to;
    return attempt(std::move(moved));
  }

  void clear_walls() {
    const std::size_t cells = inner_.walls.size();
    for (std::size_t count = cells; count > 0; count /= 2) {
      for (std::size_t first = 0; first < cells && can_go_on(); first += count) {
        Maze cleared = inner_;
        std::fill_n(cleared.walls.begin() + first, std::min(count, cells - first), 0);
        attempt(std::move(cleared));
      }
    }
  }

  Prober prober_;
  const Rules& rules_;
  const Signature& signature_;
  Observation best_;
  Maze inner_;
  int changes_ = 0;
  bool has_least_size_ = false;
  std::int64_t cells_drawn_ = 0;
};

/// The first tiny maze of `least` to `most` cells that shows the fault and is simpler than `known`.
std::optional<Observation> scan(Prober prober, const Signature& signature, const Maze& known,
                                int least, int most) {
  TinyMazes mazes(prober.subject.rules, least, most);
  std::int64_t cells_drawn = 0;
  while (prober.has_budget() && cells_drawn < kMostCellsDrawn / 25) {
    const std::optional<Maze> maze = mazes.next();
    if (!maze || maze->walls.size() > known.walls.size()) break;
    cells_drawn += std::ssize(maze->walls);
    if (complexity(*maze) >= complexity(known)) continue;
    if (auto seen = showing(prober, signature, *maze)) return seen;
  }
  return std::nullopt;
}

}  // namespace

Shrunk shrink(const Subject& subject, const Signature& signature, const Observation& failure) {
  if (auto tiny = scan({subject, 0.025}, signature, failure.maze, 1, kCellsScannedFirst)) {
    return {std::move(*tiny), true};
  }
  Shrunk shrunk = Shrinker(subject, signature, failure).run();
  // Shrinking can end where no single change helps, though a quite different maze is smaller.
  constexpr int kMost = TinyMazes::kMostCells;
  if (interior(subject.rules, shrunk.seen.maze).walls.size() <= kMost) return shrunk;
  const auto tiny = scan({subject, 0.006}, signature, shrunk.seen.maze, kMost, kMost);
  return tiny ? Shrinker(subject, signature, *tiny).run() : shrunk;
}

}  // namespace mazejudge
