#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include <initializer_list>
#include "checkers/maze.hpp"
#include "judge/kit/kit.hpp"
#include "judge/problem/problem.hpp"
#include "judge/test_set/guesses.hpp"

namespace mazejudge {

struct TestCase {
  std::string name;  ///< "edge/start-is-target"; for a folder's tests, the path without ".in".
  std::string group;
  std::string digest;                 ///< Of the input and the answer.
  std::string_view input;             ///< Clean: LF, single spaces, no BOM.
  std::string_view answer;            ///< One right output.
  std::shared_ptr<const void> owner;  ///< Keeps the two views valid.
  bool is_extra = false;              ///< The problem file adds it to a group.
  Guesses guesses{};                  ///< Those that pass it.
};

void fields(auto& record, TestCase& test) {
  record(test.name, test.group, test.digest, test.input, test.answer, test.guesses);
}

/// A nameless test that owns its texts.
TestCase make_test(std::string input, std::string answer);

/// A nameless test of a clean input, with the jury's answer.
TestCase answered_test(Kit& kit, const Problem& problem, std::string input);
TestCase answered_test(Kit& kit, const Problem& problem, const Mazes& mazes);

/// The result of `make`, kept in the cache under the problem and `key`.
TestCase cached_test(Kit& kit, const Problem& problem, std::initializer_list<std::string_view> key,
                     const std::function<TestCase()>& make);

/// The tests in one `.in` file or under a folder, in natural order. Throws Error for a bad input,
/// and for an answer file that is missing where it is needed or contradicts the jury.
std::vector<TestCase> read_tests(Kit& kit, const Problem& problem, const fs::path& path);

}  // namespace mazejudge
