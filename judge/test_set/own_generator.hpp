// Tests of a `plain` problem, from the teacher's generator and reference.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/test_set/test_case.hpp"

namespace mazejudge {

/// The generator takes a size from 1 to this, and a seed that fits an `int`.
constexpr int kGreatestSize = 100;
constexpr std::uint64_t kGreatestSeed = INT32_MAX;

/// "size-30-seed-7".
std::string generated_name(std::uint64_t seed, int size);

/// With that name, and made only once.
TestCase generated_test(Kit& kit, const Problem& problem, std::uint64_t seed, int size);

/// Tests for the groups `sample`, `small`, `medium` and `large`, no input twice.
std::vector<TestCase> plan_plain_tests(Kit& kit, const Problem& problem);

}  // namespace mazejudge
