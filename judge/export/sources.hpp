// The C++ programs of a package, each as one file that needs only the standard library.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checkers/rules.hpp"
#include "judge/test_set/test_case.hpp"

namespace mazejudge {

std::string testlib_checker_source(const Rules& rules);

/// The checker tells students what is wrong only on the `samples`.
std::string kattis_checker_source(const Rules& rules, const std::vector<TestCase>& samples);

std::string validator_source(const Rules& rules, int exit_status_if_valid);

/// A Kattis input validator that accepts these inputs alone.
std::string known_inputs_source(const std::vector<std::string_view>& inputs);

/// A solution for the rules, with the search of judge/export/assets/`asset`.cpp.
std::string solution_source(std::string_view asset, const Rules& rules);

}  // namespace mazejudge
