#include "judge/compile/preamble.hpp"

#include <algorithm>
#include <set>

#include "checkers/plain_text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

const std::set<std::string_view> kSlowHeaders = {
    "bits/stdc++.h", "algorithm",     "array",    "bitset",   "chrono", "deque",  "fstream",
    "functional",    "iomanip",       "iostream", "iterator", "list",   "map",    "memory",
    "numeric",       "queue",         "set",      "sstream",  "stack",  "string", "tuple",
    "unordered_map", "unordered_set", "utility",  "vector",   "cmath",  "math.h"};
// Not <cassert>, which means something new each time that it is included.
const std::set<std::string_view> kQuickHeaders = {
    "cctype",  "climits", "cstddef",  "cstdint",  "cstdio",  "cstdlib",  "cstring",  "ctime",
    "ctype.h", "limits",  "limits.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h"};

bool take(std::string_view& text, std::string_view expected) {
  const std::string_view rest = text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
  if (!rest.starts_with(expected)) return false;
  text = rest.substr(expected.size());
  return true;
}

/// Takes the rest of a line that holds at most a comment.
bool take_line_end(std::string_view& text) {
  if (take(text, "\n") || take(text, "\r\n")) return true;
  if (!take(text, "//")) return false;
  const std::size_t end = text.find_first_of("\r\n");
  if (end == kNone) return false;
  text.remove_prefix(end);
  return take_line_end(text);
}

/// Takes blank lines and comments.
void skip_filler(std::string_view& text) {
  for (std::string_view rest = text;; text = rest) {
    if (take(rest, "/*")) {
      if (rest.find("*/") == kNone) return;
      rest.remove_prefix(rest.find("*/") + 2);
    } else if (!take_line_end(rest)) {
      return;
    }
  }
}

std::string_view take_while_in(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::vector<Preamble> find_preambles(std::string_view source) {
  // A backslash may splice two lines, so nothing from the first one on is trusted.
  const std::string_view trusted = source.substr(0, source.find('\\'));
  std::string_view rest = without_bom(trusted);
  std::vector<Preamble> preambles;
  std::string text;
  while (skip_filler(rest), take(rest, "#") && !text.ends_with(kEverythingHeader)) {
    if (take(rest, "define _CRT_SECURE_NO_WARNINGS")) {
      const std::string_view value = take_while_in(rest, " \t1");
      if (value.starts_with('1') || !take_line_end(rest)) break;
      text += "#define _CRT_SECURE_NO_WARNINGS" + std::string(value) + "\n";
      continue;
    }
    if (!take(rest, "include") || !take(rest, "<")) break;
    const std::string_view header = take_while_in(rest, "abcdefghijklmnopqrstuvwxyz_./+");
    const bool is_slow = kSlowHeaders.contains(header);
    if (!(is_slow || kQuickHeaders.contains(header)) || !rest.starts_with('>')) break;
    rest.remove_prefix(1);
    if (!take_line_end(rest)) break;
    text += "#include <" + std::string(header) + ">\n";
    if (is_slow) preambles.push_back({text, trusted.size() - rest.size()});
  }
  return preambles;
}

std::string after_preamble(std::string_view source, const Preamble& preamble) {
  std::string rest(std::count(source.begin(), source.begin() + preamble.end, '\n'), '\n');
  return rest.append(source.substr(preamble.end));
}

}  // namespace mazejudge
