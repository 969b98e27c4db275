// The three languages in which judges take a statement.
#pragma once

#include <string>
#include <string_view>

namespace mazejudge {

/// Each function takes plain text, and returns markup that shows exactly that.
struct Markup {
  std::string (*text)(std::string_view);
  std::string (*code)(std::string_view);
  /// Of `n`, `m`, `t`, digits and `≤`.
  std::string (*math)(std::string_view);
  /// These are formats for fmt, with markup in place of `{}`.
  std::string_view title;
  std::string_view heading;
  std::string_view paragraph;
  /// Shows a sample. Null where the judge adds the samples itself.
  std::string (*sample)(int number, std::string_view input, std::string_view answer);
};

extern const Markup kLatex;
extern const Markup kHtml;
/// With the fences `input1` and `output1`, which Hydro shows as a sample.
extern const Markup kMarkdown;

}  // namespace mazejudge
