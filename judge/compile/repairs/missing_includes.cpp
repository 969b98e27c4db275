#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/repairs/repairs.hpp"

namespace mazejudge::repairs {
namespace {

struct Header {
  std::string_view in_cpp;
  std::string_view in_c;
  std::string_view functions;
  std::string_view others = "";
};

/// What GCC does not know the header of; for the rest it says so in a note.
constexpr Header kHeaders[] = {
    {"algorithm", "",
     "sort stable_sort reverse min max swap fill fill_n find count copy min_element max_element "
     "lower_bound upper_bound unique push_heap pop_heap"},
    {"cmath", "math.h", "sqrt fabs pow floor ceil round hypot log", "INFINITY"},
    {"cstdlib", "stdlib.h", "abs system atoi rand srand qsort exit malloc calloc realloc free"},
    {"cstring", "string.h", "memset memcpy strlen strcpy strcat strcmp strtok"},
    {"cstdio", "stdio.h", "scanf printf puts getchar putchar freopen fopen fscanf fgets"},
    {"cctype", "ctype.h", "isdigit isspace isalpha toupper tolower"},
    {"ctime", "time.h", "time clock", "clock_t CLOCKS_PER_SEC"},
    {"climits", "limits.h", "", "INT_MAX INT_MIN LLONG_MAX LONG_MAX"},
    {"cstdint", "stdint.h", "", "INT32_MAX INT16_MAX INT64_MAX uint8_t uint16_t uint32_t uint64_t"},
    {"limits", "", "", "numeric_limits"},
    {"iomanip", "", "setw setfill setprecision"},
    {"numeric", "", "accumulate iota"},
    {"functional", "", "", "function greater"},
    {"queue", "", "", "queue priority_queue"},
    {"stack", "", "", "stack"},
    {"tuple", "", "tie make_tuple", "tuple"},
    {"array", "", "", "array"},
    {"fstream", "", "", "ifstream ofstream fstream"},
    {"sstream", "", "", "stringstream istringstream ostringstream"}};

constexpr std::string_view kUnknown[] = {"not declared",
                                         "undeclared",
                                         "not been declared",
                                         "does not name a",
                                         "is not a member of 'std'",
                                         "unknown type name",
                                         "incomplete type"};

/// `array` from "std::array<int, 2> cell".
std::string_view unknown_name(std::string_view message) {
  std::string_view name = first_quoted(message);
  if (const std::size_t at = name.find("std::"); at != std::string_view::npos)
    name.remove_prefix(at + 5);
  return name.substr(0, name.find_first_of(" <"));
}

std::string_view header_for(const Editor& editor, const Complaint& complaint) {
  for (const std::string_view note : complaint.notes) {
    // The words before it vary with the version.
    constexpr std::string_view kHint = " '#include <";
    const std::size_t at = note.find(kHint);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = note.substr(at + kHint.size());
    return rest.substr(0, rest.find('>'));
  }
  const std::string_view name = unknown_name(complaint.message);
  if (editor.defines(name)) return {};
  const std::span<const Cursor> uses = editor.uses(name);
  // A variable that the student forgot to declare may be called `count`.
  const bool called = std::any_of(uses.begin(), uses.end(), is_call);
  for (const Header& header : kHeaders) {
    if ((called && is_listed(name, header.functions)) || is_listed(name, header.others)) {
      return editor.is_c() ? header.in_c : header.in_cpp;
    }
  }
  return {};
}

}  // namespace

void mend_missing_includes(Editor& editor) {
  std::set<std::string_view> included;
  editor.for_each([&](Cursor at) {
    if (at->kind == Kind::kHeader && !at->conditional) included.insert(at->text);
  });
  for (const Complaint& complaint : editor.complaints()) {
    const bool unknown = std::any_of(std::begin(kUnknown), std::end(kUnknown), [&](auto text) {
      return complaint.message.find(text) != std::string_view::npos;
    });
    const std::string_view header =
        unknown && !complaint.in_library ? header_for(editor, complaint) : "";
    if (header.empty() || included.contains(fmt::format("<{}>", header))) continue;
    if (editor.include(header)) {
      editor.advise(say("advice.add-header", header, unknown_name(complaint.message)));
    }
  }
}

}  // namespace mazejudge::repairs
