#include "judge/grading/small_failure.hpp"

#include <algorithm>
#include <vector>

#include "judge/explain/observation.hpp"
#include "judge/test_set/own_generator.hpp"

namespace mazejudge {
namespace {

/// Each size up to this is tried with many seeds. Above it, sizes are bisected.
constexpr int kSmallSize = 10;
constexpr std::size_t kSeedsAtLargeSize = 3;
constexpr int kMostTimeouts = 3;

class SizeSearch {
 public:
  SizeSearch(Kit& kit, const Problem& problem, const Subject& subject, std::size_t shortest)
      : kit_(kit), problem_(problem), subject_(subject), shortest_(shortest) {}

  std::optional<JudgedTest> run() && {
    for (int size = 1; size <= kSmallSize; ++size) {
      if (is_large_enough(size, std::size_t{8} * effort(subject_))) return std::move(found_);
    }
    for (int low = kSmallSize, high = kGreatestSize + 1; high - low > 1;) {
      const int middle = (low + high) / 2;
      (is_large_enough(middle, kSeedsAtLargeSize) ? high : low) = middle;
    }
    return std::move(found_);
  }

 private:
  /// Whether greater sizes need no trying: one of these inputs fails, or none is short enough.
  bool is_large_enough(int size, std::size_t seeds) {
    if (timeouts_ >= kMostTimeouts) return true;
    std::vector<TestCase> tests(seeds);
    kit_.workers.for_each(
        seeds, [&](std::size_t i) { tests[i] = generated_test(kit_, problem_, i + 1, size); });
    std::erase_if(tests, [&](const TestCase& test) { return test.input.size() >= shortest_; });
    std::ranges::stable_sort(tests, {}, [](const TestCase& test) { return test.input.size(); });
    for (TestCase& test : tests) {
      Response response = subject_.run({test.input, test.input});
      if (!response.failed() && response.exit_status == 0) continue;
      timeouts_ += response.exhausted() ? 1 : 0;
      shortest_ = test.input.size();
      found_ = {std::move(test), response.failed() ? response.verdict : Verdict::kRE,
                std::move(response.message)};
      return true;
    }
    return tests.empty();
  }

  Kit& kit_;
  const Problem& problem_;
  const Subject& subject_;
  std::size_t shortest_;
  int timeouts_ = 0;
  std::optional<JudgedTest> found_;
};

}  // namespace

std::optional<JudgedTest> find_small_failure(Kit& kit, const Problem& problem,
                                             const Subject& subject) {
  std::size_t shortest = SIZE_MAX;
  for (const JudgedTest& judged : subject.tests) {
    if (judged.failed()) shortest = std::min(shortest, judged.test.input.size());
  }
  if (shortest == SIZE_MAX) return std::nullopt;
  return SizeSearch(kit, problem, subject, shortest).run();
}

}  // namespace mazejudge
