#include "judge/sandbox/launcher/spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/sandbox/launcher/resource_limits.hpp"
#include "judge/sandbox/launcher/tracer.hpp"
#include "judge/support/c_strings.hpp"

namespace mazejudge {
namespace {

/// Shared with the child, which borrows the launcher's memory until it execs.
struct Start {
  const Job& job;
  const Streams& streams;
  const std::string& folder;
  Confinement* confinement;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int failure = 0;
};

/// Returns only on failure, with the step.
const char* become_program(const Start& start) {
  for (int number = 0; number < 3; ++number) {
    if (dup2(start.streams[number].get(), number) < 0) return "cannot connect its streams";
  }
  if (chdir(start.folder.c_str()) != 0) return "cannot enter its folder";
  if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) return "cannot supervise it";
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  if (const char* const failed_step = impose_limits(start.job)) return failed_step;

  const bool traced = Tracer::is_needed(start.job) && ptrace(PTRACE_TRACEME, 0, 0, 0) == 0;
  if (start.confinement != nullptr && !start.confinement->enter(traced)) {
    return "the kernel refused to confine it (--no-sandbox runs your own code without that)";
  }
  // Another thread of the judge may have forked while the file was still open for writing.
  for (int attempt = 0; attempt < 1000; ++attempt) {
    execve(start.arguments[0], start.arguments.data(), start.environment.data());
    if (errno != ETXTBSY) break;
    usleep(1000);
  }
  // Its globals do not fit: the same end as when the kernel notices later in the exec.
  if (errno == ENOMEM) kill(getpid(), SIGSEGV);
  return "cannot execute it";
}

int child_main(void* shared) {
  Start& start = *static_cast<Start*>(shared);
  start.failed_step = become_program(start);
  start.failure = errno;
  _exit(127);
}

}  // namespace

pid_t spawn(const Job& job, const Streams& streams, const std::string& folder,
            Confinement* confinement) {
  if (confinement != nullptr) confinement->prepare(job, folder, Tracer::is_needed(job));
  Start start{job,
              streams,
              folder,
              confinement,
              c_strings(job.command.arguments),
              c_strings(job.command.environment)};
  alignas(16) static char stack[1 << 16];
  const pid_t child = clone(child_main, std::end(stack), CLONE_VM | CLONE_VFORK | SIGCHLD, &start);
  if (child < 0) fail_with_errno("cannot start a process");
  if (start.failed_step == nullptr) return child;
  waitpid(child, nullptr, 0);
  errno = start.failure;
  fail_with_errno(job.command.arguments[0] + ": " + start.failed_step);
}

}  // namespace mazejudge
