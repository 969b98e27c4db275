#include "checkers/answer_writer.hpp"

#include <algorithm>

#include "checkers/pattern.hpp"

namespace mazejudge {
namespace {

void append_matrix(std::string& text, const Format& format, const Maze& maze,
                   const std::vector<int>& labels) {
  int column = 0;
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (cell > 0) text += column == 0 ? '\n' : ' ';
    if (++column == maze.columns) column = 0;
    if (labels[cell] != kNoPath) {
      append_number(text, labels[cell]);
    } else {
      text += maze.walls[cell] != 0 ? format.wall_value : format.unreached_value;
    }
  }
}

void append_cells(std::string& text, const Format& format, const std::vector<Cell>& path) {
  const Pattern pattern = cell_pattern(format.path_cell);
  for (const Cell& cell : path) {
    if (&cell != path.data()) text += format.path_separator;
    pattern.append_to(text, {{cell.row + format.index_base, cell.column + format.index_base}});
  }
}

void append_letters(std::string& text, const Rules& rules, const std::vector<Cell>& path) {
  const std::vector<Cell>& moves = rules.search.moves;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const auto move = std::find(moves.begin(), moves.end(), path[i] - path[i - 1]);
    text += move == moves.end() ? '?' : rules.format.letters[move - moves.begin()];
  }
}

void append_answer(std::string& text, const Rules& rules, const Maze& maze, const Answer& answer,
                   int case_number) {
  const Format& format = rules.format;
  if (rules.search.task == Task::kSteps) {
    append_matrix(text, format, maze, answer.labels);
  } else if (answer.distance == kNoPath) {
    text += format.no_path;
  } else if (format.answer == AnswerForm::kYesNo) {
    text += format.yes;
  } else {
    const int number = answer.distance + (format.answer == AnswerForm::kCells ? 1 : 0);
    sentence_pattern(format.sentence).append_to(text, {{number, case_number}});
    if (rules.search.task != Task::kPath) return;
    if (!format.sentence.empty()) text += '\n';
    if (format.path == PathForm::kCells) append_cells(text, format, answer.path);
    if (format.path == PathForm::kLetters) append_letters(text, rules, answer.path);
  }
}

}  // namespace

std::string write_output(const Rules& rules, const Mazes& mazes,
                         const std::vector<Answer>& answers) {
  const Pattern label = sentence_pattern(rules.format.label);
  std::string text;
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    const int case_number = static_cast<int>(i) + 1;
    label.append_to(text, {{0, case_number}});
    append_answer(text, rules, mazes[i], answers[i], case_number);
    text += '\n';
  }
  return text;
}

std::string right_output(const Rules& rules, const Mazes& mazes) {
  std::vector<Answer> answers;
  for (const Maze& maze : mazes) answers.push_back(solve(rules.search, maze));
  return write_output(rules, mazes, answers);
}

}  // namespace mazejudge
