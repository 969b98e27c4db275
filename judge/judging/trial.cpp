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

/// Other work on the machine adds less than this to a program's CPU time.
constexpr double kOvertime = 1.5;

constexpr std::int64_t kQuickMemoryMib = 128;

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
    case Ending::kCalledOff:
      return {Verdict::kSkip, {}};
    default:
      return {Verdict::kRE, say("trial.thread-limit", kMaxThreads)};
  }
}

/// On a small input most of the time goes into starting. A quick start counts only if the program
/// ends far inside its limits, where it would have ended in the same way.
Run run_soonest(Sandbox& sandbox, const Program& program, const Job& job, std::string_view input,
                const std::stop_token& stop = {}) {
  const std::vector<std::string>& flags = program.quick_start_flags;
  if (!flags.empty() && input.size() < kCostlyInput && job.limits.memory_mib >= kQuickMemoryMib) {
    Job quick = job;
    quick.command.arguments.insert(quick.command.arguments.end() - 1, flags.begin(), flags.end());
    quick.limits.cpu_seconds /= 3;
    quick.limits.memory_mib /= 2;
    quick.overtime = 1;
    Run run = sandbox.run(quick, input, stop);
    const LanguageRow& row = row_of(program.language);
    const std::optional<Crash> crash = row.read_crash(run.errors, {});
    const bool lacked_room = run.errors.find(row.out_of_memory) != std::string::npos ||
                             (crash && crash->kind == CrashKind::kStackOverflow);
    if (run.ending == Ending::kCalledOff || (run.ending == Ending::kExited && !lacked_room)) {
      return run;
    }
  }
  return sandbox.run(job, input, stop);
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

Trial run_program(Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view input, const std::stop_token& stop) {
  const Job job = job_for(program, limits);
  Job patient = job;
  patient.overtime = kOvertime;
  Run run = run_soonest(sandbox, program, patient, input, stop);
  const bool is_near_miss =
      run.ending == Ending::kOutOfTime && run.cpu_ms < 1e3 * kOvertime * job.limits.cpu_seconds;
  if (is_near_miss || run.may_have_stalled()) run = sandbox.run_alone(job, input, stop);
  return rule_on(sandbox, program, patient, input, std::move(run));
}

Trial try_program(Sandbox& sandbox, const Program& program, const Limits& limits,
                  std::string_view input) {
  const Job job = job_for(program, limits);
  return rule_on(sandbox, program, job, input, run_soonest(sandbox, program, job, input));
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
