// What the sandbox is asked to run, and what came of it.
#pragma once

#include <csignal>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/sandbox/limits.hpp"

namespace mazejudge {

constexpr int kMaxThreads = 128;
constexpr int kMaxFiles = 1000;

/// Signals that come from a user or the system, and not from a fault in a program.
constexpr bool may_come_from_outside(int signal) {
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
         signal == SIGQUIT || signal == SIGUSR1 || signal == SIGUSR2;
}

struct Command {
  std::vector<std::string> arguments;    ///< The first is the program's absolute path.
  std::vector<std::string> environment;  ///< All that it gets, as NAME=value.
  std::vector<std::string> readable;     ///< What it may read and execute: its own folder first.
  double stack_share = 1;                ///< Of the memory limit.
};

struct Job {
  Command command;
  Limits limits;
  /// Set for a compiler, which may start processes, and whose files are kept: where it works.
  /// Any other program gets a fresh folder.
  std::string build_folder{};
  std::string input_file{};   ///< A path at which the program also finds its input.
  std::string output_file{};  ///< A path whose content replaces standard output.
  bool observe = false;       ///< Trace the program, for `Outcome`'s last four fields.
  std::size_t kept_error_bytes = 64 << 10;
  double overtime = 1;  ///< It is stopped at this multiple of its CPU limit.
};

enum class Ending {
  kExited,
  kSignalled,
  kOutOfTime,
  kAsleep,  ///< Passed the wall limit without using its CPU time.
  kOutOfMemory,
  kTooMuchOutput,
  kTooMuchDisk,
  kTooManyThreads,
  kCalledOff,  ///< The judge no longer wants it.
};

struct Outcome {
  Ending ending = Ending::kExited;
  int code = 0;  ///< The exit status or the signal.
  double cpu_ms = 0;
  std::int64_t memory_kib = 0;
  /// With kAsleep: it was seen waiting, so the machine is not to blame.
  bool chose_to_sleep = false;
  double slept_seconds = 0;
  std::int64_t refused_bytes = 0;  ///< The largest allocation that the system refused.
  std::vector<std::string> opened_to_read;
  std::vector<std::string> opened_to_write;
  bool killed_from_outside = false;  ///< Never so in a run that the sandbox hands back.
};

struct Run : Outcome {
  std::string output;
  std::string errors;            ///< Standard error: of a long one, the start and the end.
  std::int64_t error_bytes = 0;  ///< All that it wrote there.

  bool may_have_stalled() const { return ending == Ending::kAsleep && !chose_to_sleep; }
  bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

}  // namespace mazejudge
