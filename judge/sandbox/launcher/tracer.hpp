#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

#include "judge/sandbox/job.hpp"

namespace mazejudge {

/// Watches which files a program opens and which allocations it is refused, and steers the opens
/// of its fixed files into its folder. Confinement never depends on it.
class Tracer {
 public:
  Tracer(const Job& job, Outcome& outcome) : job_(job), outcome_(outcome) {}

  static bool is_needed(const Job& job);

  /// Handles a stop that `wait` reported, and lets the thread go on.
  void resume(pid_t thread, int status);

  /// Takes the status of any of the job's processes that has ended.
  void note_end(int status);

  /// Whether one of them got a deadly signal that the job did not send.
  bool saw_outside_signal() const { return saw_outside_signal_; }

 private:
  void note_signal(pid_t thread, int signal);
  void inspect_call(pid_t thread);
  void note_open(pid_t thread, std::uint64_t address, std::uint64_t flags);

  const Job& job_;
  Outcome& outcome_;
  pid_t program_ = 0;  ///< Once tracing has begun.
  bool may_kill_itself_ = false;
  bool saw_outside_signal_ = false;
  bool filtered_ = false;
};

}  // namespace mazejudge
