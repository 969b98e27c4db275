// One program on one input: run it, and check what it prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "checkers/message.hpp"
#include "checkers/reading/reading.hpp"
#include "judge/compile/program.hpp"
#include "judge/judging/verdict.hpp"
#include "judge/kit/jury.hpp"
#include "judge/sandbox/limits.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace mazejudge {

/// An input of this size takes longer to read than a program takes to start.
constexpr std::size_t kCostlyInput = 32 << 10;

/// A program, with the way in which it wraps its answers.
struct Entrant {
  Program program;
  std::optional<Reading> reading;
};

struct Trial {
  Verdict verdict = Verdict::kSkip;
  Message message;  ///< One line on what went wrong.
  Run run;
  /// The output without the program's habits; nothing where it has none, or gave no answer.
  std::optional<std::string> unwrapped;
};

/// The job that runs a program under a problem's limits, scaled for its language.
Job job_for(const Program& program, const Limits& limits);

/// Runs a program. The verdict is TLE, MLE, OLE or RE, or AC if the output has yet to be checked.
/// A timeout for which a busy machine could be to blame is run again alone before it counts. A run
/// that `stop` ends is SKIP.
Trial run_program(Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view input, const std::stop_token& stop = {});

/// The same for an experiment, whose timeout is no verdict: one run, stopped at the limit.
Trial try_program(Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view input);

/// Turns the AC of `run_program` into AC, PE or WA, and leaves other verdicts.
void check_trial(Trial& trial, const Jury& jury, const Entrant& entrant, std::string_view input,
                 std::string_view answer);

}  // namespace mazejudge
