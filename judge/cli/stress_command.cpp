#include <iostream>
#include <random>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/intake/intake.hpp"
#include "judge/report/json.hpp"
#include "judge/report/saved_witnesses.hpp"
#include "judge/report/submission_view.hpp"
#include "judge/stress/stress.hpp"

namespace mazejudge {

int stress_command(const Options& options) {
  constexpr unsigned kSeedsEasyToType = 1'000'000;
  const Problem problem = chosen_problem_with(options, &Problem::generator);
  const Submission submission = read_submission(options.operands.front());
  check_save_folder(options.save);
  const std::uint64_t seed = options.seed.value_or(std::random_device()() % kSeedsEasyToType);
  Kit kit = chosen_kit(options);
  Result result =
      stress(kit, problem, submission, {seed, options.seconds, options.lenient, options.show_fix});
  const SubmissionResult& hunted = result.submissions.front();
  const auto show = [&] {
    options.json ? write_json(std::cout, result) : print_submission(std::cout, result, hunted);
  };
  try {
    if (!options.save.empty()) result.hunt->saved = save_as_tests(hunted.findings, options.save);
  } catch (const std::exception&) {
    show();  // A long hunt's find outlives a full disk.
    throw;
  }
  show();
  return hunted.verdict == Verdict::kAC ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
