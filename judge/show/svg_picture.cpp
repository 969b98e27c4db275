#include "judge/show/svg_picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/show/overview.hpp"

namespace mazejudge {
namespace {

using Picture = std::vector<std::string>;

constexpr int kMostSquares = 1000;
constexpr std::size_t kMostMarkers = 200;
constexpr std::string_view kPathColour = "#f08c00";
constexpr std::string_view kStartColour = "#2b8a3e";
constexpr std::string_view kDigits = "0123456789";

char symbol_at(const Picture& picture, Cell cell) {
  const bool inside = cell.row >= 0 && cell.row < std::ssize(picture) && cell.column >= 0 &&
                      cell.column < std::ssize(picture[cell.row]);
  return inside ? picture[cell.row][cell.column] : ' ';
}

std::vector<Cell> cells_with(const Picture& picture, std::string_view symbols) {
  std::vector<Cell> cells;
  for (int row = 0; row < std::ssize(picture); ++row) {
    for (std::size_t at = 0; (at = picture[row].find_first_of(symbols, at)) != symbols.npos; ++at) {
      cells.push_back({row, static_cast<int>(at)});
    }
  }
  return cells;
}

/// Every square that shows one of `symbols`, as one stroke for each run along a row.
std::string layer(const Picture& picture, std::string_view symbols, std::string_view colour) {
  std::string strokes;
  for (std::size_t row = 0; row < picture.size(); ++row) {
    const std::string& line = picture[row];
    for (std::size_t end = 0, begin = 0; (begin = line.find_first_of(symbols, end)) != line.npos;) {
      end = std::min(line.find_first_not_of(symbols, begin), line.size());
      strokes += fmt::format("M{} {}.5h{}", begin, row, end - begin);
    }
  }
  if (strokes.empty()) return "";
  return fmt::format("<path stroke='{}' shape-rendering='crispEdges' d='{}'/>\n", colour, strokes);
}

/// Follows the stars from a target to a start. A shortest path never runs beside itself.
std::vector<Cell> path_to(Picture& picture, Cell target) {
  std::vector<Cell> path{target};
  const auto step_onto = [&](char symbol) {
    for (const Cell step : kSteps) {
      if (symbol_at(picture, path.back() + step) != symbol) continue;
      path.push_back(path.back() + step);
      return true;
    }
    return false;
  };
  while (step_onto('*')) picture[path.back().row][path.back().column] = '.';
  if (path.size() == 1 || !step_onto('S')) return {};
  return {path.rbegin(), path.rend()};
}

std::string path_line(const std::vector<Cell>& path, double width) {
  if (path.empty()) return "";
  std::string points;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == path.size();
    if (!is_end && path[i - 1] + path[i + 1] == path[i] + path[i]) continue;
    points += fmt::format("{}.5,{}.5 ", path[i].column, path[i].row);
  }
  return fmt::format(
      "<polyline fill='none' stroke='{}' stroke-width='{}' stroke-linejoin='round' points='{}'/>\n",
      kPathColour, width, points);
}

/// A lettered disc on each square that shows one of `symbols`, or plain squares if they are many.
std::string markers(const Picture& picture, std::string_view symbols, double radius,
                    std::string_view colour) {
  const std::vector<Cell> cells = cells_with(picture, symbols);
  if (cells.size() > kMostMarkers) return layer(picture, symbols, colour);
  std::string discs;
  for (const Cell cell : cells) {
    const char symbol = symbol_at(picture, cell);
    discs += fmt::format(
        "<g transform='translate({}.5 {}.5) scale({:.3g})'><circle r='10' fill='{}'/>"
        "<text y='4.5' font-size='13' font-family='sans-serif' font-weight='bold' "
        "text-anchor='middle' fill='#fff'>{}</text></g>\n",
        cell.column, cell.row, radius / 10, colour,
        symbol == 'X'   ? 'T'
        : symbol == 'B' ? 'S'
                        : symbol);
  }
  return discs;
}

std::string frames(const Picture& picture, double line_width) {
  std::string rectangles;
  for (auto first = picture.begin(); first != picture.end();) {
    const auto gap = std::find(first, picture.end(), "");
    rectangles += fmt::format(
        "<rect y='{}' width='{}' height='{}' fill='#fff' stroke='#868e96' "
        "stroke-width='{:.3g}'/>\n",
        first - picture.begin(), first->size(), gap - first, line_width);
    first = gap == picture.end() ? gap : gap + 1;
  }
  return rectangles;
}

std::string draw(Picture picture, bool is_shrunk, const std::string& caption) {
  const int width = std::ranges::max(picture, {}, &std::string::size).size();
  const int height = picture.size();
  const int pixels = std::clamp(kMostSquares / std::max(width, height), 1, 40);  // To a square.
  const double radius = std::max(0.4, 9.0 / pixels);
  const int margin = static_cast<int>(radius) + 1;

  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' viewBox='{} {} {} {}'>\n"
      "<title>{}</title>\n",
      (width + 2 * margin) * pixels, (height + 2 * margin) * pixels, -margin, -margin,
      width + 2 * margin, height + 2 * margin, caption);
  svg += frames(picture, 2.0 / pixels);
  svg += layer(picture, "#X", "#343a40") + layer(picture, ":", "#adb5bd");
  for (const Cell target : cells_with(picture, is_shrunk ? "" : "T")) {
    svg += path_line(path_to(picture, target), std::max(0.3, 1.5 / pixels));
  }
  svg += layer(picture, "*", kPathColour) + markers(picture, kDigits, 0.4, kPathColour);
  svg += markers(picture, "TX", radius, "#c92a2a") + markers(picture, "SB", radius, kStartColour);
  return svg + "</svg>\n";
}

}  // namespace

std::string draw_svg(const std::vector<std::string>& picture, const std::string& caption) {
  return draw(picture, false, caption);
}

std::string draw_svg(const Search& search, const Mazes& mazes, const std::string& caption) {
  Picture picture;
  bool is_shrunk = false;
  for (const Maze& maze : mazes) {
    const Overview overview = make_overview(
        search, maze,
        {block_side(maze.rows, kMostSquares), block_side(maze.columns, kMostSquares)});
    if (!picture.empty()) picture.emplace_back();
    picture.insert(picture.end(), overview.lines.begin(), overview.lines.end());
    is_shrunk |= overview.is_shrunk();
  }
  return draw(std::move(picture), is_shrunk, caption);
}

}  // namespace mazejudge
