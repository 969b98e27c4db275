#include "judge/test_set/guesses.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>

#include "checkers/answer_reader.hpp"
#include "checkers/oracle.hpp"

namespace mazejudge {
namespace {

/// How closely a guess must look at a maze to be sure of its answer.
enum Look { kNoLook, kAtTheEnds, kAtTheirNeighbours, kSearch };

Look look_needed(const Search& search, const Maze& maze, const Answer& answer) {
  if (maze.start == kNowhere) return kAtTheEnds;
  if (search.task == Task::kSteps) return kSearch;
  if (answer.distance != kNoPath) {
    return answer.distance == 0 ? kAtTheEnds : answer.distance == 1 ? kAtTheirNeighbours : kSearch;
  }
  const auto is_shut_in = [&](Cell cell, int way) {
    return std::ranges::none_of(search.moves, [&](Cell move) {
      return maze.is_open(cell + Cell{way * move.row, way * move.column});
    });
  };
  if (search.has_target && !maze.is_open(maze.target)) return kAtTheEnds;
  if (search.has_target && is_shut_in(maze.target, -1)) return kAtTheirNeighbours;
  return maze.other_starts.empty() && is_shut_in(maze.start, 1) ? kAtTheirNeighbours : kSearch;
}

std::vector<int> labels_without_walls(const Search& search, const Maze& maze) {
  Maze field = maze;
  std::ranges::fill(field.walls, 0);
  std::vector<int> labels = distance_labels(search, field);
  for (std::size_t cell = 0; cell < labels.size() && !search.seeks_target(); ++cell) {
    if (maze.walls[cell] != 0) labels[cell] = kNoPath;
  }
  return labels;
}

int distance_without_walls(const Search& search, const Maze& maze) {
  if (!search.has_four_neighbours() || !search.has_target || search.many_starts) {
    return distance_in(maze, labels_without_walls(search, maze));
  }
  const Cell way = maze.target - maze.start;
  return std::abs(way.row) + std::abs(way.column);
}

/// What must be added to the answer without walls to give the true one, if anything will do.
std::optional<int> detour(const Rules& rules, const Maze& maze, const PrintedAnswer& answer) {
  if (!answer.readable) return std::nullopt;
  if (rules.search.task == Task::kSteps) {
    const auto agrees = [](int straight, int label) {
      return straight == kNoPath || straight == label;
    };
    if (std::ranges::equal(labels_without_walls(rules.search, maze), answer.labels, agrees)) {
      return 0;
    }
    return std::nullopt;
  }
  const int straight = distance_without_walls(rules.search, maze);
  if ((straight == kNoPath) != (answer.distance == kNoPath)) return std::nullopt;
  return rules.format.answer == AnswerForm::kYesNo ? 0 : answer.distance - straight;
}

/// Equal for two answers that one constant gives. A matrix may be filled with it.
std::int64_t as_constant(const PrintedAnswer& answer) {
  const std::vector<int>& labels = answer.labels;
  if (answer.readable && std::ranges::adjacent_find(labels, std::not_equal_to()) == labels.end()) {
    return labels.empty() ? answer.distance : labels[0];
  }
  const std::string_view text(answer.text.data(), answer.text.size());
  return static_cast<std::int64_t>(std::hash<std::string_view>()(text) / 2);
}

}  // namespace

Guesses::Guesses(const Rules& rules, const Mazes& mazes, std::string_view answer) : Guesses() {
  const std::vector<PrintedAnswer> answers = read_output(rules, mazes, answer);
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    const int needed =
        answers[i].readable ? look_needed(rules.search, mazes[i], answers[i]) : kSearch;
    const std::int64_t constant = as_constant(answers[i]);
    const std::optional<int> extra = detour(rules, mazes[i], answers[i]);
    for (int look = kNoLook; look < needed; ++look) {
      require(look, constant);
      require(kLooks + look, extra ? *extra : kRuledOut);
    }
  }
}

Guesses::Guesses(std::string_view answer) : Guesses() {
  require(kNoLook, static_cast<std::int64_t>(std::hash<std::string_view>()(answer) / 2));
}

void Guesses::require(int kind, std::int64_t constant) {
  std::int64_t& own = constants_[kind];
  if (constant != kAnyConstant && constant != own) own = own == kAnyConstant ? constant : kRuledOut;
}

Guesses& Guesses::operator&=(const Guesses& other) {
  for (int kind = 0; kind < 2 * kLooks; ++kind) require(kind, other.constants_[kind]);
  return *this;
}

bool Guesses::leave_a_loophole(const Guesses& all) const {
  return !std::ranges::equal(constants_, all.constants_, [](auto own, auto overall) {
    return (own == kRuledOut) == (overall == kRuledOut);
  });
}

int Guesses::strictness() const {
  return static_cast<int>(std::ranges::count(constants_, kRuledOut) -
                          std::ranges::count(constants_, kAnyConstant));
}

}  // namespace mazejudge
