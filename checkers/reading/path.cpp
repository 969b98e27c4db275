// Answers that are a path, as letters or as cells in any notation, with or without its length.
#include <algorithm>
#include <tuple>

#include "checkers/maze_reader.hpp"
#include "checkers/reading/distance.hpp"
#include "checkers/reading/tasks.hpp"
#include "checkers/reading/vocabulary.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

/// As between the two numbers of "4 3", "(4, 3)", "[4][3]" or "x=4 y=3".
bool joins_coordinates(std::string_view gap) {
  if (gap.size() > 12 || first_line(gap) != gap) return false;
  if (has_letter(gap)) return gap.find_first_of("([>") == std::string_view::npos;
  return has_only(gap, " \t,;") || gap == "][";
}

/// Splits the cells of an output into runs that are written alike, and keeps the likeliest path.
class PathFinder {
 public:
  PathFinder(const std::vector<Cell>& moves, const Answer& distance, Value cells, std::string start)
      : moves_(moves), distance_(distance), cells_(cells), start_(std::move(start)) {}

  void take(const Number& number) {
    if (number.text.data() == distance_.text.data()) {
      close_run();
      run_ = {};
      row_.reset();
    } else if (row_) {
      add_cell(*row_, number.value, number.label);
      row_.reset();
    } else {
      gap_ += without_blanks(number.before);
      const bool before_distance =
          number.after.data() + number.after.size() == distance_.text.data();
      if (number.next && !before_distance && joins_coordinates(number.after)) row_ = number.value;
    }
  }

  /// A line for each cell.
  std::string finish() {
    close_run();
    return best_.lines.empty() ? last_cell_ : best_.lines;
  }

 private:
  struct Run {
    std::string lines;
    Value cells = 0;
    std::string joint;
    bool is_walk = true;    ///< Each cell is a move from the one before.
    bool is_trace = false;  ///< Its label says that it is not the answer.
  };

  void add_cell(Value row, Value column, std::string_view label) {
    std::string cell = std::to_string(row) + ' ' + std::to_string(column) + '\n';
    if (run_.cells > 1 && gap_ != run_.joint) {
      // The cell at which the notation changes may belong to either run.
      close_run();
      run_ = {last_cell_, 1};
    }
    if (run_.cells > 0) {
      run_.is_walk &= std::ranges::any_of(moves_, [&](Cell move) {
        // A path that is printed backwards is still the answer.
        return (row - last_row_ == move.row && column - last_column_ == move.column) ||
               (last_row_ - row == move.row && last_column_ - column == move.column);
      });
    }
    if (run_.cells < 2) run_.is_trace = mentions(normalised(label), kStatisticWords);
    last_row_ = row;
    last_column_ = column;
    run_.joint = std::move(gap_);
    gap_.clear();
    run_.lines += cell;
    ++run_.cells;
    last_cell_ = std::move(cell);
  }

  auto rank(const Run& run) const {
    return std::tuple(run.cells == cells_ && run.lines.starts_with(start_),
                      !has_letter(run.joint) || run.cells > 2, run.cells);
  }

  void close_run() {
    const bool is_sentence = run_.cells == 2 && cells_ != 2 && has_letter(run_.joint);
    if (run_.cells == 1) run_.joint.clear();
    // Of two paths the later is the answer, even if the earlier looks better.
    const bool is_path = run_.cells > 2 && run_.is_walk && !run_.is_trace;
    if (is_path || (run_.cells > 0 && !is_sentence && rank(run_) >= rank(best_))) best_ = run_;
  }

  const std::vector<Cell>& moves_;
  Answer distance_;
  Value cells_;
  std::string start_;
  std::optional<Value> row_;
  std::string gap_;
  std::string last_cell_;
  Value last_row_ = 0;
  Value last_column_ = 0;
  Run run_;
  Run best_;
};

std::string cells_in(std::string_view text, const Answer& length, const Rules& rules, Cell start) {
  const Format& format = rules.format;
  PathFinder finder(rules.search.moves, length,
                    length.value + (format.answer != AnswerForm::kCells),
                    std::to_string(start.row + format.index_base) + ' ' +
                        std::to_string(start.column + format.index_base) + '\n');
  for_each_number(text, [&](const Number& number) { finder.take(number); });
  return finder.finish();
}

/// The letters that end a line, perhaps with spaces or arrows between. Nothing if two lines differ.
std::optional<std::string> letters_in(std::string_view text, const std::string& letters) {
  std::string word;
  while (!text.empty()) {
    const std::string_view line = take_until(text, "\n");
    const std::size_t begin = line.find_last_not_of(letters + " \t\r,.->") + 1;
    std::string found(line.substr(begin));
    const bool ends_a_word = begin > 0 && is_letter(line[begin - 1]) && is_ascii(line[begin - 1]);
    if (ends_a_word) found.erase(0, found.find_first_not_of(letters));
    std::erase_if(found, [&](char byte) { return letters.find(byte) == std::string::npos; });
    if (found.empty()) continue;
    if (!word.empty() && word != found) return std::nullopt;
    word = std::move(found);
  }
  return word + '\n';
}

/// The first line of a reachable sample that has more than numbers.
std::optional<std::string_view> decorated_line(const std::vector<Sample>& samples) {
  for (const Sample& sample : samples) {
    const std::string_view text = sample.text;
    const std::size_t at = text.find_first_not_of("0123456789-~ \t\r\n");
    if (!sample.reachable() || at == std::string_view::npos) continue;
    return first_line(text.substr(at - last_line(text.substr(0, at)).size()));
  }
  return std::nullopt;
}

}  // namespace

Reading path_reading(const Evidence& evidence) {
  const DistanceReader reader(evidence);
  const auto unwrap = [reader, rules = evidence.clean.rules](
                          std::string_view input,
                          std::string_view text) -> std::optional<std::string> {
    const std::optional<Answer> length = reader.read(text);
    const bool needs_length = !rules.format.sentence.empty();
    const bool says_no_path = length && length->value == kNoPath;
    if (needs_length && !length) return std::nullopt;
    if (needs_length && says_no_path) return reader.write(*length);
    const std::optional<std::string> path =
        rules.format.path == PathForm::kLetters
            ? letters_in(text, rules.format.letters)
            : cells_in(text, needs_length ? *length : Answer(), rules,
                       read_input(rules, input).front().start);
    if (!path) return std::nullopt;
    if (needs_length) return reader.write(*length) + *path;
    if (!says_no_path) return reader.says_no_path(text) ? std::nullopt : path;
    return trim(*path).empty() ? std::optional(reader.write(*length)) : std::nullopt;
  };
  std::vector<Message> advice = reader.advice(evidence, false);
  if (const auto line = decorated_line(evidence.samples)) {
    advice.insert(advice.begin(), say("advice.plain-path", excerpt(*line)));
  }
  return {unwrap, advice};
}

}  // namespace mazejudge::reading
