#include "judge/judging/examination.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "judge/judging/calibration.hpp"
#include "judge/judging/passed_tests.hpp"
#include "judge/judging/schedule.hpp"
#include "judge/support/digest.hpp"

namespace mazejudge {
namespace {

/// For all the outputs that wait for a reading. A larger one is dropped, and made again if needed.
constexpr std::size_t kKeptBytes = 16 * kMiB;
constexpr std::size_t kMaxAttempts = 128;
constexpr std::size_t kMinAttempts = 4;
/// So many cheap tests show how a program wraps its answers, with no help from the costly ones.
constexpr std::ptrdiff_t kEnoughToLearn = 24;

class Examination {
 public:
  Examination(Kit& kit, const Problem& problem, const TestSet& tests, const JudgeOptions& options,
              Entrant& entrant, std::vector<TestResult>& results)
      : kit_(kit),
        problem_(problem),
        tests_(tests),
        options_(options),
        entrant_(entrant),
        results_(results),
        outputs_(results.size()),
        is_inexact_(results.size()),
        schedule_(tests, options.fail_fast),
        passed_(kit.cache, Digest()
                               .add(entrant.program.digest)
                               .add(pack(problem.file_text, problem.limits, entrant.program.help))
                               .hex()) {}

  void run() {
    const auto is_cheap = std::not_fn(is_costly);
    const bool cheap_first =
        options_.fail_fast || std::ranges::count_if(tests_.cases, is_cheap) >= kEnoughToLearn;
    run_waiting(cheap_first);
    while (run_waiting(false)) continue;
    for (const TestResult& result : results_) {
      if (result.verdict == Verdict::kSkip && options_.on_test) options_.on_test();
    }
    passed_.save();
  }

  bool saw_stray_status() const { return saw_stray_status_; }

 private:
  /// Runs the tests that have no result and are not ruled out, and says whether there were any.
  /// A reading that is learnt from them may clear wrong answers that ruled others out.
  bool run_waiting(bool only_cheap) {
    std::size_t waiting = 0;
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (!is_waiting(i) || (only_cheap && is_costly(tests_.cases[i]))) continue;
      schedule_.add(i);
      ++waiting;
    }
    if (waiting == 0) return false;
    kit_.workers.for_each(waiting, [&](std::size_t) {
      const std::optional<Schedule::Turn> turn = schedule_.take();
      if (!turn) return;
      run_test(turn->test, turn->ruled_out);
      schedule_.finish(turn->test);
      if (options_.on_test && !turn->ruled_out.stop_requested()) options_.on_test();
      announce_groups(false);
    });
    drop_ruled_out();
    learn_reading();
    trusts_wrong_answers_ = true;
    schedule_.forget_failures();
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (!schedule_.is_ruled_out(i)) schedule_.note(i, results_[i].verdict);
    }
    drop_ruled_out();
    announce_groups(true);
    return true;
  }

  bool is_waiting(std::size_t i) const {
    return results_[i].verdict == Verdict::kSkip && !schedule_.is_ruled_out(i);
  }

  /// Whether these ran was a matter of timing.
  void drop_ruled_out() {
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (schedule_.is_ruled_out(i)) results_[i] = {results_[i].name, results_[i].group};
    }
  }

  void announce_groups(bool has_sought_reading) {
    if (!options_.on_group) return;
    const std::lock_guard lock(mutex_);
    for (const ScoredGroup& group : tests_.groups) {
      std::vector<TestResult> ended;
      bool is_open = announced_.contains(&group);
      for (std::size_t i = 0; i < results_.size() && !is_open; ++i) {
        if (results_[i].group != group.name) continue;
        is_open = is_waiting(i) || (results_[i].verdict == Verdict::kWA && !has_sought_reading);
        ended.push_back(schedule_.is_ruled_out(i) ? TestResult{"", group.name} : results_[i]);
      }
      if (is_open) continue;
      announced_.insert(&group);
      options_.on_group(ended);
    }
  }

  void run_test(std::size_t i, const std::stop_token& stop = {}) {
    const TestCase& test = tests_.cases[i];
    if (const PassedTests::Pass* pass = passed_.find(test.digest)) {
      Trial trial{Verdict::kAC, {}, {{.cpu_ms = pass->cpu_ms, .memory_kib = pass->memory_kib}}};
      trial.run.output = test.answer;
      return record(i, trial);
    }
    Trial trial = run_program(kit_.sandbox, entrant_.program, problem_.limits, test.input, stop);
    record(i, trial);
    if (is_exact(trial) && trial.run.code == 0) passed_.add(test.digest, trial.run);
  }

  static bool is_exact(const Trial& trial) {
    return logic_is_right(trial.verdict) && !trial.unwrapped;
  }

  /// Checks a run of test `i`, and keeps what may be needed of it.
  void record(std::size_t i, Trial& trial) {
    const TestCase& test = tests_.cases[i];
    check_trial(trial, {kit_, problem_}, entrant_, test.input, test.answer);
    const std::lock_guard lock(mutex_);
    results_[i] = {test.name,        test.group,           trial.verdict,
                   trial.run.cpu_ms, trial.run.memory_kib, trial.message};
    const bool answered = logic_is_right(trial.verdict) || trial.verdict == Verdict::kWA;
    if (answered && trial.run.code != 0) saw_stray_status_ = true;
    if (trial.verdict != Verdict::kWA || trusts_wrong_answers_) schedule_.note(i, trial.verdict);
    is_inexact_[i] = trial.verdict == Verdict::kWA || trial.unwrapped;
    if (is_inexact_[i] && trial.run.output.size() <= kKeptBytes / results_.size()) {
      outputs_[i] = {trial.run.output, trial.run.code};
    }
  }

  /// Where there are new wrong answers, infers a reading from all the tests so far, and checks
  /// under it each output that is not exact.
  void learn_reading() {
    std::vector<std::size_t> answered;
    std::vector<std::size_t> inexact;
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (results_[i].verdict != Verdict::kWA && !logic_is_right(results_[i].verdict)) continue;
      answered.push_back(i);
      if (is_inexact_[i]) inexact.push_back(i);
    }
    if (count_wrong() <= wrong_when_tried_ || problem_.is_plain()) return;
    wrong_when_tried_ = count_wrong();
    auto reading = calibrated_reading(kit_, problem_, tests_, entrant_.program,
                                      gather_attempts(std::move(answered)));
    if (!reading) return;
    entrant_.reading = std::move(reading);
    kit_.workers.for_each(inexact.size(), [&](std::size_t index) {
      const std::size_t i = inexact[index];
      if (!outputs_[i]) return run_test(i);
      Trial trial{Verdict::kAC,
                  {},
                  {{.code = outputs_[i]->status,
                    .cpu_ms = results_[i].cpu_ms,
                    .memory_kib = results_[i].memory_kib},
                   outputs_[i]->text}};
      record(i, trial);
    });
    wrong_when_tried_ = count_wrong();
  }

  std::ptrdiff_t count_wrong() const {
    return std::ranges::count(results_, Verdict::kWA, &TestResult::verdict);
  }

  /// The smallest tests of each kind, right or wrong and with or without a path.
  std::vector<Attempt> gather_attempts(std::vector<std::size_t> answered) {
    std::ranges::stable_sort(answered, {}, [&](auto i) { return tests_.cases[i].input.size(); });
    std::map<std::pair<bool, bool>, std::size_t> taken;
    std::vector<Attempt> attempts;
    for (const std::size_t i : answered) {
      const TestCase& test = tests_.cases[i];
      const bool is_wrong = is_inexact_[i];
      std::size_t& count =
          taken[{is_wrong, test.answer.starts_with(problem_.rules.format.no_path)}];
      if (count++ >= kMaxAttempts) continue;
      if (is_wrong && !outputs_[i] && count <= kMinAttempts) fetch_output(i);
      if (is_wrong && !outputs_[i]) continue;
      attempts.push_back({test.input, test.answer, is_wrong ? outputs_[i]->text : test.answer});
    }
    return attempts;
  }

  /// Makes a dropped output again, unless it is far longer than any echo of the input.
  void fetch_output(std::size_t i) {
    const TestCase& test = tests_.cases[i];
    const Run run = kit_.sandbox.run(job_for(entrant_.program, problem_.limits), test.input);
    const std::size_t plausible = kMiB + 4 * (test.input.size() + test.answer.size());
    if (run.ending == Ending::kExited && run.output.size() <= plausible) {
      outputs_[i] = {run.output, run.code};
    }
  }

  struct Output {
    std::string text;
    int status;
  };

  Kit& kit_;
  const Problem& problem_;
  const TestSet& tests_;
  const JudgeOptions& options_;
  Entrant& entrant_;
  std::vector<TestResult>& results_;
  std::vector<std::optional<Output>> outputs_;
  std::vector<bool> is_inexact_;  ///< Wrong, or right only under the reading.
  Schedule schedule_;
  PassedTests passed_;
  bool saw_stray_status_ = false;
  /// Until a reading has been sought, a wrong answer may be a right one in a wrapping.
  bool trusts_wrong_answers_ = false;
  std::ptrdiff_t wrong_when_tried_ = 0;
  std::set<const ScoredGroup*> announced_;
  std::mutex mutex_;
};

}  // namespace

void examine(Kit& kit, const Problem& problem, const TestSet& tests, const JudgeOptions& options,
             Entrant& entrant, SubmissionResult& result) {
  Examination examination(kit, problem, tests, options, entrant, result.tests);
  examination.run();
  result.advice = entrant.program.help;
  if (examination.saw_stray_status() && result.advice.empty()) {
    result.advice.push_back(say("advice.int-main"));
  }
  if (!entrant.reading) return;
  result.advice.insert(result.advice.end(), entrant.reading->advice.begin(),
                       entrant.reading->advice.end());
}

}  // namespace mazejudge
