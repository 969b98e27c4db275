#include <algorithm>

#include "judge/compile/repairs/repairs.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::repairs {
namespace {

struct Renaming {
  std::string_view name;
  std::string_view standard;
  /// With at least `full` arguments, the second is a size that the standard function lacks.
  std::size_t full = 0;
};

constexpr Renaming kFunctions[] = {
    {"scanf_s", "scanf"},      {"fscanf_s", "fscanf"},    {"sscanf_s", "sscanf"},
    {"printf_s", "printf"},    {"fprintf_s", "fprintf"},  {"sprintf_s", "sprintf", 3},
    {"strcpy_s", "strcpy", 3}, {"strcat_s", "strcat", 3}, {"strncpy_s", "strncpy", 4},
    {"memcpy_s", "memcpy", 4}, {"strtok_s", "strtok_r"},  {"strnlen_s", "strnlen"},
    {"_tmain", "main"}};

constexpr Renaming kTypes[] = {
    {"__int64", "long long"}, {"_int64", "long long"}, {"__int32", "int"}, {"_TCHAR", "char"}};

struct StandIn {
  std::string_view names;
  const char* asset;
  std::string_view advice;  ///< The key of an entry that takes the name.
};

constexpr StandIn kStandIns[] = {
    {"gets_s", "visual_studio.h", "advice.gets-s"},
    {"fopen_s freopen_s _countof", "visual_studio.h", "advice.visual-studio-only"},
    {"getch _getch getche _getche kbhit _kbhit", "console.h", "advice.no-keyboard"}};

/// The comma or bracket before each argument of a call, and last the closing bracket.
std::vector<Cursor> separators(Cursor name) {
  const Cursor open = name + 1;
  std::vector<Cursor> found{open};
  for (Cursor at = open + 1; at < open + open->partner; at += std::max(0, at->partner) + 1) {
    if (*at == ",") found.push_back(at);
  }
  found.push_back(open + open->partner);
  return found;
}

/// The letter of each conversion that takes an argument.
std::string conversions(Cursor format) {
  std::string letters;
  for (; format->kind == Kind::kString; ++format) {
    const std::string_view text = format->text;
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string_view::npos; ++at) {
      const bool skipped = text.substr(at + 1).starts_with('*');
      at = text.find_first_not_of("*0123456789hlLIjzt", at + 1);
      if (at == std::string_view::npos) break;
      if (text[at] != '%' && !skipped) letters += text[at];
    }
  }
  return letters;
}

/// Those that follow the arguments of %s, %c and %[, where the program gives them.
void drop_scanf_sizes(Editor& editor, Cursor name) {
  const std::vector<Cursor> commas = separators(name);
  std::size_t next = *name == "scanf_s" ? 1 : 2;
  if (next >= commas.size()) return;
  const std::string letters = conversions(commas[next - 1] + 1);
  std::size_t spare = commas.size() - 1 - std::min(commas.size() - 1, next + letters.size());
  for (const char letter : letters) {
    ++next;
    if (spare == 0 || (letter != 's' && letter != 'c' && letter != '[')) continue;
    editor.replace(commas[next], commas[next + 1] - 1, "");
    ++next;
    --spare;
  }
}

void drop_sizes(Editor& editor, Cursor name, const Renaming& function) {
  if (name[1] != "(" || name[1].partner <= 0) return;
  if (function.name.ends_with("scanf_s")) return drop_scanf_sizes(editor, name);
  const std::vector<Cursor> commas = separators(name);
  if (function.full > 0 && commas.size() > function.full && commas[1][1].kind != Kind::kString) {
    editor.replace(commas[1], commas[2] - 1, "");
  }
}

/// Whether the program needs a name that it does not supply itself.
bool needs(const Editor& editor, std::string_view name, bool as_call) {
  const std::span<const Cursor> uses = editor.uses(name);
  const auto supplies = [&](Cursor at) { return at[-1] == "define" || (!as_call && at[1] == ";"); };
  const bool supplied =
      std::any_of(uses.begin(), uses.end(), supplies) || (editor.defines(name) && name != "_tmain");
  if (supplied) return false;
  return std::any_of(uses.begin(), uses.end(), [&](Cursor at) {
    return (!as_call || is_call(at) || at->in_directive) && editor.is_live(at);
  });
}

bool rename(Editor& editor, const Renaming& renaming, bool as_call) {
  if (!needs(editor, renaming.name, as_call)) return false;
  for (const Cursor at : editor.uses(renaming.name)) {
    editor.replace(at, renaming.standard);
    drop_sizes(editor, at, renaming);
  }
  editor.advise(say("advice.standard-name", renaming.standard, renaming.name));
  return true;
}

/// Linux reads %I64d as an int in 64 columns: harmless in `printf`, and half a value in `scanf`.
void mend_wide_formats(Editor& editor, bool everywhere) {
  editor.for_each([&](Cursor at) {
    if (at->kind != Kind::kString || at->text.find("%I64") == std::string_view::npos) return;
    if (!everywhere && (at->conditional || !at[-2].text.starts_with("scanf"))) return;
    std::string text(at->text);
    for (std::size_t found = 0; (found = text.find("%I64", found)) != std::string::npos;) {
      text.replace(found, 4, "%ll");
    }
    editor.replace(at, text);
    editor.advise(say("advice.lld"));
  });
}

void supply_min_and_max(Editor& editor) {
  const auto& flags = editor.draft.flags;
  const bool windows = std::any_of(flags.begin(), flags.end(), [](const std::string& flag) {
    return flag.ends_with("win32.h");
  });
  for (const std::string name : {"min", "max"}) {
    const bool missing = editor.complains_of("undefined reference to `" + name + "'");
    if ((!windows && !missing) || editor.defines(name) || editor.defines("NOMINMAX")) continue;
    for (const Cursor at : editor.uses(name)) {
      if (!is_call(at) || at[-1] == "::" || separators(at).size() != 3) continue;
      editor.replace(at, "windows_" + name);
      editor.include_asset("min_max.h");
    }
    if (missing) editor.advise(say("advice.define-it", name));
  }
}

}  // namespace

void mend_library_calls(Editor& editor) {
  for (const Renaming& function : kFunctions) rename(editor, function, true);
  bool renamed_a_type = false;
  for (const Renaming& type : kTypes) renamed_a_type |= rename(editor, type, false);
  mend_wide_formats(editor, renamed_a_type);
  for (const StandIn& stand_in : kStandIns) {
    for (const std::string_view name : split(stand_in.names, ' ')) {
      if (!needs(editor, name, true)) continue;
      editor.include_asset(stand_in.asset);
      editor.advise(say(stand_in.advice, name));
    }
  }
  if (editor.complains_of("'gets' was not declared")) {
    editor.include_asset("visual_studio.h");
    editor.advise(say("advice.gets"));
  }
  supply_min_and_max(editor);
}

}  // namespace mazejudge::repairs
