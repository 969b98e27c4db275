#include "judge/sandbox/launcher/runner.hpp"

#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/sandbox/launcher/resource_limits.hpp"
#include "judge/sandbox/launcher/spawn.hpp"
#include "judge/sandbox/launcher/supervisor.hpp"
#include "judge/sandbox/launcher/tracer.hpp"

namespace mazejudge {
namespace {

/// Kills what is left of a job's process group, and waits until it is gone.
struct Reaper {
  ~Reaper() {
    kill(-group, SIGKILL);
    while (waitpid(-group, nullptr, __WALL) > 0) continue;
  }

  pid_t group;
};

double milliseconds(const timeval& time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

/// Takes all waiting events. True once `child` has ended, with `outcome` filled in.
bool collect(pid_t child, Tracer& tracer, Outcome& outcome) {
  int status = 0;
  rusage usage{};
  for (pid_t id = 0; (id = wait4(-1, &status, WNOHANG | __WALL, &usage)) > 0;) {
    if (WIFSTOPPED(status)) {
      tracer.resume(id, status);
      // A busy tracee must not keep the supervisor from its rounds.
      raise(SIGCHLD);
      return false;
    }
    tracer.note_end(status);
    if (id != child) continue;
    outcome.ending = WIFEXITED(status) ? Ending::kExited : Ending::kSignalled;
    outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    outcome.cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
    outcome.memory_kib = usage.ru_maxrss;
    return true;
  }
  return false;
}

}  // namespace

Runner::Runner(std::optional<int> landlock_abi, std::string folder) : folder_(std::move(folder)) {
  closefrom(STDERR_FILENO + 1);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  sigprocmask(SIG_SETMASK, &children, nullptr);
  child_events_ = Descriptor(signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!child_events_) fail_with_errno("cannot watch child processes");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // A program that reads stray memory then reads the same each time, and keeps its verdict.
  personality(ADDR_NO_RANDOMIZE);
  lift_inherited_limits();
  if (landlock_abi) confinement_.emplace(*landlock_abi);
}

Outcome Runner::run(const Job& job, const Streams& streams, int judge) {
  const bool is_compiler = !job.build_folder.empty();
  const std::string& folder = is_compiler ? job.build_folder : folder_.path();
  folder_.prepare(job, streams[0].get());

  Outcome outcome;
  Tracer tracer(job, outcome);
  const pid_t child = spawn(job, streams, folder, confinement_ ? &*confinement_ : nullptr);
  Supervisor supervisor(job, streams, folder, child);
  std::optional<Ending> breach;
  {
    const Reaper reaper{child};
    do {
      pollfd events[] = {{child_events_.get(), POLLIN, 0}, {breach ? -1 : judge, POLLIN, 0}};
      poll(events, 2, Supervisor::kRoundMs);
      signalfd_siginfo event{};
      if (events[0].revents != 0 && read(events[0].fd, &event, sizeof event) < 0) continue;
      if (breach) continue;
      // A judge that is gone calls it off too.
      breach = events[1].revents != 0 ? Ending::kCalledOff : supervisor.check_running();
      if (breach) kill(-child, SIGKILL);
    } while (!collect(child, tracer, outcome));
  }
  const bool left_files = !is_compiler && !folder_.is_empty();
  if (!breach) breach = supervisor.check_ended(outcome, left_files);
  outcome.ending = breach.value_or(outcome.ending);
  outcome.chose_to_sleep = supervisor.saw_it_sleep();
  outcome.slept_seconds = supervisor.slept_seconds();
  if (left_files) folder_.collect_output(job, streams[1].get());
  if (left_files) folder_.clear();
  const bool failed = !breach && (outcome.ending == Ending::kSignalled || outcome.code != 0);
  outcome.killed_from_outside = failed && tracer.saw_outside_signal();
  if (failed) rule_out_inherited_limits();
  return outcome;
}

}  // namespace mazejudge
