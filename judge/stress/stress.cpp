#include "judge/stress/stress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <mutex>

#include "checkers/maze_writer.hpp"
#include "judge/explain/explain.hpp"
#include "judge/grading/grading.hpp"
#include "judge/grading/subject.hpp"
#include "judge/judging/scoring.hpp"
#include "judge/kit/jury.hpp"
#include "judge/stress/maze_supply.hpp"
#include "judge/support/progress.hpp"
#include "judge/test_set/own_generator.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* kGroup = "stress";
constexpr int kTicksPerSecond = 10;
/// The built-in tests below this size come first. They show the program's habits, and prove an
/// edit.
constexpr std::size_t kSmallInput = 8 << 10;
/// A checked build takes about as long as this many plain runs of a tiny maze.
constexpr std::int64_t kMazesPerCheck = 128;

/// One case, or where the format joins them, the maze after the last few that came before it.
Mazes input_ending_in(const Rules& rules, Maze maze, std::int64_t number, Mazes& earlier) {
  if (rules.format.cases == Cases::kOne) return {std::move(maze)};
  const std::size_t count =
      std::clamp<int>(1 + number % 3, rules.promises.min_cases, rules.promises.max_cases);
  earlier.insert(earlier.end(), earlier.empty() ? std::max(3, rules.promises.min_cases) : 1, maze);
  earlier.erase(earlier.begin(), earlier.end() - std::max(3, rules.promises.min_cases));
  return {earlier.end() - count, earlier.end()};
}

/// The next input of a hunt. It is written later, so that many can be at once.
struct Draw {
  std::string name;
  bool is_largest_yet;  ///< Arrays that are too small show first on those.
  std::function<std::string()> write;
};

/// Called with 1, 2, 3 and so on.
using Supply = std::function<Draw(std::int64_t number)>;

Supply supply_of_mazes(Kit& kit, const Problem& problem, std::uint64_t seed, bool slow_to_start) {
  return [&rules = problem.rules, largest = Cell{8, 8}, earlier = Mazes(),
          supply = std::make_shared<MazeSupply>(kit.cache, problem, seed, slow_to_start)](
             std::int64_t number) mutable {
    NamedMaze maze = supply->next();
    const Cell before = largest;
    largest = {std::max(largest.row, maze.maze.rows), std::max(largest.column, maze.maze.columns)};
    return Draw{maze.name, largest != before,
                [&rules, mazes = input_ending_in(rules, std::move(maze.maze), number, earlier)] {
                  return write_input(rules, mazes);
                }};
  };
}

/// Mostly small sizes, which are quick and meet the most special cases.
Supply supply_from_generator(Kit& kit, const Problem& problem, std::uint64_t hunt_seed) {
  return [jury = Jury(kit, problem), dice = Dice(hunt_seed),
          largest = 0](std::int64_t number) mutable {
    const int size = 1 + dice.below(number % 8 == 0 ? kGreatestSize : kGreatestSize / 10);
    const int seed = dice.below(kGreatestSeed);
    return Draw{generated_name(seed, size), std::exchange(largest, std::max(largest, size)) < size,
                [=] { return jury.generate(seed, size); }};
  };
}

/// A program whose runs also fail where its checked build finds a bad use of memory.
Subject held_to_checked_build(Subject subject) {
  subject.run = [run = subject.run](Request request) {
    Response plain = run(request);
    if (request.variant != Variant::kAsJudged || plain.failed()) return plain;
    request.variant = Variant::kChecked;
    Response checked = run(request);
    // Its frames are larger, so a sound recursion can fill its stack.
    return checked.crash && checked.crash->kind != CrashKind::kStackOverflow ? checked : plain;
  };
  subject.pace.start_ms += 15;
  subject.pace.cell_ms *= 10;
  subject.pace.budget_ms *= 3;
  subject.find_edit = nullptr;
  return subject;
}

class Hunter {
 public:
  struct Failure {
    std::int64_t number;
    TestCase test;
    Response response;
    bool needs_checked_build;
  };

  Hunter(const Subject& subject, Supply& supply, double seconds)
      : subject_(subject),
        checked_(subject.has_checked_build() ? held_to_checked_build(subject) : subject),
        supply_(supply),
        seconds_(seconds),
        progress_("Hunting", static_cast<std::size_t>(seconds * kTicksPerSecond) + 1) {}

  /// Mazes are numbered as they are handed out, and each that was handed out is finished, so the
  /// failure with the lowest number is the first in the supply.
  std::optional<Failure> run(Hunt& hunt) {
    subject_.workers.for_each(subject_.workers.count(), [&](std::size_t) {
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
    const std::int64_t number = ++handed_out_;
    const Draw draw = supply_(number);
    lock.unlock();

    const std::string input = draw.write();
    const bool is_checked = draw.is_largest_yet || number % kMazesPerCheck == 0;
    Response response = (is_checked ? checked_ : subject_).run({input, input});
    if (!response.failed() && response.exit_status == 0) return true;

    const bool needs_checked_build =
        is_checked && response.crash && !subject_.run({input, input}).failed();
    TestCase test = make_test(input, response.expected);
    test.name = fmt::format("{}/{}-{}", kGroup, draw.name, number);
    test.group = kGroup;
    if (!response.failed()) response.verdict = Verdict::kRE;
    lock.lock();
    if (!failure_ || number < failure_->number) {
      failure_ = {number, std::move(test), std::move(response), needs_checked_build};
    }
    return false;
  }

  const Subject& subject_;
  const Subject checked_;
  Supply& supply_;
  double seconds_;
  Clock::time_point began_ = Clock::now();
  Progress progress_;
  std::mutex mutex_;
  int ticks_ = 0;
  std::int64_t handed_out_ = 0;
  bool abandoned_ = false;
  std::optional<Failure> failure_;
};

}  // namespace

Result stress(Kit& kit, const Problem& problem, const Submission& submission,
              const StressOptions& options) {
  const bool slow_to_start =
      !submission.files.empty() &&
      row_of(language_of(submission.files[0].path).value()).pace.start_ms > 10;
  // The generator starts up while the program builds.
  Supply supply = problem.is_plain() ? supply_from_generator(kit, problem, options.seed)
                                     : supply_of_mazes(kit, problem, options.seed, slow_to_start);
  TestSet tests = subset_of(built_in_tests(kit, problem), [](const TestCase& test) {
    return test.input.size() < kSmallInput || test.group == "sample";
  });
  const Clock::time_point began = Clock::now();
  Judged judged = judge_submission(kit, problem, tests, submission);
  SubmissionResult& result = judged.result;
  Hunt hunt{.seed = options.seed};
  hunt.mazes = std::count_if(result.tests.begin(), result.tests.end(),
                             [](const TestResult& test) { return test.verdict != Verdict::kSkip; });
  hunt.seconds = std::chrono::duration<double>(Clock::now() - began).count();
  bool needs_checked_build = false;
  if (logic_is_right(result.verdict)) {
    const Subject subject = subject_of(kit, problem, tests, submission, judged);
    if (auto failure = Hunter(subject, supply, options.seconds).run(hunt)) {
      const Response& response = failure->response;
      needs_checked_build = failure->needs_checked_build;
      result.tests.push_back(
          {failure->test.name, kGroup, response.verdict, response.cpu_ms, 0, response.message});
      tests.cases.push_back(std::move(failure->test));
      tests.groups.push_back({kGroup, 0});
    }
  }
  score(result, tests, false);
  if (judged.entrant && !logic_is_right(result.verdict)) {
    const Subject subject = subject_of(kit, problem, tests, submission, judged);
    std::optional<ProbeMazes> mazes;
    if (!problem.is_plain()) mazes.emplace(problem.rules);
    result.findings = explain(needs_checked_build ? held_to_checked_build(subject) : subject,
                              mazes ? &*mazes : nullptr);
    if (needs_checked_build) result.findings.front().details.push_back(say("finding.by-luck"));
    if (!options.show_fix) withhold_fixes(result.findings);
  }
  if (options.lenient) score(result, tests, true);
  // A hunt is passed or failed as a whole.
  const auto marks = [&](bool lenient) {
    return logic_is_right(result.verdict) &&
                   (lenient || result.strict_score == result.lenient_score)
               ? 100
               : 0;
  };
  std::tie(result.strict_score, result.lenient_score) = std::pair(marks(false), marks(true));
  result.score = options.lenient ? result.lenient_score : result.strict_score;
  result.sources = submission.files;
  return {.problem = problem.name,
          .limits = problem.limits,
          .tests_digest = tests.digest,
          .lenient = options.lenient,
          .show_fix = options.show_fix,
          .submissions = {std::move(result)},
          .hunt = hunt};
}

}  // namespace mazejudge
