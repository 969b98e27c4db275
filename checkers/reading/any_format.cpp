// The readers know one case and the plainest form of each answer. This gives them that.
#include <deque>

#include "checkers/answer_reader.hpp"
#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/pattern.hpp"
#include "checkers/plain_text.hpp"
#include "checkers/reading/cases.hpp"
#include "checkers/reading/reading.hpp"
#include "checkers/reading/tasks.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge {
namespace {

using reading::Printout;

Rules simplified(Rules rules) {
  const Format usual;
  Format& format = rules.format;
  format.cases = Cases::kOne;
  format.label = "";
  format.sentence = sentence_pattern(format.sentence).has(0) ? usual.sentence : "";
  format.path_cell = usual.path_cell;
  format.path_separator = usual.path_separator;
  return rules;
}

/// Whether a line of `output` is one that announces a path, such as the YES before a length.
bool announces_a_path(const Format& format, std::string_view output) {
  std::string_view sentence = format.sentence;
  const std::string words = lower_case(trim(reading::take_until(sentence, "\n")));
  while (!output.empty() && !words.empty()) {
    const std::string_view line = reading::take_until(output, "\n");
    if (same_tokens(lower_case(line.substr(line.find_last_of(":?") + 1)), words)) return true;
  }
  return false;
}

/// Reads each case by itself, and writes the answers in the problem's own form.
class CaseByCase {
 public:
  CaseByCase(const Rules& rules, std::span<const Attempt> attempts)
      : rules_(rules), simple_(simplified(rules)) {
    std::vector<Printout> printouts;
    printouts.reserve(attempts.size());
    for (const Attempt& attempt : attempts) {
      printouts.push_back({read_input(rules, attempt.input), attempt.output});
    }
    if (rules.format.cases != Cases::kOne) counts_ = reading::count_lines(printouts);

    std::deque<std::string> texts;
    std::vector<Attempt> cases;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      const Mazes& mazes = printouts[i].mazes;
      const std::vector<std::string_view> parts = split(printouts[i]);
      const std::vector<PrintedAnswer> right = read_output(rules, mazes, attempts[i].answer);
      for (std::size_t k = 0; k < parts.size() && right[k].readable; ++k) {
        cases.push_back({texts.emplace_back(write_input(simple_, {mazes[k]})),
                         texts.emplace_back(write_output(simple_, {mazes[k]}, {right[k]})),
                         parts[k]});
      }
    }
    one_case_ = reading::infer_for_one_case(simple_, cases);
  }

  std::optional<std::string> operator()(std::string_view input, std::string_view output) const {
    const Printout printout{read_input(rules_, input), output};
    const std::vector<std::string_view> parts = split(printout);
    if (parts.empty()) return std::nullopt;
    std::string labelled;
    std::vector<Answer> answers;
    for (std::size_t k = 0; k < parts.size(); ++k) {
      const Mazes maze{printout.mazes[k]};
      const std::optional<std::string> text =
          one_case_ ? one_case_->unwrap(write_input(simple_, maze), parts[k])
                    : std::string(parts[k]);
      if (!text) return std::nullopt;
      const PrintedAnswer answer = read_output(simple_, maze, *text).front();
      if (!answer.readable) return std::nullopt;
      if (answer.distance == kNoPath && announces_a_path(rules_.format, parts[k])) {
        return std::nullopt;
      }
      answers.push_back(answer);
      sentence_pattern(rules_.format.label).append_to(labelled, {0, static_cast<int>(k) + 1});
      labelled.append(trim(*text)) += '\n';
    }
    // Written again, a matrix would have the right value for a wall wherever it has -1.
    return rules_.search.task == Task::kSteps ? labelled
                                              : write_output(rules_, printout.mazes, answers);
  }

  std::vector<Message> advice() const {
    return one_case_ ? one_case_->advice : std::vector<Message>();
  }

 private:
  std::vector<std::string_view> split(const Printout& printout) const {
    if (printout.mazes.size() == 1) return {printout.text};
    return counts_.split(printout).value_or(std::vector<std::string_view>());
  }

  Rules rules_;
  Rules simple_;
  reading::LineCounts counts_;
  std::optional<Reading> one_case_;
};

/// Quotes the first line that is not as it should be.
Message advice_on_form(std::string_view printed, std::string_view wanted) {
  const auto next_line = [](std::string_view& text) {
    text = trim(text);
    return reading::take_until(text, "\n");
  };
  std::string_view got;
  std::string_view right;
  do {
    got = next_line(printed);
    right = next_line(wanted);
  } while (same_tokens(got, right) && !got.empty());
  if (right.empty()) return say("advice.form-leave-out", reading::excerpt(got));
  if (got.empty()) return say("advice.form-add", reading::excerpt(right));
  return say("advice.form-replace", reading::excerpt(right), reading::excerpt(got));
}

}  // namespace

std::optional<Reading> infer_reading(const Rules& rules, std::span<const Attempt> attempts) {
  if (rules.search.task == Task::kPlain) return std::nullopt;
  const Format& format = rules.format;
  const Format usual;
  const bool is_usual_form = format.label.empty() && format.sentence == usual.sentence &&
                             format.path == usual.path && format.path_cell == usual.path_cell &&
                             format.path_separator == usual.path_separator;
  if (is_usual_form && format.cases == Cases::kOne) {
    return reading::infer_for_one_case(rules, attempts);
  }
  const CaseByCase reader(rules, attempts);
  for (const Attempt& attempt : attempts) {
    const std::optional<std::string> unwrapped = reader(attempt.input, attempt.output);
    if (!unwrapped || same_tokens(*unwrapped, attempt.output)) continue;
    if (is_usual_form && !reader.advice().empty()) return Reading{reader, reader.advice()};
    return Reading{reader, {advice_on_form(attempt.output, *unwrapped)}};
  }
  return std::nullopt;
}

}  // namespace mazejudge
