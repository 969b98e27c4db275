#include "judge/intake/typed_text.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "checkers/plain_text.hpp"
#include "judge/compile/language.hpp"
#include "judge/intake/html_text.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Phrases = std::initializer_list<std::string_view>;

bool has_any(std::string_view text, Phrases phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

/// Where the first line that starts with one of `phrases` is, indentation aside.
std::size_t find_line(std::string_view text, Phrases phrases) {
  for (std::string_view line : split(text, '\n')) {
    const std::size_t start = line.data() - text.data();
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    for (const std::string_view phrase : phrases) {
      if (line.starts_with(phrase)) return start;
    }
  }
  return std::string_view::npos;
}

std::string typed_in(const std::string& path, const std::string& bytes) {
  constexpr std::string_view kField = "\nSubmission Field:\n";
  std::string text(without_bom(to_utf8(bytes)));
  std::erase(text, '\r');
  if (is_typed_page(path)) return text_of_html(text);
  const std::size_t field = text.find(kField);
  if (field == text.npos) return text;
  text.erase(0, field + kField.size());
  text = text.substr(0, text.rfind("\nComments:\n"));
  return has_any(text, {"</p>", "<br", "</pre>", "</div>", "&lt;"}) ? text_of_html(text) : text;
}

std::vector<std::string> extensions_for(std::string_view text) {
  const auto has_line = [&](Phrases phrases) { return find_line(text, phrases) != text.npos; };
  if (has_line({"package main"}) && has_line({"func main"})) return {".go"};
  if (has_any(text, {"static void main"}) && has_any(text, {"class "})) return {".java"};
  if (has_any(text, {"main(", "main ("}) && has_any(text, {"{"}) &&
      has_line({"#include", "# include", "int main", "void main"})) {
    if (has_any(text, {"std::", "using namespace", "<iostream>", "<cstdio>"})) return {".cpp"};
    return {".c", ".cpp"};
  }
  const bool prints = has_any(text, {"print(", "print (", "stdout.write("});
  if (prints && (has_line({"import ", "def ", "print("}) || has_any(text, {"input()"}))) {
    return {".py"};
  }
  return {};
}

/// Drops a greeting above a program in braces and a signature below it, unless they look like code.
std::string without_prose(std::string text) {
  const std::size_t end = text.rfind('}');
  if (end != text.npos && text.find_first_of(";#*", end) == text.npos) text.erase(end + 1);
  const std::size_t start =
      find_line(text, {"#", "//", "/*", "package ", "import ", "using ", "public ", "class "});
  if (start != text.npos && text.find_first_of(";{", 0) >= start) text.erase(0, start);
  return text + '\n';
}

}  // namespace

bool is_typed_page(const std::string& name) { return lower_case(name).ends_with("text.html"); }

std::vector<SourceFile> programs_in_text(const std::string& path, const std::string& bytes) {
  const std::string text = typed_in(path, bytes);
  std::vector<SourceFile> programs;
  for (const std::string& extension : extensions_for(text)) {
    const bool has_braces = !row_of(language_of(path + extension).value()).syntax.indented;
    programs.push_back({path + extension, has_braces ? without_prose(text) : text});
  }
  return programs;
}

}  // namespace mazejudge
