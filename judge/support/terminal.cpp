#include "judge/support/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <sstream>

#include "checkers/tokens.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr int kPipeWidth = 100;

thread_local bool is_for_file = false;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// The longest start of the text that fits, in whole characters.
std::string_view prefix_within(std::string_view text, int width) {
  std::size_t end = 0;
  while (end < text.size()) {
    std::size_t next = end + 1;
    while (next < text.size() && continues_character(text[next])) ++next;
    width -= next == end + 1 ? 1 : display_width(text.substr(end, next - end));
    if (width < 0) break;
    end = next;
  }
  return text.substr(0, end);
}

/// Chinese has no spaces: it breaks beside any wide character, but keeps its punctuation with the
/// words that it belongs to.
bool may_break_at(std::string_view text, std::size_t at) {
  if (text[at] == ' ') return true;
  if (continues_character(text[at])) return false;
  std::size_t start = at - 1;
  while (start > 0 && continues_character(text[start])) --start;
  std::size_t end = at + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  const std::string_view before = text.substr(start, at - start);
  const std::string_view after = text.substr(at, end - at);
  constexpr std::string_view kOpening = "（“《([";
  constexpr std::string_view kClosing = "，。、；：！？）”》…,.;:!?)]";
  return (display_width(before) > 1 || display_width(after) > 1) &&
         kOpening.find(before) == text.npos && kClosing.find(after) == text.npos;
}

/// Removes and returns the first line's worth of a paragraph.
std::string_view take_line(std::string_view& text, int width) {
  std::string_view line = prefix_within(text, width);
  const std::size_t indent = text.find_first_not_of(' ');
  for (std::size_t at = line.size(); at < text.size() && at > indent; --at) {
    if (!may_break_at(text, at)) continue;
    line = line.substr(0, line.find_last_not_of(' ', at - 1) + 1);
    break;
  }
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', line.size())));
  return line;
}

}  // namespace

std::string paint(Ink ink, std::string_view text) {
  static const bool coloured = isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                               environment("TERM") != "dumb";
  constexpr const char* kCodes[] = {"", "1", "2", "1;31", "32", "33", "34", "35", "36"};
  if (!coloured || is_for_file || ink == Ink::kPlain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(ink)], text);
}

int painted_width(std::string_view text) {
  int width = 0;
  for (std::size_t code = text.find('\x1b'); code != text.npos; code = text.find('\x1b')) {
    width += display_width(text.substr(0, code));
    text.remove_prefix(std::min(text.size() - 1, text.find('m', code)) + 1);
  }
  return width + display_width(text);
}

int terminal_width() {
  if (is_for_file) return kPipeWidth;
  winsize window{};
  int columns = std::atoi(std::string(environment("COLUMNS")).c_str());
  if (columns <= 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) columns = window.ws_col;
  return columns <= 0 ? kPipeWidth : std::max(40, columns);
}

std::string as_plain_text(const std::function<void(std::ostream&)>& print) {
  struct ForFile {
    ForFile() { is_for_file = true; }
    ~ForFile() { is_for_file = false; }
  } const scope;
  std::ostringstream text;
  print(text);
  return text.str();
}

std::string clip(std::string_view text, int width) {
  if (prefix_within(text, width).size() == text.size()) return std::string(text);
  return std::string(prefix_within(text, width - 1)) + "…";
}

void print_wrapped(std::ostream& out, std::string_view lead, std::string_view text) {
  constexpr int kWidestProse = 100;
  const std::string hanging(painted_width(lead), ' ');
  const int width = std::max<int>(20, std::min(terminal_width(), kWidestProse) - hanging.size());
  for (std::string_view paragraph : split(text, '\n')) {
    if (paragraph.empty()) out << '\n';
    while (!paragraph.empty()) {
      out << lead << take_line(paragraph, width) << '\n';
      lead = hanging;
    }
  }
}

Table::Table(std::string alignments, int gap) : alignments_(std::move(alignments)), gap_(gap) {}

void Table::add_row(std::vector<std::string> cells) {
  widths_.resize(std::max(widths_.size(), cells.size()));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    widths_[column] = std::max(widths_[column], painted_width(cells[column]));
  }
  rows_.push_back(std::move(cells));
}

void Table::add_heading(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = paint(Ink::kDim, cell);
  add_row(std::move(cells));
}

int Table::width() const {
  return std::accumulate(widths_.begin(), widths_.end(), 0) +
         gap_ * std::max(0, static_cast<int>(widths_.size()) - 1);
}

void Table::print(std::ostream& out, int indent) const {
  for (const std::vector<std::string>& row : rows_) {
    std::string line(indent, ' ');
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths_[column] - painted_width(row[column]), ' ');
      const bool to_right = column < alignments_.size() && alignments_[column] == 'r';
      line += to_right ? padding + row[column] : row[column] + padding;
      line.append(gap_, ' ');
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

}  // namespace mazejudge
