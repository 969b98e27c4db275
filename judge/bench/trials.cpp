#include "judge/bench/trials.hpp"

#include <algorithm>

#include "judge/bench/gauges.hpp"
#include "judge/bench/labels.hpp"
#include "judge/judging/scoring.hpp"
#include "judge/support/progress.hpp"
#include "judge/support/word_tables.hpp"

namespace mazejudge {
namespace {

/// A wrong answer outranks a PE, which outranks a timeout; among equals the first stands.
void blame(Contender& contender, Verdict verdict, std::string message) {
  const auto gravity = [](Verdict of) {
    if (of == Verdict::kAC || of == Verdict::kSkip) return 0;
    return of == Verdict::kTLE ? 1 : of == Verdict::kPE ? 2 : 3;
  };
  if (gravity(verdict) <= gravity(contender.verdict)) return;
  contender.verdict = verdict;
  contender.message = std::move(message);
  contender.rejected = verdict != Verdict::kTLE;
}

Contender contender_of(const SubmissionResult& result) {
  Contender contender{.name = result.name};
  if (result.verdict == Verdict::kCE)
    blame(contender, Verdict::kCE, in_english(result.build_errors));
  for (const TestResult& test : result.tests) {
    blame(contender, test.verdict, test.name + ": " + in_english(test.message));
  }
  if (contender.verdict == Verdict::kPE && !result.advice.empty())
    contender.message = in_english(result.advice[0]);
  return contender;
}

void judge_lineup(Field& field, Kit& kit, const Problem& problem, const TestSet& tests,
                  const std::vector<Submission>& lineup, bool lenient) {
  Progress progress("Checking", lineup.size() * tests.cases.size());
  kit.workers.for_each(lineup.size(), [&](std::size_t i) {
    Judged judged =
        judge_submission(kit, problem, tests, lineup[i], {.on_test = [&] { progress.advance(); }});
    if (lenient) score(judged.result, tests, true);
    field.measurements.contenders[i] = contender_of(judged.result);
    field.entrants[i] = std::move(judged.entrant);
  });
}

struct Rehearsal {
  Timing timing;
  std::string message;
};

Rehearsal rehearse(Kit& kit, const Problem& problem, const Entrant& entrant, const Input& input,
                   bool lenient) {
  const auto ask = [&](const Question& question) {
    Trial trial = run_program(kit.sandbox, entrant.program, problem.limits, question.input);
    check_trial(trial, {kit, problem}, entrant, question.input, question.answer);
    if (lenient && trial.verdict == Verdict::kPE) trial.verdict = Verdict::kAC;
    return Rehearsal{{trial.verdict, trial.run.memory_kib}, in_english(trial.message)};
  };
  Rehearsal whole = ask(input.whole);
  // Failing this costs only the figure: a teacher's own tests may never ask for such a maze.
  whole.timing.reads = whole.timing.timed() && input.reading && ask(*input.reading).timing.timed();
  return whole;
}

InputFiles save_input(Cache& cache, const Input& input) {
  const fs::path folder = cache.make_scratch_folder();
  InputFiles files{folder / "whole.in"};
  write_file(files.whole, input.whole.input);
  if (input.reading) write_file(files.reading = folder / "reading.in", input.reading->input);
  return files;
}

}  // namespace

void Field::fail(std::size_t contender, std::size_t workload, Verdict verdict,
                 const std::string& message) {
  Contender& failing = measurements.contenders[contender];
  const Workload& failed = measurements.workloads[workload];
  failing.timings[workload] = {.verdict = verdict};
  const std::string what = label_with_size(failed) + ": " + message;
  if (failed.legal) blame(failing, verdict, what);
  if (std::none_of(failing.timings.begin(), failing.timings.end(), [](const Timing& timing) {
        return timing.timed() || timing.verdict == Verdict::kSkip;
      })) {
    blame(failing, verdict, what);
    failing.rejected = true;
  }
}

Field check_field(Kit& kit, const Problem& problem, const TestSet& tests,
                  const std::vector<Submission>& lineup, const std::vector<InputMaker>& inputs,
                  bool lenient) {
  Field field{{problem.name, problem.limits, yardstick_digest(),
               std::vector<Workload>(inputs.size()), std::vector<Contender>(lineup.size())},
              std::vector<std::optional<Entrant>>(lineup.size()),
              std::vector<InputFiles>(inputs.size())};
  judge_lineup(field, kit, problem, tests, lineup, lenient);
  std::vector<Contender>& contenders = field.measurements.contenders;
  if (std::all_of(contenders.begin(), contenders.end(),
                  [](const auto& one) { return one.rejected; })) {
    field.measurements.workloads.clear();
    return field;
  }

  std::vector rehearsals(lineup.size(), std::vector<Rehearsal>(inputs.size()));
  Progress progress("Preparing", inputs.size());
  kit.workers.for_each(inputs.size(), [&](std::size_t workload) {
    const Input input = inputs[workload]();
    field.measurements.workloads[workload] = input.workload;
    field.files[workload] = save_input(kit.cache, input);
    kit.workers.for_each(lineup.size(), [&](std::size_t i) {
      if (contenders[i].rejected) return;
      rehearsals[i][workload] = rehearse(kit, problem, *field.entrants[i], input, lenient);
    });
    progress.advance();
  });
  for (std::size_t i = 0; i < lineup.size(); ++i) {
    contenders[i].timings.resize(inputs.size());
    for (std::size_t workload = 0; workload < inputs.size(); ++workload) {
      const Rehearsal& rehearsal = rehearsals[i][workload];
      const Verdict verdict = rehearsal.timing.verdict;
      contenders[i].timings[workload] = rehearsal.timing;
      if (verdict == Verdict::kAC || verdict == Verdict::kSkip) continue;
      field.fail(i, workload, verdict, rehearsal.message);
    }
  }
  return field;
}

}  // namespace mazejudge
