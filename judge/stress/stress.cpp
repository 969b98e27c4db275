#include "judge/stress/stress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <mutex>

#include "checkers/maze_writer.hpp"
#include "judge/explain/explain.hpp"
#include "judge/explain/probes/pool.hpp"
#include "judge/explain/probes/traits.hpp"
#include "judge/judging/scoring.hpp"
#include "judge/stress/maze_supply.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/progress.hpp"
#include "judge/test_set/test_case.hpp"

namespace mazejudge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* kGroup = "stress";
constexpr int kOrdinaryWarmUps = 12;
constexpr int kWarmUpsPerEdgeCase = 3;
constexpr int kTicksPerSecond = 10;

TestCase test_of(const Rules& rules, const std::string& name, const Maze& maze) {
  TestCase test = make_test(rules, maze);
  test.name = fmt::format("{}/{}", kGroup, name);
  test.group = kGroup;
  return test;
}

/// A few small mazes in every situation, from which the judge learns the program's habits.
TestSet warm_up_tests(const Rules& rules) {
  TestSet tests{.groups = {{kGroup, 100}}};
  Digest digest;
  int taken[4] = {};
  for (const Maze& maze : probe_pool(rules, 10 * kOrdinaryWarmUps)) {
    const Situation situation = situation_of(rules.task, maze);
    const int wanted = situation == Situation::kOrdinary ? kOrdinaryWarmUps : kWarmUpsPerEdgeCase;
    if (taken[static_cast<int>(situation)]++ >= wanted) continue;
    tests.cases.push_back(test_of(rules, fmt::format("warm-up-{}", tests.cases.size() + 1), maze));
    digest.add(tests.cases.back().digest);
  }
  tests.digest = digest.hex();
  return tests;
}

bool is_slow_to_start(const Submission& submission) {
  if (submission.files.empty()) return false;
  const std::optional<Language> language = language_of(submission.files.front().path);
  return language == Language::kPython || language == Language::kJava;
}

class Hunter {
 public:
  struct Failure {
    std::int64_t number;
    NamedMaze maze;
    Trial trial;
  };

  Hunter(Kit& kit, const Problem& problem, const Entrant& entrant, MazeSupply& supply,
         double seconds)
      : kit_(kit),
        problem_(problem),
        entrant_(entrant),
        supply_(supply),
        seconds_(seconds),
        progress_("Hunting", static_cast<std::size_t>(seconds * kTicksPerSecond) + 1) {}

  /// Mazes are numbered as they are handed out, and each that was handed out is finished, so the
  /// failure with the lowest number is the first in the supply.
  std::optional<Failure> run(Hunt& hunt) {
    kit_.workers.for_each(kit_.workers.count(), [&](std::size_t) {
      try {
        while (try_next_maze()) continue;
      } catch (...) {
        const std::lock_guard lock(mutex_);
        abandoned_ = true;
        throw;
      }
    });
    hunt.mazes += failure_ ? failure_->number : handed_out_;
    hunt.seconds = elapsed();
    return std::move(failure_);
  }

 private:
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  bool try_next_maze() {
    std::unique_lock lock(mutex_);
    const double now = elapsed();
    if (failure_ || abandoned_ || now >= seconds_) return false;
    for (; ticks_ < now * kTicksPerSecond; ++ticks_) progress_.advance();
    NamedMaze maze = supply_.next();
    const std::int64_t number = ++handed_out_;
    lock.unlock();

    const std::string input = write_maze(problem_.rules.dialect, maze.maze);
    Trial trial = run_program(kit_.sandbox, entrant_.program, problem_.limits, input);
    check_trial(trial, problem_.rules, entrant_, input, write_answer(problem_.rules, maze.maze));
    if (logic_is_right(trial.verdict)) return true;

    lock.lock();
    if (!failure_ || number < failure_->number) {
      failure_ = {number, std::move(maze), std::move(trial)};
    }
    return false;
  }

  Kit& kit_;
  const Problem& problem_;
  const Entrant& entrant_;
  MazeSupply& supply_;
  double seconds_;
  Clock::time_point began_ = Clock::now();
  Progress progress_;
  std::mutex mutex_;
  int ticks_ = 0;
  std::int64_t handed_out_ = 0;
  bool abandoned_ = false;
  std::optional<Failure> failure_;
};

void record(const Hunter::Failure& failure, const Rules& rules, TestSet& tests,
            SubmissionResult& result) {
  const Trial& trial = failure.trial;
  tests.cases.push_back(
      test_of(rules, fmt::format("{}-{}", failure.maze.name, failure.number), failure.maze.maze));
  result.tests.push_back({tests.cases.back().name, kGroup, trial.verdict, trial.run.cpu_ms,
                          trial.run.memory_kib, trial.message});
}

}  // namespace

Result stress(Kit& kit, const Problem& problem, const Submission& submission,
              const StressOptions& options) {
  // The generator starts up while the program builds.
  MazeSupply supply(kit.cache, problem, options.seed, is_slow_to_start(submission));
  TestSet tests = warm_up_tests(problem.rules);
  const Clock::time_point began = Clock::now();
  Judged judged = judge_submission(kit, problem, tests, submission);
  SubmissionResult& result = judged.result;
  Hunt hunt{.seed = options.seed};
  hunt.mazes = std::count_if(result.tests.begin(), result.tests.end(),
                             [](const TestResult& test) { return test.verdict != Verdict::kSkip; });
  hunt.seconds = std::chrono::duration<double>(Clock::now() - began).count();
  if (logic_is_right(result.verdict)) {
    const auto failure = Hunter(kit, problem, *judged.entrant, supply, options.seconds).run(hunt);
    if (failure) record(*failure, problem.rules, tests, result);
  }
  result.findings = explain(kit, problem, tests, submission, judged);
  score(result, tests, options.lenient);
  return {.problem = problem.name,
          .limits = problem.limits,
          .tests_digest = tests.digest,
          .lenient = options.lenient,
          .submissions = {std::move(result)},
          .hunt = hunt};
}

std::vector<std::string> save_as_tests(const std::vector<Finding>& findings,
                                       const fs::path& folder) {
  std::vector<std::string> saved;
  for (const Finding& finding : findings) {
    const std::string name =
        finding.id + "-" + Digest().add(finding.input.view()).hex().substr(0, 8);
    write_file(folder / (name + ".ans"), finding.expected);
    saved.push_back(folder / (name + ".in"));
    write_file(saved.back(), finding.input.view());
  }
  return saved;
}

}  // namespace mazejudge
