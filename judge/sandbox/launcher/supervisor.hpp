#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

#include "judge/sandbox/protocol.hpp"

namespace mazejudge {

/// Holds one run to the limits that rlimits cannot: resident memory, threads, disk, exact time.
class Supervisor {
 public:
  static constexpr int kRoundMs = 5;

  Supervisor(const Job& job, const Streams& streams, const std::string& folder, pid_t child)
      : job_(job), streams_(streams), folder_(folder), child_(child) {}

  /// The limit that the program has passed, if any. Looks at most once a round.
  std::optional<Ending> check_running();

  /// The same, from the exact figures of a program that has ended.
  std::optional<Ending> check_ended(const Outcome& outcome, bool left_files) const;

  /// Whether it waited of its own accord for most of the wall limit, or asked to for all of it.
  bool saw_it_sleep() const { return foresees_sleep_ || slept_seconds_ > 0.8 * wall_limit(); }
  double slept_seconds() const { return slept_seconds_; }

 private:
  using Clock = std::chrono::steady_clock;

  double wall_limit() const { return 2 * job_.limits.cpu_seconds + 0.5; }
  bool has_flooded() const;
  bool has_filled_disk(pid_t process) const;

  const Job& job_;
  const Streams& streams_;
  const std::string& folder_;
  pid_t child_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point looked_ = started_;
  double queued_seconds_ = 0;
  double slept_seconds_ = 0;
  bool foresees_sleep_ = false;
  bool seems_idle_ = false;
};

}  // namespace mazejudge
