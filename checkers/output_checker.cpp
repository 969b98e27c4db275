#include "checkers/output_checker.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "checkers/answer_reader.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/path_checker.hpp"
#include "checkers/pattern.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge {
namespace {

/// From the first token to the last on its line.
Token first_line(TextView text) {
  Tokens tokens(text);
  Token line = tokens.peek();
  for (auto count = tokens.count_on_line(); count > 0; --count) line.end = tokens.next().end;
  return line;
}

Message difference(Token expected, Token got) {
  if (expected.empty()) return say("check.extra", quote(got));
  if (got.empty()) return say("check.missing", quote(expected));
  const auto same_letter = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  if (std::equal(expected.begin, expected.end, got.begin, got.end, same_letter)) {
    return say("check.letter-case", quote(expected), quote(got));
  }
  // Long tokens are shown from just before their first difference.
  constexpr int kContext = 16;
  const auto shared =
      std::mismatch(expected.begin, expected.end, got.begin, got.end).first - expected.begin;
  const auto skipped = shared > kContext + kContext / 2 ? shared - kContext : 0;
  const std::string cut = skipped > 0 ? "..." : "";
  return say("check.differs", cut + quote({expected.begin + skipped, expected.end}),
             cut + quote({got.begin + skipped, got.end}));
}

Message fault_in_tokens(TextView answer, TextView output) {
  Tokens expected(answer);
  Tokens got(output);
  while (expected.peek() == got.peek()) {
    if (expected.next().empty()) return {};
    got.next();
  }
  const Tokens::Place place = got.locate(got.peek().begin);
  return say("check.at-place", place.line, place.column, difference(expected.peek(), got.peek()));
}

/// An answer of one line, such as `7` or `No Way!`, is shown whole.
Message fault_in_short_answer(TextView answer, TextView output) {
  const Token expected = first_line(answer);
  const Token got = first_line(output);
  if (same_tokens(expected, got)) return fault_in_tokens(answer, output);
  return difference(expected, got);
}

Message fault_in_steps(const Format& format, TextView answer, TextView output) {
  constexpr int kMostListed = 3;
  Tokens expected(answer);
  Tokens got(output);
  const std::int64_t columns = std::max<std::int64_t>(1, expected.count_on_line());
  std::int64_t cells = 0;
  std::int64_t printed = 0;
  std::int64_t wrong = 0;
  Message list;
  for (Token right = expected.next(); !right.empty(); right = expected.next(), ++cells) {
    const Token token = got.next();
    printed += !token.empty();
    if (token.empty() || token == right || ++wrong > kMostListed) continue;
    const std::string cell = "(" + std::to_string(cells / columns + format.index_base) + ", " +
                             std::to_string(cells % columns + format.index_base) + ")";
    const Message fault = say("check.at-cell", cell, difference(right, token));
    list = list.empty() ? fault : say("check.both", list, fault);
  }
  while (!got.next().empty()) ++printed;
  if (wrong > kMostListed) list = say("check.both", list, "...");
  if (printed == cells) return say("check.wrong-cells", wrong, list);
  const Message count = say("check.count", cells, printed);
  return list.empty() ? count : say("check.count-and-cells", count, list);
}

/// For an answer that has one right text.
Message fault_in_text(const Rules& rules, TextView answer, TextView output) {
  if (same_tokens(answer, output)) return {};
  if (rules.search.task != Task::kSteps) return fault_in_short_answer(answer, output);
  if (rules.format.label.empty()) return fault_in_steps(rules.format, answer, output);
  return fault_in_tokens(answer, output);
}

Message fault_in_route(const Rules& rules, const Maze& maze, const PrintedAnswer& right,
                       const PrintedAnswer& got) {
  if (same_tokens(right.text, got.text)) return {};
  const bool as_long = got.distance == right.distance;
  if (got.path.empty() && got.path_fault.empty() && (!as_long || got.distance == kNoPath)) {
    return fault_in_short_answer(right.text, got.text);
  }
  Message fault = fault_in_path(rules, maze, got);
  if (!as_long && sentence_pattern(rules.format.sentence).has(0)) {
    const auto length = [&](const Answer& answer) {
      const int extra = rules.format.answer == AnswerForm::kCells ? 1 : 0;
      return answer.distance == kNoPath ? rules.format.no_path
                                        : std::to_string(answer.distance + extra);
    };
    return say("check.both", difference(first_line(length(right)), first_line(length(got))),
               fault.empty() ? say("check.not-shortest") : fault);
  }
  if (!fault.empty()) return fault;
  if (!as_long) {
    return say("check.longer", say("check.steps", got.distance), right.distance);
  }
  if (rules.search.preferred_moves.empty() || got.path == right.path) return {};
  const auto parting = std::mismatch(got.path.begin(), got.path.end(), right.path.begin()).first;
  return say("check.not-first", parting - got.path.begin());
}

Message fault_in_cases(const Rules& rules, const Mazes& mazes, TextView answer, TextView output) {
  const std::vector<PrintedAnswer> right = read_output(rules, mazes, answer);
  // A teacher's own program may answer in a way that the format does not describe.
  if (!right.back().readable) return fault_in_tokens(answer, output);
  const std::vector<PrintedAnswer> got = read_output(rules, mazes, output);
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    const Message fault = rules.search.task == Task::kPath
                              ? fault_in_route(rules, mazes[i], right[i], got[i])
                              : fault_in_text(rules, right[i].text, got[i].text);
    if (fault.empty()) continue;
    return mazes.size() == 1 ? fault : say("check.in-case", i + 1, fault);
  }
  return got.back().readable ? Message() : fault_in_tokens(answer, output);
}

Message fault_in_output(const Rules& rules, TextView input, TextView answer, TextView output) {
  const bool identical = std::equal(answer.begin, answer.end, output.begin, output.end);
  if (identical || same_tokens(answer, output)) return {};
  if (is_utf16(output)) return say("check.utf-16");
  if (rules.search.task == Task::kPlain) return fault_in_tokens(answer, output);
  if (rules.search.task != Task::kPath && rules.format.cases == Cases::kOne) {
    return fault_in_text(rules, answer, output);
  }
  return fault_in_cases(rules, read_input(rules, input), answer, output);
}

}  // namespace

Check check_output(const Rules& rules, TextView input, TextView answer, TextView output) {
  Check check;
  check.message = fault_in_output(rules, input, answer, output);
  check.accepted = check.message.empty();
  return check;
}

}  // namespace mazejudge
