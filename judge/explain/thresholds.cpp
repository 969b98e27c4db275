// Grows mazes that each stretch one thing, and bisects to where the program starts to fail.
#include <algorithm>

#include "judge/explain/mazes/families.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

/// Each side's snake is longer than the next side's staircase, so that a fault of distance shows
/// on a snake first.
constexpr int kSides[] = {12, 24, 60, 130, 300, 1000, 1 << 30};
constexpr int kUsualLimits[] = {50, 100, 128, 256, 500, 1000, 10000, 32768, 65536, 100000, 500000};

/// A maze for each value of one parameter; nothing where the problem has none.
using Series = std::function<std::optional<Maze>(int)>;

struct Bracket {
  int passes;
  int fails;
  Observation failing;
  std::optional<Maze> passing{};
};

/// Round numbers first, since most limits are.
int next_guess(const Bracket& bracket) {
  for (const int limit : kUsualLimits) {
    if (limit > bracket.passes && limit < bracket.fails) return limit;
    if (limit == bracket.fails) return limit - 1;
    if (limit == bracket.fails + 1 && limit - 2 > bracket.passes) return limit - 2;
    if (limit == bracket.passes) return limit + 1;
  }
  return bracket.passes + (bracket.fails - bracket.passes) / 2;
}

class Grower {
 public:
  Grower(const Subject& subject, const Explained& explained)
      : prober_(subject, 1.5),
        rules_(subject.rules),
        explained_(explained),
        theory_(explained.theory.value_or(Theory{})) {}

  std::optional<Threshold> climb(int most_side) {
    struct Kind {
      Shape make;
      const char* name;
      bool is_usable = true;
    } families[] = {{staircase, "family.staircase"},
                    {open_field, "family.open", !explained_.deaths},
                    {snake, "family.snake"}};
    for (int below = 1, rung = 0; below < most_side; below = kSides[rung++]) {
      const int side = std::min(kSides[rung], most_side);
      for (Kind& family : families) {
        const Series squares = [&](int size) { return sized(family.make, size, size); };
        std::optional<Observation> seen =
            family.is_usable ? failure_on(squares(side)) : std::nullopt;
        if (!seen) continue;
        // Slowness and a poor choice of route come on gradually, and have no threshold.
        family.is_usable = !is_gradual(*seen);
        if (!family.is_usable) continue;
        const Bracket bracket = narrow({below, side, std::move(*seen)}, squares);
        std::optional<Threshold> threshold = by_length(family.make, bracket);
        if (family.make == snake && !threshold) threshold = by_distance(bracket);
        if (!threshold) threshold = by_area(bracket);
        threshold->family = say(family.name);
        return threshold;
      }
    }
    return std::nullopt;
  }

  /// Which leaves a full queue loses depends on the order of the moves, so there are two trees.
  std::optional<Threshold> climb_trees(int most_side) {
    for (int below = kSides[1], rung = 2; below < most_side; below = kSides[rung++]) {
      for (const char* family : {"h-tree", "h-tree-left"}) {
        const Series trees = [&](int side) { return prober_.subject.generate(family, side); };
        const int side = std::min(kSides[rung], most_side);
        std::optional<Observation> seen = failure_on(trees(side));
        if (!seen || is_gradual(*seen)) continue;
        // Each tree costs a run of the generator, and its width grows in leaps.
        Threshold threshold = by_area(narrow({below, side, std::move(*seen)}, trees, side / 8));
        threshold.title = say("threshold.queue");
        threshold.family = say("family.tree");
        return threshold;
      }
    }
    return std::nullopt;
  }

 private:
  Threshold by_area(const Bracket& bracket) const {
    const Maze& maze = bracket.failing.maze;
    Threshold threshold{bracket.failing, say("threshold.size", maze.rows, maze.columns)};
    if (bracket.passing) {
      threshold.details.push_back(
          say("threshold.still-right", bracket.passing->rows, bracket.passing->columns));
    }
    threshold.details.push_back(
        say("threshold.allowed", rules_.promises.max_rows, rules_.promises.max_columns));
    threshold.side = bracket.passes + 1;
    return threshold;
  }

  Bracket narrow(Bracket bracket, const Series& series, int precision = 1) {
    while (bracket.fails > bracket.passes + precision && prober_.has_budget()) {
      const int guess = next_guess(bracket);
      const std::optional<Maze> maze = series(guess);
      if (std::optional<Observation> seen = failure_on(maze)) {
        bracket.fails = guess;
        bracket.failing = std::move(*seen);
      } else {
        bracket.passes = guess;
        if (maze) bracket.passing = maze;
      }
    }
    return bracket;
  }

  bool lacks(Quirk move) const { return theory_.quirks().has(move); }

  /// The maze, turned and padded so that the known faults do not touch it.
  std::optional<Maze> fitted(Maze inner) const {
    if (has_query(rules_) && lacks(Quirk::kNoDown)) inner = upside_down(inner);
    if (has_query(rules_) && lacks(Quirk::kNoRight)) inner = mirrored(inner);
    if (theory_.domain == Domain::kWalledIn) inner = walled_in(inner);
    if (theory_.domain == Domain::kSquare && has_query(rules_)) {
      inner = set_in_walls(inner, 0, longer_side(inner), longer_side(inner));
    }
    return legal_form(rules_, std::move(inner));
  }

  bool needs_upright_snakes() const { return lacks(Quirk::kNoLeft) || lacks(Quirk::kNoRight); }

  std::optional<Maze> sized(Shape make, int rows, int columns) const {
    const int margin = theory_.domain == Domain::kWalledIn ? 2 : border_size(rules_);
    rows = std::min(rows, rules_.promises.max_rows) - margin;
    columns = std::min(columns, rules_.promises.max_columns) - margin;
    if (rows < 1 || columns < 1) return std::nullopt;
    return fitted(needs_upright_snakes() ? transposed(make(columns, rows)) : make(rows, columns));
  }

  std::optional<Observation> failure_on(const std::optional<Maze>& maze) {
    std::optional<Observation> seen = maze ? prober_.run(*maze) : std::nullopt;
    return seen && explained_.is_new(*seen) ? seen : std::nullopt;
  }

  bool is_gradual(const Observation& seen) const {
    const Subject& subject = prober_.subject;
    if (!seen.exhausted() && !(has_loop(rules_.search, seen.maze) &&
                               is_detour(predict(rules_, theory_.quirks(), seen.maze), seen))) {
      return false;
    }
    return !subject.has_checked_build() || !observe(subject, seen.maze, Variant::kChecked).crash;
  }

  /// A narrow maze as long as the square one, if that fails too.
  std::optional<Threshold> by_length(Shape make, const Bracket& square) {
    for (const int width : {1, 2, 3, 4, 5, 12}) {
      if (3 * width > square.fails || rules_.format.one_size) break;
      for (const bool tall : {true, false}) {
        const Series series = [&](int length) {
          return sized(make, tall ? length : width, tall ? width : length);
        };
        std::optional<Observation> seen = failure_on(series(square.fails));
        if (!seen || seen->maze.rows == seen->maze.columns) continue;
        const Bracket thin =
            narrow({std::max(width, square.fails - 8), square.fails, std::move(*seen)}, series);
        Threshold threshold = by_area(thin.passing ? thin : square);
        threshold.failing = thin.failing;
        threshold.side = std::min(threshold.side, thin.fails);
        threshold.title =
            say(tall ? "threshold.rows" : "threshold.columns", longer_side(thin.failing.maze));
        return threshold;
      }
    }
    return std::nullopt;
  }

  std::optional<Threshold> by_distance(const Bracket& square) {
    const bool to_corner = !has_query(rules_) && rules_.search.seeks_target();
    const int width = std::min(square.fails, rules_.promises.max_columns) -
                      (is_walled_in(square.failing.maze) ? 2 : 0);
    const Series snakes = [&](int steps) {
      const Maze maze = short_snake(width, steps, to_corner);
      return fitted(needs_upright_snakes() ? transposed(maze) : maze);
    };
    const int longest = longest_distance(rules_, square.failing.maze);
    const Bracket bracket =
        narrow({std::max(0, longest - 6 * width), longest, square.failing}, snakes);
    if (!bracket.passing || longest < 0) return std::nullopt;
    const int passes = longest_distance(rules_, *bracket.passing);
    Threshold threshold{bracket.failing,
                        say("threshold.distance", longest_distance(rules_, bracket.failing.maze)),
                        {say("threshold.shorter", passes)}};
    threshold.distance = passes + 1;
    return threshold;
  }

  Prober prober_;
  const Rules& rules_;
  const Explained& explained_;
  Theory theory_;
};

}  // namespace

std::optional<Threshold> find_threshold(const Subject& subject, const Explained& explained,
                                        int most_side, bool with_trees) {
  Grower grower(subject, explained);
  std::optional<Threshold> threshold = grower.climb(most_side);
  return threshold || !with_trees || !subject.generate ? threshold : grower.climb_trees(most_side);
}

}  // namespace mazejudge
