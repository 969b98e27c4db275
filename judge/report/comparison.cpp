#include "judge/report/comparison.hpp"

#include <cmath>
#include <set>
#include <unordered_map>

#include "judge/report/summary.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// Half of the last digit that reports show.
constexpr double kScoreTolerance = 0.006;

/// How close to the limit a passing run must be for a timeout to count as noise. The same source
/// may take twice as long on a busy or slower machine; an edited one earns less benefit of doubt.
constexpr double kNearForSameSource = 0.5;
constexpr double kNearForEditedSource = 0.8;

template <class Named>
std::unordered_map<std::string, const Named*> by_name(const std::vector<Named>& items) {
  std::unordered_map<std::string, const Named*> index;
  for (const Named& item : items) index.emplace(to_utf8(item.name), &item);
  return index;
}

std::vector<std::string> differences_between(const Result& baseline, const Result& current) {
  std::vector<std::string> differences;
  if (!baseline.problem.empty() && baseline.problem != to_utf8(current.problem)) {
    differences.push_back(
        words("baseline.problem", printable(baseline.problem), printable(current.problem)));
  }
  if (!baseline.tests_digest.empty() && baseline.tests_digest != current.tests_digest) {
    differences.push_back(words("baseline.tests"));
  }
  if (baseline.limits != Limits{0, 0, 0} && baseline.limits != current.limits) {
    const auto in_full = [](const Limits& limits) {
      return words("baseline.with-output", format_limits(limits), limits.output_mib);
    };
    differences.push_back(
        words("baseline.limits", in_full(baseline.limits), in_full(current.limits)));
  }
  if (baseline.lenient != current.lenient) {
    differences.push_back(words("baseline.lenient"));
  }
  if (baseline.fail_fast != current.fail_fast) {
    differences.push_back(words("baseline.fail-fast"));
  }
  return differences;
}

/// One student in both gradings.
class Pairing {
 public:
  Pairing(const Result& baseline, const Result& current, const SubmissionResult& before,
          const SubmissionResult& after)
      : baseline_(baseline), current_(current), before_(before), after_(after) {}

  void file_under(Comparison& comparison) const {
    Change change = compare_tests();
    const int trend = overall_trend(change);
    // A timeout takes its group's points and the verdict with it, so these then prove nothing.
    const bool steady = change.borderline.empty();
    if (!change.broken.empty() || (steady && trend < 0)) {
      comparison.worse.push_back(std::move(change));
    } else if (!change.fixed.empty() || (steady && trend > 0)) {
      comparison.better.push_back(std::move(change));
    } else if (!steady) {
      comparison.noise.push_back(std::move(change));
    } else {
      ++comparison.unchanged;
    }
  }

 private:
  int rank(Verdict verdict) const {
    if (!logic_is_right(verdict)) return 0;
    return verdict == Verdict::kAC || baseline_.lenient || current_.lenient ? 2 : 1;
  }

  double score_before() const {
    if (baseline_.lenient == current_.lenient) return before_.score;
    return current_.lenient ? before_.lenient_score : before_.strict_score;
  }

  int overall_trend(const Change& change) const {
    const double gain = change.after.score - change.before.score;
    if (std::abs(gain) > kScoreTolerance && baseline_.fail_fast == current_.fail_fast) {
      return gain < 0 ? -1 : 1;
    }
    const auto height = [&](Verdict verdict) {
      return verdict == Verdict::kCE ? -1 : rank(verdict);
    };
    return height(after_.verdict) - height(before_.verdict);
  }

  /// Whether a run passed just inside the limit under which its twin timed out.
  bool is_borderline(const TestResult& passed, const TestResult& timed_out,
                     const Limits& limits) const {
    const bool edited =
        !before_.source_digest.empty() && before_.source_digest != after_.source_digest;
    const double seconds = (limits.cpu_seconds > 0 ? limits : current_.limits).cpu_seconds;
    const double share = passed.cpu_ms / (1000 * seconds * after_.time_factor);
    return logic_is_right(passed.verdict) && timed_out.verdict == Verdict::kTLE && share <= 1 &&
           share >= (edited ? kNearForEditedSource : kNearForSameSource);
  }

  void compare_test(Change& change, const TestResult& before, const TestResult& after) const {
    const TestChange test{after.name,
                          before_.verdict == Verdict::kCE ? Verdict::kCE : before.verdict,
                          after_.verdict == Verdict::kCE ? Verdict::kCE : after.verdict};
    // A test is skipped for another's failure, which speaks for itself.
    if (test.before == Verdict::kSkip || test.after == Verdict::kSkip) return;
    if (is_borderline(before, after, current_.limits) ||
        is_borderline(after, before, baseline_.limits)) {
      change.borderline.push_back(test);
    } else if (rank(test.after) != rank(test.before)) {
      (rank(test.after) < rank(test.before) ? change.broken : change.fixed).push_back(test);
    }
  }

  Change compare_tests() const {
    Change change{after_.name, {before_.verdict, score_before()}, {after_.verdict, after_.score}};
    const bool lost_points = after_.score < change.before.score - kScoreTolerance;
    const auto earlier = by_name(before_.tests);
    // A failure that the baseline skipped may be new, so its group has not shown a gain.
    std::set<std::string_view> unproven;
    for (const TestResult& test : after_.tests) {
      const auto twin = earlier.find(to_utf8(test.name));
      if (twin != earlier.end() && twin->second->verdict == Verdict::kSkip && failed(test)) {
        unproven.insert(test.group);
      }
    }
    for (const TestResult& test : after_.tests) {
      if (const auto twin = earlier.find(to_utf8(test.name)); twin != earlier.end()) {
        if (failed(*twin->second) && unproven.contains(test.group)) continue;
        compare_test(change, *twin->second, test);
      } else if (lost_points && failed(test)) {
        change.broken.push_back({test.name, Verdict::kSkip, test.verdict});
      }
    }
    return change;
  }

  const Result& baseline_;
  const Result& current_;
  const SubmissionResult& before_;
  const SubmissionResult& after_;
};

}  // namespace

Comparison compare_results(const Result& baseline, const Result& current) {
  Comparison comparison{differences_between(baseline, current)};
  auto unpaired = by_name(baseline.submissions);
  for (const SubmissionResult& after : current.submissions) {
    if (const auto before = unpaired.extract(to_utf8(after.name))) {
      Pairing(baseline, current, *before.mapped(), after).file_under(comparison);
    } else {
      comparison.added.push_back(after.name);
    }
  }
  for (const SubmissionResult& before : baseline.submissions) {
    if (unpaired.contains(before.name)) comparison.missing.push_back(before.name);
  }
  return comparison;
}

}  // namespace mazejudge
