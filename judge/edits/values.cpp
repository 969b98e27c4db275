// Puts another variable, number or character in the place of one.
#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <span>

#include "judge/edits/edit.hpp"

namespace mazejudge::edits {
namespace {

constexpr std::size_t kMostCells = 60;

/// Whether one is easily written for the other, as `nx` for `x`, `sx` for `sy` or `n` for `m`.
bool are_alike(const Outline& outline, const Variable& a, const Variable& b) {
  const std::string_view x = a.name->text;
  const std::string_view y = b.name->text;
  const auto [x_rest, y_rest] = std::mismatch(x.begin(), x.end(), y.begin(), y.end());
  const bool differ_once =
      x.size() == y.size() && x_rest != x.end() && std::equal(x_rest + 1, x.end(), y_rest + 1);
  const bool are_neighbours = &outline.statement_at(a.name) == &outline.statement_at(b.name)
                                  ? std::abs(a.name - b.name) <= 6
                                  : std::abs(a.name->line - b.name->line) == 1;
  return (differ_once && (x.size() > 1 || std::abs(x[0] - y[0]) == 1)) || are_neighbours ||
         std::tolower(x.back()) == std::tolower(y.back()) || x.starts_with(y) || y.starts_with(x);
}

bool can_replace(const Outline& outline, Cursor at, const Variable& old, const Variable& other) {
  if (*other.name == at->text || (other.type.has("const final constexpr") && is_written(at))) {
    return false;
  }
  const bool is_typed = old.type.begin != nullptr;
  const Statement& home = outline.statement_at(other.name);
  if (is_member(at)) {
    if (!other.is_field) return false;
    if (is_typed && home.parent != outline.statement_at(old.name).parent) return false;
  } else {
    const bool is_set = other.ready <= at || home.function() != outline.statement_at(at).function();
    const bool is_in_scope = other.scope.holds(at) && (!other.is_field || old.is_field);
    if (!is_in_scope || !(is_typed ? other.ready <= at : is_set)) return false;
  }
  const int indexes = indexes_after(at);
  if (old.gives_number(indexes) && other.gives_number(indexes)) return true;
  if (old.rank != other.rank) return false;
  if (!is_typed) return old.rank > 0 || old.is_object == other.is_object;
  return old.element == other.element && old.type.has("<") == other.type.has("<") &&
         (!old.type.has("<") || old.type.text() == other.type.text());
}

void propose_variables(const Outline& outline, Cursor at, const Variable& old, Edits& edits) {
  for (const Variable& other : outline.variables) {
    if (!can_replace(outline, at, old, other)) continue;
    const int cost = are_alike(outline, old, other) ? 2 : 4;
    // A variable that is set and never read is likely the one that was meant.
    edits.push_back(
        {cost - (other.uses.size() < 2), {at->line}, {{at->text, std::string(other.name->text)}}});
  }
}

/// Two variables are each written for the other, as in `x < m && y < n`.
void propose_exchanges(const Outline& outline, Cursor at, const Variable& one, Edits& edits) {
  const Statement& statement = outline.statement_at(at);
  const Cursor end = statement.body != nullptr ? statement.body : statement.end;
  for (Cursor later = at + 1; later < end; ++later) {
    const Variable* other = outline.variable_at(later);
    if (other == nullptr || outline.declares(later) || !are_alike(outline, one, *other) ||
        !can_replace(outline, at, one, *other) || !can_replace(outline, later, *other, one)) {
      continue;
    }
    edits.push_back({2,
                     {at->line},
                     {{at->text, std::string(later->text)}, {later->text, std::string(at->text)}}});
  }
}

/// With its minus sign, if that stands alone.
Range signed_number(Cursor at) {
  return {at - (at[-1] == "-" && is_listed(at[-2].text, "( [ { , = == != < <= > >= return")),
          at + 1};
}

void propose_numbers(Cursor at, Edits& edits) {
  const Range number = signed_number(at);
  const long value = std::atol(std::string(number.text()).c_str());
  const auto propose = [&](int cost, long other) {
    const bool needs_brackets = other < 0 && is_listed(number.begin[-1].text, "+ -");
    // In C it would read whatever lies before the array, which may pass by luck.
    const bool is_bad_index = other < 0 && number.begin[-1] == "[" && at[1] == "]";
    if (other == value || needs_brackets || is_bad_index) return;
    edits.push_back({cost, {at->line}, {{number.text(), std::to_string(other)}}});
  };
  // A loop seldom starts below 0.
  const bool starts_loop = at[1] == ";" && at[-1].depth > 0 && is_listed(at[3].text, "< <=");
  for (const long other : {0, 1, -1}) propose(starts_loop && other < 0 ? 4 : 2, other);
  if (at->text.size() > 1) return;
  for (const long other : {value - 1, value + 1}) {
    if (std::abs(other) > 1) propose(std::abs(other) == 2 ? 3 : 2, other);
  }
  propose(4, 4);
  if (value == 4) propose(3, 8);
  if (number.begin[-1] == "=") propose(4, 1'000'000'000);
}

/// Both numbers of a pair such as `{0, 1}`, in a table of steps.
void propose_pairs(Cursor open, Edits& edits) {
  const std::vector<Range> parts = split_at({open + 1, open + open->partner}, ",");
  const auto is_step = [](Range part) { return is_listed(part.text(), "0 1 -1 +1"); };
  if (parts.size() != 2 || !is_step(parts[0]) || !is_step(parts[1])) return;
  for (const auto& [a, b] : {std::pair{"0", "1"}, {"1", "0"}, {"0", "-1"}, {"-1", "0"}}) {
    edits.push_back({3, {open->line}, {{parts[0].text(), a}, {parts[1].text(), b}}});
  }
}

/// Two letters are each in the other's place, in `"UDLR"` or `{'U', 'D', 'L', 'R'}`.
void propose_letter_swaps(Cursor at, Edits& edits) {
  std::vector<std::string_view> letters;
  for (const Lexeme& one : std::span(at, skip(at))) {
    if (one.kind != Kind::kCharacter && one.kind != Kind::kString) continue;
    if (&one != at && one.text.size() != 3) return;
    for (std::size_t i = 1; i + 1 < one.text.size(); ++i) letters.push_back(one.text.substr(i, 1));
  }
  const auto is_letter = [](std::string_view one) { return std::isalpha(one[0] & 0xFF) != 0; };
  if (letters.size() != 4 || !std::ranges::all_of(letters, is_letter)) return;
  for (auto a = letters.begin(); a != letters.end(); ++a) {
    for (auto b = a + 1; b != letters.end(); ++b) {
      edits.push_back({2, {at->line}, {{*a, std::string(*b)}, {*b, std::string(*a)}}});
    }
  }
}

/// A row and a column, as in `[x][y]` or `(x, y`, if they start here.
std::optional<std::pair<Range, Range>> cell_at(const Outline& outline, Cursor at) {
  const Range row{at, operand_end(at)};
  const bool is_index = at[-1] == "[" && *row.end == "]" && row.end[1] == "[";
  if (!is_index && !(is_listed(at[-1].text, "( {") && *row.end == ",")) return std::nullopt;
  const Cursor second = row.end + (is_index ? 2 : 1);
  const Range column{second, operand_end(second)};
  const bool is_cell = is_number(outline, row) && is_number(outline, column) &&
                       outline.variable_at(at) != nullptr &&
                       outline.variable_at(second) != nullptr &&
                       is_listed(column.end->text, "] ) } ,") && !outline.declares(at);
  return is_cell ? std::optional(std::pair(row, column)) : std::nullopt;
}

/// One cell is written for another that the program names, as `[x][y]` for `[nx][ny]`.
void propose_cells(const Outline& outline, Edits& edits) {
  std::vector<std::pair<Range, Range>> cells;
  const Range file = outline.statements[0];
  for (Cursor at = file.begin; at < file.end; ++at) {
    if (const auto cell = cell_at(outline, at); cell && cells.size() < kMostCells)
      cells.push_back(*cell);
  }
  // Two numbers that are declared side by side may be a cell too.
  std::vector<std::pair<Range, Range>> known = cells;
  for (std::size_t i = 1; i < outline.variables.size() && known.size() < 2 * kMostCells; ++i) {
    const Variable& a = outline.variables[i - 1];
    const Variable& b = outline.variables[i];
    if (a.gives_number(0) && b.gives_number(0) && !b.is_field && a.name < b.name &&
        a.name->line == b.name->line) {
      known.push_back({{a.name, a.name + 1}, {b.name, b.name + 1}});
    }
  }
  for (const auto& [row, column] : cells) {
    const auto is_unknown = [&, at = row.begin](const Lexeme& name) {
      const Variable* used = is_member(&name) ? nullptr : outline.variable_at(&name);
      return used != nullptr &&
             (!used->scope.holds(at) || (used->ready > at && used->type.begin != nullptr));
    };
    for (const auto& [new_row, new_column] : known) {
      if (std::any_of(new_row.begin, new_column.end, is_unknown)) continue;
      edits.push_back({3,
                       {row.begin->line},
                       {{row.text(), std::string(new_row.text())},
                        {column.text(), std::string(new_column.text())}}});
    }
  }
}

void propose_characters(Cursor at, std::string_view symbols, Edits& edits) {
  const auto propose = [&](std::string text) {
    edits.push_back({2, {at->line}, {{at->text, std::move(text)}}});
  };
  for (const char symbol : symbols) propose({at->text[0], symbol, at->text[0]});
  if (std::isdigit(static_cast<unsigned char>(at->text[1]))) propose({at->text[1]});
}

}  // namespace

void propose_values(const Outline& outline, std::string_view symbols, Edits& edits) {
  propose_cells(outline, edits);
  const Range file = outline.statements[0];
  for (Cursor at = file.begin; at < file.end; ++at) {
    if (at->in_directive || outline.declares(at)) continue;
    const Variable* variable = outline.variable_at(at);
    if (variable != nullptr && at[1] != "(") {
      propose_variables(outline, at, *variable, edits);
      propose_exchanges(outline, at, *variable, edits);
    }
    if (at->kind == Kind::kNumber) propose_numbers(at, edits);
    if (at->partner > 0) propose_pairs(at, edits);
    if (at[-1] == "=" || at[-1] == "]") propose_letter_swaps(at, edits);
    const bool is_quoted = at->kind == Kind::kCharacter || at->kind == Kind::kString;
    if (is_quoted && at->text.size() == 3 && is_listed(at[-1].text, "== != - =")) {
      propose_characters(at, symbols, edits);
    }
  }
}

}  // namespace mazejudge::edits
