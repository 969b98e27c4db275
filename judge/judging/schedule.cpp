#include "judge/judging/schedule.hpp"

#include <algorithm>

namespace mazejudge {

Schedule::Schedule(const TestSet& tests, bool fail_fast) : tests_(tests), fail_fast_(fail_fast) {
  const std::string* group = nullptr;
  for (const TestCase& test : tests.cases) {
    if (group == nullptr || (!fail_fast && *group != test.group)) {
      lanes_.push_back({!fail_fast && tests.scores_per_test(test.group)});
    }
    group = &test.group;
    lane_of_.push_back(&lanes_.back());
  }
}

void Schedule::add(std::size_t test) {
  const std::lock_guard lock(mutex_);
  lane_of_[test]->waiting.push_back(test);
}

std::optional<Schedule::Turn> Schedule::take() {
  const std::lock_guard lock(mutex_);
  Lane* best = nullptr;
  for (Lane& lane : lanes_) {
    while (!lane.waiting.empty() && excludes(lane, lane.waiting.front())) lane.waiting.pop_front();
    if (lane.waiting.empty()) continue;
    if (best == nullptr || lane.running.size() < best->running.size()) best = &lane;
  }
  if (best == nullptr) return std::nullopt;
  const std::size_t test = best->waiting.front();
  best->waiting.pop_front();
  return Turn{test, best->running[test].get_token()};
}

void Schedule::finish(std::size_t test) {
  const std::lock_guard lock(mutex_);
  lane_of_[test]->running.erase(test);
}

void Schedule::note(std::size_t test, Verdict verdict) {
  Lane& lane = *lane_of_[test];
  if (!is_failure(verdict) || lane.scores_per_test) return;
  const std::lock_guard lock(mutex_);
  std::size_t& last = fail_fast_ || is_exhaustion(verdict) ? lane.last : lane.last_costly;
  last = std::min(last, test);
  for (auto& [other, stop] : lane.running) {
    if (excludes(lane, other)) stop.request_stop();
  }
}

void Schedule::forget_failures() {
  const std::lock_guard lock(mutex_);
  for (Lane& lane : lanes_) lane.last = lane.last_costly = SIZE_MAX;
}

bool Schedule::is_ruled_out(std::size_t test) const {
  const std::lock_guard lock(mutex_);
  return excludes(*lane_of_[test], test);
}

bool Schedule::excludes(const Lane& lane, std::size_t test) const {
  return test > lane.last || (test > lane.last_costly && is_costly(tests_.cases[test]));
}

}  // namespace mazejudge
