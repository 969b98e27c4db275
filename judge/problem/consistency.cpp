#include "judge/problem/consistency.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "checkers/maze.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/pattern.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

using Found = std::optional<Contradiction>;

std::int64_t most_cells(const Promises& promises) {
  return std::int64_t{promises.max_rows} * promises.max_columns;
}

Found in_range(const Rules& rules, const std::string& side, int least, int most) {
  if (least <= most) return {};
  const std::string because = rules.format.one_size   ? ", in a square maze"
                              : rules.promises.border ? ", border included"
                                                      : "";
  return {{{"size.min_" + side, "size.max_" + side, "input.one_size", "promises.border"},
           fmt::format("the least number of {} ({}) is above the greatest ({}){}", side, least,
                       most, because)}};
}

Found in_sizes(const Problem& problem) {
  const Promises& promises = problem.rules.promises;
  if (Found found = in_range(problem.rules, "rows", promises.min_rows, promises.max_rows)) {
    return found;
  }
  if (Found found =
          in_range(problem.rules, "columns", promises.min_columns, promises.max_columns)) {
    return found;
  }
  if (most_cells(promises) > kMaxCells) {
    return {{{"size.max_rows", "size.max_columns"},
             fmt::format("max_rows by max_columns is {}x{}, more than the limit of {} cells",
                         promises.max_rows, promises.max_columns, kMaxCells)}};
  }
  if (std::max(promises.max_rows, promises.max_columns) == (promises.border ? 3 : 1)) {
    return {{{"size.max_rows", "size.max_columns", "promises.border"},
             "these sizes leave no room for a target apart from the start"}};
  }
  return {};
}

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

Found in_files(const Problem& problem) {
  for (const std::string& name : {problem.input_file, problem.output_file}) {
    const auto is_plain = [](char byte) {
      return std::isalnum(byte & 0xFF) != 0 || byte == '.' || byte == '_' || byte == '-';
    };
    if (name.starts_with('.') || !std::ranges::all_of(name, is_plain)) {
      return {{{"input_file", "output_file"},
               fmt::format(R"("{}" is not a plain name such as "maze.in")", name)}};
    }
  }
  if (problem.input_file.empty() || problem.input_file != problem.output_file) return {};
  return {{{"input_file", "output_file"}, "input_file and output_file are the same file"}};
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
  return moves >= (rules.promises.distinct ? 1 : 0) && moves < most_cells(rules.promises);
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

Found in_limits(const Problem& problem) {
  const Promises& promises = problem.rules.promises;
  const auto width = [](std::int64_t number) { return std::to_string(number).size() + 1; };
  const Format& format = problem.rules.format;
  std::size_t per_cell = 0;
  if (problem.rules.search.task == Task::kSteps) per_cell = width(most_cells(promises));
  if (problem.rules.search.task == Task::kPath) {
    std::string cell = format.path_separator;
    cell_pattern(format.path_cell).append_to(cell, {promises.max_rows, promises.max_columns});
    per_cell = format.path == PathForm::kLetters ? 1 : cell.size();
  }
  const int cases = format.cases == Cases::kOne ? 1 : promises.max_cases;
  const std::int64_t cells =
      std::clamp<std::int64_t>(kJoinedCells, most_cells(promises), most_cells(promises) * cases);
  const std::int64_t needed_mib = (cells * per_cell + kMiB - 1) / kMiB;
  if (needed_mib <= problem.limits.output_mib) return {};
  return {{{"limits.output_mib", "size.max_rows", "size.max_columns"},
           fmt::format("a right output may take {} MiB at these sizes, and output_mib is {}",
                       needed_mib, problem.limits.output_mib)}};
}

Found in_groups(const Problem& problem) {
  std::vector<std::string> points;
  int side_below = 0;
  bool scores = false;
  for (const Group& group : problem.groups) {
    points.push_back("groups." + group.name + ".points");
    scores |= group.points > 0;
    if (group.max_side == 0) continue;
    if (group.max_side < side_below) {
      return {{{"groups.small.max_side", "groups.medium.max_side"},
               fmt::format("the max_side of medium ({}) is below that of small ({})",
                           group.max_side, side_below)}};
    }
    side_below = group.max_side;
  }
  if (!scores) return {{points, "no group has any points"}};
  return {};
}

}  // namespace

void derive_settings(Problem& problem) {
  Search& search = problem.rules.search;
  Format& format = problem.rules.format;
  Promises& promises = problem.rules.promises;
  if (promises.border) {
    format.corner_inset = 1;
    promises.min_rows = std::max(promises.min_rows, 3);
    promises.min_columns = std::max(promises.min_columns, 3);
  }
  if (format.one_size) {
    promises.min_rows = promises.min_columns = std::max(promises.min_rows, promises.min_columns);
    promises.max_rows = promises.max_columns = std::min(promises.max_rows, promises.max_columns);
  }
  if (!format.size_line) {
    promises.min_rows = std::max(promises.min_rows, promises.max_rows);
    promises.min_columns = std::max(promises.min_columns, promises.max_columns);
  }
  const bool marked = format.query == QueryPlace::kMarked;
  if (search.task == Task::kFarthest ||
      (search.task == Task::kSteps && (marked || format.query == QueryPlace::kWithSize))) {
    search.has_target = false;
  }
  promises.distinct |= marked && search.has_target;
  promises.reachable |= promises.one_shortest_path || promises.one_route;
  promises.open_target |= promises.reachable || (marked && search.has_target);
  if (format.first_path && format.letters.size() == search.moves.size()) {
    std::map<char, Cell> by_letter;
    for (std::size_t i = 0; i < search.moves.size(); ++i) {
      by_letter[format.letters[i]] = search.moves[i];
    }
    for (const auto& entry : by_letter) search.preferred_moves.push_back(entry.second);
  }
}

std::optional<Contradiction> find_contradiction(const Problem& problem) {
  for (const auto look : {in_sizes, in_symbols, in_input, in_files, in_output, in_patterns,
                          in_letters, in_limits, in_groups}) {
    if (Found found = look(problem)) return found;
  }
  return {};
}

}  // namespace mazejudge
