// Hydro's own import format, within the caps of a default installation.
#include <fmt/core.h>

#include <algorithm>

#include "judge/export/formats.hpp"
#include "judge/export/own_programs.hpp"
#include "judge/export/solutions.hpp"
#include "judge/export/sources.hpp"
#include "judge/export/statement.hpp"
#include "judge/export/subset.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostFiles = 100;
constexpr std::size_t kFilesBesideTests = 3;  // The settings, the checker and the validator.
constexpr long kMostMsInAll = 60'000;
constexpr long kJavaTimeFactor = 2;  // Hydro applies it before it adds the limits up.
constexpr std::int64_t kMostMemoryMib = 512;
constexpr std::size_t kMostTestBytes = 255 * kMiB;

/// Returns the `subtasks` of config.yaml.
std::string add_subtasks(Package& package, const Contents& contents) {
  std::string yaml = "subtasks:\n";
  std::size_t id = 0;
  std::size_t number = 0;
  for (const PackedGroup& group : contents.groups) {
    yaml += fmt::format("  - id: {}\n    score: {}\n    type: {}\n    cases:\n", ++id, group.points,
                        group.per_test ? "sum" : "min");
    for (const PackedTest& packed : group.tests) {
      const std::string name = numbered_name(++number, contents.count_tests(), packed.test);
      add_test(package, "testdata/" + name, packed.test, ".out");
      yaml += fmt::format("      - input: {0}.in\n        output: {0}.out\n", name);
    }
  }
  return yaml;
}

}  // namespace

Package hydro_package(Contents& contents) {
  const Problem& problem = contents.problem;
  if (problem.limits.memory_mib > kMostMemoryMib) {
    throw Error(fmt::format("Hydro gives at most {} MiB; set --memory-limit", kMostMemoryMib));
  }
  if (problem.reference.source.files.size() > 1) {
    throw Error("cannot export the reference: Hydro takes a solution as one file");
  }
  const long time_ms = time_limit_ms(problem.limits);
  const std::size_t most_tests = std::min<std::size_t>((kMostFiles - kFilesBesideTests) / 2,
                                                       kMostMsInAll / (kJavaTimeFactor * time_ms));
  // A validator allows hacks, which come with no answer. Only the kit's checker can work one out.
  const bool allows_hacks = problem.follows_kit_rules();
  // Each successful hack becomes a test, so a tenth of the room is left free.
  keep_within(contents, {most_tests - (allows_hacks ? most_tests / 10 : 0), kMostTestBytes});
  Package package;
  package.files = {{"problem.yaml", fmt::format("title: {}\ntag:\n  - BFS\n",
                                                in_quotes(statement_title(contents)))},
                   {contents.chinese ? "problem_zh.md" : "problem_en.md",
                    write_statement(contents, kMarkdown, true)},
                   testlib_checker_file(problem, "Hydro", "testdata/checker.cc")};
  if (allows_hacks) {
    package.files.push_back({"testdata/validator.cc", validator_source(problem.rules, 0)});
    package.next_steps = {
        fmt::format("Each successful hack becomes a test. Keep to {} in all, or Hydro's caps may "
                    "refuse programs.",
                    most_tests)};
  }
  const std::string subtasks = add_subtasks(package, contents);
  package.files.push_back(
      {"testdata/config.yaml",
       fmt::format("type: default\ntime: {}ms\nmemory: {}m\nchecker_type: testlib\n"
                   "checker: checker.cc\n{}{}",
                   time_ms, problem.limits.memory_mib,
                   allows_hacks ? "validator: validator.cc\n" : "", subtasks)});
  // The importer submits these, with the extension as the name of the language.
  for (const PackedFile& solution : package_solutions(contents, false, ".cc")) {
    package.files.push_back({"submissions/" + solution.path, solution.bytes});
  }
  for (PackedFile& file : package.files) file.path = contents.id + "/" + file.path;
  return package;
}

}  // namespace mazejudge
