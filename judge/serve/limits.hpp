// What the practice page takes. docs/serve.md states the same figures.
#pragma once

#include <chrono>
#include <cstddef>

namespace mazejudge::serve {

constexpr std::size_t kMaxProgramBytes = 256 << 10;
constexpr std::size_t kMaxInputBytes = 1 << 20;
constexpr std::size_t kMaxHeaderBytes = 32 << 10;
/// Leaves room for the form around a program and an input.
constexpr std::size_t kMaxBodyBytes = kMaxProgramBytes + kMaxInputBytes + (16 << 10);
/// Of each text that a run shows.
constexpr std::size_t kMaxShownBytes = 256 << 10;

constexpr std::size_t kMaxConnections = 512;
constexpr std::chrono::seconds kHeaderTime{10};
/// For a request's body, and again for the response.
constexpr std::chrono::seconds kTransferTime{60};

struct Allowance {
  std::size_t unfinished;  ///< Jobs that wait or run.
  double burst;            ///< Jobs that may be sent at once.
  double per_second;       ///< And after those.
};

constexpr Allowance kClientAllowance{2, 20, 0.5};
/// Callers that give no name may be a whole class behind one address.
constexpr Allowance kNamelessAllowance{80, 120, 5};
constexpr Allowance kAddressAllowance{150, 240, 10};
constexpr std::size_t kMaxUnfinished = 300;

/// A job that has run this long gives up its core to the next, and goes on beside it.
constexpr std::chrono::seconds kPatience{3};
constexpr int kMaxSlowJobs = 6;
constexpr std::chrono::minutes kMaxJobTime{5};

/// A result waits for its page until any of these is passed.
constexpr std::chrono::minutes kResultLifetime{30};
constexpr std::size_t kMaxResults = 300;
constexpr std::size_t kMaxResultBytes = 64 << 20;

}  // namespace mazejudge::serve
