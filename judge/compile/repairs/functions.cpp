// What functions return: `void main`, and functions that fall off their end.
#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/repairs/repairs.hpp"

namespace mazejudge::repairs {
namespace {

/// The opening brace, if `name` starts the definition of a function.
Cursor body_of(Cursor name) {
  if (name->kind != Kind::kName || name[1] != "(" || name[1].partner <= 0) return nullptr;
  const Cursor open = name + 2 + name[1].partner;
  return *open == "{" && open->partner > 0 ? open : nullptr;
}

bool has(Cursor begin, Cursor end, std::string_view word) {
  return std::find(begin, end, word) != end;
}

Cursor last_statement(Cursor body) {
  const Cursor end = body + body->partner;
  Cursor start = body + 1;
  for (Cursor at = start; at < end; ++at) {
    at += std::max(0, at->partner);
    if ((*at == ";" || *at == "}") && at + 1 < end && at[1] != ";" && at[1] != "else")
      start = at + 1;
  }
  return start;
}

/// Only where it is plain that the end is reached: a loop that returns may never finish.
bool falls_off(Cursor name, Cursor body) {
  const Cursor end = body + body->partner;
  if (has(body, end, "throw") || has(body, end, "goto")) return false;
  if (std::any_of(body, end, [](const Lexeme& one) { return one.in_directive; })) return false;
  const Cursor last = last_statement(body);
  if (!has(last, end, "return")) return !has(last, end, "exit") && !has(last, end, "assert");
  return *last == "for" && last[2] != ";" && has(last, end, name->text);
}

bool starts_statement(Cursor at) {
  if (at[-1] == ")") return is_listed(at[at[-1].partner - 2].text, "if for while");
  return at[-1] == ";" || at[-1] == "{" || at[-1] == "}" || at[-1] == "else";
}

/// Whether the function is called, and never for its value.
bool is_called_for_effect(const Editor& editor, Cursor name) {
  bool called = false;
  for (Cursor at : editor.uses(name->text)) {
    if (at[-1] == name[-1].text && at[1] == "(") continue;  // Its declaration.
    if (at[1] != "(" || at[1].partner <= 0 || at[2 + at[1].partner] != ";") return false;
    if (!starts_statement(is_member(at) ? at - 2 : at)) return false;
    called = true;
  }
  return called;
}

/// A macro that returns, or a helper that ends the program, may stand for a `return`.
bool may_leave_unseen(const Editor& editor) {
  const auto returns = editor.uses("return");
  const auto exits = editor.uses("exit");
  return std::any_of(returns.begin(), returns.end(), [](Cursor at) { return at->in_directive; }) ||
         std::any_of(exits.begin(), exits.end(), [](Cursor at) { return at[2] == "0"; });
}

}  // namespace

void mend_void_main(Editor& editor) {
  for (const Cursor name : editor.uses("main")) {
    const Cursor body = body_of(name);
    if (name[-1] != "void" || body == nullptr) continue;
    if (editor.is_c()) {
      editor.draft.any_exit_status = true;
    } else if (editor.is_live(name) && !editor.defines("void")) {
      for (const Cursor use : editor.uses("main")) editor.replace(use, "void_main");
      const bool takes_arguments = has(name, body, ",");
      editor.replace(body + body->partner,
                     fmt::format("}} signed main(signed count, char** words) {{ void_main({}); }}",
                                 takes_arguments ? "count, words" : ""));
      editor.advise(say("advice.void-main"));
    }
  }
}

void mend_missing_returns(Editor& editor) {
  if (editor.is_c() || may_leave_unseen(editor)) return;
  const std::size_t help_before = editor.draft.help.size();
  editor.for_each([&](Cursor name) {
    const Cursor body = name->depth > 1 ? nullptr : body_of(name);
    if (body == nullptr || name->conditional || *name == "main") return;
    if (!is_listed(name[-1].text, "int bool long short char double float")) return;
    if (!falls_off(name, body) || !is_called_for_effect(editor, name)) return;
    editor.replace(body + body->partner, "return 0; }");
    editor.advise(say("advice.missing-return", name->text));
  });
  editor.draft.precautions += editor.draft.help.size() - help_before;
}

}  // namespace mazejudge::repairs
