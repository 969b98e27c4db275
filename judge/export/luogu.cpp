// Luogu's test data: a flat zip that may hold nothing but tests, their settings and a checker.
#include <fmt/core.h>

#include "judge/export/formats.hpp"
#include "judge/export/own_programs.hpp"
#include "judge/export/statement.hpp"
#include "judge/export/subset.hpp"

namespace mazejudge {

Package luogu_package(Contents& contents) {
  constexpr std::size_t kMostTestBytes = 99'000'000;
  const Problem& problem = contents.problem;
  keep_within(contents, {.bytes = kMostTestBytes});
  Package package;
  std::string config;
  std::size_t number = 0;
  for (std::size_t subtask = 0; subtask < contents.groups.size(); ++subtask) {
    const PackedGroup& group = contents.groups[subtask];
    // A subtask adds its tests' scores up, unless it is told otherwise on the site.
    const std::vector<int> scores = apportion(group.points, std::vector(group.tests.size(), 1.0));
    for (std::size_t i = 0; i < group.tests.size(); ++i) {
      const std::string name = "maze" + padded(++number, contents.count_tests());
      add_test(package, name, group.tests[i].test, ".out");
      config += fmt::format(
          "{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n", name,
          time_limit_ms(problem.limits), problem.limits.memory_mib * 1024, scores[i], subtask);
    }
  }
  package.files.push_back({"config.yml", config});
  package.files.push_back(testlib_checker_file(problem, "Luogu", "checker.cpp"));
  package.loose_statement = write_statement(contents, kMarkdown, false);
  package.next_steps = {"Give the problem the tag \"Special Judge\", or the checker is not used.",
                        "Each test scores by itself: a group's points are spread over its tests."};
  return package;
}

}  // namespace mazejudge
