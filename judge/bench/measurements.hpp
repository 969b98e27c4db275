// What `bench` measures, before any arithmetic.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "checkers/timing/comparison.hpp"
#include "judge/judging/verdict.hpp"
#include "judge/sandbox/limits.hpp"

namespace mazejudge {

enum class Clock { kWall, kCpu };

/// A sample a round, the launcher's cost included.
struct Samples {
  std::vector<double> wall_ms;
  std::vector<double> cpu_ms;

  const std::vector<double>& by(Clock clock) const {
    return clock == Clock::kWall ? wall_ms : cpu_ms;
  }
};

/// One input on which programs are timed.
struct Workload {
  enum class Role {
    kCompared,  ///< Stands in the main table.
    kSwept,     ///< A smaller size of a compared family.
    kStartUp,   ///< So small that only a program's fixed cost shows.
  };

  std::string name;  ///< A family, or a test of `--tests`.
  Role role = Role::kCompared;
  int rows = 0;  ///< 0 where the input is no maze.
  int columns = 0;
  bool legal = true;  ///< Within the problem's sizes: failing any other is no fault.
  std::string digest;
  Samples idle;  ///< Of a program that does nothing.
  Samples yardstick;
  std::string description{};  ///< Of a family.
};

/// One program on one workload.
struct Timing {
  Verdict verdict = Verdict::kSkip;  ///< AC where it was timed.
  std::int64_t memory_kib = 0;
  bool reads = false;  ///< It also answers the maze with the start walled in.
  Samples runs;
  Samples reading;  ///< With the search cut short; of the first rounds only, if any.

  bool timed() const { return verdict == Verdict::kAC; }
};

struct Contender {
  std::string name;
  Verdict verdict = Verdict::kAC;  ///< TLE where it times out anywhere.
  std::string message;             ///< Where and how it failed.
  bool rejected = false;           ///< Wrong, or never in time: it has no figures.
  std::vector<Timing> timings;     ///< By workload.
};

struct Measurements {
  std::string problem;
  Limits limits;
  std::string yardstick_digest;
  std::vector<Workload> workloads;
  std::vector<Contender> contenders;

  /// Samples from one of the workloads, without the launcher's cost.
  Series series(const Samples& samples, std::size_t workload, Clock clock) const {
    return without_overhead(samples.by(clock), workloads[workload].idle.by(clock));
  }
};

}  // namespace mazejudge
