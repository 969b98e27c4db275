// Moves, drops and adds whole statements, and the clauses of conditions.
#include <fmt/core.h>

#include "judge/edits/edit.hpp"

namespace mazejudge::edits {
namespace {

using Role = Statement::Role;

constexpr std::string_view kLogic = "&& || and or";
constexpr int kMostMoved = 6;

bool is_jump(const Statement& statement) {
  return is_listed(statement.begin->text, "return break continue throw");
}

Range whole(const Statement& statement) { return {statement.begin, last_part(statement).end}; }

class Proposer {
 public:
  Proposer(const Outline& outline, Edits& edits)
      : outline_(outline), grammar_(outline.grammar), edits_(edits) {}

  void visit(const Statement& statement) {
    if (statement.condition.begin != statement.condition.end) change_clauses(statement);
    if (!outline_.is_code(statement)) return;
    const bool is_label = statement.end[-1] == ":";
    if (statement.role == Role::kSimple && !is_label) {
      add(is_jump(statement) ? 3 : 4, statement, statement.text(),
          std::string(grammar_.empty_statement));
      restore_skip(statement);
    }
    if (!is_label) swap_with_next(statement);
    if (statement.role != Role::kControl || statement.children.empty())
      return restore_pop(statement);

    restore_mark(statement);
    restore_ending(statement);
    move_in(statement);
    move_out(statement);
  }

 private:
  void add(int cost, const Range& blamed, std::string_view old, std::string text) {
    edits_.push_back({cost, {blamed.begin->line}, {{old, std::move(text)}}});
  }

  /// A clause is negated, or dropped.
  void change_clauses(const Statement& statement) {
    for (const Range clause : clauses_of(statement.condition)) {
      if (!is_listed(clause.begin->text, "! not") && !clause.has("== != < <= > >=")) {
        add(2, clause, clause.text(), fmt::format("{}({})", grammar_.negation, clause.text()));
      }
      if (is_listed(clause.begin[-1].text, kLogic)) {
        add(5, clause, Range{clause.begin - 1, clause.end}.text(), "");
      } else if (is_listed(clause.end->text, kLogic)) {
        add(5, clause, Range{clause.begin, clause.end + 1}.text(), "");
      }
    }
  }

  void swap_with_next(const Statement& first) {
    const Statement* second = last_part(first).next;
    if (first.is_continuation() || second == nullptr || is_jump(*second) ||
        first.role == Role::kDeclaration || second->role == Role::kDeclaration)
      return;
    const std::string_view a = whole(first).text();
    const std::string_view b = whole(*second).text();
    edits_.push_back(
        {4, {first.begin->line, second->begin->line}, {{a, std::string(b)}, {b, std::string(a)}}});
  }

  /// Adds a statement beside another, in the same block.
  void insert(int cost, const Statement& beside, std::string_view text, bool before = false) {
    std::string old(beside.text());
    const std::string gap =
        grammar_.syntax.indented ? '\n' + std::string(indentation(outline_, beside.begin)) : " ";
    const std::string added = std::string(text) + (grammar_.syntax.indented ? "" : ";");
    const std::string both = before ? added + gap + old : old + gap + added;
    const bool needs_braces = !grammar_.syntax.indented && *beside.parent->body != "{";
    edits_.push_back({cost,
                      {before ? beside.begin->line : beside.end[-1].line},
                      {{beside.text(), needs_braces ? "{ " + both + " }" : both}}});
  }

  /// The front of a queue is read, and never taken off.
  void restore_pop(const Statement& statement) {
    for (Cursor at = statement.begin; at < statement.end; ++at) {
      if (*at != "front" || !is_member(at) || outline_.statements[0].has("pop pop_front")) continue;
      const bool is_deque = outline_.statements[0].has("deque list");
      return insert(2, statement, fmt::format("{}.pop{}()", at[-2].text, is_deque ? "_front" : ""));
    }
  }

  /// An entry of a table is tested, and never set.
  void restore_mark(const Statement& test) {
    if (test.is_loop() || !test.in_loop()) return;
    const Statement& first = *test.children[0];
    for (Cursor at = test.condition.begin; at < test.condition.end; ++at) {
      const Variable* table = outline_.variable_at(at);
      if (table == nullptr || indexes_after(at) == 0 || indexes_after(at) != table->rank) continue;
      if (!table->is_number && table->element != "boolean") continue;
      const std::string mark =
          fmt::format("{} = {}", Range{at, operand_end(at)}.text(),
                      table->is_number && grammar_.checks_flow ? "1" : grammar_.truth);
      if (!is_jump(first)) insert(5, first, mark, true);
      if (is_jump(first) && &last_part(test) == &test) insert(5, test, mark);
    }
  }

  /// An item is marked as a loop takes it, and is not passed over when it comes again.
  void restore_skip(const Statement& mark) {
    const Range target{mark.begin, operand_end(mark.begin)};
    if (!mark.parent->is_loop() || target.begin == target.end) return;
    std::string test;
    if (target.end[-1] == "]" && *target.end == "=" &&
        is_listed(target.end[1].text, "true True 1")) {
      test = fmt::format("{} == {}", target.text(), target.end[1].text);
    } else if (grammar_.syntax.indented && mark.begin[2] == "add") {
      test = fmt::format("{} in {}", Range{mark.begin + 3, target.end}.text(), mark.begin->text);
    } else {
      return;
    }
    insert(2, mark, fmt::format("if ({}){} continue", test, grammar_.syntax.indented ? ":" : ""),
           true);
  }

  /// A block ends without its `break` or `return`, or without a step of its loop's counter.
  void restore_ending(const Statement& block) {
    const Statement& last = *block.children.back();
    const Statement* function = block.function();
    const bool returns_nothing =
        grammar_.syntax.indented ||
        (function != nullptr && Range{function->begin, function->body}.has("void"));
    const std::string leave = function == nullptr ? "exit()"
                              : returns_nothing   ? "return"
                                                  : "return 0";
    if (*last.begin == "break") {
      add(3, last, last.begin->text, leave);
    } else if (!is_jump(last) && !block.is_loop()) {
      insert(4, last, leave);
      if (block.in_loop()) insert(4, last, "break");
    }
    const Statement* loop = &block;
    while (loop != nullptr && *loop->begin != "while") loop = loop->parent;
    if (is_jump(last) || loop == nullptr) return;
    for (Cursor at = loop->condition.begin; at < loop->condition.end; ++at) {
      const Variable* counter = outline_.variable_at(at);
      if (counter == nullptr || !counter->gives_number(0) || counter->type.has("const")) continue;
      insert(4, last, fmt::format("{} += 1", at->text));
    }
  }

  /// Shifts the lines, so that the first is indented like `model`.
  void indent(Range moved, Cursor model, int cost) {
    Edit edit{cost, {moved.begin->line}};
    const std::size_t old_size = indentation(outline_, moved.begin).size();
    for (Cursor at = moved.begin; at < moved.end; ++at) {
      if (at[-1] != "\n") continue;
      edit.patches.push_back({indentation(outline_, at).substr(0, old_size),
                              std::string(indentation(outline_, model))});
    }
    if (!edit.patches.empty() && model[-1] == "\n") edits_.push_back(std::move(edit));
  }

  /// What follows a block belongs in it.
  void move_in(const Statement& block) {
    const Statement& last = *block.children.back();
    const Statement* outer = &block;
    while (outer->next == nullptr && outer->parent->role == Role::kControl &&
           (grammar_.syntax.indented || *outer->parent->body != "{")) {
      outer = outer->parent;
    }
    const Statement* moved = outer->next;
    if (moved == nullptr || moved->is_continuation()) return;
    if (*last.begin == ";" && last.begin == block.body) {
      const Range both{last.begin, last_part(*moved).end};
      return add(1, last, both.text(), std::string(both.text().substr(1)));
    }
    for (int count = 0; moved != nullptr && count < kMostMoved; ++count, moved = moved->next) {
      moved = &last_part(*moved);
      const Range added{outer->next->begin, moved->end};
      if (grammar_.syntax.indented) {
        indent(added, last.begin, count == 0 ? 3 : 4);
      } else if (moved->role == Role::kDeclaration || is_jump(last)) {
        return;
      } else if (*block.body != "{") {
        const Range all{block.body, added.end};
        add(2, block, all.text(), fmt::format("{{ {} }}", all.text()));
        edits_.back().lines.push_back(added.begin->line);
      } else if (count == 0 && outer == &block) {
        add(4, added, Range{block.end - 1, added.end}.text(), fmt::format("{} }}", added.text()));
      }
    }
  }

  /// The end of a block belongs after it.
  void move_out(const Statement& block) {
    if (&last_part(block) != &block || block.children.size() < 2) return;
    for (std::size_t count = 1; count < block.children.size() && count <= 3; ++count) {
      const Statement& first = *block.children[block.children.size() - count];
      const Range moved{first.begin, block.children.back()->end};
      if (first.is_continuation()) continue;
      if (grammar_.syntax.indented) {
        for (const Statement* outer = &block; outer->role == Role::kControl;
             outer = outer->parent) {
          indent(moved, outer->begin, count == 1 && outer == &block ? 2 : 3);
          if (outer->next != nullptr) break;
        }
        continue;
      }
      for (Cursor at = moved.begin; at < moved.end; ++at) {
        const Variable* used = outline_.variable_at(at);
        if (used != nullptr && block.holds(used->name) && !moved.holds(used->name)) return;
      }
      const bool strands = block.is_loop() && !block.in_loop() && moved.has("break continue");
      if (strands || (is_jump(*block.children.back()) && block.next != nullptr) ||
          *block.begin == "do")
        return;
      add(3 + (count > 1), moved, Range{moved.begin, block.end}.text(),
          fmt::format("}} {}", moved.text()));
    }
  }

  const Outline& outline_;
  const Grammar& grammar_;
  Edits& edits_;
};

}  // namespace

std::vector<Range> clauses_of(Range condition) {
  std::vector<Range> clauses;
  for (const Range clause : split_at(condition, kLogic)) {
    clauses.push_back(clause);
    if (*clause.begin != "(" || skip(clause.begin) != clause.end || !clause.has(kLogic)) continue;
    for (const Range inner : clauses_of({clause.begin + 1, clause.end - 1}))
      clauses.push_back(inner);
  }
  return clauses;
}

void propose_statements(const Outline& outline, Edits& edits) {
  Proposer proposer(outline, edits);
  for (const Statement& statement : outline.statements) proposer.visit(statement);
}

}  // namespace mazejudge::edits
