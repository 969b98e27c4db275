#include "judge/report/finding_text.hpp"

#include <algorithm>

#include "checkers/picture.hpp"
#include "checkers/plain_text.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr int kWidestLine = 160;
constexpr std::size_t kMostFixLines = 8;

std::string joined(const std::vector<Message>& messages, std::string_view separator) {
  std::string text;
  for (const Message& message : messages) {
    if (!text.empty()) text += separator;
    text += words(message);
  }
  return text;
}

bool is_drawable(const Witness& witness) {
  return !witness.mazes.empty() &&
         std::ranges::none_of(witness.mazes, [](const Maze& maze) { return maze.walls.empty(); });
}

void quote_source(const SourcePlace& place, std::span<const SourceFile> sources, ShownLine& shown) {
  const auto file = std::ranges::find(sources, place.file, &SourceFile::path);
  if (file == sources.end()) return;
  const std::string text = to_utf8(file->bytes);
  const std::vector<std::string_view> lines = split(without_bom(std::string_view(text)), '\n');
  for (int number = std::max(1, place.line - 1);
       number <= std::min<int>(place.line + 1, lines.size()); ++number) {
    const std::vector<std::string> line = excerpt(lines[number - 1], 1, kWidestLine);
    if (!line.empty() && !line.front().empty()) shown.context.push_back({number, line.front()});
    if (number == place.line && !line.empty()) shown.line.text = line.front();
  }
}

}  // namespace

std::string title_of(const Finding& finding) { return joined(finding.title, " "); }

std::string details_of(const Finding& finding) {
  std::string text;
  for (const Message& detail : finding.details) {
    const bool is_cause = detail.key.starts_with("cause.");
    if (!text.empty()) text += detail.key == "place.report" ? ' ' : '\n';
    text += is_cause ? words("place.alone", words(detail)) : words(detail);
  }
  return text;
}

std::string caption_of(const Witness& witness) {
  constexpr int kEasyToSee = 24;
  const bool is_one = witness.mazes.size() == 1;
  const Maze* const maze = is_one ? &witness.mazes.front() : nullptr;
  const bool has_origin = !witness.origin.key.empty();
  if (is_one && (has_origin || std::max(maze->rows, maze->columns) > kEasyToSee)) {
    return words("finding.sized", words(has_origin ? witness.origin : say("family.any")),
                 maze->rows, maze->columns);
  }
  if (has_origin) return words("finding.named", words(witness.origin));
  if (witness.size != Witness::Size::kSmallest)
    return words(is_one ? "finding.maze" : "finding.cases");
  return words(is_one ? "finding.smallest" : "finding.smallest-cases");
}

std::vector<std::string> picture_of(const Witness& witness) {
  return is_drawable(witness) ? draw_mazes(witness.search, witness.mazes)
                              : std::vector<std::string>{};
}

std::vector<ShownLine> lines_of(const Finding& finding, std::span<const SourceFile> sources) {
  std::vector<ShownLine> all;
  for (const SourcePlace& place : finding.places) {
    const std::string label = words("place.in-file", place.file, place.line);
    const std::string where = sources.size() == 1 ? words("place.line", place.line) : label;
    const bool leads = all.empty() && place.evidence == SourcePlace::Evidence::kEdit;
    const std::string sentence =
        words(leads ? "place.first" : "place.other", where, joined(place.reasons, " "));
    if (const auto known = std::ranges::find(all, label, &ShownLine::label); known != all.end()) {
      known->sentence += '\n' + sentence;
      continue;
    }
    ShownLine& shown = all.emplace_back(ShownLine{sentence, label, {place.line}});
    quote_source(place, sources, shown);
    if (!place.old_text.empty()) {
      for (const auto& [sign, text] : {std::pair{"- ", &place.old_text}, {"+ ", &place.new_text}}) {
        for (const std::string& line : excerpt(*text, kMostFixLines, kWidestLine)) {
          shown.fix.push_back(sign + line);
        }
      }
    }
  }
  return all;
}

}  // namespace mazejudge
