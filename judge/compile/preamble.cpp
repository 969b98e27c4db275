#include "judge/compile/preamble.hpp"

#include <algorithm>

#include "judge/source/lexer.hpp"

namespace mazejudge {
namespace {

constexpr std::string_view kEverythingHeader = "#include <bits/stdc++.h>\n";

constexpr std::string_view kSlowHeaders =
    "<bits/stdc++.h> <algorithm> <array> <bitset> <chrono> <deque> <fstream> <functional> "
    "<iomanip> <iostream> <iterator> <list> <map> <memory> <numeric> <queue> <set> <sstream> "
    "<stack> <string> <tuple> <unordered_map> <unordered_set> <utility> <vector> <cmath> <math.h>";
// Not <cassert>, which means something new each time that it is included.
constexpr std::string_view kQuickHeaders =
    "<cctype> <climits> <cstddef> <cstdint> <cstdio> <cstdlib> <cstring> <ctime> <ctype.h> "
    "<limits> <limits.h> <stdint.h> <stdio.h> <stdlib.h> <string.h> <time.h>";

/// The whole lines before a backslash, lone CR or stray BOM, which GCC may read another way.
std::string_view plain_lines(std::string_view source) {
  std::size_t end = source.find_first_of("\\\r");
  while (end != std::string_view::npos && source.substr(end).starts_with("\r\n")) {
    end = source.find_first_of("\\\r", end + 1);
  }
  end = std::min(end, source.find("\xEF\xBB\xBF", 1));
  return source.substr(0, source.substr(0, end).rfind('\n') + 1);
}

}  // namespace

std::vector<Preamble> find_preambles(std::string_view source) {
  const std::vector<Lexeme> lexemes = lex(plain_lines(source), kCSyntax);
  std::vector<Preamble> preambles;
  std::string text;
  for (Cursor at = &lexemes[kMargin]; *at == "#" && !text.ends_with(kEverythingHeader);) {
    const bool is_slow = is_listed(at[2].text, kSlowHeaders);
    const bool includes = at[1] == "include" && (is_slow || is_listed(at[2].text, kQuickHeaders));
    const bool defines = at[1] == "define" && at[2] == "_CRT_SECURE_NO_WARNINGS";
    if (!includes && !defines) break;
    const Cursor last = at + (defines && at[3] == "1" ? 3 : 2);
    const std::size_t end = last->text.data() + last->text.size() - source.data();
    const std::string_view rest = source.substr(end, source.find('\n', end) - end);
    // A comment that opens here may carry the directive on to a later line.
    if (last->line != at->line || last[1].line == at->line || rest.find("/*") != rest.npos) break;
    text += '#' + std::string(at[1].text) + ' ' + std::string(at[2].text);
    text += last == at + 3 ? " 1\n" : "\n";
    if (is_slow) preambles.push_back({text, end + rest.size() + 1});
    at = last + 1;
  }
  return preambles;
}

std::string after_preamble(std::string_view source, const Preamble& preamble) {
  std::string rest(std::count(source.begin(), source.begin() + preamble.end, '\n'), '\n');
  return rest.append(source.substr(preamble.end));
}

}  // namespace mazejudge
