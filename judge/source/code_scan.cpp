#include "judge/source/code_scan.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <string_view>

#include "judge/source/lexer.hpp"

namespace mazejudge {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_word(std::string_view token) {
  const unsigned char first = token.empty() ? 0 : token[0];
  return std::isalnum(first) || first == '_' || first >= 0x80;
}

/// Empty past either end.
std::string_view at(const Tokens& tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index] : "";
}

/// `#if 0` is how many students switch off an earlier attempt.
Tokens without_disabled(const Tokens& tokens) {
  Tokens kept;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view directive = tokens[i] == "#" ? at(tokens, i + 1) : "";
    if (directive.starts_with("if") && (depth > 0 || at(tokens, i + 2) == "0")) ++depth;
    if ((depth > 0 && directive == "endif") || (depth == 1 && directive.starts_with("el"))) --depth;
    if (depth == 0) kept.push_back(tokens[i]);
  }
  return kept;
}

bool has_main(const Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool named = tokens[i] == "main" || tokens[i] == "_tmain" || tokens[i] == "wmain";
    if (named && at(tokens, i + 1) == "(" && at(tokens, i - 1) != ".") return true;
  }
  return false;
}

std::vector<std::string> includes_in(const Tokens& tokens) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view name = at(tokens, i + 2);
    if (tokens[i] == "#" && at(tokens, i + 1) == "include" && name.size() > 2 && name[0] == '"') {
      names.emplace_back(name.substr(1, name.size() - 2));
    }
  }
  return names;
}

/// Reads `a.b.c` from `index` on, and returns `a`, `a/b` and `a/b/c`, each after `base`.
std::vector<std::string> read_dotted(const Tokens& tokens, std::size_t& index, std::string base) {
  constexpr std::size_t kLongestPath = 255;
  std::vector<std::string> paths;
  while (is_word(at(tokens, index)) && tokens[index] != "import" && base.size() < kLongestPath) {
    paths.push_back(base += tokens[index++]);
    if (at(tokens, index) != ".") break;
    base += '/';
    ++index;
  }
  return paths;
}

std::vector<std::string> modules_in(const Tokens& tokens) {
  std::set<std::string> files;
  std::string package;
  bool importing = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == ";" || token == "\n") {
      importing = false;
      package.clear();
    }
    importing |= token == "import";
    const bool listed = importing && (token == "," || token == "(");
    if (token != "from" && token != "import" && !listed) continue;
    std::size_t next = i + 1;
    while (at(tokens, next).starts_with('.')) ++next;
    for (const std::string& path : read_dotted(tokens, next, package)) {
      files.insert({path + ".py", path + "/__init__.py"});
      if (token == "from") package = path + "/";
    }
  }
  return {files.begin(), files.end()};
}

std::vector<std::string> classes_in(const Tokens& tokens) {
  std::set<std::string> names;
  std::set<std::string> own;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view before = at(tokens, i - 1);
    if (!is_word(tokens[i]) || before == ".") continue;
    const bool declared =
        before == "class" || before == "interface" || before == "enum" || before == "record";
    std::size_t next = i;
    for (const std::string& path : read_dotted(tokens, next, "")) {
      (declared ? own : names).insert(path + ".java");
    }
  }
  std::erase_if(names, [&](const std::string& name) { return own.contains(name); });
  return {names.begin(), names.end()};
}

CodeScan by_main(const Tokens& tokens, std::vector<std::string> references) {
  const bool found = has_main(tokens);
  return {found, found, std::move(references)};
}

}  // namespace

CodeScan scan_c(const Tokens& tokens) {
  const Tokens live = without_disabled(tokens);
  return by_main(live, includes_in(live));
}

CodeScan scan_python(const Tokens& tokens) {
  const auto names_main = [](std::string_view token) {
    return token.find("__main__") != token.npos;
  };
  return {std::ranges::any_of(tokens, is_word), std::ranges::any_of(tokens, names_main),
          modules_in(tokens)};
}

CodeScan scan_go(const Tokens& tokens) { return by_main(tokens, {}); }
CodeScan scan_java(const Tokens& tokens) { return by_main(tokens, classes_in(tokens)); }

CodeScan scan_code(const Syntax& syntax, Scanner& scanner, std::string code) {
  std::erase(code, '\0');  // What is left of UTF-16 reads as ASCII.
  std::replace(code.begin(), code.end(), '\r', '\n');
  code.erase(0, code.find_first_not_of("\xEF\xBB\xBF\xFF\xFE"));
  Tokens tokens;
  for (const Lexeme& lexeme : lex(code, syntax)) tokens.push_back(lexeme.text);
  return scanner(tokens);
}

}  // namespace mazejudge
