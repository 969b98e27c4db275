// Colour, wrapping and aligned tables for standard output. All text given here is `printable`.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace mazejudge {

enum class Ink { kPlain, kBold, kDim, kRed, kGreen, kYellow, kBlue, kMagenta, kCyan };

/// The text in colour where standard output is a terminal and NO_COLOR is unset or empty.
std::string paint(Ink ink, std::string_view text);

/// The columns that a piece of text takes, whatever `paint` has added.
int painted_width(std::string_view text);

/// The columns of the terminal (COLUMNS where set, 100 for a pipe), and at least 40.
int terminal_width();

/// What `print` writes, as for a file: without colour, and as wide as for a pipe.
std::string as_plain_text(const std::function<void(std::ostream&)>& print);

/// Unpainted text in at most `width` columns, ending in "…" where it was cut.
std::string clip(std::string_view text, int width);

/// Writes unpainted text, broken to fit the terminal at spaces or, in Chinese, between characters.
/// `lead` starts the first line, and as many spaces start the others. Line feeds and the
/// indentation after them are kept.
void print_wrapped(std::ostream& out, std::string_view lead, std::string_view text);

/// Columns that stay aligned under colour and wide characters.
class Table {
 public:
  /// A letter a column, `l` or `r`: "lrr". Further columns align to the left.
  explicit Table(std::string alignments = "", int gap = 2);

  /// Cells may be painted, and a row may be short.
  void add_row(std::vector<std::string> cells);
  /// A row in dim ink.
  void add_heading(std::vector<std::string> cells);

  int width() const;
  /// No line ends in a space.
  void print(std::ostream& out, int indent = 0) const;

 private:
  std::string alignments_;
  int gap_;
  std::vector<int> widths_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace mazejudge
