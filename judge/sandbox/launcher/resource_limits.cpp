#include "judge/sandbox/launcher/resource_limits.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

constexpr rlim_t kCompilerStack = 64 << 20;
constexpr rlim_t kOpenFiles = 256;
constexpr rlim_t kPlentyOfProcesses = 8192;
/// More than any compiler or runtime starts for itself.
constexpr std::size_t kSpareProcesses = 48;

rlim_t hard_limit(int resource) {
  rlimit held{};
  getrlimit(resource, &held);
  return held.rlim_max;
}

bool limit(int resource, rlim_t soft, rlim_t hard) {
  const rlimit both{soft, hard};
  return setrlimit(resource, &both) == 0;
}

bool limit(int resource, rlim_t value) { return limit(resource, value, value); }

/// The limit counts all of the user's processes, so only trying tells.
bool has_spare_processes() {
  std::vector<pid_t> children;
  for (pid_t child = 0; children.size() < kSpareProcesses && (child = fork()) >= 0;) {
    if (child == 0) _exit(0);
    children.push_back(child);
  }
  for (const pid_t child : children) waitpid(child, nullptr, 0);
  return children.size() == kSpareProcesses;
}

}  // namespace

void lift_inherited_limits() {
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CPU, RLIMIT_FSIZE,
                             RLIMIT_NPROC, RLIMIT_NOFILE}) {
    if (!limit(resource, RLIM_INFINITY)) limit(resource, hard_limit(resource));
  }
}

bool allows_unlimited_stack() { return hard_limit(RLIMIT_STACK) == RLIM_INFINITY; }

const char* impose_limits(const Job& job) {
  const Limits& limits = job.limits;
  // Unlike 0, a limit of 1 also keeps crashes from the system's crash reporter.
  limit(RLIMIT_CORE, 1);
  if (!limit(RLIMIT_NOFILE, kOpenFiles)) return "cannot allow its open files (see ulimit -Hn)";
  // The supervisor stops it sooner; this holds even if the supervisor is killed.
  if (!limit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpu_seconds * job.overtime) + 2)) {
    return "cannot allow its time (see ulimit -Ht)";
  }
  if (!limit(RLIMIT_FSIZE, (limits.output_mib << 20) + 1)) {
    return "cannot allow its output (see ulimit -Hf)";
  }
  // It may ask for more, as many programs do: the memory limit still counts what it uses.
  const auto stack = static_cast<rlim_t>(job.command.stack_share * (limits.memory_mib << 20));
  if (!limit(RLIMIT_STACK, job.build_folder.empty() ? stack : kCompilerStack,
             hard_limit(RLIMIT_STACK))) {
    return "cannot allow its stack (see ulimit -Hs)";
  }
  return nullptr;
}

void rule_out_inherited_limits() {
  const auto blame = [](const std::string& flag) {
    return Error("a compiler or program failed under this shell's `ulimit " + flag +
                 "`, which may be the cause: run mazejudge without that limit");
  };
  if (hard_limit(RLIMIT_AS) != RLIM_INFINITY) throw blame("-v");
  if (hard_limit(RLIMIT_DATA) != RLIM_INFINITY) throw blame("-d");
  if (hard_limit(RLIMIT_NPROC) < kPlentyOfProcesses && !has_spare_processes()) throw blame("-u");
}

}  // namespace mazejudge
