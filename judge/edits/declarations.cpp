// Changes how a variable is declared: its scope, its first value, its type or its size.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "judge/edits/edit.hpp"

namespace mazejudge::edits {
namespace {

using Role = Statement::Role;

constexpr long kInfinity = 1'000'000'000;
constexpr long kSpare = 8;

template <class Test>
bool any_use(const Variable& variable, Test test) {
  return std::ranges::any_of(variable.uses, test);
}

bool is_assigned(Cursor use) {
  return is_listed(operand_end(use)->text, "= += -= ++ --") || use[-1] == "++";
}

/// Whether it is given a sum or a product, and so may outgrow its type.
bool accumulates(const Outline& outline, const Variable& variable) {
  return any_use(variable, [&](Cursor use) {
    return is_assigned(use) &&
           Range{operand_end(use), outline.statement_at(use).end}.has("+ * += ++");
  });
}

void propose_first_value(const Outline& outline, const Variable& variable, Edits& edits) {
  if (!variable.is_unset || !variable.gives_number(0) || variable.uses.empty()) return;
  const Cursor first = variable.uses[0];
  const Statement& user = outline.statement_at(first);
  const bool is_set_first = first[1] == "=";
  const bool is_surely_set =
      user.parent == outline.statement_at(variable.name).parent || user.is_loop();
  if (is_listed(first[-1].text, "& >>") || user.has("tie") || (is_set_first && is_surely_set))
    return;
  for (const long value : {0L, -1L, 1L, kInfinity}) {
    edits.push_back({value == 0 && !is_set_first ? kEvident : 2,
                     {variable.name->line},
                     {{variable.name->text, fmt::format("{} = {}", variable.name->text, value)}},
                     EditKind::kInitialiser});
  }
}

/// A table is tested for 0 or -1, and never filled with it. `{-1}` sets one entry only.
void propose_filling(const Outline& outline, const Variable& table, Edits& edits) {
  const auto is_filled = [&](Cursor use) {
    const Statement& user = outline.statement_at(use);
    const bool in_sweep = user.parent != nullptr && *user.parent->begin == "for";
    return indexes_after(use) < table.rank ? user.has("memset fill scanf cin gets fgets")
                                           : is_written(use) && in_sweep;
  };
  const auto test = std::ranges::find_if(
      table.uses, [&](Cursor use) { return outline.statement_at(use).condition.holds(use); });
  if (!table.is_number || table.name[1] != "[" || test == table.uses.end() ||
      any_use(table, is_filled))
    return;
  const Cursor sign = operand_end(*test);
  const bool wants_minus_one = sign[1] == "-" || (is_listed(sign->text, "< >=") && sign[1] == "0");
  const Statement* function = outline.statement_at(table.name).function();
  Cursor before = function != nullptr ? outline.statement_at(table.name).end - 1 : nullptr;
  for (const Statement& main : outline.statements) {
    if (function == nullptr && main.role == Role::kFunction &&
        Range{main.begin, main.body}.has("main"))
      before = main.body;
  }
  if (before == nullptr || !(wants_minus_one || table.is_unset)) return;
  const std::string fill = fmt::format("{0} memset({1}, {2}, sizeof {1});", before->text,
                                       table.name->text, wants_minus_one ? -1 : 0);
  edits.push_back({kEvident,
                   {table.name->line},
                   {{before->text, fill}},
                   table.is_unset ? EditKind::kInitialiser : EditKind::kSlip});
}

/// A local hides the outer variable that was meant.
void propose_unhiding(const Outline& outline, const Variable& inner, Edits& edits) {
  const Statement& statement = outline.statement_at(inner.name);
  const Statement* function = statement.function();
  const auto outer = std::ranges::find_if(outline.variables, [&](const Variable& other) {
    return *other.name == inner.name->text && other.scope.holds(inner.name) && !other.is_field &&
           !inner.scope.holds(other.name);
  });
  if (outer == outline.variables.end() || function == nullptr || function == &statement) return;
  if (outline.grammar.syntax.indented) {
    const bool is_global = outline.statement_at(outer->name).function() == nullptr;
    const Cursor first = function->children[0]->begin;
    edits.push_back(
        {1,
         {inner.name->line},
         {{first->text, fmt::format("{} {}\n{}{}", is_global ? "global" : "nonlocal",
                                    inner.name->text, indentation(outline, first), first->text)}}});
  } else if (statement.role == Role::kDeclaration && inner.name == inner.type.end) {
    const bool has_value = inner.value.begin != nullptr;
    const Range dropped = has_value ? Range{statement.begin, inner.name + 1} : Range{statement};
    edits.push_back({1,
                     {inner.name->line},
                     {{dropped.text(), has_value ? std::string(inner.name->text) : ""}}});
  }
}

/// A function or a loop changes its own copy of a value, or each call copies a table.
void propose_reference(const Outline& outline, const Variable& variable, Edits& edits) {
  const Statement& function = outline.statement_at(variable.name);
  if (!outline.grammar.has_references ||
      (function.role != Role::kFunction && variable.name[1] != ":") ||
      variable.type.has("& * const") || variable.name[1] == "[") {
    return;
  }
  const bool is_changed = any_use(
      variable, [&](Cursor use) { return is_written(use) || use[2].text.starts_with("push"); });
  if (is_changed || (function.role == Role::kFunction && variable.type.has("vector"))) {
    edits.push_back({kEvident,
                     {variable.name->line},
                     {{variable.name->text, '&' + std::string(variable.name->text)}}});
  }
}

/// `{(0, 1), (1, 0)}` is the table `{1, 0}`.
void propose_braces(const Variable& table, Edits& edits) {
  const Range value = table.value;
  if (value.begin == nullptr || *value.begin != "{" || value.begin[1] != "(" ||
      table.type.begin == nullptr)
    return;
  const Range old{value.begin - 1, value.end};
  std::string text(old.text());
  std::ranges::replace(text, '(', '{');
  std::ranges::replace(text, ')', '}');
  edits.push_back({kEvident, {value.begin[1].line}, {{old.text(), text}}});
}

/// Gives the variable's whole declaration another type, in place of the words in `narrow`.
void propose_type(const Outline& outline, const Variable& variable, std::string_view narrow,
                  std::string_view wide, Edits& edits) {
  if (!variable.type.has(narrow)) return;
  Edit edit{kEvident, {variable.name->line}, {}, EditKind::kWiderType};
  const auto change = [&](Range range) {
    for (Cursor at = range.begin; at < range.end; ++at) {
      if (is_listed(at->text, narrow))
        edit.patches.push_back({at->text, std::string(at[1] == "int" ? "" : wide)});
    }
  };
  change({variable.type.begin, std::max(variable.type.end, variable.ready)});
  for (const Cursor use : variable.uses) {
    if (use[1] == "=") change({use, outline.statement_at(use).end});
  }
  edits.push_back(std::move(edit));
}

enum class Size { kNone, kSide, kTotal };

/// Whether a number or a name gives the size of a table's side, or of a list.
Size size_given_by(const Outline& outline, Cursor at) {
  const Statement& statement = outline.statement_at(at);
  Cursor open = at;
  while (open > statement.begin && open->depth >= at->depth) --open;
  const bool is_dimension =
      *open == "[" && (outline.declares(at) || Range{statement.begin, open}.has("new"));
  const bool is_length = (at[-1] == "*" && at[-2] == "]") ||
                         (*open == "(" && at[-1] == "(" &&
                          (open[-1] == "range" ? at->depth > 1 : outline.declares(open - 1)));
  if (!is_dimension && !is_length) return Size::kNone;
  const auto is_long = [](Cursor size) {
    return size->kind == Kind::kName || size->text.size() > 1;
  };
  const bool has_two =
      (open[-1] == "]" && is_long(open - 2)) || (*skip(open) == "[" && is_long(skip(open) + 1));
  const bool is_side = has_two || at[-1] == "*" || at[1] == "*" ||
                       statement.has("char string String") ||
                       (is_length && (at[1] == "," || at->depth > statement.begin->depth + 1));
  return is_side ? Size::kSide : Size::kTotal;
}

/// The same, for a number that may be given a name first.
Size size_named_by(const Outline& outline, Cursor number) {
  const bool is_named = number->in_directive ? number[-2] == "define" : number[-1] == "=";
  if (!is_named) return number->in_directive ? Size::kNone : size_given_by(outline, number);
  const std::string_view name = number[number->in_directive ? -1 : -2].text;
  Size size = Size::kNone;
  for (Cursor at = number; at < outline.statements[0].end && size != Size::kSide; ++at) {
    if (*at != name || at->in_directive) continue;
    if (const Size given = size_given_by(outline, at); given != Size::kNone) size = given;
  }
  return size;
}

/// The places of each number from 10 up.
using Numbers = std::map<double, std::vector<Cursor>>;

/// Enlarges every array that has less than `share` of the room that the largest test may need.
void propose_arrays(const Outline& outline, const Numbers& numbers, const Extent& extent,
                    double share, Edits& edits) {
  Edit edit{kEvident, {}, {}, EditKind::kLargerArray};
  for (const auto& [value, places] : numbers) {
    std::size_t last_need = 0;
    for (const Cursor at : places) {
      const Size size = size_named_by(outline, at);
      // The same number in another role most likely bounds a loop over the array.
      const std::size_t need = size == Size::kSide    ? extent.lines
                               : size == Size::kTotal ? extent.characters
                                                      : last_need;
      if (value >= static_cast<double>(need) * share) continue;
      if (size != Size::kNone) edit.lines.push_back(at->line);
      edit.patches.push_back({at->text, std::to_string(need + kSpare)});
      last_need = need;
    }
  }
  std::ranges::sort(edit.patches, {}, [](const Patch& patch) { return patch.old.data(); });
  if (!edit.patches.empty()) edits.push_back(std::move(edit));
}

}  // namespace

void propose_declarations(const Outline& outline, Edits& edits) {
  for (const Variable& variable : outline.variables) {
    if (!outline.grammar.checks_flow && variable.type.begin != nullptr) {
      propose_first_value(outline, variable, edits);
      propose_filling(outline, variable, edits);
    }
    propose_unhiding(outline, variable, edits);
    propose_reference(outline, variable, edits);
    propose_braces(variable, edits);
    if (accumulates(outline, variable)) propose_type(outline, variable, "bool", "int", edits);
  }
}

Edits propose_growth(const Outline& outline, const Extent& extent) {
  Numbers numbers;
  const Range file = outline.statements[0];
  for (Cursor at = file.begin; at < file.end; ++at) {
    const double value = at->kind == Kind::kNumber ? std::atof(std::string(at->text).c_str()) : 0;
    if (value >= 10) numbers[value].push_back(at);
  }
  Edits edits;
  propose_arrays(outline, numbers, extent, 0.9, edits);
  for (const auto& [value, places] : numbers) {
    const bool is_size = std::ranges::any_of(
        places, [&](Cursor at) { return size_named_by(outline, at) != Size::kNone; });
    if (is_size || value < 99 || value >= static_cast<double>(extent.characters) * 10) continue;
    Edit& edit = edits.emplace_back(Edit{kEvident, {places[0]->line}, {}, EditKind::kLargerNumber});
    for (const Cursor at : places) edit.patches.push_back({at->text, std::to_string(kInfinity)});
  }
  for (const Variable& variable : outline.variables) {
    const bool grows = accumulates(outline, variable);
    const std::string_view narrow = "short byte char int8_t uint8_t int16_t uint16_t";
    propose_type(outline, variable, grows || variable.is_field ? narrow : "short", "int", edits);
    if (grows && extent.has_long_answers) propose_type(outline, variable, "int", "long", edits);
  }
  // An array that is just large enough may still be one short.
  propose_arrays(outline, numbers, extent, 1, edits);
  return edits;
}

}  // namespace mazejudge::edits
