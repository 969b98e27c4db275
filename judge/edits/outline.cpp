#include "judge/edits/outline.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace mazejudge::edits {
namespace {

using Role = Statement::Role;

constexpr std::string_view kControls = "if else for while do switch try catch finally";

bool is_word(Cursor at) { return at->kind == Kind::kName; }

/// Past the arguments of a template, where they start here.
Cursor skip_type_arguments(Cursor open) {
  int depth = 0;
  for (Cursor at = open; *open == "<"; ++at) {
    depth += (*at == "<") - (*at == ">") - 2 * (*at == ">>");
    if (depth <= 0) return depth == 0 ? at + 1 : open;
    const bool is_part = at->kind == Kind::kName || at->kind == Kind::kNumber;
    if (!is_part && !is_listed(at->text, "< > >> , :: . * [ ] ?")) break;
  }
  return open;
}

/// The first declared name, or the bracket of `auto [x, y]`, if a declaration starts here.
Cursor skip_type(Cursor start) {
  for (Cursor at = start; is_word(at);) {
    const Cursor word = at;
    at = skip_type_arguments(at + 1);
    while (*at == "[" && at[1] == "]") at += 2;
    while (is_listed(at->text, "* ** & && :: . ...")) ++at;
    if (*word == "auto" && *at == "[") return at;
    const bool follows_type = word != start && !is_listed(word[-1].text, ":: .");
    if (follows_type && is_listed(at->text, "= , ; : ( ) [ {")) return word;
  }
  return nullptr;
}

Cursor find_outside_brackets(Range range, std::string_view words) {
  Cursor at = range.begin;
  while (at < range.end && !is_listed(at->text, words)) at = skip(at);
  return std::min(at, range.end);
}

Range inside(Cursor open) { return {open + 1, open + std::max(1, open->partner)}; }

}  // namespace

bool Range::has(std::string_view words) const {
  return std::any_of(begin, end, [&](const Lexeme& one) { return is_listed(one.text, words); });
}

std::vector<Range> split_at(Range range, std::string_view separators) {
  std::vector<Range> parts;
  for (Cursor at = range.begin; at < range.end; ++at) {
    const Cursor start = std::exchange(at, find_outside_brackets({at, range.end}, separators));
    if (start != at) parts.push_back({start, at});
  }
  return parts;
}

const Statement* Statement::function() const {
  return role == Role::kFunction ? this : parent != nullptr ? parent->function() : nullptr;
}

std::string_view indentation(const Outline& outline, Cursor at) {
  const std::string_view before(outline.source.begin(), at->text.begin());
  return before.substr(before.find_last_not_of(" \t") + 1);
}

int indexes_after(Cursor name) {
  int count = 0;
  for (Cursor at = name + 1; *at == "["; at = skip(at)) ++count;
  return count;
}

Outline::Outline(std::string_view source, const Grammar& grammar)
    : source(source), grammar(grammar), lexemes_(lex(source, grammar.syntax)) {
  for (Lexeme& lexeme : lexemes_) {
    if (is_listed(lexeme.text, grammar.keywords)) lexeme.kind = Kind::kOther;
  }
  const Range all{&lexemes_[kMargin], &lexemes_[lexemes_.size() - kMargin]};
  Statement& file = statements.emplace_back(Statement{all, Role::kFile, all.begin});
  if (grammar.syntax.indented) {
    read_indented(all.begin, file, -1);
  } else {
    read_braced(all, file, false);
  }
  notes_.assign(lexemes_.size(), {&file});
  for (const Statement& statement : statements) {
    for (Cursor at = statement.begin; at < statement.end; ++at) {
      notes_[at - lexemes_.data()].statement = &statement;
    }
  }
  for (Statement& statement : statements) {
    grammar.syntax.indented ? declare_untyped(statement) : declare_typed(statement);
  }
  for (Cursor at = all.begin; at < all.end; ++at) {
    if (is_word(at)) resolve(at);
  }
}

bool Outline::is_code(const Statement& statement) const {
  if (statement.parent == nullptr) return false;
  return grammar.syntax.indented || statement.parent->role == Role::kFunction ||
         statement.parent->role == Role::kControl;
}

Statement& Outline::open_statement(Cursor at, Statement& parent) {
  Statement& statement = statements.emplace_back(Statement{{at, at + 1}});
  statement.parent = &parent;
  if (!parent.children.empty()) parent.children.back()->next = &statement;
  parent.children.push_back(&statement);
  return statement;
}

void Outline::read_braced(Range range, Statement& parent, bool only_one) {
  for (Cursor at = range.begin; at < range.end;) {
    if (at->in_directive) {
      ++at;
      continue;
    }
    Statement& statement = open_statement(at, parent);
    const Cursor after_call = at[1] == "(" ? skip(at + 1) : at + 1;
    const bool is_loop_macro =
        is_word(at) && at[1] == "(" &&
        (*after_call == "{" || is_word(after_call) || is_listed(after_call->text, kControls));
    const bool is_control = *at == "{" || is_listed(at->text, kControls) || is_loop_macro;
    at = is_control && is_code(statement) ? read_control(statement, range.end)
                                          : read_plain(statement, range.end);
    statement.end = at = std::min(at, range.end);
    const bool is_if = *statement.begin == "if" || statement.begin[1] == "if";
    if (only_one && !(is_if && *at == "else")) return;
  }
}

Cursor Outline::read_control(Statement& statement, Cursor limit) {
  Cursor at = statement.begin;
  if (*at == "else" && at[1] == "if") ++at;
  const Cursor keyword = at;
  if (*at != "{") ++at;
  if (at[-1] != "else" && *at == "(") at = skip(at);
  statement.role = Role::kControl;
  statement.body = at;
  if (*at == "{") {
    read_braced(inside(at), statement, false);
    at = skip(at);
  } else {
    read_braced({at, limit}, statement, true);
    if (!statement.children.empty()) at = statement.children.back()->end;
  }
  const Cursor test = *keyword == "do" ? at : keyword;
  if (test[1] != "(") return at;
  const Range head = inside(test + 1);
  const Cursor first_part = find_outside_brackets(head, ";");
  if (*test == "if" || *test == "while") statement.condition = head;
  if (*test == "for" && first_part != head.end) {
    statement.condition = {first_part + 1, find_outside_brackets({first_part + 1, head.end}, ";")};
  }
  return *keyword == "do" ? head.end + 2 : at;
}

Cursor Outline::read_plain(Statement& statement, Cursor limit) {
  const Cursor begin = statement.begin;
  const bool is_label = is_listed(begin->text, "case default") || begin[1] == ":";
  for (Cursor at = begin; at < limit; at = skip(at)) {
    if (*at == ";" || (is_label && *at == ":")) return at + 1;
    if (*at != "{") continue;
    const Range head{begin, at};
    if (find_outside_brackets(head, "= return enum") != at && !head.has("operator")) continue;
    const bool is_type = head.has("class struct interface namespace") && !head.has("(");
    if (!is_type && (is_code(statement) || !(head.has("(") || at[-1] == "static"))) continue;
    statement.role = is_type ? Role::kType : Role::kFunction;
    statement.body = at;
    read_braced(inside(at), statement, false);
    return skip(at);
  }
  return limit;
}

Cursor Outline::read_indented(Cursor at, Statement& parent, int outer_indent) {
  const Cursor limit = statements[0].end;
  const auto starts_line = [&](Cursor first) { return first[-1] == "\n" || first[-1].line == 0; };
  while (at < limit) {
    const int indent = starts_line(at) ? indentation(*this, at).size() : outer_indent + 1;
    if (indent <= outer_indent) break;
    Statement& statement = open_statement(at, parent);
    const bool has_body =
        is_listed(at->text, "if elif else for while try except finally with def class");
    statement.end =
        std::max(at + 1, find_outside_brackets({at, limit}, has_body ? ": \n" : "; \n"));
    if (has_body && *statement.end == ":") {
      statement.role = *at == "def"     ? Role::kFunction
                       : *at == "class" ? Role::kType
                                        : Role::kControl;
      if (is_listed(at->text, "if elif while")) statement.condition = {at + 1, statement.end};
      statement.body = statement.end + 1;
      at = read_indented(statement.body + (*statement.body == "\n"), statement, indent);
      if (!statement.children.empty()) statement.end = statement.children.back()->end;
    } else {
      at = statement.end + (*statement.end == ";" && statement.end[1] == "\n" ? 2 : 1);
    }
  }
  return at;
}

void Outline::mark_declaring(Range range) {
  for (Cursor at = range.begin; at < range.end; ++at) notes_[at - lexemes_.data()].declares = true;
}

bool Outline::declare_typed(Range range, const Statement& statement, Range scope) {
  const Statement& before = statement_at(range.begin - 1);
  const bool follows_type = before.role == Role::kType && before.end == range.begin &&
                            *before.begin != "typedef" && is_word(range.begin) &&
                            is_listed(range.begin[1].text, "[ , ;") && range.begin[2] != "]";
  const Cursor first = follows_type ? range.begin : skip_type(range.begin);
  if (first == nullptr || first >= range.end) return false;
  const Range type = follows_type ? Range{before.begin, before.body} : Range{range.begin, first};
  const Lexeme& last_word =
      *std::find_if(std::reverse_iterator(type.end), std::reverse_iterator(type.begin + 1),
                    [](const Lexeme& one) { return one.kind == Kind::kName && one != "const"; });
  mark_declaring({range.begin, first});
  for (const Range part : split_at({first, range.end}, ", ;")) {
    const Cursor rest = find_outside_brackets(part, "= : ( {");
    const bool is_prototype = *rest == "(" && !is_code(statement) && !type.has("<");
    mark_declaring({part.begin, is_prototype ? part.end : rest + (*rest == "=")});
    if (is_prototype) continue;
    for (Cursor at = part.begin; at < rest; at = *first == "[" ? at + 1 : skip(at)) {
      if (!is_word(at)) continue;
      Variable variable{at, type, last_word.text, scope, {}, part.end};
      if (*rest == "=" || *rest == "{") variable.value = {rest + (*rest == "="), part.end};
      variable.is_number =
          is_listed(last_word.text, grammar.number_types) && !type.has("pair tuple");
      variable.is_field = statement.role == Role::kSimple &&
                          statement.parent->role == Role::kType && !type.has("static");
      variable.is_unset = rest == part.end && statement.role == Role::kSimple &&
                          is_code(statement) && !type.has("static");
      variable.is_object = type.has("<");
      variable.rank =
          variable.is_object ? 0 : std::count(type.begin, type.end, "[") + (at[-1] == "*");
      variables.push_back(variable);
    }
  }
  return true;
}

void Outline::declare_typed(Statement& statement) {
  if (statement.role == Role::kSimple) {
    const bool in_type = statement.parent->role == Role::kType;
    const Range scope{in_type ? statement.parent->begin : statement.begin, statement.parent->end};
    if (declare_typed(statement, statement, scope)) statement.role = Role::kDeclaration;
    if (statement.has("typedef using import package enum")) {
      statement.role = Role::kDeclaration;
      mark_declaring(statement);
    }
  } else if (statement.role != Role::kFile) {
    const Cursor open = find_outside_brackets({statement.begin, statement.body}, "(");
    if (statement.role != Role::kControl) mark_declaring({statement.begin, open});
    if (*open != "(" || (statement.role == Role::kControl && *statement.begin != "for")) return;
    // A comma parts parameters, but not the arguments of their templates.
    for (Cursor at = open + 1; at < inside(open).end; ++at) {
      const Cursor name = skip_type(at);
      const bool is_loop = *statement.begin == "for";
      const Cursor end =
          find_outside_brackets({name ? name : at, inside(open).end}, is_loop ? ";" : ",");
      declare_typed({at, end}, statement, statement);
      if (is_loop) break;
      at = end;
    }
  }
}

void Outline::declare_untyped(const Statement& statement) {
  const Statement* function = statement.function();
  const Range file = statements[0];
  const auto declare = [&](Cursor at, Cursor ready) {
    if (!is_word(at) || is_listed(at[1].text, "[ . (")) return;
    const Range scope = function != nullptr && !is_member(at) ? *function : file;
    for (const Variable& known : variables) {
      if (*known.name == at->text && known.scope.begin == scope.begin &&
          known.scope.end == scope.end && known.is_field == is_member(at)) {
        return;
      }
    }
    for (Cursor word = scope.begin; word < at; ++word) {
      if (is_listed(word->text, "global nonlocal") && statement_at(word).has(at->text)) return;
    }
    const Range value = at[1] == "=" && at[-1] != "," ? Range{at + 2, ready} : Range{};
    variables.push_back({at, {}, "", scope, value, ready, true, is_member(at)});
  };
  const Range head{statement.begin, statement.body != nullptr ? statement.body : statement.end};
  const Cursor assigns = find_outside_brackets(head, "= += -=");
  for (Cursor at = head.begin; at < head.end; ++at) {
    const bool is_target =
        assigns != head.end && at < assigns && (at->depth == 0 || *head.begin == "(");
    const bool is_parameter = statement.role == Role::kFunction && is_listed(at[-1].text, "( ,");
    if (is_target || is_parameter) declare(at, head.end);
    for (Cursor name = at + 1; *at == "for" && name < head.end && *name != "in"; ++name) {
      declare(name, at == head.begin ? head.end : head.begin);
    }
  }
  if (statement.role == Role::kFunction || head.has("import global nonlocal")) mark_declaring(head);
}

void Outline::resolve(Cursor at) {
  mark_declaring({at + 1, skip_type_arguments(at + 1)});
  Variable* found = nullptr;
  for (Variable& variable : variables) {
    const bool is_visible = is_member(at) ? variable.is_field : variable.scope.holds(at);
    if (*variable.name != at->text || !is_visible) continue;
    if (variable.type.begin == nullptr && variable.is_field != is_member(at)) continue;
    if (found == nullptr || variable.scope.begin > found->scope.begin) found = &variable;
  }
  if (found == nullptr) return;
  notes_[at - lexemes_.data()].variable = found;
  if (!declares(at) || at != found->name) found->uses.push_back(at);
  found->rank = std::max(found->rank, indexes_after(at));
  found->is_object |= at[1] == "." || at[1] == "->" || (at[1] == "(" && at != found->name);
}

}  // namespace mazejudge::edits
