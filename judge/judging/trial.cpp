#include "judge/judging/trial.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "checkers/plain_text.hpp"
#include "judge/compile/language.hpp"
#include "judge/sandbox/allocation.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Ruling = std::pair<Verdict, Message>;

Message describe_signal(int number) {
  switch (number) {
    case SIGSEGV:
      return say("trial.segmentation-fault");
    case SIGFPE:
      return say("trial.arithmetic-fault");
    case SIGABRT:
      return say("trial.aborted");
    case SIGILL:
    case SIGTRAP:
      return say("trial.illegal-instruction", sigabbrev_np(number));
    case SIGSYS:
      return say("trial.forbidden-call");
    default:
      const char* const name = sigabbrev_np(number);
      return name != nullptr ? say("trial.named-signal", lower_case(sigdescr_np(number)), name)
                             : say("trial.signal", number);
  }
}

/// The line of standard error that most likely names the cause.
std::string last_words(const Program& program, std::string_view errors) {
  if (const auto crash = row_of(program.language).read_crash(errors, {})) return crash->text;
  const std::vector<std::string_view> lines = split(errors, '\n');
  return lines.empty() ? "" : printable(lines.back().substr(0, 160));
}

Ruling rule_on_crash(Sandbox& sandbox, const Program& program, Job job, std::string_view input,
                     const Run& run) {
  const auto mib = [](std::int64_t bytes) { return bytes >> 20; };
  const std::string_view marker = row_of(program.language).out_of_memory;
  if (!marker.empty() && run.errors.find(marker) != std::string::npos) {
    return {Verdict::kMLE, say("trial.allocation", marker)};
  }
  if (mib(program.static_bytes) > job.limits.memory_mib && is_refused(program.static_bytes)) {
    return {Verdict::kMLE,
            say("trial.global-arrays", mib(program.static_bytes), job.limits.memory_mib)};
  }
  if (row_of(program.language).hides_refused_memory) {
    job.observe = true;
    if (const std::int64_t bytes = sandbox.run(job, input).refused_bytes) {
      return {Verdict::kMLE, say("trial.allocation-of", mib(bytes))};
    }
  }
  if (run.ending == Ending::kSignalled) return {Verdict::kRE, describe_signal(run.code)};
  const std::string words = last_words(program, run.errors);
  return {Verdict::kRE,
          say(words.empty() ? "trial.exit-status" : "trial.exit-status-and-line", run.code, words)};
}

Ruling rule_on_limit(const Limits& limits, Ending ending) {
  switch (ending) {
    case Ending::kOutOfTime:
      return {Verdict::kTLE, say("trial.cpu-limit", fmt::format("{:g}", limits.cpu_seconds))};
    case Ending::kAsleep:
      return {Verdict::kTLE, say("trial.wall-limit")};
    case Ending::kOutOfMemory:
      return {Verdict::kMLE, say("trial.memory-limit", limits.memory_mib)};
    case Ending::kTooMuchOutput:
      return {Verdict::kOLE, say("trial.output-limit", limits.output_mib)};
    case Ending::kTooMuchDisk:
      return {Verdict::kOLE, say("trial.disk-limit", limits.output_mib, kMaxFiles)};
    default:
      return {Verdict::kRE, say("trial.thread-limit", kMaxThreads)};
  }
}

Trial rule_on(Sandbox& sandbox, const Program& program, const Job& job, std::string_view input,
              Run run) {
  const bool exited = run.ending == Ending::kExited;
  Ruling ruling{Verdict::kAC, {}};
  if (!exited && run.ending != Ending::kSignalled) {
    ruling = rule_on_limit(job.limits, run.ending);
  } else if (!run.succeeded() && !(exited && program.any_exit_status)) {
    ruling = rule_on_crash(sandbox, program, job, input, run);
  }
  return {ruling.first, std::move(ruling.second), std::move(run)};
}

}  // namespace

Job job_for(const Program& program, const Limits& limits) {
  Job job{program.command, limits, "", program.input_file, program.output_file};
  job.limits.cpu_seconds *= program.time_factor;
  return job;
}

bool is_doubtful_timeout(const Program& program, const Limits& limits, const Run& run) {
  const double stopped_at_ms = limits.cpu_seconds * program.time_factor * kOvertime * 1e3;
  return run.ending == Ending::kAsleep ||
         (run.ending == Ending::kOutOfTime && run.cpu_ms < stopped_at_ms);
}

Trial run_program(Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view input, bool confirm_timeout) {
  const Job job = job_for(program, limits);
  Run run = sandbox.run(job, input);
  if (confirm_timeout && is_doubtful_timeout(program, limits, run)) {
    return run_program_alone(sandbox, program, limits, input);
  }
  return rule_on(sandbox, program, job, input, std::move(run));
}

Trial run_program_alone(Sandbox& sandbox, const Program& program, const Limits& limits,
                        std::string_view input) {
  const Job job = job_for(program, limits);
  return rule_on(sandbox, program, job, input, sandbox.run_alone(job, input));
}

void check_trial(Trial& trial, const Jury& jury, const Entrant& entrant, std::string_view input,
                 std::string_view answer) {
  if (trial.verdict != Verdict::kAC) return;
  Check check = jury.check(input, answer, trial.run.output);
  if (!check.accepted && entrant.reading) {
    trial.unwrapped = entrant.reading->unwrap(input, trial.run.output);
    if (trial.unwrapped) check = jury.check(input, answer, *trial.unwrapped);
  }
  if (!check.accepted) {
    trial.verdict = Verdict::kWA;
    trial.message = std::move(check.message);
  } else if (trial.unwrapped) {
    trial.verdict = Verdict::kPE;
    trial.message = say("trial.wrong-form");
  } else if (!entrant.program.help.empty() || trial.run.code != 0) {
    trial.verdict = Verdict::kPE;
    trial.message = say("trial.needed-help");
  }
}

}  // namespace mazejudge
