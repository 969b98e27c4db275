// Answers that are the matrix of steps from the start to each cell.
#include <algorithm>
#include <set>
#include <utility>

#include "checkers/maze_reader.hpp"
#include "checkers/reading/matrix.hpp"
#include "checkers/reading/tasks.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

constexpr int kMatrixIndexes[] = {0, Layout::kLast, 1, 2};

/// The matrix with the habits undone, and which there were.
struct Steps {
  Matrix matrix;
  bool marks_walls = false;
  bool stops_early = false;
  bool goes_on = false;  ///< It labelled a cell well beyond the target.
  std::size_t right_cells = 0;
};

bool stopped_at_target(const std::vector<int>& cells, const Maze& maze,
                       const std::vector<int>& labels) {
  const std::size_t target = maze.index(maze.target);
  if (labels[target] == kNoPath || cells[target] != labels[target]) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool left_out = cells[i] == 0 && labels[i] >= labels[target];
    if (cells[i] != std::max(0, labels[i]) && !left_out) return false;
  }
  return true;
}

/// What the format has for a cell that is not reached.
const std::string& filler(const Format& format, const Maze& maze, std::size_t cell) {
  return maze.walls[cell] != 0 ? format.wall_value : format.unreached_value;
}

std::optional<Steps> read_steps(const Format& format, std::string_view text, const Layout& layout,
                                const Maze& maze, const std::vector<int>& labels, bool may_stop) {
  std::optional<Matrix> matrix = find_matrix(text, layout, maze, labels);
  if (!matrix) return std::nullopt;
  Steps steps{std::move(*matrix)};
  std::vector<int>& cells = steps.matrix.cells;
  const int fillers[] = {value_of(format.unreached_value), value_of(format.wall_value)};
  // Where the problem tells walls from cells not reached, that is a part of the answer.
  for (std::size_t i = 0; i < cells.size() && fillers[0] == fillers[1]; ++i) {
    if (cells[i] != -1 || labels[i] == 0) continue;
    cells[i] = fillers[0];
    steps.marks_walls = fillers[0] != -1;
  }
  const bool can_stop = maze.target != kNowhere && fillers[0] == 0 && fillers[1] == 0;
  const bool complete = can_stop && may_stop && stopped_at_target(cells, maze, labels);
  const int at_target = can_stop ? cells[maze.index(maze.target)] : 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int right = labels[i] == kNoPath ? fillers[maze.walls[i]] : labels[i];
    steps.goes_on |= at_target > 0 && cells[i] == right && right > at_target + 1;
    if (complete) steps.stops_early |= std::exchange(cells[i], right) != right;
    steps.right_cells += cells[i] == right;
  }
  return steps;
}

/// The outcome of reading every sample in one layout.
struct Fitting {
  Layout layout;
  std::vector<std::pair<const Sample*, Steps>> read;
  double closeness = 0;
};

Fitting best_fitting(const Evidence& evidence, bool may_stop) {
  const Rules& rules = evidence.clean.rules;
  const std::vector<Sample>& samples = evidence.samples;
  std::vector<std::vector<int>> labels;
  labels.reserve(samples.size());
  for (const Sample& sample : samples) labels.push_back(distance_labels(rules.search, sample.maze));
  Fitting best;
  for (const int width : {3, 2, 4}) {
    for (const int index : kMatrixIndexes) {
      Fitting fitting{{index, width}};
      for (std::size_t i = 0; i < samples.size(); ++i) {
        auto steps = read_steps(rules.format, samples[i].text, fitting.layout, samples[i].maze,
                                labels[i], may_stop);
        if (!steps) continue;
        fitting.closeness += static_cast<double>(steps->right_cells) / labels[i].size();
        fitting.read.emplace_back(&samples[i], std::move(*steps));
      }
      if (fitting.closeness > best.closeness) best = std::move(fitting);
      if (best.closeness >= static_cast<double>(samples.size())) return best;
    }
  }
  return best;
}

/// Unlike a matrix of walls, flags or directions.
bool counts_steps(const Matrix& matrix) {
  return std::set(matrix.cells.begin(), matrix.cells.end()).size() > 6;
}

/// Whether the program usually prints a second matrix of steps that disagrees with the first.
/// One that comes earlier may be unfinished.
bool prints_two_answers(const Search& search, const Fitting& fitting) {
  int telling = 0;
  int contradictory = 0;
  for (const auto& [sample, steps] : fitting.read) {
    const std::vector<int> labels = distance_labels(search, sample->maze);
    const auto matrix_at = [&, sample = sample](int index) {
      return find_matrix(sample->text, {index, fitting.layout.width}, sample->maze, labels);
    };
    const std::optional<Matrix> chosen = matrix_at(fitting.layout.index);
    if (!chosen || !counts_steps(*chosen)) continue;
    ++telling;
    contradictory += std::ranges::any_of(kMatrixIndexes, [&](int index) {
      const std::optional<Matrix> other = matrix_at(index);
      if (!other || !counts_steps(*other)) return false;
      const bool earlier = other->text.data() < chosen->text.data();
      return !std::ranges::equal(other->cells, chosen->cells, [&](int theirs, int ours) {
        return theirs == ours || (theirs <= 0 && (earlier || ours <= 0));
      });
    });
  }
  return 4 * contradictory > telling;
}

std::vector<Message> advice_on(const Format& format, const Fitting& fitting) {
  std::vector<Message> advice;
  const auto advise = [&](auto shows, Message sentence) {
    if (std::any_of(fitting.read.begin(), fitting.read.end(),
                    [&](const auto& one) { return shows(one.second); })) {
      advice.push_back(std::move(sentence));
    }
  };
  for (const auto& [sample, steps] : fitting.read) {
    const auto on_text = advice_on_text(sample->text, steps.matrix.text, say("advice.the-matrix"));
    if (on_text && advice.empty()) advice.push_back(*on_text);
  }
  advise(
      [](const Steps& steps) {
        return steps.matrix.text.find_first_of("[{,|") != std::string::npos;
      },
      say("advice.plain-rows"));
  advise([](const Steps& steps) { return steps.matrix.merged; },
         say("advice.space-numbers", fitting.layout.width));
  advise([](const Steps& steps) { return steps.marks_walls; },
         say("advice.wall-value", format.wall_value));
  advise([](const Steps& steps) { return steps.stops_early; }, say("advice.whole-matrix"));
  return advice;
}

}  // namespace

Reading steps_reading(const Evidence& evidence) {
  Fitting fitting = best_fitting(evidence, true);
  // The zeros of a program that ever goes on past the target come from a fault in its search.
  const bool may_stop = std::none_of(fitting.read.begin(), fitting.read.end(),
                                     [](const auto& read) { return read.second.goes_on; });
  if (!may_stop) fitting = best_fitting(evidence, false);
  if (prints_two_answers(evidence.clean.rules.search, fitting)) {
    return {[](std::string_view, std::string_view) { return std::nullopt; },
            {say("advice.one-matrix")}};
  }
  const auto unwrap = [may_stop, layout = fitting.layout, rules = evidence.clean.rules](
                          std::string_view input,
                          std::string_view text) -> std::optional<std::string> {
    const Maze maze = read_input(rules, input).front();
    const std::optional<Steps> steps =
        read_steps(rules.format, text, layout, maze, distance_labels(rules.search, maze), may_stop);
    if (!steps) return std::nullopt;
    std::string written;
    std::size_t count = 0;
    for (const int cell : steps->matrix.cells) {
      const std::string& sign = filler(rules.format, maze, count);
      written += cell == -1 && value_of(sign) == -1 ? sign : std::to_string(cell);
      written += ++count % maze.columns == 0 ? '\n' : ' ';
    }
    return written;
  };
  return {unwrap, advice_on(evidence.clean.rules.format, fitting)};
}

}  // namespace mazejudge::reading
