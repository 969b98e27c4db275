#include "judge/report/run_view.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/report/submission_view.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostInputLines = 24;
constexpr int kStreamIndent = 6;
constexpr int kGap = 6;
/// Longer texts stand one above the other, which needs no table in memory.
constexpr std::size_t kMostBytesSideBySide = 256 << 10;

void print_caption(std::ostream& out, std::string_view key) {
  out << "\n  " << paint(Ink::kBold, words(key)) << '\n';
}

void print_stream(std::ostream& out, std::string_view key, std::string_view text) {
  print_caption(out, key);
  const std::string indent(kStreamIndent, ' ');
  if (text.empty()) out << indent << paint(Ink::kDim, words("run.nothing")) << '\n';
  for (const std::string_view line : split(text, '\n')) {
    out << (line.empty() ? "" : indent) << whole_line(line) << '\n';
  }
}

/// False, with nothing printed, where the two do not fit the terminal.
bool print_side_by_side(std::ostream& out, const SingleRun& run) {
  const std::string& output = run.trial.run.output;
  if (output.size() + run.test.answer.size() > kMostBytesSideBySide) return false;
  const std::vector<std::string_view> printed = split(output, '\n');
  const std::vector<std::string_view> expected = split(run.test.answer, '\n');
  Table table("ll", kGap);
  table.add_row(
      {paint(Ink::kBold, words("run.printed")), paint(Ink::kBold, words("run.expected"))});
  for (std::size_t i = 0; i < std::max(printed.size(), expected.size()); ++i) {
    std::string left = i < printed.size() ? whole_line(printed[i]) : "";
    const std::string right = i < expected.size() ? whole_line(expected[i]) : "";
    left.erase(left.find_last_not_of(' ') + 1);
    if (left != right && run.trial.verdict == Verdict::kWA) left = paint(Ink::kRed, left);
    if (printed.empty() && i == 0) left = paint(Ink::kDim, words("run.nothing"));
    table.add_row({left, right});
  }
  if (table.width() + 2 > terminal_width()) return false;
  table.print(out << '\n', 2);
  return true;
}

}  // namespace

std::string_view verdict_label(const SingleRun& run) {
  const Verdict verdict = run.submission.verdict;
  return verdict == Verdict::kAC && !run.has_answer() ? "OK" : name_of(verdict);
}

std::vector<std::string> remarks_on(const SingleRun& run) {
  const Run& ended = run.trial.run;
  std::vector<std::string> remarks;
  if (!logic_is_right(run.trial.verdict)) {
    remarks.push_back(words("run.ruling", meaning_of(run.trial.verdict), run.trial.message));
  }
  if (run.trial.verdict == Verdict::kPE) remarks.emplace_back(meaning_of(Verdict::kPE));
  remarks.push_back(words("run.usage", format_time(ended.cpu_ms), format_memory(ended.memory_kib)));
  if (!run.has_answer()) remarks.push_back(words("run.unchecked"));
  if (ended.ending != Ending::kExited && ended.ending != Ending::kTooMuchOutput) {
    remarks.push_back(words("run.buffered"));
  }
  return remarks;
}

void print_run(std::ostream& out, const SingleRun& run) {
  const SubmissionResult& submission = run.submission;
  if (submission.verdict == Verdict::kCE) return print_submission(out, {}, submission);

  out << paint(ink_of(submission.verdict), verdict_label(run)) << "  "
      << words("run.title", paint(Ink::kBold, printable(submission.name)), printable(run.test.name))
      << "\n\n";
  for (const std::string& remark : remarks_on(run)) print_wrapped(out, "  ", printable(remark));

  print_caption(out, "run.input");
  for (const std::string& line :
       excerpt(run.test.input, kMostInputLines, terminal_width() - kStreamIndent)) {
    out << std::string(kStreamIndent, ' ') << line << '\n';
  }
  if (!run.has_answer() || !print_side_by_side(out, run)) {
    print_stream(out, "run.printed", run.trial.run.output);
    if (run.has_answer()) print_stream(out, "run.expected", run.test.answer);
  }
  if (!run.trial.run.errors.empty()) print_stream(out, "run.errors", run.trial.run.errors);
  if (!submission.advice.empty()) print_caption(out, "run.advice");
  for (const auto& advice : words(submission.advice))
    print_wrapped(out, "  - ", printable(advice, true));
}

void write_run_json(std::ostream& out, const SingleRun& run) {
  using Json = nlohmann::ordered_json;
  const Run& ended = run.trial.run;
  const Json json{{"format", 1},
                  {"name", to_utf8(run.submission.name)},
                  {"test", to_utf8(run.test.name)},
                  {"verdict", name_of(run.submission.verdict)},
                  {"message", words(run.trial.message)},
                  {"build_errors", words(run.submission.build_errors)},
                  {"advice", words(run.submission.advice)},
                  {"cpu_ms", ended.cpu_ms},
                  {"memory_kib", ended.memory_kib},
                  {"input", to_utf8(run.test.input)},
                  {"expected", run.has_answer() ? Json(to_utf8(run.test.answer)) : Json()},
                  {"output", to_utf8(ended.output)},
                  {"errors", to_utf8(ended.errors)}};
  out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace mazejudge
