#include <iostream>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/intake/intake.hpp"
#include "judge/report/json.hpp"
#include "judge/report/saved_witnesses.hpp"
#include "judge/report/submission_view.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {

int test_command(const Options& options) {
  const Problem problem = chosen_problem(options);
  check_save_folder(options.save);
  const Result result =
      grade_as_chosen(options, problem, {read_submission(options.operands.front())});
  const SubmissionResult& submission = result.submissions.front();
  if (options.json) {
    write_json(std::cout, result);
  } else {
    print_submission(std::cout, result, submission);
  }
  if (!options.save.empty()) {
    for (const std::string& file : save_as_tests(submission.findings, options.save)) {
      if (!options.json) std::cout << "  " << words("result.saved", printable(file)) << '\n';
    }
  }
  return submission.verdict == Verdict::kAC ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
