// Finds where the time goes: into trying every route, into reading or printing, or into the search.
#include <algorithm>
#include <cmath>

#include "checkers/timing/statistics.hpp"
#include "judge/explain/mazes/families.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

/// No search that takes polynomial time is slow on an open maze of this side.
constexpr int kTinySide = 24;
constexpr double kLeastMeasuredMs = 20;
/// One more row and column gives an open maze about this many times the shortest paths.
constexpr double kLeastGrowth = 4;

std::optional<Maze> square_of(const Rules& rules, Shape family, int side) {
  const int border = border_size(rules);
  return legal_form(rules, family(std::min(side, rules.promises.max_rows - border),
                                  std::min(side, rules.promises.max_columns - border)));
}

std::optional<Observation> run_square(Prober& prober, Shape family, int side) {
  const std::optional<Maze> maze = square_of(prober.subject.rules, family, side);
  return maze ? prober.run(*maze) : std::nullopt;
}

/// A search that tries down and right first is at its worst on the way back.
Maze open_field_backwards(int rows, int columns) {
  return upside_down(mirrored(open_field(rows, columns)));
}

/// A search that stops at the first path tries them all only where there is none.
Maze sealed_field(int rows, int columns) {
  Maze maze = open_field(rows, columns);
  for (const Cell step : kSteps) {
    if (maze.contains(maze.target + step)) maze.walls[maze.index(maze.target + step)] = 1;
  }
  return maze;
}

/// Skips the sizes that pass the short limit but not the problem's, since each would take long.
int sides_to_full_limit(const Subject& subject, const Observation& death,
                        const Observation& smaller) {
  if (death.verdict != Verdict::kTLE) return 0;
  const double limit = short_limit(subject, death.maze.walls.size());
  const double growth =
      std::max(kLeastGrowth, 1000 * subject.time_factor * limit / std::max(1.0, smaller.cpu_ms));
  return static_cast<int>(std::ceil(std::log(subject.limit_seconds / limit) / std::log(growth)));
}

/// How the time of a run grows on one family, and what it would be on `cells`.
struct Growth {
  int exponent = 0;  ///< Of the side; 0 where the runs were too short to tell.
  double share_of_limit = 0;
  bool prints_for_each_cell = false;
  bool on_error_stream = false;

  bool is_linear() const { return exponent == 1 || exponent == 2; }
};

Growth measure_growth(Subject subject, Shape family, std::size_t cells) {
  const double limit_ms = 1000 * subject.limit_seconds * subject.time_factor;
  subject.pace.tiny_limit_seconds *= 4;
  Prober prober(subject, 0.2);
  Growth growth;
  std::vector<double> times;
  for (int side = 8; static_cast<std::size_t>(side) * side <= cells; side *= 2) {
    const std::optional<Observation> seen = run_square(prober, family, side);
    if (!seen || seen->died()) break;
    times.push_back(seen->cpu_ms);
    const std::size_t size = seen->maze.walls.size();
    const double work = seen->cpu_ms - std::ranges::min(times);
    growth.on_error_stream = seen->error_bytes > std::ssize(seen->maze.walls);
    growth.prints_for_each_cell =
        growth.on_error_stream || seen->output.size() > 2 * seen->expected.size() + size;
    growth.share_of_limit = work * cells / size / limit_ms;
    if (work > std::max({limit_ms / 40, kLeastMeasuredMs, times.front()})) break;
  }
  if (times.size() < 3 || times.back() <= 2 * times.front()) return growth;
  const std::optional<double> exponent =
      growth_exponent({{1, times.end()[-2]}, {2, times.back()}}, std::ranges::min(times), 0);
  growth.exponent = static_cast<int>(std::lround(std::max(0.0, exponent.value_or(0))));
  return growth;
}

/// A queue that overflows may only spoil the answer, and then the checked build tells.
bool overruns(const Subject& subject, const Observation& seen) {
  return seen.died() ||
         (subject.has_checked_build() && observe(subject, seen.maze, Variant::kChecked).crash);
}

/// A search that marks nothing goes to and fro in a corridor, and never runs out of cells.
bool marks_nothing(Prober& prober, int side) {
  Rules rules = prober.subject.rules;
  rules.promises.reachable = false;
  const std::optional<Maze> sealed = square_of(rules, sealed_field, 3);
  const std::optional<Observation> straight = run_square(prober, staircase, side);
  return sealed && side <= kTinySide / 2 && straight && !straight->died() &&
         observe(prober.subject, *sealed).died();
}

/// For the least field on which the program fails.
std::optional<Finding> blame_routes(Prober& prober, const Explained& explained, Shape field,
                                    int side, Observation death) {
  const Subject& subject = prober.subject;
  const std::optional<Observation> smaller = run_square(prober, field, side - 1);
  if (!smaller || explained.is_new(*smaller) || !overruns(subject, death)) return std::nullopt;
  // A winding maze with as many open cells needs as much room in any sound search.
  const std::optional<Observation> winding = run_square(prober, snake, side * 3 / 2);
  const bool copes = winding && !explained.is_new(*winding) && !overruns(subject, *winding);
  if (!copes && !marks_nothing(prober, side)) return std::nullopt;
  const int first = side + sides_to_full_limit(subject, death, *smaller);
  std::optional<Failure> failure;
  for (int larger = first; larger <= first + 3 && !failure; ++larger) {
    death.maze = square_of(subject.rules, field, larger).value_or(death.maze);
    failure = confirm(subject, death, Witness::Size::kReduced);
  }
  if (!failure) return std::nullopt;
  failure->witness.origin = say("family.open");
  Finding finding = make_finding(subject, say("exponential-search.title"), *failure);
  finding.details.push_back(say("exponential-search.growth"));
  if (copes) {
    finding.details.push_back(
        say("exponential-search.one-route", winding->maze.rows, winding->maze.columns));
  }
  return finding;
}

}  // namespace

std::optional<Finding> find_exponential_search(const Subject& subject, const Explained& explained) {
  Prober prober(subject, 0.3);
  std::vector<Shape> fields{open_field, open_field_backwards, sealed_field};
  std::erase_if(fields, [&](Shape field) {
    const std::optional<Observation> largest = run_square(prober, field, kTinySide);
    return largest && !explained.is_new(*largest);
  });
  for (int side = 4; side <= kTinySide; ++side) {
    for (const Shape field : std::vector(fields)) {
      const std::optional<Observation> seen = run_square(prober, field, side);
      if (!seen || !explained.is_new(*seen)) continue;
      if (auto finding = blame_routes(prober, explained, field, side, *seen)) return finding;
      std::erase(fields, field);
    }
  }
  return std::nullopt;
}

Finding explain_exhaustion(const Subject& subject, const Failure& failure) {
  const Verdict verdict = failure.response.verdict;
  if (verdict == Verdict::kMLE) return make_finding(subject, say("too-much-memory.large"), failure);
  std::size_t cells = 0;
  for (const Maze& maze : failure.witness.mazes) cells += maze.walls.size();
  // A staircase takes as long to read as any maze, and no time to search.
  constexpr Shape kFamilies[] = {staircase, open_field, snake};
  Growth growths[3];
  subject.workers.for_each(
      3, [&](std::size_t i) { growths[i] = measure_growth(subject, kFamilies[i], cells); });
  const auto& [reading, open, winding] = growths;
  const auto takes_the_time = [](const Growth& growth) {
    return growth.is_linear() && growth.share_of_limit > 0.6;
  };
  if (open.prints_for_each_cell && (verdict == Verdict::kOLE || takes_the_time(open))) {
    Finding finding = make_finding(subject, say("slow-input-output.debugging"), failure);
    finding.hint = open.on_error_stream ? say("slow-input-output.error-hint", subject.error_stream)
                                        : say("slow-input-output.output-hint");
    return finding;
  }
  if (verdict == Verdict::kOLE) return make_finding(subject, say("unknown.floods"), failure);
  if (takes_the_time(reading) && subject.rules.format.has_walls()) {
    const bool prints_matrix = subject.rules.search.task == Task::kSteps;
    Finding finding = make_finding(
        subject, say(prints_matrix ? "slow-input-output.both" : "slow-input-output.reading"),
        failure);
    finding.details.push_back(say("slow-input-output.proof"));
    finding.hint = say("slow-input-output.input-hint", subject.fast_input);
    return finding;
  }
  Finding finding = make_finding(subject, say("too-slow.title"), failure);
  const int exponent = std::max(open.exponent, winding.exponent);
  if (exponent > 0) {
    finding.details.push_back(say(exponent <= 2   ? "too-slow.linear"
                                  : exponent == 3 ? "too-slow.cubic"
                                                  : "too-slow.worse"));
  }
  return finding;
}

}  // namespace mazejudge
