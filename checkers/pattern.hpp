// Text with numbers in it, such as "({row}, {column})". C++14.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace mazejudge {

/// Its two fields may each stand any number of times.
struct Pattern {
  /// Some text, and then the number of a field, or kNoField.
  struct Piece {
    std::string text;
    int field;
  };
  enum { kNoField = -1 };
  using Values = std::array<int, 2>;

  Pattern(const std::string& text, const std::string& first, const std::string& second);

  void append_to(std::string& text, Values values) const;
  bool has(int field) const;

  std::vector<Piece> pieces;
};

/// Its fields are the row and the column.
inline Pattern cell_pattern(const std::string& text) { return {text, "{row}", "{column}"}; }

/// Its fields are the answer and the number of the case.
inline Pattern sentence_pattern(const std::string& text) { return {text, "{answer}", "{case}"}; }

/// Quicker than std::to_string, for answers of a million numbers.
void append_number(std::string& text, int number);

}  // namespace mazejudge
