// What running processes use, as /proc tells it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

namespace mazejudge {

struct Usage {
  double cpu_seconds = 0;
  double queued_seconds = 0;  ///< The longest that one thread has waited for a core.
  std::int64_t memory_kib = 0;
  int threads = 0;
  int sleepers = 0;  ///< Threads that wait of their own accord.
};

/// Of a process and all its descendants. Without `count_sleepers`, only first threads count as
/// such.
Usage measure_processes(pid_t root, bool count_sleepers);

/// How long a process of one thread has asked to sleep. 0 where that is not known, and where it
/// handles the signal of an alarm, which may wake it.
double seconds_of_sleep(pid_t process);

struct DiskUse {
  std::int64_t bytes = 0;
  int files = 0;
};

/// Of a folder, and of the deleted files that `process` (unless 0) holds open.
/// Stops counting soon after kMaxFiles.
DiskUse measure_disk(const std::string& folder, pid_t process);

}  // namespace mazejudge
