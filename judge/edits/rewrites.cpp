// Applies the table of patterns in assets/rules.txt.
#include <algorithm>
#include <map>
#include <tuple>

#include "checkers/plain_text.hpp"
#include "judge/edits/edit.hpp"
#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::edits {
namespace {

constexpr std::string_view kAssignments = "= += -= *= /= ++ --";

struct Rule {
  int cost;
  std::string_view place;
  std::vector<Lexeme> pattern;
  std::vector<std::string_view> replacements;
};

std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text = trim(text.substr(std::min(text.size(), taken.size() + separator.size())));
  return trim(taken);
}

std::vector<Rule> rules_for(const Grammar& grammar) {
  std::vector<Rule> rules;
  for (std::string_view row : split(resource("judge/edits/assets/rules.txt"), '\n')) {
    const std::vector<std::string_view> languages = split(take_until(row, " "), ',');
    if (!std::ranges::count(languages, "all") && !std::ranges::count(languages, grammar.name)) {
      continue;
    }
    Rule& rule = rules.emplace_back(Rule{take_until(row, " ")[0] - '0', take_until(row, " "),
                                         lex(take_until(row, " =>"), grammar.syntax)});
    do {
      rule.replacements.push_back(take_until(row, " | "));
    } while (!row.empty());
  }
  return rules;
}

bool ends_operand(Cursor at) {
  return at->kind == Kind::kOther ? is_listed(at->text, ") ]") : at->kind != Kind::kLineEnd;
}

bool is_in_place(const Outline& outline, std::string_view place, Range match) {
  const Cursor at = match.begin;
  const Statement& statement = outline.statement_at(at);
  if (place == "infix") return ends_operand(at - 1) && at[-1].kind != Kind::kString;
  if (place == "prefix") return !ends_operand(at - 1);
  if (place == "test") return statement.condition.holds(at);
  if (place == "loop") return statement.in_loop();
  if (place == "scan") return statement.has("scanf scanf_s fscanf");
  if (place == "statement") {
    return statement.role == Statement::Role::kSimple && at->depth == statement.begin->depth &&
           *statement.begin != "return";
  }
  if (place != "value") return true;
  const bool is_plain = at->kind == Kind::kName && match.end[-1] != "++";
  return at->kind != Kind::kNumber && !(is_plain && is_written(at)) &&
         is_listed(at[-1].text, "[ ( { , = + return << < <= > >= == !=") &&
         !is_listed(match.end->text, "+ - * / % in") && at != statement.begin &&
         *statement.begin != "tie";
}

using Captures = std::map<std::string_view, Range>;

/// The end of the match; null if there is none here.
Cursor match(const Outline& outline, const Rule& rule, Cursor at, Captures& captures) {
  for (Cursor part = &rule.pattern[kMargin]; !part->text.empty(); ++part) {
    Cursor end = at + 1;
    if (is_listed(part->text, "X Y")) {
      for (end = at; *end != part[1].text; end = skip(end)) {
        if (end->partner < 0 || end->text.empty() || is_listed(end->text, "; \n")) return nullptr;
      }
    } else if (is_listed(part->text, "A B C K L M N")) {
      end = operand_end(at);
      if (is_listed(part->text, "K L M N") && !is_number(outline, {at, end})) return nullptr;
    } else if (*part == "S") {
      if (at->kind != Kind::kString) return nullptr;
    } else if (*part == "V") {
      const Variable* variable = outline.variable_at(at);
      if (variable == nullptr || !variable->gives_number(0) || variable->element == "bool")
        return nullptr;
    } else if (*at != part->text) {
      return nullptr;
    }
    if (end == at || outline.declares(at)) return nullptr;
    if (part->kind == Kind::kName && is_listed(part->text, "A B C K L M N S V X Y")) {
      const Range first = captures.try_emplace(part->text, Range{at, end}).first->second;
      if (first.text() != Range{at, end}.text()) return nullptr;
    }
    at = end;
  }
  return at;
}

std::string filled(const Outline& outline, std::string_view text, const Captures& captures) {
  std::vector<Patch> patches;
  for (const Lexeme& lexeme : lex(text, outline.grammar.syntax)) {
    const auto found = captures.find(lexeme.text);
    if (found != captures.end())
      patches.push_back({lexeme.text, std::string(found->second.text())});
  }
  return patched(text, patches);
}

/// What the rule makes of the source from here on; nothing if it does not match.
std::vector<Patch> rewrite(const Outline& outline, const Rule& rule, std::string_view replacement,
                           Cursor at) {
  if (at->in_directive) return {};
  std::vector<Patch> patches;
  Captures captures;
  if (rule.place != "string") {
    const Range found{at, match(outline, rule, at, captures)};
    if (found.end == nullptr || !is_in_place(outline, rule.place, found)) return {};
    patches.push_back({found.text(), filled(outline, replacement, captures)});
  } else if (at->kind == Kind::kString) {
    const auto unquoted = [](std::string_view text) { return text.substr(1, text.size() - 2); };
    const std::string_view old = unquoted(rule.pattern[kMargin].text);
    for (std::size_t found = 0; (found = at->text.find(old, found)) != at->text.npos;
         found += old.size()) {
      patches.push_back({at->text.substr(found, old.size()), std::string(unquoted(replacement))});
    }
  }
  return patches;
}

}  // namespace

Cursor operand_end(Cursor at) {
  const bool opens = *at == "(" || *at == "[";
  if (opens ? ends_operand(at - 1) : !ends_operand(at) || at->kind == Kind::kOther) return at;
  if (is_member(at) || at[-1] == "::") return at;
  for (at = skip(at); *at == "[" || *at == "(" || is_member(at + 1);) {
    at = is_member(at + 1) ? at + 2 : skip(at);
  }
  return at;
}

bool is_number(const Outline& outline, Range operand) {
  if (operand.begin == operand.end) return false;
  if (operand.begin->kind == Kind::kNumber) return true;
  Cursor last = operand.begin;
  for (Cursor at = last; at < operand.end; at = skip(at)) {
    if (at->kind == Kind::kName) last = at;
  }
  const Variable* variable = outline.variable_at(last);
  if (variable == nullptr) return is_listed(last->text, "first second size length len");
  return variable->gives_number(indexes_after(last)) && last[1] != "(";
}

bool is_written(Cursor at) {
  return is_listed(operand_end(at)->text, kAssignments) || is_listed(at[-1].text, "++ -- & >>");
}

void propose_rewrites(const Outline& outline, Edits& edits) {
  const Range file = outline.statements[0];
  for (const Rule& rule : rules_for(outline.grammar)) {
    const EditKind kind = rule.place == "rows" ? EditKind::kSeparateRows : EditKind::kSlip;
    for (const std::string_view replacement : rule.replacements) {
      // A slip is often made twice in a statement, once for the row and once for the column.
      std::map<std::tuple<Cursor, int, std::string_view>, Edit> repeats;
      for (Cursor at = file.begin; at < file.end; ++at) {
        const std::vector<Patch> patches = rewrite(outline, rule, replacement, at);
        if (patches.empty()) continue;
        edits.push_back({rule.cost, {at->line}, patches, kind});
        const std::tuple key(outline.statement_at(at).begin, at->depth,
                             rule.place == "value" ? at[-1].text : "");
        Edit& all =
            repeats.try_emplace(key, Edit{rule.cost + 1, {at->line}, {}, kind}).first->second;
        if (all.patches.empty() || all.patches.back().old.end() <= patches[0].old.begin()) {
          all.patches.insert(all.patches.end(), patches.begin(), patches.end());
        }
      }
      for (auto& [key, all] : repeats) edits.push_back(std::move(all));
    }
  }
}

}  // namespace mazejudge::edits
