#include "judge/test_set/subset.hpp"

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/support/digest.hpp"

namespace mazejudge {

TestSet subset_of(const TestSet& tests, const std::function<bool(const TestCase&)>& keep) {
  TestSet part{.equal_shares = tests.equal_shares};
  Digest digest;
  digest.add(tests.digest);
  for (const TestCase& test : tests.cases) {
    if (!keep(test)) continue;
    part.cases.push_back(test);
    digest.add(test.name).add(test.digest);
  }
  for (const ScoredGroup& group : tests.groups) {
    if (std::ranges::count(part.cases, group.name, &TestCase::group) > 0) {
      part.groups.push_back(group);
    }
  }
  part.digest = digest.hex();
  return part;
}

bool is_sample(const TestSet& tests, const TestCase& test) {
  return tests.equal_shares ? lower_case(test.name).starts_with("sample") : test.group == "sample";
}

bool is_secret(const TestSet& tests, const TestCase& test) {
  return (tests.equal_shares || test.is_extra) && !is_sample(tests, test);
}

bool has_secrets(const TestSet& tests) {
  return std::ranges::any_of(tests.cases, [&](const auto& test) { return is_secret(tests, test); });
}

TestSet public_tests(Kit& kit, const Problem& problem, const TestSet& tests) {
  TestSet own = subset_of(tests, [&](const TestCase& test) { return !is_secret(tests, test); });
  if (!tests.equal_shares || !problem.generates_tests()) return own;

  TestSet all = public_tests(kit, problem, built_in_tests(kit, problem));
  if (own.cases.empty()) return all;
  std::erase_if(all.cases, [&](const TestCase& test) { return is_sample(all, test); });
  std::erase_if(all.groups, [](const ScoredGroup& group) { return group.name == "sample"; });
  for (TestCase& test : own.cases) test.group = "sample";
  all.cases.insert(all.cases.begin(), own.cases.begin(), own.cases.end());
  all.groups.insert(all.groups.begin(), {"sample"});
  all.digest = Digest().add(all.digest).add(own.digest).hex();
  return all;
}

}  // namespace mazejudge
