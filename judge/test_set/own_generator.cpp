#include "judge/test_set/own_generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "checkers/tokens.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/progress.hpp"

namespace mazejudge {
namespace {

/// How many more inputs are tried for a group whose answers are all the same.
constexpr std::size_t kMostExtraDraws = 40;

struct SizedGroup {
  std::string name;
  std::vector<int> sizes;  ///< One for each test.
};

std::vector<SizedGroup> sized_groups() {
  return {{"sample", {3, 5}},
          {"small", {1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10}},
          {"medium", {12, 15, 20, 25, 30, 35, 40, 45, 50, 50}},
          {"large", {60, 70, 80, 90, 100, 100, 100, 100}}};
}

}  // namespace

std::string generated_name(std::uint64_t seed, int size) {
  return fmt::format("size-{}-seed-{}", size, seed);
}

TestCase generated_test(Kit& kit, const Problem& problem, std::uint64_t seed, int size) {
  const std::string name = generated_name(seed, size);
  TestCase test = cached_test(kit, problem, {"generated", name}, [&] {
    return answered_test(kit, problem, Jury(kit, problem).generate(seed, size));
  });
  test.name = name;
  return test;
}

std::vector<TestCase> plan_plain_tests(Kit& kit, const Problem& problem) {
  std::vector<TestCase> tests;
  std::set<std::string> seen;
  std::uint64_t next_seed = 1;
  const std::vector<SizedGroup> groups = sized_groups();
  Progress progress("Generating tests (once)", groups.size());
  for (const SizedGroup& group : groups) {
    const std::vector<int>& sizes = group.sizes;
    std::vector<TestCase> made(sizes.size());
    kit.workers.for_each(made.size(), [&](std::size_t i) {
      made[i] = generated_test(kit, problem, next_seed + i, sizes[i]);
    });
    next_seed += made.size();
    // A constant must not pass the group.
    const auto answers_alike = [&](const TestCase& test) {
      return same_tokens(test.answer, made.front().answer);
    };
    for (std::size_t i = 0; i < kMostExtraDraws && std::ranges::all_of(made, answers_alike); ++i) {
      if (group.name == "sample") break;
      TestCase extra = generated_test(kit, problem, next_seed++, sizes[i % sizes.size()]);
      if (!answers_alike(extra)) made.push_back(std::move(extra));
    }
    for (TestCase& test : made) {
      // A sample earns nothing, so it may come again.
      if (!seen.insert((group.name == "sample" ? "sample " : "") + test.digest).second) continue;
      test.name = group.name + "/" + test.name;
      test.group = group.name;
      tests.push_back(std::move(test));
    }
    progress.advance();
  }
  if (std::ranges::all_of(tests, [](auto& test) { return Tokens(test.answer).peek().empty(); })) {
    throw failure_of(problem.reference, {}, {}, "it printed nothing for any input");
  }
  return tests;
}

}  // namespace mazejudge
