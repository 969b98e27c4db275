// Parts of a test set, above all the part that students may see.
#pragma once

#include <functional>

#include "judge/test_set/test_set.hpp"

namespace mazejudge {

/// The tests that `keep` accepts, perhaps none. Their groups' points stay as they were.
TestSet subset_of(const TestSet& tests, const std::function<bool(const TestCase&)>& keep);

/// Whether a statement shows the test.
bool is_sample(const TestSet& tests, const TestCase& test);

/// One of the teacher's own tests, unless it is a sample.
bool is_secret(const TestSet& tests, const TestCase& test);

bool has_secrets(const TestSet& tests);

/// The tests that are not secret. A folder's samples are joined by the problem's generated tests,
/// which anybody can make.
TestSet public_tests(Kit& kit, const Problem& problem, const TestSet& tests);

}  // namespace mazejudge
