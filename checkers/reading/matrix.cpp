#include "checkers/reading/matrix.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <string>

#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

bool is_separator(char byte) {
  return is_blank(byte) || byte == ',' || byte == '|' || byte == '[' || byte == '{';
}

std::optional<int> parse_cell(std::string_view token) {
  if (token.size() == 1 && has_only(token, "#*-.X")) return -1;
  int value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (error != std::errc() || !has_only({end, token.data() + token.size()}, ".0")) return {};
  return value;
}

/// Empty if anything else is on the row, or if it has more than `most` cells.
std::vector<int> split_at_separators(std::string_view row, std::size_t most) {
  std::vector<int> cells;
  for (auto at = row.begin(); (at = std::find_if_not(at, row.end(), is_separator)) != row.end();) {
    const auto end = std::find_if(at, row.end(), is_separator);
    const std::optional<int> cell = parse_cell({at, end});
    if (!cell || cells.size() == most) return {};
    cells.push_back(*cell);
    at = end;
  }
  return cells;
}

std::vector<int> split_by_width(std::string_view row, std::size_t width,
                                std::span<const int> labels) {
  std::vector<int> cells;
  for (const int label : labels) {
    const std::string digits = std::to_string(label);
    const std::size_t size = row.starts_with(digits) ? std::max(width, digits.size()) : width;
    const std::optional<int> cell = parse_cell(trim(row.substr(0, size)));
    if (!cell || row.size() < size) return {};
    cells.push_back(*cell);
    row.remove_prefix(size);
  }
  return trim(row).empty() ? cells : std::vector<int>();
}

/// The row without a prompt or a label before it.
std::string_view after_label(std::string_view row) {
  const auto label_end = std::find_if(row.rbegin(), row.rend(), [](char byte) {
    return (is_letter(byte) && byte != 'X') || byte == ':' || byte == '=';
  });
  return {label_end.base(), row.end()};
}

/// A matrix begins with its first label, or near it if the program is wrong; unlike "3 2" or "m:
/// 1".
bool is_heading(const std::vector<int>& cells, bool labelled, const Maze& maze,
                const std::vector<int>& labels) {
  return cells[0] > std::max(0, labels[0]) + (labelled ? 0 : 2) ||
         (cells == std::vector{maze.rows, maze.columns} && cells[0] != labels[0]);
}

/// Adds a row to an unfinished matrix, if it can be the next one.
bool extend(Matrix& matrix, std::string_view line, int width, const Maze& maze,
            const std::vector<int>& labels) {
  const std::string_view row = after_label(line);
  const std::size_t columns = maze.columns;
  const bool first = matrix.cells.empty();
  std::vector<int> cells = split_at_separators(row, labels.size());
  if (cells.size() != columns && !(first && cells.size() == labels.size())) {
    cells = split_by_width(row, width, std::span(labels).subspan(matrix.cells.size(), columns));
    matrix.merged = true;
  }
  if (cells.empty() || (first && is_heading(cells, row != line, maze, labels))) return false;
  matrix.cells.insert(matrix.cells.end(), cells.begin(), cells.end());
  matrix.text = {first ? row.data() : matrix.text.data(), row.data() + row.size()};
  return true;
}

}  // namespace

std::optional<Matrix> find_matrix(std::string_view text, const Layout& layout, const Maze& maze,
                                  const std::vector<int>& labels) {
  std::optional<Matrix> last;
  Matrix matrix;
  for (int index = 0; !text.empty();) {
    // A row ends with its line or, in nested lists, with its bracket.
    const std::string_view row = take_until(text, "\n]}");
    if (std::all_of(row.begin(), row.end(), is_separator)) continue;
    if (!extend(matrix, row, layout.width, maze, labels)) matrix = {};
    if (matrix.cells.size() < labels.size()) continue;
    if (index++ == layout.index) return matrix;
    last = std::move(matrix);
    matrix = {};
  }
  return layout.index == Layout::kLast ? last : std::nullopt;
}

}  // namespace mazejudge::reading
