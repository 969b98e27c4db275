#include "judge/kit/own_programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "checkers/plain_text.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kLargestRemembered = 1024;
constexpr std::size_t kMostRemembered = 50'000;

Limits roomy(const Limits& limits) {
  return {std::max(10.0, 5 * limits.cpu_seconds),
          std::max<std::int64_t>(1024, 2 * limits.memory_mib),
          std::max<std::int64_t>(256, limits.output_mib)};
}

std::string name_of(const OwnProgram& own) {
  return fmt::format("the problem's {} ({})", own.role, own.source.name);
}

std::string describe_ending(const Run& run, std::string_view otherwise) {
  switch (run.ending) {
    case Ending::kExited:
      return run.code == 0 ? std::string(otherwise) : fmt::format("exit status {}", run.code);
    case Ending::kSignalled:
      return lower_case(strsignal(run.code));
    case Ending::kOutOfTime:
    case Ending::kAsleep:
      return "it ran out of time";
    case Ending::kOutOfMemory:
      return "it ran out of memory";
    case Ending::kTooManyThreads:
      return "it started too many threads";
    default:
      return "it wrote too much";
  }
}

/// The first lines of a text, indented under a heading.
std::string excerpt(std::string_view heading, std::string_view text) {
  constexpr std::size_t kMostLines = 16;
  constexpr std::size_t kLongestLine = 160;
  const std::vector<std::string_view> lines = split(text.substr(0, 1 << 16), '\n');
  std::string shown = lines.empty() ? "" : fmt::format("\n{}:", heading);
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i) {
    shown += fmt::format("\n  {}{}", to_utf8(lines[i].substr(0, kLongestLine)),
                         lines[i].size() > kLongestLine ? "..." : "");
  }
  return lines.size() > kMostLines ? shown + "\n  ..." : shown;
}

}  // namespace

const Program& OwnPrograms::built(const Problem& problem, const OwnProgram& own) {
  const std::lock_guard lock(building_);
  auto found = builds_.find(own.digest);
  if (found == builds_.end()) {
    const BuildOptions options{.memory_mib = roomy(problem.limits).memory_mib};
    found = builds_.emplace(own.digest, builder_.build(own.source, options)).first;
  }
  const Build& build = found->second;
  if (!build.program) {
    throw OwnProgramError(name_of(own) + " does not compile", excerpt("Errors", build.errors));
  }
  return *build.program;
}

Run OwnPrograms::run(const Problem& problem, const OwnProgram& own, const Call& call) {
  const Program& program = built(problem, own);
  Digest digest;
  digest.add(own.digest).add(call.input);
  for (const std::string& argument : call.arguments) digest.add(argument);
  for (const auto& [name, bytes] : call.files) digest.add(bytes);
  const std::string key = digest.hex();

  std::unique_lock lock(remembering_);
  if (const auto known = runs_.find(key); known != runs_.end()) return known->second;
  lock.unlock();
  Run run = run_afresh(problem, program, call);
  lock.lock();
  if (runs_.size() == kMostRemembered) runs_.clear();
  if (run.output.size() + run.errors.size() <= kLargestRemembered) runs_.emplace(key, run);
  return run;
}

Run OwnPrograms::run_afresh(const Problem& problem, const Program& program, const Call& call) {
  Job job{program.command, roomy(problem.limits), "", problem.input_file, problem.output_file};
  job.limits.cpu_seconds *= program.time_factor;
  std::vector<std::string>& arguments = job.command.arguments;
  arguments.insert(arguments.end(), call.arguments.begin(), call.arguments.end());
  const auto folder = call.files.empty() ? nullptr : cache_.scratch().temporary_folder();
  if (folder) job.command.readable.push_back(*folder);
  for (const auto& [name, bytes] : call.files) {
    write_file(*folder / name, bytes);
    arguments.push_back(*folder / name);
  }
  Run run = sandbox_.run(job, call.input);

  if (run.may_have_stalled()) run = sandbox_.run_alone(job, call.input);
  return run;
}

OwnProgramError failure_of(const OwnProgram& own, const Call& call, const Run& run,
                           std::string_view otherwise) {
  std::string arguments;
  for (const std::string& argument : call.arguments) arguments += argument + ' ';
  if (!arguments.empty()) arguments.pop_back();
  std::string details = excerpt("Its standard error", run.errors) +
                        excerpt("Its arguments", arguments) + excerpt("Its input", call.input);
  for (const auto& [name, bytes] : call.files) details += excerpt("The " + name, bytes);
  return {fmt::format("{} failed: {}", name_of(own), describe_ending(run, otherwise)), details};
}

}  // namespace mazejudge
