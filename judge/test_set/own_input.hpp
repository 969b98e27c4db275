#pragma once

#include <string>

#include "judge/test_set/test_case.hpp"

namespace mazejudge {

/// A test from text that a user gives, cleaned as other tests are. Its answer is empty where
/// nothing can give one. Throws Error, with `name`, for an input that is illegal but for its size.
TestCase test_from_text(Kit& kit, const Problem& problem, const std::string& name,
                        const std::string& text);

}  // namespace mazejudge
