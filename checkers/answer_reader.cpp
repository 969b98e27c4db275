#include "checkers/answer_reader.hpp"

#include <algorithm>

#include "checkers/pattern.hpp"

namespace mazejudge {
namespace {

/// Larger numbers are read as this, so that sums of them cannot overflow.
constexpr int kLargestNumber = 1000000000;

/// Takes text piece by piece. As between tokens, any blank space is as good as any other.
class Scanner {
 public:
  explicit Scanner(TextView text) : begin_(Tokens(text).position()), at_(begin_), end_(text.end) {}

  const char* position() const { return at_; }
  Token next_token() const {
    const char* const first = std::find_if_not(at_, end_, is_blank);
    return {first, std::find_if(first, end_, is_blank)};
  }
  bool is_finished() const { return std::all_of(at_, end_, is_blank); }
  bool is_between_tokens() const {
    return at_ == begin_ || at_ == end_ || is_blank(*at_) || is_blank(at_[-1]);
  }
  Token take_token() {
    const Token token = next_token();
    at_ = token.end;
    return token;
  }

  bool take(const std::string& text) {
    for (const char byte : text) {
      if (is_blank(byte) ? !is_between_tokens() : at_ == end_ || *at_ != byte) return false;
      at_ = is_blank(byte) ? std::find_if_not(at_, end_, is_blank) : at_ + 1;
    }
    return true;
  }

  /// Takes `text` only if it ends a token.
  bool take_words(const std::string& text) {
    Scanner after = *this;
    if (!after.take(text) || !after.is_between_tokens()) return false;
    *this = after;
    return true;
  }

  /// Takes a number only as printf writes it, like the comparison of any other token.
  bool take(int& number) {
    const char* const digits = at_ + (at_ != end_ && *at_ == '-');
    const Token token{at_, std::find_if(digits, end_, [](char c) { return c < '0' || c > '9'; })};
    std::int64_t value = 0;
    if (!token.to_integer(value) || (*digits == '0' && token.end - at_ > 1)) return false;
    number = static_cast<int>(
        std::max<std::int64_t>(-kLargestNumber, std::min<std::int64_t>(value, kLargestNumber)));
    at_ = token.end;
    return true;
  }

 private:
  const char* begin_;
  const char* at_;
  const char* end_;
};

class OutputReader {
 public:
  OutputReader(const Rules& rules, TextView output)
      : search_(rules.search),
        format_(rules.format),
        label_(sentence_pattern(format_.label)),
        sentence_(sentence_pattern(format_.sentence)),
        cell_(cell_pattern(format_.path_cell)),
        end_(output.end),
        text_(output) {}

  PrintedAnswer read(const Maze& maze, int case_number, bool is_last) {
    case_number_ = case_number;
    is_last_ = is_last;
    text_.take(" ");
    PrintedAnswer answer;
    answer.text.begin = text_.position();
    answer.readable =
        take_sentence(label_, answer) && take_answer(maze, answer) && is_at_end(text_);
    answer.text.end = answer.readable ? text_.position() : end_;
    return answer;
  }

 private:
  bool is_at_end(const Scanner& text) const {
    return is_last_ ? text.is_finished() : text.is_between_tokens();
  }

  bool take_whole_answer(const std::string& words) {
    Scanner after = text_;
    return after.take(words) && is_at_end(after) && text_.take(words);
  }

  bool take_answer(const Maze& maze, PrintedAnswer& answer) {
    if (search_.task == Task::kSteps) return take_matrix(maze, answer.labels);
    if (take_whole_answer(format_.no_path)) return true;
    if (format_.answer == AnswerForm::kYesNo) {
      if (take_whole_answer(format_.yes)) answer.distance = 0;
      return answer.distance == 0;
    }
    if (!take_sentence(sentence_, answer)) return false;
    if (search_.task != Task::kPath) return true;
    if (!format_.sentence.empty() && !text_.take(" ")) return false;
    const bool took_path =
        format_.path == PathForm::kCells ? take_cells(maze, answer) : take_letters(maze, answer);
    if (!sentence_.has(0)) answer.distance = static_cast<int>(answer.path.size()) - 1;
    return took_path && answer.distance != kNoPath;
  }

  bool take_sentence(const Pattern& pattern, Answer& answer) {
    const int extra = format_.answer == AnswerForm::kCells ? 1 : 0;
    for (const Pattern::Piece& piece : pattern.pieces) {
      int number = 0;
      if (!text_.take(piece.text)) return false;
      if (piece.field == Pattern::kNoField) break;
      if (!text_.take(number) || (piece.field == 0 ? number < extra : number != case_number_)) {
        return false;
      }
      if (piece.field == 0) answer.distance = number - extra;
    }
    return true;
  }

  bool take_matrix(const Maze& maze, std::vector<int>& labels) {
    while (labels.size() < maze.walls.size()) {
      if (!labels.empty()) text_.take(" ");
      Scanner after = text_;
      int number = 0;
      if (after.take(number) && after.is_between_tokens()) {
        text_ = after;
      } else if (text_.take_words(format_.wall_value) ||
                 text_.take_words(format_.unreached_value)) {
        number = kNoPath;
      } else {
        return false;
      }
      labels.push_back(number);
    }
    return true;
  }

  /// Where another case follows, only its length or the target can tell where a path ends.
  bool is_complete(const Maze& maze, const Answer& answer) const {
    if (is_last_ || answer.path.empty()) return false;
    return sentence_.has(0) ? static_cast<int>(answer.path.size()) > answer.distance
                            : answer.path.back() == maze.target;
  }

  /// Keeps a flood of output from becoming a larger flood of cells.
  static bool is_too_long(const Maze& maze, PrintedAnswer& answer) {
    if (answer.path.size() < 4 * maze.walls.size() + 64) return false;
    answer.path_fault = say("check.too-long");
    return true;
  }

  static bool refuse(PrintedAnswer& answer, const Message& wanted, Token got) {
    const std::size_t step = answer.path.size();
    const Message where = step == 0 ? say("check.first-cell") : say("check.step", step);
    answer.path_fault = got.empty() ? say("check.step-missing", where, wanted)
                                    : say("check.step-differs", where, wanted, quote(got));
    return false;
  }

  bool take_cells(const Maze& maze, PrintedAnswer& answer) {
    while (!is_complete(maze, answer) && !text_.is_finished()) {
      if (!answer.path.empty() && !take_separator(answer)) return false;
      if (is_too_long(maze, answer) || !take_cell(answer)) return false;
    }
    return true;
  }

  bool take_separator(PrintedAnswer& answer) {
    const Scanner before = text_;
    if (text_.take(format_.path_separator)) return true;
    const Token separator = Tokens(format_.path_separator).peek();
    return refuse(
        answer,
        separator.empty() ? say("check.blank-space") : say("check.separator", quote(separator)),
        before.next_token());
  }

  bool take_cell(PrintedAnswer& answer) {
    const Scanner before = text_;
    Pattern::Values values{};
    for (const Pattern::Piece& piece : cell_.pieces) {
      if (!text_.take(piece.text)) {
        return refuse(answer, say("check.a-cell", format_.path_cell), before.next_token());
      }
      if (piece.field == Pattern::kNoField) break;
      const Scanner at_number = text_;
      int& value = values[piece.field];
      if (!text_.take(value) || value == kLargestNumber || value == -kLargestNumber) {
        return refuse(answer, say(piece.field == 0 ? "check.a-row" : "check.a-column"),
                      at_number.next_token());
      }
    }
    answer.path.push_back({values[0] - format_.index_base, values[1] - format_.index_base});
    return true;
  }

  bool take_letters(const Maze& maze, PrintedAnswer& answer) {
    answer.path.push_back(maze.start);
    if (is_complete(maze, answer)) return true;
    const Token word = text_.take_token();
    for (const char* letter = word.begin; letter != word.end; ++letter) {
      const std::size_t move = format_.letters.find(*letter);
      if (move == std::string::npos) {
        return refuse(answer, say("check.a-letter", format_.letters), {letter, word.end});
      }
      if (is_too_long(maze, answer)) return false;
      answer.path.push_back(answer.path.back() + search_.moves[move]);
      if (!maze.contains(answer.path.back())) break;
    }
    return is_at_end(text_) || refuse(answer, say("check.end-of-word"), text_.next_token());
  }

  const Search& search_;
  const Format& format_;
  const Pattern label_;
  const Pattern sentence_;
  const Pattern cell_;
  const char* const end_;
  Scanner text_;
  int case_number_ = 0;
  bool is_last_ = false;
};

}  // namespace

std::vector<PrintedAnswer> read_output(const Rules& rules, const Mazes& mazes, TextView output) {
  OutputReader reader(rules, output);
  std::vector<PrintedAnswer> answers(mazes.size());
  for (std::size_t i = 0; i < mazes.size() && (i == 0 || answers[i - 1].readable); ++i) {
    answers[i] = reader.read(mazes[i], static_cast<int>(i) + 1, i + 1 == mazes.size());
  }
  return answers;
}

}  // namespace mazejudge
