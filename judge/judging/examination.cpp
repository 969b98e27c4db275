#include "judge/judging/examination.hpp"

#include <algorithm>
#include <map>

#include "judge/judging/calibration.hpp"
#include "judge/judging/passed_tests.hpp"
#include "judge/support/digest.hpp"

namespace mazejudge {
namespace {

/// For all the outputs that wait for a reading. A larger one is dropped, and made again if needed.
constexpr std::size_t kKeptBytes = 16 * kMiB;
constexpr std::size_t kMaxAttempts = 128;
constexpr std::size_t kMinAttempts = 4;
/// With `fail_fast`, a wrong answer on a smaller input than this waits for the reading.
constexpr std::size_t kCheapInput = 32 << 10;

bool ends_group(Verdict verdict) {
  return verdict == Verdict::kTLE || verdict == Verdict::kMLE || verdict == Verdict::kOLE;
}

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
        passed_(kit.cache, Digest()
                               .add(entrant.program.digest)
                               .add(pack(problem.file_text, problem.limits, entrant.program.help))
                               .hex()) {}

  void run() {
    std::size_t first_costly = 0;
    while (first_costly < results_.size() &&
           (!options_.fail_fast || tests_.cases[first_costly].input.size() < kCheapInput)) {
      ++first_costly;
    }
    run_range(0, first_costly);
    run_range(first_costly, results_.size());
    for (std::size_t i = 0; i < results_.size(); ++i) {
      if (is_skipped(i)) results_[i] = {results_[i].name, results_[i].group};
    }
    passed_.save();
  }

  bool saw_stray_status() const { return saw_stray_status_; }

 private:
  void run_range(std::size_t begin, std::size_t end) {
    kit_.workers.for_each(end - begin, [&](std::size_t offset) {
      if (!is_skipped(begin + offset)) run_test(begin + offset);
      if (options_.on_test) options_.on_test();
    });
    if (!entrant_.reading) learn_reading(end);
    for (std::size_t i = begin; i < end; ++i) {
      if (options_.fail_fast && results_[i].verdict == Verdict::kWA) stop_after(i);
    }
  }

  void run_test(std::size_t i) {
    const TestCase& test = tests_.cases[i];
    if (const PassedTests::Pass* pass = passed_.find(test.digest)) {
      Trial trial{Verdict::kAC, {}, {{.cpu_ms = pass->cpu_ms, .memory_kib = pass->memory_kib}}};
      trial.run.output = test.answer;
      return record(i, trial);
    }
    Trial trial = run_program(kit_.sandbox, entrant_.program, problem_.limits, test.input, false);
    if (is_doubtful_timeout(entrant_.program, problem_.limits, trial.run)) {
      // One at a time, since the first that is confirmed may spare the others.
      const std::lock_guard lock(confirming_);
      if (is_skipped(i)) return;
      trial = run_program_alone(kit_.sandbox, entrant_.program, problem_.limits, test.input);
      record(i, trial);
    } else {
      record(i, trial);
    }
    if (is_exact(trial) && trial.run.code == 0) passed_.add(test.digest, trial.run);
  }

  static bool is_exact(const Trial& trial) {
    return logic_is_right(trial.verdict) && !trial.unwrapped;
  }

  /// Checks a run of test `i`, and keeps what may be needed of it.
  void record(std::size_t i, Trial& trial) {
    const TestCase& test = tests_.cases[i];
    check_trial(trial, {kit_, problem_}, entrant_, test.input, test.answer);
    results_[i] = {test.name,        test.group,           trial.verdict,
                   trial.run.cpu_ms, trial.run.memory_kib, trial.message};
    const bool answered = logic_is_right(trial.verdict) || trial.verdict == Verdict::kWA;
    if (answered && trial.run.code != 0) saw_stray_status_ = true;
    if (!answered && (options_.fail_fast || ends_group(trial.verdict))) stop_after(i);
    if (trial.verdict == Verdict::kWA && trial.run.output.size() <= kKeptBytes / results_.size()) {
      outputs_[i] = {trial.run.output, trial.run.code};
    }
  }

  /// Infers a reading from the first `end` tests, and checks their wrong answers again under it.
  void learn_reading(std::size_t end) {
    std::vector<std::size_t> answered;
    std::vector<std::size_t> wrong;
    for (std::size_t i = 0; i < end; ++i) {
      if (is_skipped(i)) continue;
      if (results_[i].verdict == Verdict::kWA) wrong.push_back(i);
      if (results_[i].verdict == Verdict::kWA || logic_is_right(results_[i].verdict)) {
        answered.push_back(i);
      }
    }
    if (wrong.empty() || problem_.rules.search.task == Task::kPlain) return;
    entrant_.reading = calibrated_reading(kit_, problem_, tests_, entrant_.program,
                                          gather_attempts(std::move(answered)));
    if (!entrant_.reading) return;
    kit_.workers.for_each(wrong.size(), [&](std::size_t index) {
      const std::size_t i = wrong[index];
      if (!outputs_[i]) return run_test(i);
      Trial trial{Verdict::kAC,
                  {},
                  {{.code = outputs_[i]->status,
                    .cpu_ms = results_[i].cpu_ms,
                    .memory_kib = results_[i].memory_kib},
                   outputs_[i]->text}};
      record(i, trial);
    });
  }

  /// The smallest tests of each kind, right or wrong and with or without a path.
  std::vector<Attempt> gather_attempts(std::vector<std::size_t> answered) {
    std::ranges::stable_sort(answered, {}, [&](auto i) { return tests_.cases[i].input.size(); });
    std::map<std::pair<bool, bool>, std::size_t> taken;
    std::vector<Attempt> attempts;
    for (const std::size_t i : answered) {
      const TestCase& test = tests_.cases[i];
      const bool is_wrong = results_[i].verdict == Verdict::kWA;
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

  /// Tests that one failure stops together.
  std::string_view batch_of(std::size_t i) const {
    return options_.fail_fast ? std::string_view() : tests_.cases[i].group;
  }

  void stop_after(std::size_t i) {
    if (tests_.scores_per_test(tests_.cases[i].group) && !options_.fail_fast) return;
    const std::lock_guard lock(mutex_);
    std::size_t& last = last_to_run_.try_emplace(batch_of(i), i).first->second;
    last = std::min(last, i);
  }

  bool is_skipped(std::size_t i) {
    const std::lock_guard lock(mutex_);
    const auto last = last_to_run_.find(batch_of(i));
    return last != last_to_run_.end() && i > last->second;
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
  PassedTests passed_;
  std::atomic<bool> saw_stray_status_ = false;
  std::mutex confirming_;
  std::mutex mutex_;
  std::map<std::string_view, std::size_t> last_to_run_;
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
