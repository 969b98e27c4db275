#include "judge/report/finding_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "checkers/plain_text.hpp"
#include "judge/report/finding_text.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Lines = std::vector<std::string>;

constexpr int kIndent = 6;
constexpr std::size_t kMostRows = 24;
constexpr std::size_t kMostAnswerLines = 12;

int room() { return terminal_width() - kIndent; }

std::string paint_maze_row(std::string_view row, bool spaced) {
  std::string line;
  for (const char cell : row) {
    if (spaced && !line.empty()) line += ' ';
    const Ink ink = cell == '#'   ? Ink::kPlain
                    : cell == '.' ? Ink::kDim
                    : cell == '*' ? Ink::kGreen
                                  : Ink::kCyan;
    line += paint(ink, {&cell, 1});
  }
  return line;
}

/// Nothing where the maze is too large to take in at a glance.
Lines painted(const Lines& picture) {
  int columns = 0;
  for (const std::string& row : picture) columns = std::max<int>(columns, row.size());
  if (picture.size() > kMostRows || columns > room()) return {};
  Lines lines;
  for (const std::string& row : picture)
    lines.push_back(paint_maze_row(row, 2 * columns <= room()));
  return lines;
}

void add_labelled(Lines& lines, std::string label, std::string_view text, Ink ink) {
  constexpr int kLabelWidth = 10;
  const std::string nothing = words("finding.nothing");
  const bool blank = trim(text).empty();
  for (const std::string& line :
       excerpt(blank ? nothing : text, kMostAnswerLines, room() - kLabelWidth)) {
    label.append(std::max(1, kLabelWidth - display_width(label)), ' ');
    lines.push_back(std::exchange(label, "") + paint(ink, line));
  }
}

Lines answers_of(const Witness& witness) {
  Lines lines;
  add_labelled(lines, words("finding.expected"), witness.expected, Ink::kGreen);
  if (witness.verdict == Verdict::kWA || !witness.got.empty()) {
    add_labelled(lines, words("finding.printed"), witness.got, Ink::kRed);
  }
  if (!witness.answer.empty())
    add_labelled(lines, words("finding.read-as"), witness.answer, Ink::kRed);
  if (witness.verdict != Verdict::kWA) {
    add_labelled(lines, std::string(name_of(witness.verdict)), meaning_of(witness.verdict),
                 Ink::kRed);
  }
  return lines;
}

Table side_by_side(std::vector<Lines> blocks) {
  std::erase(blocks, Lines{});
  std::size_t height = 0;
  for (const Lines& block : blocks) height = std::max(height, block.size());
  Table table("", kIndent);
  for (std::size_t row = 0; row < height; ++row) {
    Lines cells;
    for (const Lines& block : blocks) cells.push_back(row < block.size() ? block[row] : "");
    table.add_row(std::move(cells));
  }
  return table;
}

void print_block(std::ostream& out, const Table& block) {
  if (block.width() == 0) return;
  block.print(out, kIndent);
  out << '\n';
}

void print_paragraph(std::ostream& out, std::string_view text) {
  for (const std::string& line : excerpt(text, 20, 400)) print_wrapped(out, "  ", line);
  if (!text.empty()) out << '\n';
}

/// Selecting an input would also take what stands beside it, so a command repeats it.
/// Empty where the input needs quoting or a second line.
std::string paste_command(std::string_view input) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view(".#*- \n").find(byte) != std::string_view::npos;
  };
  if (input.starts_with('-') || !std::ranges::all_of(input.substr(0, room()), is_plain)) return "";
  const std::string command = fmt::format("printf '{}'", printable(input.substr(0, room())));
  return static_cast<int>(command.size()) <= room() ? command : "";
}

/// Explains the letters of a picture that do not explain themselves.
std::string key_to(const Lines& picture) {
  for (const auto& [letter, key] : {std::pair{'X', "finding.wall-target"},
                                    {'B', "finding.both-ends"},
                                    {'1', "finding.numbered"}}) {
    const auto has_it = [letter = letter](const std::string& row) {
      return row.find(letter) != row.npos;
    };
    if (std::ranges::any_of(picture, has_it)) return words("phrase.key", words(key));
  }
  return "";
}

bool fits_whole(std::string_view input) {
  constexpr std::size_t kMostLines = kMostRows + 2;
  const Lines lines = excerpt(input, kMostLines + 1, room() + 1);
  return lines.size() <= kMostLines &&
         std::all_of(lines.begin(), lines.end(),
                     [](const std::string& line) { return display_width(line) <= room(); });
}

void print_witness(std::ostream& out, const Witness& witness) {
  const bool whole = fits_whole(witness.input.view());
  // The first lines of a large maze tell nothing, but those of another input may.
  const bool is_quoted = whole || witness.mazes.empty();
  const Lines input =
      excerpt(is_quoted ? witness.input.view() : "", whole ? kMostRows + 2 : 8, room());
  const Lines plain_picture = picture_of(witness);
  const Lines picture = painted(plain_picture);
  const Lines answers = answers_of(witness);
  const Table all = side_by_side({input, picture, answers});
  const std::string command = paste_command(witness.input.view());
  print_wrapped(out, "  ",
                words("phrase.caption", printable(caption_of(witness)) +
                                            (picture.empty() ? "" : key_to(plain_picture))));
  out << '\n';
  if (all.width() <= room() && !command.empty()) {
    print_block(out, all);
    print_block(out, side_by_side({{paint(Ink::kDim, command)}}));
    return;
  }
  print_block(out, side_by_side({input}));
  if (const Table pair = side_by_side({picture, answers}); pair.width() <= room()) {
    print_block(out, pair);
  } else {
    print_block(out, side_by_side({picture}));
    print_block(out, side_by_side({answers}));
  }
  if (!whole) print_paragraph(out, words("finding.save"));
}

void print_line(std::ostream& out, const ShownLine& shown) {
  print_paragraph(out, shown.sentence);
  for (const auto& [number, text] : shown.context) {
    const bool is_it = number == shown.line.number;
    const std::string line = fmt::format("  {}{:>5} | {}", is_it ? '>' : ' ', number, text);
    out << paint(is_it ? Ink::kBold : Ink::kDim, clip(line, terminal_width())) << '\n';
  }
  if (!shown.context.empty()) out << '\n';
  for (const std::string& line : shown.fix) {
    out << "         " << paint(line.starts_with('+') ? Ink::kGreen : Ink::kRed, line) << '\n';
  }
  if (!shown.fix.empty()) out << '\n';
}

void print_title(std::ostream& out, const Finding& finding) {
  const std::string title = printable(title_of(finding));
  const int space = std::min(terminal_width(), 72) - 2 - static_cast<int>(finding.id.size());
  if (display_width(title) + 2 <= space) {
    out << "  " << paint(Ink::kBold, title) << std::string(space - display_width(title), ' ');
  } else {
    print_wrapped(out, "  ", title);
    out << "  ";
  }
  out << paint(Ink::kCyan, finding.id) << '\n';
}

}  // namespace

void print_symptom(std::ostream& out, const Finding& finding) {
  print_title(out, {.title = finding.title});
  print_witness(out, finding.witness);
}

void print_finding(std::ostream& out, const Finding& finding, std::span<const SourceFile> sources) {
  print_title(out, finding);
  print_witness(out, finding.witness);
  print_paragraph(out, details_of(finding));
  for (const ShownLine& line : lines_of(finding, sources)) print_line(out, line);
  print_wrapped(out, "  ", printable(words(finding.hint), true));
}

}  // namespace mazejudge
