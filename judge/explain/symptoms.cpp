// Names a failure that no theory predicts. A cause is named only where an experiment shows it.
#include <algorithm>

#include "checkers/tokens.hpp"
#include "judge/explain/mazes/families.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

/// Too few for a sound recursion to fill any stack.
constexpr std::size_t kFewCells = 64;
/// Too few for even a search of every route to take long.
constexpr std::ptrdiff_t kFewOpenCells = 24;

bool crashed_with(const Failure& failure, CrashKind kind) {
  return failure.crash && failure.crash->kind == kind;
}

/// An error that is there at every size says nothing of this failure.
bool breaks_only_when_large(const Subject& subject, const Failure& failure, CrashKind kind) {
  const std::optional<Maze> small = legal_form(subject.rules, open_field(3, 3));
  const Variant variant = subject.has_checked_build() ? Variant::kChecked : Variant::kAsJudged;
  return crashed_with(failure, kind) && small && !observe(subject, *small, variant).crash;
}

/// Whether the number is the right one after it has wrapped round in 8 or 16 bits.
bool has_wrapped(const Observation& seen) {
  std::int64_t printed = 0;
  std::int64_t right = 0;
  if (seen.died() || !seen.is_ordinary() || !Tokens(seen.answer()).next().to_integer(printed) ||
      !Tokens(seen.expected).next().to_integer(right) || right < 128 || printed == right) {
    return false;
  }
  return printed == std::int8_t(right) || printed == std::uint8_t(right) ||
         printed == std::int16_t(right) || printed == std::uint16_t(right);
}

bool only_lacks_spaces(const Observation& seen) {
  std::string expected = seen.expected;
  std::string printed(seen.answer());
  std::erase_if(expected, is_blank);
  std::erase_if(printed, is_blank);
  return !seen.died() && expected == printed;
}

/// Whether the program is right wherever there is one route: along the path, and on a snake.
bool needs_many_routes(const Subject& subject, const Explained& explained, const Maze& maze) {
  const Search& search = subject.rules.search;
  if (!search.seeks_target() || !has_loop(search, maze) || shortest_distance(search, maze) <= 0)
    return false;
  const int side = longer_side(maze);
  for (const Maze& control :
       {path_alone(search, maze, shortest_distance(search, maze)), snake(side, side)}) {
    const std::optional<Maze> legal = legal_form(subject.rules, interior(subject.rules, control));
    if (legal && explained.is_new(observe(subject, *legal))) return false;
  }
  return subject.rules.format.has_walls();
}

std::string_view title_of_answer(const Observation& seen) {
  if (seen.printed.size() != seen.right.size() || seen.printed.empty()) return "unknown.no-answer";
  if (seen.printed == seen.right) return "bad-path.title";
  if (seen.printed == Figures{kNoPath}) return "unknown.missed-path";
  return seen.right == Figures{kNoPath} ? "unknown.false-path" : "unknown.wrong-distance";
}

}  // namespace

Finding name_by_symptom(const Subject& subject, const Failure& failure) {
  const Response& response = failure.response;
  const Mazes& mazes = failure.witness.mazes;
  std::ptrdiff_t open_cells = mazes.empty() ? 1 << 30 : 0;
  for (const Maze& maze : mazes) open_cells += std::ranges::count(maze.walls, 0);
  const bool is_tiny = open_cells <= std::ptrdiff_t{kFewCells};
  const auto titled = [&](std::string_view key) {
    return make_finding(subject, say(key), failure);
  };
  if (crashed_with(failure, CrashKind::kStackOverflow) && !mazes.empty()) {
    Finding finding = titled(is_tiny ? "never-ends.recursion" : "recursion-too-deep.title");
    if (is_tiny) finding.hint = say("never-ends.recursion-hint");
    return finding;
  }
  if (response.asleep) {
    Finding finding = titled("never-ends.asleep");
    finding.hint = say("never-ends.asleep-hint");
    return finding;
  }
  if (response.verdict == Verdict::kRE) return titled("crash.title");
  if (response.verdict == Verdict::kMLE) return titled("too-much-memory.title");
  if (response.exhausted())
    return titled(open_cells <= kFewOpenCells ? "never-ends.title" : "unknown.unfinished");
  return titled(Tokens(response.output).peek().empty() ? "no-output.title"
                                                       : "unknown.wrong-answer");
}

Finding name_by_symptom(const Subject& subject, const Explained& explained, const Observation& seen,
                        const Failure& failure) {
  const auto titled = [&](std::string_view key) {
    return make_finding(subject, say(key), failure);
  };
  const bool is_understood = explained.theory || !subject.has_oracle;
  const bool is_grown = !failure.witness.origin.key.empty() || seen.maze.walls.size() > kFewCells;
  if (is_understood && is_grown) {
    if (breaks_only_when_large(subject, failure, CrashKind::kIndexOutOfRange))
      return titled("array-too-small.title");
    if (has_wrapped(seen) || breaks_only_when_large(subject, failure, CrashKind::kSignedOverflow)) {
      return titled("integer-overflow.title");
    }
  }
  if (subject.rules.search.task == Task::kSteps && only_lacks_spaces(seen)) {
    return titled("numbers-run-together.title");
  }
  if (explained.theory && !failure.crash && seen.is_ordinary()) {
    const bool is_longer =
        is_detour(predict(subject.rules, explained.theory->quirks(), seen.maze), seen);
    const bool is_slow = seen.exhausted() && !seen.asleep && seen.maze.walls.size() > kFewCells / 4;
    if ((is_longer || is_slow) && needs_many_routes(subject, explained, seen.maze)) {
      return titled(is_longer ? "not-shortest.title" : "exponential-search.many-routes");
    }
  }
  Finding finding = name_by_symptom(subject, failure);
  if (finding.title.front().key == "unknown.wrong-answer" && subject.has_oracle) {
    return titled(title_of_answer(seen));
  }
  return finding;
}

}  // namespace mazejudge
