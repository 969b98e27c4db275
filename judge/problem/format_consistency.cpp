#include "judge/problem/format_consistency.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "checkers/maze_writer.hpp"
#include "checkers/pattern.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

using Found = std::optional<Contradiction>;

Found in_symbols(const Problem& problem) {
  const Format& format = problem.rules.format;
  const std::string names[] = {"open", "wall", "start", "target"};
  const Symbols symbols = symbols_of(problem.rules);
  for (int i = 0; i < kSymbolCount && format.grid; ++i) {
    const std::string& symbol = symbols[i];
    const std::string key = "input." + names[i];
    const bool is_needed =
        i == kOpenSymbol || (i != kWallSymbol && format.query == QueryPlace::kMarked &&
                             (i == kStartSymbol || problem.rules.search.has_target));
    if ((is_needed && symbol.empty()) ||
        !std::ranges::all_of(symbol, [](char byte) { return byte > ' ' && byte <= '~'; })) {
      return {{{key}, names[i] + " must be one ASCII character, or several, and no space"}};
    }
    if (symbol.size() > 1 && !format.spaced) {
      return {{{key, "input.spaced"}, "a cell of several characters needs spaced = true"}};
    }
    const auto first = std::ranges::find(symbols, symbol) - symbols.begin();
    if (symbol.empty() || first == i) continue;
    return {
        {{key, "input." + names[first]},
         fmt::format("{} and {} are both \"{}\"; set both keys", names[first], names[i], symbol)}};
  }
  return {};
}

Found in_input(const Problem& problem) {
  const Format& format = problem.rules.format;
  const Promises& promises = problem.rules.promises;
  const bool has_lines = format.query != QueryPlace::kNone && format.query != QueryPlace::kMarked;
  if (!has_lines && (format.target_first || format.query_lines != 1)) {
    return {{{"input.query", "input.target_first", "input.query_lines"},
             "target_first and query_lines need a query that is written as numbers"}};
  }
  if (!format.grid && !has_lines && (format.query == QueryPlace::kMarked || !format.size_line)) {
    return {{{"input.grid", "input.query", "input.size_line"},
             "with no grid, the start must be written as numbers"}};
  }
  if (!format.size_line &&
      (format.query == QueryPlace::kWithSize || format.cases == Cases::kUntilZeros)) {
    return {{{"input.size_line", "input.query", "input.cases"},
             R"("with-size" and "until-zeros" need a size line)"}};
  }
  if (promises.border && !format.has_walls()) {
    return {{{"promises.border", "input.grid", "input.wall"}, "a border needs walls"}};
  }
  if (format.cases != Cases::kOne && promises.min_cases > promises.max_cases) {
    return {{{"size.min_cases", "size.max_cases"},
             fmt::format("the least number of cases ({}) is above the greatest ({})",
                         promises.min_cases, promises.max_cases)}};
  }
  return {};
}

/// A number must end where its digits do.
bool keeps_numbers_apart(const Pattern& pattern) {
  for (std::size_t i = 1; i < pattern.pieces.size(); ++i) {
    const Pattern::Piece& piece = pattern.pieces[i];
    if (piece.text.empty() ? piece.field != Pattern::kNoField
                           : std::isdigit(piece.text[0] & 0xFF) != 0) {
      return false;
    }
  }
  return true;
}

Found in_patterns(const Problem& problem) {
  const Rules& rules = problem.rules;
  const Format& format = rules.format;
  const Pattern cell = cell_pattern(format.path_cell);
  if (!cell.has(0) || !cell.has(1) ||
      !keeps_numbers_apart(
          cell_pattern(format.path_cell + format.path_separator + format.path_cell))) {
    return {{{"output.path_cell", "output.path_separator"},
             "path_cell must hold {row} and {column}, with text between any two numbers"}};
  }
  if (rules.search.task != Task::kPath && !sentence_pattern(format.sentence).has(0)) {
    return {{{"output.sentence"}, "sentence must hold {answer}"}};
  }
  if (sentence_pattern(format.label).has(0) ||
      !keeps_numbers_apart(sentence_pattern(format.label + "{answer}")) ||
      !keeps_numbers_apart(sentence_pattern(format.sentence))) {
    return {{{"output.label", "output.sentence"},
             "{answer} belongs in sentence, and text must stand between any two numbers"}};
  }
  return {};
}

Found in_letters(const Problem& problem) {
  const Rules& rules = problem.rules;
  const Format& format = rules.format;
  if (format.path != PathForm::kLetters && !format.first_path) return {};
  const std::set<char> letters(format.letters.begin(), format.letters.end());
  if (format.letters.size() != rules.search.moves.size() ||
      letters.size() != format.letters.size() || *letters.begin() <= ' ') {
    return {{{"output.letters", "output.path", "output.first_path", "moves"},
             fmt::format("letters must be {} different ASCII characters, one for each move",
                         rules.search.moves.size())}};
  }
  for (const std::string_view usual : {"UDLR", "udlr", "NSWE"}) {
    if (!std::ranges::is_permutation(usual, format.letters)) continue;
    for (std::size_t i = 0; i < usual.size(); ++i) {
      if (rules.search.moves[format.letters.find(usual[i])] == kSteps[i]) continue;
      return {{{"output.letters", "moves"},
               fmt::format("letters go in the order of the moves, and {} would not mean what it "
                           "says; for \"four\" write \"{}\"",
                           usual[i], usual)}};
    }
  }
  if (!rules.search.many_starts) return {};
  return {{{"output.path", "output.first_path", "many_starts"},
           "a path of letters, or the first path, needs one start"}};
}

/// Whether the words for no path could also be the answer for a maze that has one.
bool is_ambiguous(const Rules& rules) {
  const Format& format = rules.format;
  if (format.answer == AnswerForm::kYesNo) return same_tokens(format.yes, format.no_path);
  if (format.sentence != Format().sentence) return false;
  const Token first = Tokens(format.no_path).next();
  std::int64_t number = 0;
  if (!first.to_integer(number) || !same_tokens(format.no_path, std::to_string(number))) {
    return false;
  }
  const std::int64_t moves = number - (format.answer == AnswerForm::kCells ? 1 : 0);
  return moves >= (rules.promises.distinct ? 1 : 0) &&
         moves < std::int64_t{rules.promises.max_rows} * rules.promises.max_columns;
}

Found in_output(const Problem& problem) {
  const Rules& rules = problem.rules;
  const Format& format = rules.format;
  if (rules.search.task == Task::kSteps &&
      (format.answer != AnswerForm::kMoves || format.no_path != Format().no_path)) {
    return {{{"task", "output.answer", "output.no_path"},
             "the task \"steps\" prints a matrix of moves, so answer and no_path do not apply"}};
  }
  if (format.answer == AnswerForm::kYesNo && rules.search.task == Task::kPath) {
    return {{{"task", "output.answer"}, R"(the task "path" needs answer = "moves" or "cells")"}};
  }
  if (format.answer == AnswerForm::kYesNo && rules.promises.reachable) {
    return {{{"output.answer", "promises.reachable"},
             "with reachable = true, a yes-no answer is always yes"}};
  }
  if (format.answer == AnswerForm::kYesNo && !format.has_walls() &&
      rules.search.has_four_neighbours() && rules.promises.has_start) {
    return {{{"output.answer", "input.grid", "input.wall"},
             "with no walls, a yes-no answer is always yes"}};
  }
  for (const auto& [key, text] : {std::pair{"no_path", format.no_path},
                                  {"yes", format.yes},
                                  {"wall_value", format.wall_value},
                                  {"unreached_value", format.unreached_value}}) {
    if (!Tokens(text).peek().empty()) continue;
    return {{{fmt::format("output.{}", key)}, fmt::format("{} must not be blank", key)}};
  }
  if (is_ambiguous(rules)) {
    return {{{"output.no_path", "output.yes"},
             fmt::format("no_path is \"{}\", which is also the answer for a maze with a path",
                         format.no_path)}};
  }
  return {};
}

}  // namespace

std::optional<Contradiction> find_contradiction_in_format(const Problem& problem) {
  for (const auto look : {in_symbols, in_input, in_output, in_patterns, in_letters}) {
    if (Found found = look(problem)) return found;
  }
  return {};
}

}  // namespace mazejudge
