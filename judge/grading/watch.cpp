#include "judge/grading/watch.hpp"

#include <sstream>

#include "judge/judging/scoring.hpp"
#include "judge/report/finding_view.hpp"
#include "judge/report/submission_view.hpp"
#include "judge/report/words.hpp"

namespace mazejudge {

Watch::Watch(bool is_lone, std::size_t submissions, std::size_t tests)
    : is_lone_(is_lone),
      language_(WordsIn::language()),
      progress_(words(is_lone ? "progress.testing" : "progress.grading"),
                submissions * (is_lone ? tests : 1)) {}

JudgeOptions Watch::judge_options(const GradingOptions& options) {
  JudgeOptions judging{options.fail_fast, [this, &options] {
                         progress_.advance(is_lone_ ? 1 : 0);
                         if (options.on_test) options.on_test();
                       }};
  if (!is_lone_ || !progress_.is_visible()) return judging;
  judging.on_group = [this, lenient = options.lenient](std::span<const TestResult> tests) {
    std::vector<TestResult> shown(tests.begin(), tests.end());
    if (lenient) forgive_presentation(shown);
    std::ostringstream line;
    print_group(line, shown);
    progress_.note(line.str());
  };
  return judging;
}

void Watch::show(const Finding& finding) {
  if (!is_lone_ || !progress_.is_visible()) return;
  const WordsIn language(language_);
  std::ostringstream lines;
  print_symptom(lines << '\n', finding);
  progress_.note(lines.str());
  progress_.relabel(words("progress.seeking-line"));
}

}  // namespace mazejudge
