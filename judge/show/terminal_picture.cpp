#include "judge/show/terminal_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "judge/show/overview.hpp"
#include "judge/support/terminal.hpp"

namespace mazejudge {
namespace {

struct Symbol {
  char character;
  Ink ink;
  std::string_view meaning;
};

constexpr Symbol kSymbols[] = {{'S', Ink::kGreen, "start"},
                               {'T', Ink::kRed, "target"},
                               {'X', Ink::kRed, "target, a wall"},
                               {'B', Ink::kGreen, "start and target"},
                               {'*', Ink::kYellow, "path"},
                               {'#', Ink::kPlain, "wall"},
                               {':', Ink::kDim, "partly wall"},
                               {'.', Ink::kDim, "open"},
                               {'1', Ink::kYellow, "2 3 ... the steps of a path"}};

Cell block_for_terminal(const Maze& maze) {
  constexpr int kMostLines = 200;
  constexpr int kMostLinesShrunk = 50;
  constexpr int kFewestLinesShrunk = 10;
  const int columns = block_side(maze.columns, terminal_width());
  if (columns == 1 && maze.rows <= kMostLines) return {1, 1};
  // A character is twice as tall as it is wide; a thin maze keeps a few lines all the same.
  const int in_proportion = std::min(2 * columns, block_side(maze.rows, kFewestLinesShrunk));
  return {std::max(in_proportion, block_side(maze.rows, kMostLinesShrunk)), columns};
}

std::string painted(char character) {
  const auto is_it = [&](const Symbol& symbol) { return symbol.character == character; };
  const Symbol* const symbol = std::ranges::find_if(kSymbols, is_it);
  return paint(symbol == std::end(kSymbols) ? Ink::kYellow : symbol->ink, {&character, 1});
}

std::string legend(const Search& search, const Overview& overview) {
  std::string text;
  for (const Symbol& symbol : kSymbols) {
    const auto shows_it = [&](const std::string& line) {
      return line.find(symbol.character) != std::string::npos;
    };
    if (std::none_of(overview.lines.begin(), overview.lines.end(), shows_it)) continue;
    text +=
        fmt::format("{}{} {}", text.empty() ? "" : "   ", painted(symbol.character),
                    symbol.character == 'T' && !search.has_target ? "farthest" : symbol.meaning);
  }
  return text;
}

}  // namespace

void print_picture(std::ostream& out, const Search& search, const Maze& maze) {
  const Overview overview = make_overview(search, maze, block_for_terminal(maze));
  const bool spaced = !overview.is_shrunk() && 2 * maze.columns <= terminal_width();
  for (const std::string& line : overview.lines) {
    for (const char& character : line) {
      out << (spaced && &character != line.data() ? " " : "") << painted(character);
    }
    out << '\n';
  }
  out << '\n' << legend(search, overview) << '\n';
  if (!overview.is_shrunk()) return;
  out << fmt::format("A character stands for {}x{} cells; --svg FILE shows more.\n",
                     overview.block.row, overview.block.column);
}

void print_moves(std::ostream& out, const Search& search) {
  constexpr int kWidestDrawn = 4;
  if (search.has_four_neighbours()) return;
  int reach = 0;
  std::string list;
  for (const Cell move : search.moves) {
    reach = std::max({reach, std::abs(move.row), std::abs(move.column)});
    list += fmt::format(" ({}, {})", move.row, move.column);
  }
  if (reach > kWidestDrawn) return print_wrapped(out << '\n', "Moves, in rows and columns:", list);
  out << "\nOne move leads from S to a *:\n\n";
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      const bool is_move = std::ranges::count(search.moves, Cell{row, column}) > 0;
      out << painted(Cell{row, column} == Cell{} ? 'S'
                     : is_move                   ? '*'
                                                 : '.')
          << (column == reach ? '\n' : ' ');
    }
  }
}

}  // namespace mazejudge
