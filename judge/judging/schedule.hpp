// Which test of one program runs next, and which need not run at all.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "judge/judging/trial.hpp"
#include "judge/test_set/test_set.hpp"

namespace mazejudge {

inline bool is_costly(const TestCase& test) { return test.input.size() >= kCostlyInput; }

/// A failure rules out only later tests of its own group, so the tests that are left do not depend
/// on the order in which runs end. Safe for several threads at once.
class Schedule {
 public:
  struct Turn {
    std::size_t test;
    std::stop_token ruled_out;
  };

  /// With `fail_fast`, all tests count as one group.
  Schedule(const TestSet& tests, bool fail_fast);

  void add(std::size_t test);
  /// From the group with the fewest running, so that two workers seldom burn one group's limit.
  std::optional<Turn> take();
  void finish(std::size_t test);

  /// After TLE, MLE or OLE the rest of a group is ruled out; after any other failure, its costly
  /// tests. Neither holds where each test has a share of the points.
  void note(std::size_t test, Verdict verdict);
  void forget_failures();
  bool is_ruled_out(std::size_t test) const;

 private:
  struct Lane {
    bool scores_per_test = false;
    std::deque<std::size_t> waiting{};
    std::map<std::size_t, std::stop_source> running{};
    std::size_t last = SIZE_MAX;
    std::size_t last_costly = SIZE_MAX;
  };

  bool excludes(const Lane& lane, std::size_t test) const;

  const TestSet& tests_;
  bool fail_fast_;
  std::deque<Lane> lanes_;
  std::vector<Lane*> lane_of_;
  mutable std::mutex mutex_;
};

}  // namespace mazejudge
