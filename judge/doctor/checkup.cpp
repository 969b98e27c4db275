#include "judge/doctor/checkup.hpp"

#include <fmt/core.h>

#include "judge/judging/trial.hpp"
#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {
namespace {

using State = CheckupItem::State;

/// `attempt` returns the detail, or throws the cause.
template <class Attempt>
CheckupItem diagnose(std::string_view subject, State on_failure, Attempt attempt) {
  try {
    return {std::string(subject), State::kWorks, attempt()};
  } catch (const std::exception& error) {
    return {std::string(subject), on_failure, error.what()};
  }
}

struct Promise {
  const char* subject;
  const char* attempt;
  Ending stopped_as;
};

constexpr Promise kPromises[] = {
    {"hides files", "read", Ending::kExited},
    {"protects files", "change", Ending::kExited},
    {"no network", "socket", Ending::kExited},
    {"no signals", "signal", Ending::kExited},
    {"no processes", "fork", Ending::kExited},
    {"CPU limit", "spin", Ending::kOutOfTime},
    {"wall limit", "sleep", Ending::kAsleep},
    {"memory limit", "memory", Ending::kOutOfMemory},
    {"output limit", "flood", Ending::kTooMuchOutput},
};

}  // namespace

std::vector<CheckupItem> check_tools(Kit& kit) {
  std::vector<CheckupItem> found(languages().size());
  kit.workers.for_each(found.size(), [&](std::size_t i) {
    const LanguageRow& row = languages()[i];
    const State on_failure = row.is_default ? State::kBroken : State::kOptionalMissing;
    found[i] =
        diagnose(row.name, on_failure, [&] { return kit.builder.proven_toolchain(row).version; });
  });
  found.push_back(diagnose("generators", State::kBroken, [&] {
    Generator generator(kit.cache, {}, {"list"});
    int families = 0;
    while (generator.next_line()) ++families;
    return fmt::format("{} maze families", families);
  }));
  found.push_back(diagnose("hyperfine", State::kOptionalMissing, [] {
    const std::optional<fs::path> path = find_program("hyperfine");
    if (!path) throw Error("`bench` needs it: sudo apt install hyperfine");
    return lines_printed_by({*path, "--version"}).at(0);
  }));
  return found;
}

std::vector<CheckupItem> check_sandbox(Kit& kit) {
  Build build;
  std::vector<CheckupItem> found = {diagnose("starts", State::kBroken, [&] {
    const std::string source(resource("judge/doctor/assets/probe.cpp"));
    build = kit.builder.build({"", {{"probe.cpp", source}}}, {});
    if (!build.program) throw Error(build.errors);
    return "Landlock, seccomp and rlimits";
  })};
  if (!build.program) return found;

  const fs::path secret = kit.cache.scratch().new_name();
  write_file(secret, "secret");
  Job job = job_for(*build.program, {.cpu_seconds = 0.1, .memory_mib = 32, .output_mib = 1});
  for (const Promise& promise : kPromises) {
    found.push_back(diagnose(promise.subject, State::kBroken, [&] {
      const Run run = kit.sandbox.run(job, fmt::format("{}\n{}", promise.attempt, secret.string()));
      const bool held =
          run.ending == promise.stopped_as && (run.ending != Ending::kExited || run.code == 0);
      if (!held) throw Error("this kernel does not enforce it: use Linux 5.13 or later, or WSL 2");
      return "";
    }));
  }
  found.push_back(diagnose("fixed addresses", State::kOptionalMissing, [&] {
    if (kit.sandbox.run(job, "address").output != kit.sandbox.run(job, "address").output) {
      throw Error(
          "address randomisation stays on, so a program that reads stray memory may change its "
          "verdict. "
          "In Docker, use a seccomp profile that allows personality(ADDR_NO_RANDOMIZE)");
    }
    return "";
  }));
  found.push_back(diagnose("sees fixed files", State::kOptionalMissing, [&] {
    job.observe = true;
    if (kit.sandbox.run(job, "read\nmaze.in").opened_to_read.empty()) {
      throw Error("ptrace is forbidden: set kernel.yama.ptrace_scope to 1, and use no debugger");
    }
    return "";
  }));
  return found;
}

std::vector<CheckupItem> check_cache(Kit& kit) {
  return {diagnose("folder", State::kBroken, [&] {
    kit.cache.scratch().require_room(128 * kMiB);
    return fmt::format("{} holds {} of at most {} MiB", kit.cache.root().string(),
                       kit.cache.size() / kMiB, Cache::kSizeCap / kMiB);
  })};
}

}  // namespace mazejudge
