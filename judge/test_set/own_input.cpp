#include "judge/test_set/own_input.hpp"

#include "checkers/plain_text.hpp"
#include "checkers/validator.hpp"
#include "judge/problem/user_maze.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {

TestCase test_from_text(Kit& kit, const Problem& problem, const std::string& name,
                        const std::string& text) {
  TestCase test;
  if (problem.rules.search.task == Task::kPlain) {
    std::string input(without_bom(text));
    std::erase(input, '\r');
    test = problem.gives_answers() ? answered_test(kit, problem, std::move(input))
                                   : make_test(std::move(input), "");
  } else {
    const Mazes mazes = read_user_input(problem.rules, name, text);
    const std::string broken = broken_promise_but_size(problem.rules, mazes);
    if (!broken.empty()) throw Error(name + ": " + broken);
    test = answered_test(kit, problem, mazes);
  }
  test.name = name;
  return test;
}

}  // namespace mazejudge
