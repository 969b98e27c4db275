#include "judge/grading/subject.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <mutex>

#include "judge/grading/small_failure.hpp"
#include "judge/support/record.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kLargestRemembered = 4096;
constexpr double kSleepMs = 400;

/// Runs one program and its checked builds in the sandbox. Small runs are made only once.
class Runner {
 public:
  Runner(Kit& kit, const Problem& problem, const TestSet& tests, Submission submission,
         Judged judged)
      : submission(std::move(submission)),
        judged(std::move(judged)),
        kit_(kit),
        problem_(problem),
        tests_(tests) {}

  Response run(const Request& request) {
    if (request.written.size() > kLargestRemembered) return run_afresh(request);
    const std::string key =
        pack(request.input, request.written, request.variant, request.cpu_seconds);
    std::unique_lock lock(mutex_);
    if (const auto known = responses_.find(key); known != responses_.end()) return known->second;
    lock.unlock();
    Response response = run_afresh(request);
    lock.lock();
    if (response.output.size() <= kLargestRemembered) responses_.emplace(key, response);
    return response;
  }

  const Build& build(Variant variant) {
    const int index = variant == Variant::kChecked ? 0 : 1;
    std::call_once(built_[index], [&] {
      const Program& plain = judged.entrant->program;
      BuildOptions options = plain.options;
      options.checked = true;
      options.fill = index == 0 ? Fill::kPattern : Fill::kZeros;
      builds_[index] = kit_.builder.build(submission, options);
      if (std::optional<Program>& program = builds_[index].program) {
        program->input_file = plain.input_file;
        program->output_file = plain.output_file;
      }
    });
    return builds_[index];
  }

  const Submission submission;
  const Judged judged;

 private:
  std::string answer_to(std::string_view input) const {
    const auto test = std::ranges::find(tests_.cases, input, &TestCase::input);
    return test != tests_.cases.end() ? std::string(test->answer)
                                      : Jury(kit_, problem_).answer(input);
  }

  void check(Trial& trial, const Request& request, std::string_view answer) const try {
    check_trial(trial, {kit_, problem_}, *judged.entrant, request.input, answer);
  } catch (const OwnProgramError&) {
    // A checker need only cope with what the program prints when it is run as it is judged.
    if (request.variant == Variant::kAsJudged && request.written == request.input) throw;
    trial.verdict = Verdict::kWA;
  }

  Response run_afresh(const Request& request) {
    Limits limits = problem_.limits;
    if (request.cpu_seconds > 0) limits.cpu_seconds = request.cpu_seconds;
    const Program* program = &judged.entrant->program;
    if (request.variant != Variant::kAsJudged) {
      const std::optional<Program>& checked = build(request.variant).program;
      if (!checked) return {};
      program = &*checked;
      limits.cpu_seconds = 0.3 + 2 * limits.cpu_seconds;
      limits.memory_mib = 256 + 2 * limits.memory_mib;
    }
    const bool counts = request.cpu_seconds == 0;
    Trial trial = counts ? Trial{} : try_program(kit_.sandbox, *program, limits, request.written);
    if (counts || (trial.run.may_have_stalled() && !sleeps())) {
      trial = run_program(kit_.sandbox, *program, limits, request.written);
    }
    Response response{.expected = answer_to(request.input),
                      .asleep = trial.run.ending == Ending::kAsleep,
                      .cpu_ms = trial.run.cpu_ms,
                      .error_bytes = trial.run.error_bytes};
    if (!trial.run.succeeded()) {
      response.crash = row_of(program->language).read_crash(trial.run.errors, submission.files);
    }
    if (trial.verdict == Verdict::kRE && trial.run.ending == Ending::kExited && !response.crash) {
      response.exit_status = trial.run.code;
      trial.verdict = Verdict::kAC;
    }
    if (response.crash && trial.verdict == Verdict::kAC) trial.verdict = Verdict::kRE;
    check(trial, request, response.expected);
    response.verdict = trial.verdict;
    response.message = std::move(trial.message);
    // A flood of output need not be kept, but a long answer must.
    response.output = trial.run.output.substr(0, kMiB + 4 * response.expected.size());
    response.unwrapped = std::move(trial.unwrapped);
    return response;
  }

  /// Whether a test timed out with next to no CPU time, which the judge has confirmed.
  bool sleeps() const {
    return std::ranges::any_of(judged.result.tests, [&](const TestResult& test) {
      return test.verdict == Verdict::kTLE && test.cpu_ms < 500 * problem_.limits.cpu_seconds;
    });
  }

  Kit& kit_;
  const Problem& problem_;
  const TestSet& tests_;
  std::array<std::once_flag, 2> built_;
  std::array<Build, 2> builds_;
  std::mutex mutex_;
  std::map<std::string, Response> responses_;
};

/// A program may clear huge arrays, load a library or pause on every run. The steps are wide, so
/// that noise seldom moves a program from one to the next.
Pace pace_of(const Subject& subject, const Judged& judged, Pace pace) {
  const std::vector<TestResult>& results = judged.result.tests;
  const auto cost = [](const TestResult& test) {
    return test.verdict == Verdict::kSkip || test.verdict == Verdict::kTLE ? 1e9 : test.cpu_ms;
  };
  const auto quickest = std::ranges::min_element(results, {}, cost);
  if (cost(*quickest) == 1e9) return pace;
  while (quickest->cpu_ms > 10 + 4 * pace.start_ms) pace.start_ms = 15 + 4 * pace.start_ms;
  pace.tiny_limit_seconds += 4 * quickest->cpu_ms / 1000 / subject.time_factor;
  const std::string_view input = subject.tests[quickest - results.begin()].test.input;
  const auto pauses = [&](double cpu_seconds) {
    const auto began = std::chrono::steady_clock::now();
    const double cpu_ms = subject.run({input, input, Variant::kAsJudged, cpu_seconds}).cpu_ms;
    const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - began;
    return wall.count() > kSleepMs / 2 + 20 * cpu_ms;
  };
  if (pauses(subject.limit_seconds) && pauses(0)) pace.start_ms += kSleepMs;
  if (pace.start_ms > 10) pace.budget_ms = std::max(pace.budget_ms, 12'000.0);
  return pace;
}

/// Each probe also runs the teacher's programs.
Pace with_jury(const Problem& problem, Pace pace) {
  for (const OwnProgram* own : {&problem.reference, &problem.checker}) {
    if (own->empty()) continue;
    const Pace& theirs = row_of(language_of(own->source.files[0].path).value()).pace;
    pace.start_ms += theirs.start_ms;
    pace.cell_ms += theirs.cell_ms;
    pace.budget_ms += theirs.budget_ms;
  }
  return pace;
}

}  // namespace

Subject subject_of(Kit& kit, const Problem& problem, const TestSet& tests, Submission submission,
                   Judged judged) {
  const LanguageRow& language = row_of(judged.entrant->program.language);
  const auto runner =
      std::make_shared<Runner>(kit, problem, tests, std::move(submission), std::move(judged));
  Subject subject{.rules = problem.rules,
                  .workers = kit.workers,
                  .run = [runner](const Request& request) { return runner->run(request); },
                  .limit_seconds = problem.limits.cpu_seconds,
                  .time_factor = language.time_factor,
                  .has_oracle = problem.reference.empty(),
                  .fast_input = language.fast_input,
                  .error_stream = language.error_stream};
  for (std::size_t index = 0; index < tests.cases.size(); ++index) {
    const TestResult& result = runner->judged.result.tests[index];
    subject.tests.push_back({tests.cases[index], result.verdict, result.message});
  }
  subject.pace = with_jury(problem, pace_of(subject, runner->judged, language.pace));
  if (problem.is_plain() && problem.generates_tests()) {
    if (auto failure = find_small_failure(kit, problem, subject))
      subject.tests.push_back(std::move(*failure));
  }
  if (language.has_checked_build) {
    subject.warnings = [runner] { return runner->build(Variant::kChecked).warnings; };
  }
  subject.find_edit = [&kit, &problem, &tests,
                       runner](const Probes& probes) -> std::optional<Edited> {
    std::optional<Mend> mend;
    try {
      mend = find_mend(kit, problem, tests, runner->submission, runner->judged, probes);
    } catch (const OwnProgramError&) {
      return std::nullopt;  // The checker choked on what an edited program printed.
    }
    if (!mend) return std::nullopt;
    auto edited =
        std::make_shared<Subject>(subject_of(kit, problem, tests, mend->edited, mend->judged));
    return Edited{std::move(*mend), std::move(edited)};
  };
  subject.generate = [&kit, &problem](const std::string& family, int side) {
    const Promises& sizes = problem.rules.promises;
    const std::string rows = std::to_string(std::clamp(side, sizes.min_rows, sizes.max_rows));
    const std::string columns =
        std::to_string(std::clamp(side, sizes.min_columns, sizes.max_columns));
    auto named = Generator(kit.cache, problem,
                           {"gen", family, "--rows", rows, "--cols", columns, "--seed", "1"})
                     .next_legal_maze();
    return named ? std::optional(std::move(named->maze)) : std::nullopt;
  };
  return subject;
}

}  // namespace mazejudge
