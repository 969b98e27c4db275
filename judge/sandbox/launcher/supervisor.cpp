#include "judge/sandbox/launcher/supervisor.hpp"

#include <algorithm>
#include <csignal>

#include "judge/sandbox/launcher/usage.hpp"

namespace mazejudge {
namespace {

/// More than a program that works ever spends off the core.
constexpr double kIdleSeconds = 0.03;

}  // namespace

std::optional<Ending> Supervisor::check_running() {
  const Clock::time_point now = Clock::now();
  const int rounds = job_.build_folder.empty() ? 1 : 4;  // A compiler's tree costs more to read.
  if (now - looked_ < std::chrono::milliseconds(kRoundMs * rounds)) return std::nullopt;
  const double since_last_look = std::chrono::duration<double>(now - looked_).count();
  looked_ = now;

  const Limits& limits = job_.limits;
  const Usage usage = measure_processes(child_, seems_idle_);
  if (usage.memory_kib > limits.memory_mib << 10) return Ending::kOutOfMemory;
  if (usage.threads > kMaxThreads) return Ending::kTooManyThreads;
  if (has_flooded()) return Ending::kTooMuchOutput;
  if (has_filled_disk(child_)) return Ending::kTooMuchDisk;
  if (usage.cpu_seconds > limits.cpu_seconds * job_.overtime) return Ending::kOutOfTime;

  // Time spent waiting for a core is the machine's doing, not the program's.
  queued_seconds_ = std::max(queued_seconds_, usage.queued_seconds);
  const double wall = std::chrono::duration<double>(now - started_).count() - queued_seconds_;
  seems_idle_ = wall > usage.cpu_seconds + kIdleSeconds;
  if (usage.sleepers == usage.threads) {
    // A long gap between two looks is the machine's doing too.
    slept_seconds_ += std::min(since_last_look, 4e-3 * kRoundMs * rounds);
  }
  foresees_sleep_ =
      usage.sleepers == 1 && usage.threads == 1 && seconds_of_sleep(child_) > wall_limit();
  if (foresees_sleep_ || wall > wall_limit()) return Ending::kAsleep;
  return std::nullopt;
}

std::optional<Ending> Supervisor::check_ended(const Outcome& outcome, bool left_files) const {
  if (outcome.memory_kib > job_.limits.memory_mib << 10) return Ending::kOutOfMemory;
  if (has_flooded()) return Ending::kTooMuchOutput;
  const bool hit_file_limit = outcome.ending == Ending::kSignalled && outcome.code == SIGXFSZ;
  if (hit_file_limit || (left_files && has_filled_disk(0))) return Ending::kTooMuchDisk;
  if (outcome.cpu_ms > job_.limits.cpu_seconds * 1e3) return Ending::kOutOfTime;
  return std::nullopt;
}

bool Supervisor::has_flooded() const {
  return std::max(streams_[1].size(), streams_[2].size()) > job_.limits.output_mib << 20;
}

bool Supervisor::has_filled_disk(pid_t process) const {
  const DiskUse use = measure_disk(folder_, process);
  const std::int64_t staged = job_.input_file.empty() ? 0 : streams_[0].size();
  return use.files > kMaxFiles || use.bytes - staged > job_.limits.output_mib << 20;
}

}  // namespace mazejudge
