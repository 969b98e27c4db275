#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/compile/repairs/repairs.hpp"

namespace mazejudge::repairs {
namespace {

/// What a C compiler says about C++.
constexpr std::string_view kSignsOfCpp[] = {"use 'struct' keyword",      "variably modified '",
                                            "before '&' token",          "'new' undeclared",
                                            "unknown type name 'using'", "'nullptr' undeclared"};
constexpr std::string_view kCppHeaders =
    "<iostream> <bits/stdc++.h> <queue> <vector> <algorithm> <string> <fstream> <stack> <deque> "
    "<cstdio> <cstring> <cstdlib> <cmath>";

struct Allowance {
  std::string_view complaint;
  const char* flag;
  const char* advice;
};

constexpr Allowance kCppAllowances[] = {
    {"invalid conversion from 'void*'", "-fpermissive", "advice.cast-malloc"},
    {"with no type [-fpermissive]", "-fpermissive", "advice.return-type"},
    {"extra qualification", "-fpermissive", "advice.extra-qualification"},
    {"narrowing conversion", "-Wno-narrowing", "advice.narrowing"}};

constexpr Allowance kCAllowances[] = {{"multiple definition", "-fcommon", "advice.extern"}};

bool is_cpp(const Editor& editor) {
  bool includes_cpp = false;
  editor.for_each([&](Cursor at) {
    includes_cpp |=
        at->kind == Kind::kHeader && is_listed(at->text, kCppHeaders) && editor.is_live(at);
  });
  return includes_cpp ||
         std::any_of(std::begin(kSignsOfCpp), std::end(kSignsOfCpp),
                     [&](std::string_view sign) { return editor.complains_of(sign); });
}

void allow(Editor& editor, std::span<const Allowance> allowances) {
  for (const Allowance& allowance : allowances) {
    if (!editor.complains_of(allowance.complaint)) continue;
    editor.add_flag(allowance.flag);
    editor.advise(say(allowance.advice));
  }
}

}  // namespace

void mend_language(Editor& editor) {
  if (!editor.is_c()) return allow(editor, kCppAllowances);
  if (!is_cpp(editor)) return allow(editor, kCAllowances);
  for (SourceFile& file : editor.draft.files) {
    if (file.included || language_of(file.path) != Language::kC) continue;
    file.path.replace(file.path.size() - 1, 1, "cpp");
  }
  editor.draft.any_exit_status = false;
  editor.advise(say("advice.save-as-cpp"));
}

}  // namespace mazejudge::repairs
