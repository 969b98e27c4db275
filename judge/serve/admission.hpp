// Holds callers to their allowances.
#pragma once

#include <chrono>
#include <map>
#include <string>

#include "checkers/message.hpp"
#include "judge/serve/fair_queue.hpp"

namespace mazejudge::serve {

/// Thrown to turn a request away.
struct Refusal {
  int status = 400;
  Message why;
  int retry_seconds = 0;
};

/// Not safe for several threads.
class Admission {
 public:
  /// Counts a new job, or throws Refusal.
  void admit(const Caller& caller);
  /// One of the caller's jobs has ended.
  void release(const Caller& caller);

 private:
  using Clock = std::chrono::steady_clock;

  struct Account {
    std::size_t unfinished = 0;
    /// When its jobs so far will have been paid for, at its steady rate.
    Clock::time_point paid_until;
  };

  std::map<std::string, Account> accounts_;
  std::size_t unfinished_ = 0;
};

}  // namespace mazejudge::serve
