#include "judge/show/steps_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "checkers/tokens.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr int kWindowSide = 10;

std::optional<std::int64_t> first_wrong_cell(Tokens expected, Tokens got) {
  for (std::int64_t cell = 0; !expected.peek().empty() && !got.peek().empty(); ++cell) {
    if (expected.next() != got.next()) return cell;
  }
  return {};
}

std::string show_cell(Token expected, Token got) {
  std::string right(expected.begin, expected.end);
  if (expected == got) return right;
  constexpr int kWidest = 8;
  const std::string_view start(got.begin, std::min<std::size_t>(got.end - got.begin, 4 * kWidest));
  const std::string printed = got.empty() ? "?" : clip(printable(start), kWidest);
  return paint(Ink::kRed, fmt::format("[{}→{}]", printed, right));
}

/// Where a window starts, so as to hold `place` near its middle.
int window_start(std::int64_t place, int size) {
  return std::clamp<int>(place - kWindowSide / 2, 0, std::max(0, size - kWindowSide));
}

}  // namespace

void print_wrong_steps(std::ostream& out, const Maze& maze, int index_base, std::string_view answer,
                       std::string_view output) {
  Tokens expected(answer);
  Tokens got(output);
  const auto first = first_wrong_cell(expected, got);
  if (!first) return;
  const int top = window_start(*first / maze.columns, maze.rows);
  const int left = window_start(*first % maze.columns, maze.columns);
  const int right = std::min(maze.columns, left + kWindowSide);

  Table table(std::string(kWindowSide + 1, 'r'));
  std::vector<std::string> heading{""};
  for (int column = left; column < right; ++column) {
    heading.push_back(fmt::format("c{}", column + index_base));
  }
  table.add_heading(heading);
  for (int row = 0; row < std::min(maze.rows, top + kWindowSide); ++row) {
    std::vector<std::string> cells{paint(Ink::kDim, fmt::format("r{}", row + index_base))};
    for (int column = 0; column < maze.columns; ++column) {
      const Token wanted = expected.next();
      const Token printed = got.next();
      if (row < top || column < left || column >= right) continue;
      cells.push_back(show_cell(wanted, printed));
    }
    if (row >= top) table.add_row(std::move(cells));
  }
  out << '\n';
  table.print(out, 4);
  out << "\n    " << paint(Ink::kDim, "[printed→expected]") << '\n';
}

}  // namespace mazejudge
