#include "judge/explain/observation.hpp"

#include <algorithm>
#include <map>

#include "checkers/answer_reader.hpp"
#include "checkers/maze_writer.hpp"

namespace mazejudge {
namespace {

/// Fixed, and not the number of workers, so that `--jobs` changes no finding.
constexpr std::size_t kBatch = 6;
constexpr int kMostTimeouts = 3;
constexpr double kLimitSecondsPerCell = 2e-6;
constexpr double kSleepMs = 1500;

Figures read_figures(const Rules& rules, const Maze& maze, std::string_view text) {
  PrintedAnswer answer = std::move(read_output(rules, {maze}, text).front());
  if (rules.search.task == Task::kSteps) return answer.readable ? answer.labels : Figures{};
  const bool has_length = rules.search.task == Task::kPath && answer.distance >= 0;
  return (answer.readable && answer.distance >= kNoPath) || has_length ? Figures{answer.distance}
                                                                       : Figures{};
}

std::string first_line(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  return std::string(text.substr(0, std::min(kLongest, text.find_first_of("\r\n"))));
}

}  // namespace

double short_limit(const Subject& subject, std::size_t cells) {
  return std::min(subject.limit_seconds,
                  subject.pace.tiny_limit_seconds + kLimitSecondsPerCell * cells);
}

Response respond(const Subject& subject, const Mazes& mazes, Variant variant, double cpu_seconds) {
  const std::string input = write_input(subject.rules, mazes);
  const std::string rewritten = subject.rewrite ? subject.rewrite(mazes) : "";
  return subject.run({input, subject.rewrite ? rewritten : input, variant, cpu_seconds});
}

Observation observe(const Subject& subject, const Maze& maze, Variant variant) {
  const Rules& rules = subject.rules;
  Observation seen{respond(subject, {maze}, variant, short_limit(subject, maze.walls.size())), maze,
                   situation_of(rules, maze)};
  seen.right = read_figures(rules, maze, seen.expected);
  // Like no line. How a runaway search ends is a matter of chance.
  seen.gist = seen.died() ? "\n" : first_line(seen.answer());
  if (!seen.died()) seen.printed = read_figures(rules, maze, seen.answer());
  // A -1 where the problem has words for it.
  if (seen.failed() && seen.printed == seen.right && seen.right == Figures{kNoPath}) {
    seen.printed.clear();
  }
  return seen;
}

int effort(const Subject& subject) {
  return subject.pace.start_ms < 10 ? 4 : subject.pace.start_ms < 40 ? 2 : 1;
}

std::optional<Observation> Prober::run(const Maze& maze) {
  if (!has_budget() || !subject.can_write(maze)) return std::nullopt;
  Observation seen = observe(subject, maze);
  charge(seen);
  return seen;
}

Observations Prober::run_all(std::span<const Maze> mazes) {
  Observations all;
  std::map<Situation, int> timeouts;
  for (auto next = mazes.begin(); next != mazes.end() && has_budget();) {
    std::vector<const Maze*> batch;
    for (; next != mazes.end() && batch.size() < kBatch; ++next) {
      if (!subject.can_write(*next)) continue;
      if (timeouts.empty() || timeouts[situation_of(subject.rules, *next)] < kMostTimeouts) {
        batch.push_back(&*next);
      }
    }
    const std::size_t first = all.size();
    all.resize(first + batch.size());
    subject.workers.for_each(batch.size(), [&](std::size_t index) {
      all[first + index] = observe(subject, *batch[index]);
    });
    for (const Observation& seen : std::span(all).subspan(first)) {
      charge(seen);
      if (seen.exhausted()) ++timeouts[seen.situation];
    }
  }
  return all;
}

void Prober::charge(const Observation& seen) {
  left_ms_ -= subject.pace.start_ms + subject.pace.cell_ms * seen.maze.walls.size();
  if (seen.exhausted())
    left_ms_ -= 1000 * subject.time_factor * short_limit(subject, seen.maze.walls.size());
  if (seen.asleep) left_ms_ -= kSleepMs;
}

}  // namespace mazejudge
