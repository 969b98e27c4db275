#include "checkers/reading/cases.hpp"

#include <algorithm>
#include <map>

#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

constexpr std::size_t kMostPerCase = 12;
constexpr std::size_t kMostPerRow = 3;
constexpr std::size_t kMostOutside = 12;

using Lines = std::vector<std::string_view>;

/// Stops once it has more than `most`.
Lines lines_of(std::string_view text, std::size_t most) {
  Lines lines;
  while (!text.empty() && lines.size() <= most) {
    const std::string_view line = take_until(text, "\n");
    if (!trim(line).empty()) lines.push_back(line);
  }
  return lines;
}

std::size_t total(const LineCounts& counts, const Mazes& mazes) {
  std::size_t lines = counts.before + counts.after;
  for (const Maze& maze : mazes) lines += counts.per_case + counts.per_row * maze.rows;
  return lines;
}

/// How many last lines are the same in all outputs, their digits aside.
std::size_t common_ending(const std::vector<Lines>& outputs, std::size_t most) {
  const auto from_end = [](const Lines& lines, std::size_t back) {
    std::string line(lines[lines.size() - 1 - back]);
    std::erase_if(line, is_digit);
    return line;
  };
  const auto is_farewell = [&](const Lines& lines, std::size_t back) {
    // An answer also comes earlier, for the other cases.
    return from_end(lines, back) == from_end(outputs[0], back) &&
           std::ranges::none_of(lines.begin(), lines.end() - 1 - back, [&](std::string_view line) {
             return from_end({line}, 0).ends_with(from_end(lines, back));
           });
  };
  std::size_t back = 0;
  while (back < most && std::ranges::all_of(outputs, [&](const Lines& lines) {
           return is_farewell(lines, back);
         })) {
    ++back;
  }
  return back;
}

}  // namespace

std::optional<std::vector<std::string_view>> LineCounts::split(const Printout& printout) const {
  const std::size_t wanted = total(*this, printout.mazes);
  const Lines lines = lines_of(printout.text, wanted);
  if (lines.size() != wanted) return std::nullopt;
  // The lines outside stay with the first case and the last, in case they give another answer.
  std::vector<std::string_view> parts;
  const char* begin = printout.text.data();
  std::size_t taken = before;
  for (const Maze& maze : printout.mazes) {
    taken += per_case + per_row * maze.rows;
    if (&maze == &printout.mazes.back()) taken += after;
    const char* const end = lines[taken - 1].data() + lines[taken - 1].size();
    parts.emplace_back(begin, end);
    begin = end;
  }
  return parts;
}

LineCounts count_lines(const std::vector<Printout>& printouts) {
  std::vector<Lines> outputs;
  outputs.reserve(printouts.size());
  for (const Printout& printout : printouts) {
    const std::size_t most = total({kMostOutside, kMostPerCase, kMostPerRow}, printout.mazes);
    outputs.push_back(lines_of(printout.text, most));
  }
  LineCounts best;
  std::vector<Lines> best_fit;
  for (std::size_t per_row = 0; per_row <= kMostPerRow; ++per_row) {
    for (std::size_t per_case = per_row == 0 ? 1 : 0; per_case <= kMostPerCase; ++per_case) {
      std::map<std::size_t, std::vector<Lines>> by_outside;
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::size_t inside = total({0, per_case, per_row}, printouts[i].mazes);
        if (outputs[i].size() < inside || outputs[i].size() > inside + kMostOutside) continue;
        by_outside[outputs[i].size() - inside].push_back(outputs[i]);
      }
      for (auto& [outside, fit] : by_outside) {
        const bool is_simpler = fit.size() == best_fit.size() && outside < best.before;
        if (fit.size() <= best_fit.size() && !is_simpler) continue;
        best = {outside, per_case, per_row};
        best_fit = std::move(fit);
      }
    }
  }
  best.after = common_ending(best_fit, best.before);
  best.before -= best.after;
  return best;
}

}  // namespace mazejudge::reading
