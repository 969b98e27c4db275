#include <algorithm>
#include <set>

#include "judge/compile/repairs/repairs.hpp"

namespace mazejudge::repairs {
namespace {

constexpr std::string_view kClashes[] = {"' is ambiguous", "redeclared as different kind",
                                         "conflicting declaration", "conflicting types for",
                                         "ambiguating new declaration"};

/// `y1` from "int y1", `map` from "int map [5][5]", and `index` from "int index(int, int)".
std::string declared_name(std::string_view declaration) {
  const std::vector<Lexeme> lexemes =
      lex(declaration.substr(0, declaration.find_first_of("([")), kCSyntax);
  return std::string(lexemes[lexemes.size() - kMargin - 1].text);
}

bool is_tag(Cursor at) { return is_listed(at[-1].text, "struct class union enum"); }

bool is_global(Cursor at) {
  // One bracket deep are the names of an enum.
  return !at->in_directive && at[-1] != "::" &&
         (at->depth == 0 || (at->depth == 1 && (at[-1] == "{" || at[-1] == ",") && at[1] != "("));
}

/// A member of a library class, or a name in `std`, stays. So does any other call of a variable's
/// name, unless it initialises a member.
bool keeps_its_name(Cursor at, bool callable) {
  if (at[-1] == "::" && at[-2] == "std") return true;
  if (at[1] != "(") return false;
  const bool initialises = (at[-1] == ":" || at[-1] == ",") && at[-2] == ")" && at->depth <= 1;
  return is_member(at) || (!callable && !initialises);
}

void rename_global(Editor& editor, const std::string& name) {
  const std::span<const Cursor> uses = editor.uses(name);
  if (std::none_of(uses.begin(), uses.end(), is_global)) return;
  const bool callable = std::any_of(uses.begin(), uses.end(), [](Cursor at) {
    return is_global(at) && (at[1] == "(" || is_tag(at));
  });
  std::string fresh = "my_" + name;
  while (!editor.uses(fresh).empty()) fresh += '_';
  for (const Cursor at : uses) {
    if (!keeps_its_name(at, callable)) editor.replace(at, fresh);
  }
  editor.advise(say("advice.rename-global", name, fresh));
}

}  // namespace

void mend_name_clashes(Editor& editor) {
  std::set<std::string> names;
  for (const Complaint& complaint : editor.complaints()) {
    const auto says = [&](std::string_view text) {
      return complaint.message.find(text) != std::string_view::npos;
    };
    if (complaint.involves_library && std::any_of(std::begin(kClashes), std::end(kClashes), says)) {
      names.insert(declared_name(first_quoted(complaint.message)));
    }
  }
  for (const std::string& name : names) rename_global(editor, name);
}

}  // namespace mazejudge::repairs
