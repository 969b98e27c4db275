#include "checkers/maze_writer.hpp"

#include <algorithm>

namespace mazejudge {
namespace {

void append_size(std::string& text, const Format& format, const Maze& maze) {
  text += std::to_string(format.columns_first ? maze.columns : maze.rows);
  if (!format.one_size) {
    text += ' ' + std::to_string(format.columns_first ? maze.rows : maze.columns);
  }
  text += format.query == QueryPlace::kWithSize ? ' ' : '\n';
}

void append_query(std::string& text, const Rules& rules, const Maze& maze) {
  const Format& format = rules.format;
  std::vector<Cell> ends{maze.start};
  if (rules.search.has_target) {
    ends.insert(format.target_first ? ends.begin() : ends.end(), maze.target);
  }
  for (const Cell end : ends) {
    text += std::to_string(end.row + format.index_base) + ' ' +
            std::to_string(end.column + format.index_base) + (format.query_lines == 2 ? '\n' : ' ');
  }
  text.back() = '\n';
}

void append_case(std::string& text, const Rules& rules, const Maze& maze) {
  const QueryPlace query = rules.format.query;
  if (rules.format.size_line) append_size(text, rules.format, maze);
  if (query == QueryPlace::kBeforeGrid || query == QueryPlace::kWithSize) {
    append_query(text, rules, maze);
  }
  if (rules.format.grid) append_grid(text, rules, maze);
  if (query == QueryPlace::kAfterGrid) append_query(text, rules, maze);
}

}  // namespace

void append_grid(std::string& text, const Rules& rules, const Maze& maze) {
  std::vector<std::uint8_t> cells = maze.walls;
  if (rules.format.query == QueryPlace::kMarked) {
    for (const Cell start : maze.starts()) cells[maze.index(start)] = kStartSymbol;
    if (rules.search.has_target) cells[maze.index(maze.target)] = kTargetSymbol;
  }
  const Symbols symbols = symbols_of(rules);
  std::size_t widest = 0;
  for (const std::string& symbol : symbols) widest = std::max(widest, symbol.size());
  const std::size_t gap = rules.format.spaced ? 1 : 0;
  const std::size_t before = text.size();
  constexpr std::size_t kRoomForQuery = 40;
  text.resize(before + cells.size() * (widest + gap) + maze.rows + kRoomForQuery, ' ');
  char* at = &text[before];
  auto cell = cells.cbegin();
  for (int row = 0; row < maze.rows; ++row) {
    for (const auto row_end = cell + maze.columns; cell != row_end; ++cell) {
      for (const char byte : symbols[*cell]) *at++ = byte;
      at += gap;
    }
    at -= gap;
    *at++ = '\n';
  }
  text.resize(at - text.data());
}

Symbols symbols_of(const Rules& rules) {
  const Format& format = rules.format;
  const bool marked = format.query == QueryPlace::kMarked;
  return {{format.open, format.wall, marked ? format.start : "",
           marked && rules.search.has_target ? format.target : ""}};
}

int numbers_on_size_line(const Rules& rules) {
  const int ends = rules.search.has_target && rules.format.query_lines == 1 ? 2 : 1;
  return (rules.format.one_size ? 1 : 2) +
         (rules.format.query == QueryPlace::kWithSize ? 2 * ends : 0);
}

std::string write_input(const Rules& rules, const Mazes& mazes) {
  const Format& format = rules.format;
  std::string text = format.cases == Cases::kCounted ? std::to_string(mazes.size()) + '\n' : "";
  for (const Maze& maze : mazes) {
    if (format.blank_line && &maze != mazes.data()) text += '\n';
    append_case(text, rules, maze);
  }
  if (format.cases == Cases::kUntilZeros) {
    if (format.blank_line) text += '\n';
    for (int left = numbers_on_size_line(rules); left > 0; --left) text += left > 1 ? "0 " : "0\n";
  }
  return text;
}

}  // namespace mazejudge
