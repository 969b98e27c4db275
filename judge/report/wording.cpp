#include "judge/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/tokens.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::string excerpt_of_line(std::string_view line, int width) {
  constexpr std::size_t kBytesInAColumn = 8;  // Generous, so that `clip` makes the visible cut.
  std::size_t size = std::min(line.size(), kBytesInAColumn * width);
  while (size < line.size() && continues_character(line[size])) ++size;
  return clip(whole_line(line.substr(0, size)), width);
}

}  // namespace

std::string format_score(double score) {
  std::string text = fmt::format("{:.2f}", score);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string format_time(double milliseconds) {
  if (milliseconds >= 999.5) return fmt::format("{:.2f} s", milliseconds / 1000);
  return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 9.95 ? 1 : 0);
}

std::string format_memory(std::int64_t kib) { return fmt::format("{:.1f} MiB", kib / 1024.0); }

std::string format_count(std::int64_t count) {
  std::string digits = std::to_string(count);
  for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string list_some(const std::vector<std::string>& items, std::size_t most) {
  // Canvas writes a name as "Doe, Jane".
  const bool has_commas = std::ranges::any_of(
      items, [](const std::string& item) { return item.find(',') < item.find('('); });
  const std::string separator = words(has_commas ? "phrase.semicolon" : "phrase.comma");
  std::string list;
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
    list += (index == 0 ? "" : separator) + printable(items[index]);
  }
  return items.size() > most ? words("phrase.and-more", list, items.size() - most) : list;
}

std::string format_limits(const Limits& limits) {
  return words("phrase.limits", fmt::format("{:g}", limits.cpu_seconds), limits.memory_mib);
}

std::string meaning_of(Verdict verdict) {
  return words(fmt::format("verdict.{}", name_of(verdict)));
}

Ink ink_of(Verdict verdict) {
  if (verdict == Verdict::kAC) return Ink::kGreen;
  if (verdict == Verdict::kPE) return Ink::kYellow;
  return verdict == Verdict::kSkip ? Ink::kDim : Ink::kRed;
}

std::string other_score(const SubmissionResult& submission) {
  if (submission.strict_score == submission.lenient_score) return "";
  return submission.score == submission.strict_score
             ? words("phrase.with-lenient", format_score(submission.lenient_score))
             : words("phrase.without-lenient", format_score(submission.strict_score));
}

std::string group_mark(const GroupResult& group) {
  std::string verdict(name_of(group.verdict));
  if (group.verdict == Verdict::kAC || group.score == 0) return verdict;
  return fmt::format("{} {}/{}", verdict, group.passed, group.total);
}

std::string whole_line(std::string_view line) {
  constexpr int kTabStop = 4;
  if (line.ends_with('\r')) line.remove_suffix(1);
  std::string shown;
  int width = 0;
  for (const std::string_view piece : split(line, '\t')) {
    const int gap = piece.data() == line.data() ? 0 : kTabStop - width % kTabStop;
    const std::string text = printable(piece);
    shown.append(gap, ' ') += text;
    if (piece.end() != line.end()) width += gap + display_width(text);
  }
  return shown;
}

std::vector<std::string> excerpt(std::string_view text, std::size_t most_lines, int width) {
  const std::string decoded = to_utf8(text);
  const std::vector<std::string_view> lines = split(decoded, '\n');
  const std::size_t tail = most_lines / 4;
  std::vector<std::string> shown;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines.size() > most_lines && shown.size() + tail + 1 == most_lines) {
      const std::size_t skipped = lines.size() - most_lines + 1;
      shown.push_back(words("phrase.more-lines", format_count(skipped)));
      index += skipped - 1;
    } else {
      shown.push_back(excerpt_of_line(lines[index], width));
    }
  }
  return shown;
}

}  // namespace mazejudge
