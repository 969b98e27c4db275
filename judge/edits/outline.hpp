// The statements, conditions and variables of a source, as far as its tokens show them.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "judge/source/grammar.hpp"
#include "judge/source/lexer.hpp"

namespace mazejudge::edits {

using Kind = Lexeme::Kind;

struct Range {
  Cursor begin = nullptr;
  Cursor end = nullptr;

  bool holds(Cursor at) const { return begin <= at && at < end; }
  bool has(std::string_view words) const;
  /// Within the source, comments included.
  std::string_view text() const { return {begin->text.begin(), end[-1].text.end()}; }
};

/// The lexeme after this one, or after the bracket that matches it.
inline Cursor skip(Cursor at) { return at + (at->partner > 0 ? at->partner : 0) + 1; }

/// The parts between any of `separators` outside brackets. None is empty.
std::vector<Range> split_at(Range range, std::string_view separators);

struct Statement : Range {
  enum class Role { kSimple, kDeclaration, kControl, kFunction, kType, kFile };

  Role role = Role::kSimple;
  Cursor body = nullptr;  ///< Where its head ends, if it has children.
  Range condition;        ///< Of an `if` or a loop.
  const Statement* parent = nullptr;
  const Statement* next = nullptr;
  std::vector<Statement*> children;

  /// An `else` or the like, which is listed as the statement after its `if`.
  bool is_continuation() const { return is_listed(begin->text, "else elif catch except finally"); }
  /// A macro that is followed by a statement is taken for a loop.
  bool is_loop() const {
    return is_listed(begin->text, "for while do") ||
           (role == Role::kControl && begin->kind == Kind::kName);
  }
  bool in_loop() const { return parent != nullptr && (parent->is_loop() || parent->in_loop()); }
  /// The function that it is or stands in; null if there is none.
  const Statement* function() const;
};

/// The last of its `else` parts, or else itself.
inline const Statement& last_part(const Statement& statement) {
  const bool goes_on = statement.next != nullptr && statement.next->is_continuation();
  return goes_on ? last_part(*statement.next) : statement;
}

struct Variable {
  Cursor name = nullptr;     ///< Where it is declared or, failing that, first set.
  Range type;                ///< Empty where the language has none.
  std::string_view element;  ///< The last word of its type.
  Range scope;
  Range value;             ///< Its first value, if it has one.
  Cursor ready;            ///< It can be used from here on.
  bool is_number = false;  ///< Its elements, for a table.
  bool is_field = false;
  bool is_unset = false;   ///< A local that is declared without a value.
  int rank = 0;            ///< The most indexes that it is ever given.
  bool is_object = false;  ///< Has members.
  std::vector<Cursor> uses;

  /// Whether it gives a number when it has this many indexes.
  bool gives_number(int indexes) const {
    return is_number && indexes == rank && (rank > 0 || !is_object);
  }
};

class Outline {
 public:
  /// Takes any bytes, and gives keywords the kind of signs. `source` must outlive it.
  Outline(std::string_view source, const Grammar& grammar);
  Outline(const Outline&) = delete;

  /// The innermost statement that holds the lexeme.
  const Statement& statement_at(Cursor at) const { return *notes_[at - lexemes_.data()].statement; }
  /// What a name or a member refers to; null for anything else.
  const Variable* variable_at(Cursor at) const { return notes_[at - lexemes_.data()].variable; }
  /// Whether the lexeme belongs to a type, a declared name or its dimensions.
  bool declares(Cursor at) const { return notes_[at - lexemes_.data()].declares; }
  /// Whether the statement is run, as opposed to a global's or a member's declaration.
  bool is_code(const Statement& statement) const;

  std::string_view source;
  const Grammar& grammar;
  std::deque<Statement> statements;  ///< The file first, then each before its children.
  std::deque<Variable> variables;

 private:
  struct Note {
    const Statement* statement = nullptr;
    const Variable* variable = nullptr;
    bool declares = false;
  };

  Statement& open_statement(Cursor at, Statement& parent);
  void read_braced(Range range, Statement& parent, bool only_one);
  Cursor read_control(Statement& statement, Cursor limit);
  Cursor read_plain(Statement& statement, Cursor limit);
  Cursor read_indented(Cursor at, Statement& parent, int outer_indent);
  bool declare_typed(Range range, const Statement& statement, Range scope);
  void declare_typed(Statement& statement);
  void declare_untyped(const Statement& statement);
  void resolve(Cursor at);
  void mark_declaring(Range range);

  std::vector<Lexeme> lexemes_;
  std::vector<Note> notes_;
};

/// The blanks before a lexeme that starts its line.
std::string_view indentation(const Outline& outline, Cursor at);

/// How many indexes follow a name.
int indexes_after(Cursor name);

}  // namespace mazejudge::edits
