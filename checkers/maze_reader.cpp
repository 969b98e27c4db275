#include "checkers/maze_reader.hpp"

#include <algorithm>
#include <array>

#include "checkers/maze_writer.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

/// Reads tokens as scanf would, and watches the lines only to catch a grid of the wrong shape.
class InputReader {
 public:
  InputReader(const Rules& rules, TextView text)
      : rules_(rules),
        format_(rules.format),
        symbols_(symbols_of(rules)),
        end_(text.end),
        tokens_(text) {
    if (is_utf16(text)) fail(text.begin, "the file is in UTF-16; save it as UTF-8");
    symbol_of_byte_.fill(kSymbolCount);
    for (std::uint8_t symbol = 0; symbol < kSymbolCount; ++symbol) {
      if (symbols_[symbol].size() == 1) symbol_of_byte_[symbols_[symbol][0] & 0xFF] = symbol;
    }
  }

  Mazes read() {
    const bool has_count = format_.cases == Cases::kCounted;
    const std::size_t count = has_count ? read_number("the number of cases", 1, kMaxCases) : 1;
    Mazes mazes;
    while (mazes.size() < count || has_another_case()) {
      if (mazes.size() == static_cast<std::size_t>(kMaxCases)) {
        fail(tokens_.peek().begin, "more than the limit of " + counted(kMaxCases, "case"));
      }
      read_case();
      if (format_.cases == Cases::kOne) expect_end(last_part());
      shape_ = {};
      if (maze_.start != kNowhere && !maze_.is_open(maze_.start)) {
        fail(start_place_, "the start is a wall");
      }
      mazes.push_back(std::move(maze_));
    }
    if (format_.cases == Cases::kUntilZeros) read_zeros();
    expect_end(has_count ? counted(count, "case") : "the line of zeros");
    return mazes;
  }

 private:
  /// How the grid being read lies in lines.
  struct Shape {
    bool in_lines = false;  ///< The grid starts a line, so its rows are probably lines.
    int lines = 0;
    bool some_row_is_split = false;
    bool some_row_runs_on = false;
    const char* odd_row = nullptr;  ///< The first row that is not exactly one line.
    int odd_row_number = 0;
  };

  /// A row of the wrong length shifts all that follows, so it is the likelier cause.
  [[noreturn]] void fail(const char* place, const std::string& cause) const {
    if (shape_.odd_row != nullptr) fail_on_odd_row();
    throw InputError(tokens_.place_of(place) + ": " + cause);
  }

  [[noreturn]] void fail_on_odd_row() const {
    const char* const row = shape_.odd_row;
    Tokens line = tokens_;
    line.move_to(row);
    const std::int64_t cells = format_.spaced
                                   ? line.count_on_line()
                                   : std::count_if(row, std::find_if(row, end_, ends_line),
                                                   [](char byte) { return !is_blank(byte); });
    const std::string first = format_.columns_first ? "columns" : "rows";
    throw InputError(tokens_.place_of(row) + ": row " + std::to_string(shape_.odd_row_number) +
                     " has " + counted(cells, "cell") + ", but the maze has " +
                     counted(maze_.columns, "column") +
                     (cells == maze_.rows ? "; the number of " + first + " comes first" : ""));
  }

  [[noreturn]] void fail_expecting(const std::string& wanted, Token found) const {
    fail(found.begin, "expected " + wanted + ", found " +
                          (found.empty() ? "the end of the input" : quote(found)));
  }

  void expect_end(const std::string& after) const {
    if (tokens_.peek().empty()) return;
    fail_expecting("the end of the input after " + after, tokens_.peek());
  }

  std::string last_part() const {
    if (format_.grid && format_.query != QueryPlace::kAfterGrid) return "the last row";
    if (format_.query == QueryPlace::kNone) return "the size";
    return rules_.search.has_target ? "the start and the target" : "the start";
  }

  static bool is_zero(Token token) { return token.end - token.begin == 1 && *token.begin == '0'; }

  bool has_another_case() const {
    if (format_.cases != Cases::kUntilEnd && format_.cases != Cases::kUntilZeros) return false;
    const Token next = tokens_.peek();
    return !next.empty() && !(format_.cases == Cases::kUntilZeros && is_zero(next));
  }

  void read_zeros() {
    const int zeros = numbers_on_size_line(rules_);
    for (int i = 0; i < zeros; ++i) {
      const Token token = tokens_.next();
      if (!is_zero(token)) fail_expecting("a last line of " + counted(zeros, "zero"), token);
    }
  }

  int read_number(const std::string& name, std::int64_t least, std::int64_t most) {
    const Token token = tokens_.next();
    std::int64_t value = 0;
    if (!token.to_integer(value)) fail_expecting(name, token);
    if (value < least || value > most) {
      fail(token.begin, name + " must be from " + std::to_string(least) + " to " +
                            std::to_string(most) + ", not " + quote(token));
    }
    return static_cast<int>(value);
  }

  void read_case() {
    maze_ = {0, 0, {}, kNowhere, kNowhere};
    const QueryPlace query = format_.query;
    read_size();
    if (query == QueryPlace::kBeforeGrid || query == QueryPlace::kWithSize) read_query();
    if (query == QueryPlace::kNone || query == QueryPlace::kMarked) {
      start_place_ = tokens_.peek().begin;
    }
    if (format_.grid) {
      read_grid();
    } else {
      maze_.walls.resize(maze_.index({maze_.rows, 0}));
    }
    if (query == QueryPlace::kAfterGrid) read_query();
    if (query == QueryPlace::kNone) take_corners();
    if (query == QueryPlace::kMarked) expect_marks();
  }

  void read_size() {
    const char* const place = tokens_.peek().begin;
    const auto side = [this](const std::string& name) { return read_number(name, 1, kMaxCells); };
    if (!format_.size_line) {
      maze_.rows = rules_.promises.max_rows;
      maze_.columns = rules_.promises.max_columns;
    } else if (format_.one_size) {
      maze_.rows = maze_.columns = side("the size");
    } else {
      if (format_.columns_first) maze_.columns = side("the number of columns");
      maze_.rows = side("the number of rows");
      if (!format_.columns_first) maze_.columns = side("the number of columns");
    }
    const std::int64_t cells = std::int64_t{maze_.rows} * maze_.columns;
    if (cells_so_far_ + cells > kMaxCells) {
      fail(place, std::to_string(maze_.rows) + "x" + std::to_string(maze_.columns) +
                      (cells_so_far_ > 0 ? ", with the cases before it," : "") +
                      " is more than the limit of " + counted(kMaxCells, "cell"));
    }
    cells_so_far_ += cells;
  }

  Cell read_place(const std::string& name) {
    const int base = format_.index_base;
    const int row = read_number("the " + name + "'s row", base, maze_.rows - 1 + base);
    const int column = read_number("the " + name + "'s column", base, maze_.columns - 1 + base);
    return {row - base, column - base};
  }

  void read_query() {
    const bool has_target = rules_.search.has_target;
    if (has_target && format_.target_first) maze_.target = read_place("target");
    start_place_ = tokens_.peek().begin;
    maze_.start = read_place("start");
    if (has_target && !format_.target_first) maze_.target = read_place("target");
  }

  void take_corners() {
    const int inset = format_.corner_inset;
    if (std::min(maze_.rows, maze_.columns) <= 2 * inset) {
      fail(start_place_, "the maze has no cell inside its border");
    }
    maze_.start = {inset, inset};
    if (!rules_.search.has_target) return;
    maze_.target = {maze_.rows - 1 - inset, maze_.columns - 1 - inset};
  }

  void expect_marks() const {
    if (maze_.start == kNowhere && !rules_.search.many_starts) {
      fail(start_place_, "no cell is marked " + format_.start + " as the start");
    }
    if (maze_.target == kNowhere && rules_.search.has_target) {
      fail(start_place_, "no cell is marked " + format_.target + " as the target");
    }
  }

  void take_mark(int symbol, Cell cell, const char* place) {
    Cell& end = symbol == kStartSymbol ? maze_.start : maze_.target;
    if (end == kNowhere) {
      end = cell;
    } else if (symbol == kStartSymbol && rules_.search.many_starts) {
      maze_.other_starts.push_back(cell);
    } else {
      fail(place, "a second cell is marked " + symbols_[symbol]);
    }
  }

  void read_grid() {
    // A cell takes a byte at least, so a short file with a huge size allocates little.
    maze_.walls.resize(std::min<std::int64_t>(std::int64_t{maze_.rows} * maze_.columns,
                                              end_ - tokens_.position()));
    const char* at = tokens_.position();
    shape_.in_lines = skip_blanks(at) || !format_.size_line;
    for (int row = 0; row < maze_.rows; ++row) at = read_row(row, at);
    tokens_.move_to(at);
    const bool ragged = shape_.some_row_is_split && shape_.some_row_runs_on;
    const bool transposed =
        shape_.lines == maze_.columns && std::min(maze_.rows, maze_.columns) > 1;
    if (shape_.odd_row != nullptr && (ragged || transposed)) fail_on_odd_row();
  }

  /// Returns where the next token starts.
  const char* read_row(int row, const char* at) {
    const char* const row_begin = at;
    const bool spaced = format_.spaced;
    std::uint8_t* const walls = maze_.walls.data() + maze_.index({row, 0});
    for (int column = 0, last = maze_.columns - 1; column <= last; ++column) {
      const char* const cell = at;
      if (at == end_) fail_on_cell(row, at);
      int symbol = symbol_of_byte_[*at++ & 0xFF];
      if (spaced && at != end_ && !is_blank(*at)) {
        at = std::find_if(at, end_, is_blank);
        symbol = static_cast<int>(
            std::find(symbols_.begin(), symbols_.end(), std::string(cell, at)) - symbols_.begin());
      }
      if (symbol == kSymbolCount) fail_on_cell(row, cell);
      if (symbol >= kStartSymbol) take_mark(symbol, {row, column}, cell);
      walls[column] = symbol == kWallSymbol;
      const bool line_ended = skip_blanks(at);
      shape_.lines += line_ended;
      if (line_ended == (column == last)) continue;
      (line_ended ? shape_.some_row_is_split : shape_.some_row_runs_on) = true;
      if (shape_.odd_row != nullptr || !shape_.in_lines) continue;
      shape_.odd_row = row_begin;
      shape_.odd_row_number = row + 1;
    }
    return at;
  }

  /// Returns whether a line ended on the way.
  bool skip_blanks(const char*& at) const {
    bool line_ended = false;
    for (; at != end_ && is_blank(*at); ++at) line_ended |= ends_line(*at);
    return line_ended || at == end_;
  }

  [[noreturn]] void fail_on_cell(int row, const char* at) {
    tokens_.move_to(at);
    const Token found = tokens_.next();
    const auto is_cell = [this](char byte) { return symbol_of_byte_[byte & 0xFF] != kSymbolCount; };
    const bool joined = !found.empty() && std::all_of(found.begin, found.end, is_cell);
    std::string choices;
    for (const std::string& symbol : symbols_) {
      if (!symbol.empty()) choices += (choices.empty() ? "" : " or ") + symbol;
    }
    fail_expecting("a cell (" + choices + (joined ? ", with a space after it" : "") + ") in row " +
                       std::to_string(row + 1) + " of " + std::to_string(maze_.rows),
                   found);
  }

  const Rules& rules_;
  const Format& format_;
  const Symbols symbols_;
  std::array<std::uint8_t, 256> symbol_of_byte_{};
  const char* const end_;
  Tokens tokens_;
  std::int64_t cells_so_far_ = 0;
  Maze maze_;
  const char* start_place_ = nullptr;
  Shape shape_;
};

}  // namespace

Mazes read_input(const Rules& rules, TextView text) { return InputReader(rules, text).read(); }

}  // namespace mazejudge
