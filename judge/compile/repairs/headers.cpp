#include <algorithm>
#include <filesystem>

#include "checkers/plain_text.hpp"
#include "judge/compile/repairs/repairs.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::repairs {
namespace {

/// A maze program needs nothing from these that the other repairs do not supply.
constexpr std::string_view kWindowsHeaders =
    "windows.h conio.h pch.h stdafx.h framework.h targetver.h sdkddkver.h tchar.h io.h direct.h "
    "process.h dos.h crtdbg.h corecrt.h vcruntime.h winbase.h windef.h minwindef.h synchapi.h";
constexpr std::string_view kOldCppHeaders = "iostream.h fstream.h iomanip.h";

bool was_handed_in(const Editor& editor, const std::string& name) {
  const std::filesystem::path wanted = std::filesystem::path(name).filename();
  return std::any_of(editor.draft.files.begin(), editor.draft.files.end(),
                     [&](const SourceFile& file) {
                       return std::filesystem::path(lower_case(file.path)).filename() == wanted;
                     });
}

void drop_windows_header(Editor& editor, Cursor at, const std::string& name) {
  editor.replace(at - 2, at, "");
  if (name == "windows.h") editor.include_asset("win32.h");
  if (name == "conio.h") editor.include_asset("console.h");
  if (name == "stdafx.h") editor.include("stdio.h");
  const bool has_functions = name == "windows.h" || name == "conio.h";
  editor.advise(
      say(has_functions ? "advice.remove-header-and-calls" : "advice.remove-header", at->text));
}

void respell(Editor& editor, Cursor at, const std::string& header) {
  if (*at == header) return;
  editor.replace(at, header);
  editor.advise(say("advice.respell-header", header, at->text));
}

void mend_header(Editor& editor, Cursor at) {
  const std::string_view written = at->text.substr(1, at->text.size() - 2);
  std::string name = lower_case(written);
  std::replace(name.begin(), name.end(), '\\', '/');
  // The compiler stops at the first header that it lacks, so that one speaks for the others.
  const bool lacks_one = editor.complains_of(": No such file");
  if (!editor.is_live(at) || was_handed_in(editor, name)) return;
  if (is_listed(name, kWindowsHeaders)) {
    drop_windows_header(editor, at, name);
  } else if (is_listed(name, kOldCppHeaders)) {
    respell(editor, at, '<' + name.substr(0, name.size() - 2) + '>');
    editor.include_asset("using_std.h");
    editor.advise(say("advice.using-std"));
  } else if (lacks_one && name != written) {
    respell(editor, at, at->text.front() + name + at->text.back());
  }
}

}  // namespace

void mend_headers(Editor& editor) {
  editor.for_each([&](Cursor at) {
    if (at->kind == Kind::kHeader && at->text.size() > 2) mend_header(editor, at);
  });
}

}  // namespace mazejudge::repairs
