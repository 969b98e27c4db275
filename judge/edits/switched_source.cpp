#include "judge/edits/switched_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::edits {
namespace {

using Form = Site::Form;
using Role = Statement::Role;

void add_values(Range value, std::vector<Site>& sites) {
  if (*value.begin == "{") {
    for (const Range part : split_at({value.begin + 1, value.end - 1}, ","))
      add_values(part, sites);
  } else if (value.begin->kind != Kind::kString && *value.begin != "[") {
    sites.push_back({value, Form::kValue});
  }
}

/// Lets a compiler that follows the flow accept any choice of edits.
std::vector<Patch> prepare(const Outline& outline) {
  const Grammar& grammar = outline.grammar;
  std::vector<Patch> patches;
  if (!grammar.checks_flow) return patches;
  for (const Variable& variable : outline.variables) {
    if (!variable.is_unset) continue;
    const bool is_primitive =
        variable.rank == 0 && variable.type.has("int long short byte char float double boolean");
    const Cursor last = variable.ready - 1;
    patches.push_back({last->text, fmt::format("{} = {}", last->text,
                                               !is_primitive                  ? "null"
                                               : variable.type.has("boolean") ? "false"
                                                                              : "0")});
  }
  for (const Statement& function : outline.statements) {
    const bool has_value = std::any_of(function.begin, function.end, [](const Lexeme& one) {
      return one == "return" && (&one)[1] != ";";
    });
    if (function.role != Role::kFunction || !has_value ||
        Range{function.begin, function.body}.has("void"))
      continue;
    patches.push_back({function.body->text, "{ if (true) {"});
    patches.push_back({function.end[-1].text, "} throw new Error(); }"});
  }
  std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.old.data(); });
  return patches;
}

/// Makes every loop count its steps, in macros too. No line moves.
std::string with_counters(std::string_view source, const Grammar& grammar) {
  const std::vector<Lexeme> lexemes = lex(source, grammar.syntax);
  std::vector<Patch> patches;
  for (Cursor at = &lexemes[kMargin]; !at->text.empty(); ++at) {
    for (const auto& [old, text] : grammar.respellings) {
      if (at->text != old.substr(0, old.find('.'))) continue;
      const std::string_view found = source.substr(at->text.data() - source.data(), old.size());
      if (found == old) patches.push_back({found, std::string(text)});
    }
    if ((*at != "for" && *at != "while") || at[1] != "(") continue;
    Cursor close = at + 2;
    for (int depth = 1; !close->text.empty() && (depth += (*close == "(") - (*close == ")")) > 0;)
      ++close;
    if (close->text.empty()) break;
    if (*at == "while")
      patches.push_back({at[1].text, fmt::format("({}step() || (", grammar.prefix)});
    patches.push_back({close->text, *at == "while"
                                        ? "))"
                                        : fmt::format(") if ({}step()); else ", grammar.prefix)});
  }
  std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.old.data(); });
  return patched(source, patches);
}

}  // namespace

std::vector<Site> find_sites(const Outline& outline) {
  std::vector<Site> sites;
  for (const Variable& variable : outline.variables) {
    const Range value = variable.value;
    if (value.begin == value.end || variable.type.begin == nullptr) continue;
    const bool must_be_constant = std::ranges::any_of(variable.uses, [&](Cursor use) {
      return outline.declares(use) || use[-1] == "case" || outline.statement_at(use).has("const");
    });
    if ((must_be_constant && variable.type.has("const final")) || variable.type.has("constexpr"))
      continue;
    if (!outline.grammar.constant_globals ||
        outline.statement_at(variable.name).function() != nullptr) {
      if (!outline.grammar.constant_globals || !variable.type.has("static"))
        add_values(value, sites);
    } else {
      sites.push_back({value, Form::kConstant, variable.name});
    }
  }
  for (const Statement& statement : outline.statements) {
    if (statement.condition.begin != statement.condition.end) {
      for (const Range clause : clauses_of(statement.condition))
        sites.push_back({clause, Form::kCondition});
      sites.push_back({statement.condition, Form::kCondition});
    }
    // The values with which a constructor starts its members.
    for (Cursor at = statement.begin; statement.role == Role::kFunction && at < statement.body;
         at = skip(at)) {
      if (*at == "(" && at->partner > 1 && is_listed(at[-2].text, ": ,") && at[-3] == ")")
        add_values({at + 1, at + at->partner}, sites);
    }
    if (!outline.is_code(statement) || statement.is_continuation()) continue;

    // A declaration is copied with all that it reaches.
    if (statement.role != Role::kDeclaration)
      sites.push_back({{statement.begin, last_part(statement).end}, Form::kStatements});
    sites.push_back({{statement.begin, statement.parent->children.back()->end}, Form::kStatements});
  }
  std::ranges::stable_sort(sites, {}, [](const Site& site) { return site.end - site.begin; });
  return sites;
}

std::vector<const Site*> sites_of(const Edit& edit, const std::vector<Site>& sites) {
  std::vector<const Site*> found;
  for (const Patch& patch : edit.patches) {
    if (!found.empty() && is_within(patch.old, found.back()->text())) continue;
    const auto site = std::ranges::find_if(
        sites, [&](const Site& one) { return is_within(patch.old, one.text()); });
    if (site == sites.end()) return {};
    std::erase_if(found, [&](const Site* inner) { return site->holds(inner->begin); });
    found.push_back(&*site);
  }
  return found;
}

SwitchedSource::SwitchedSource(const Outline& outline, const std::vector<Site>& sites,
                               const Edits& edits, const std::vector<int>& chosen)
    : outline_(outline), edits_(edits), preparations_(prepare(outline)) {
  std::map<const Site*, std::vector<int>> edits_by_site;
  for (const int edit : chosen) {
    for (const Site* site : sites_of(edits[edit], sites)) edits_by_site[site].push_back(edit);
  }
  for (auto& [site, held] : edits_by_site) switches_.push_back({site, std::move(held)});
  std::ranges::sort(switches_, [](const Switch& a, const Switch& b) {
    return std::pair(a.site->begin, b.site) < std::pair(b.site->begin, a.site);
  });

  Cursor code = outline.statements[0].begin;
  while (code->in_directive || code->conditional) ++code;
  std::string_view rest = outline.source;
  if (!outline.grammar.prelude.empty() && !code->text.empty()) {
    write({rest.begin(), code->text.begin()});
    write(resource("judge/edits/assets/" + std::string(outline.grammar.prelude)));
    rest = {code->text.begin(), rest.end()};
  }
  write_original(rest);
  for (const auto& [site, held] : switches_) {
    if (site->form != Form::kConstant) continue;
    const std::string_view name = site->name->text;
    write(
        fmt::format("\n__attribute__((constructor)) static void mazejudge_set_{}(void) {{", name));
    for (const int edit : held) {
      write_copy(edit,
                 fmt::format("if (mazejudge_at({}) == {}) {{ __typeof__({}) mazejudge_copy = ",
                             site->begin->line, edit + 1, name),
                 *site,
                 fmt::format("; __builtin_memcpy(&{0}, &mazejudge_copy, sizeof {0}); }}", name));
    }
    write("}\n");
  }
  text_ = with_counters(text_, outline.grammar);
}

void SwitchedSource::write(std::string_view text) {
  text_ += text;
  line_ += static_cast<int>(std::ranges::count(text, '\n'));
}

void SwitchedSource::write_original(std::string_view part) {
  while (next_switch_ < switches_.size() && is_within(switches_[next_switch_].site->text(), part)) {
    const Switch& inner = switches_[next_switch_++];
    if (inner.site->form == Form::kConstant) continue;
    write(patched({part.begin(), inner.site->text().begin()}, preparations_));
    write_switch(inner);
    part = {inner.site->text().end(), part.end()};
  }
  write(patched(part, preparations_));
}

void SwitchedSource::write_copy(int edit, std::string_view before, const Site& site,
                                std::string_view after) {
  write("\n");
  const int first = line_;
  write(fmt::format("{}{}{}", before, patched(site.text(), edits_[edit].patches), after));
  lines_.push_back({first, line_, {edit}});
  write("\n");
}

void SwitchedSource::write_switch(const Switch& one) {
  const Site& site = *one.site;
  const std::string_view prefix = outline_.grammar.prefix;
  const bool is_expression = site.form != Form::kStatements;
  const std::string_view open = !is_expression ? "{" : site.form == Form::kCondition ? "!!(" : "(";
  write(is_expression ? "\n(" : "\n{");
  const int first = line_;
  for (const int edit : one.edits) {
    const std::string test = edit == one.edits[0]
                                 ? fmt::format("{}at({}) == {}", prefix, site.begin->line, edit + 1)
                                 : fmt::format("{}edit == {}", prefix, edit + 1);
    write_copy(edit,
               is_expression ? fmt::format("{} ? {}", test, open) : fmt::format("if ({}) {{", test),
               site, is_expression ? ") :" : "} else");
  }
  write(open);
  write_original(site.text());
  write(is_expression ? "))" : "}}");
  lines_.push_back({first, line_, one.edits, true});
  write("\n");
}

std::set<int> SwitchedSource::blamed_by(std::string_view errors, bool whole_sites) const {
  std::set<int> blamed;
  std::set<int> echoes;
  for (const std::string_view message : split(errors, '\n')) {
    const auto says = [&](std::string_view words) { return message.find(words) != message.npos; };
    const bool is_blame = says(": error: ") || says("required from") || says("in expansion of");
    if (!is_blame || message.starts_with('/')) continue;
    const int line = std::atoi(std::string(message.substr(message.find(':') + 1, 9)).c_str());
    const auto found = std::ranges::find_if(lines_, [&](const Lines& lines) {
      return lines.first <= line && line <= lines.last && (lines.is_site || !whole_sites);
    });
    if (found == lines_.end()) continue;
    // An error in one declaration hides its names from all the copies that follow.
    (says("declared") ? echoes : blamed).insert(found->edits.begin(), found->edits.end());
  }
  return blamed.empty() ? echoes : blamed;
}

}  // namespace mazejudge::edits
