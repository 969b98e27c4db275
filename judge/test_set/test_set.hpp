// The second stage: a Problem becomes the tests that judge it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/test_set/test_case.hpp"

namespace mazejudge {

struct ScoredGroup {
  std::string name;
  double points = 0;
  bool per_test = false;  ///< Each test has an equal share, and none is skipped.
};

struct TestSet {
  std::vector<TestCase> cases;      ///< Group by group.
  std::vector<ScoredGroup> groups;  ///< None is empty, and their points add up to 100.
  /// With `--tests`: one group, which scores per test.
  bool equal_shares = false;
  std::string digest;  ///< Of all the above.

  bool scores_per_test(std::string_view group) const;
};

/// The problem's generated tests, made on first use, and the teacher's extra ones.
/// `meanwhile` is called beside the making, and only then.
TestSet built_in_tests(Kit& kit, const Problem& problem,
                       const std::function<void()>& meanwhile = {});

/// Every `X.in` under `folder`, with `X.ans` or `X.out`.
TestSet folder_tests(Kit& kit, const Problem& problem, const fs::path& folder);

}  // namespace mazejudge
