#include "judge/problem/consistency.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "checkers/maze.hpp"
#include "checkers/pattern.hpp"
#include "judge/problem/format_consistency.hpp"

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
  for (const auto look : {in_sizes, find_contradiction_in_format, in_files, in_limits, in_groups}) {
    if (Found found = look(problem)) return found;
  }
  return {};
}

}  // namespace mazejudge
