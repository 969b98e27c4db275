// The Kattis problem package, legacy version, and DOMjudge's form of it.
#include <fmt/core.h>

#include "judge/export/formats.hpp"
#include "judge/export/own_programs.hpp"
#include "judge/export/solutions.hpp"
#include "judge/export/sources.hpp"
#include "judge/export/statement.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/support/digest.hpp"

namespace mazejudge {
namespace {

/// The same for the same problem and tests, in the form of a version 8 UUID.
std::string uuid(const Contents& contents) {
  const std::string hex = Digest().add(contents.id).add(contents.digest).hex();
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

std::string problem_yaml(const Contents& contents, bool scoring) {
  const Problem& problem = contents.problem;
  return fmt::format(
      "name: {}\nuuid: {}\n{}type: {}\nvalidation: custom\nlimits:\n  memory: {}\n  output: {}\n{}",
      in_quotes(statement_title(contents)), uuid(contents),
      problem.source.empty() ? "" : "source: " + in_quotes(problem.source) + "\n",
      scoring ? "scoring" : "pass-fail", problem.limits.memory_mib, problem.limits.output_mib,
      scoring ? "grading:\n  show_test_data_groups: true\n" : "");
}

void add_scored_groups(Package& package, const Contents& contents) {
  const auto configure = [&](const std::string& folder, std::string_view on_reject,
                             std::string_view flags, int test_score, int most) {
    package.files.push_back(
        {folder + "/testdata.yaml",
         fmt::format("on_reject: {}\ngrader_flags: {}\naccept_score: {}\nrange: 0 {}\n", on_reject,
                     flags, test_score, most)});
  };
  configure("data", "continue", "ignore_sample", 0, 100);
  if (!contents.samples.empty()) configure("data/sample", "continue", "first_error", 0, 0);
  configure("data/secret", "continue", "first_error accept_if_any_accepted", 0, 100);
  std::size_t group_number = 0;
  for (const PackedGroup& group : contents.groups) {
    const std::string folder = fmt::format(
        "data/secret/{}-{}", padded(++group_number, contents.groups.size()), group.name);
    configure(folder, group.per_test ? "continue" : "break",
              group.per_test ? "avg accept_if_any_accepted" : "min", group.points, group.points);
    std::size_t number = 0;
    for (const PackedTest& packed : group.tests) {
      add_test(package, folder + "/" + numbered_name(++number, group.tests.size(), packed.test),
               packed.test, ".ans");
    }
  }
}

void add_flat_tests(Package& package, const Contents& contents) {
  const std::size_t count = contents.count_tests();
  std::size_t number = 0;
  for (const PackedGroup& group : contents.groups) {
    for (const PackedTest& packed : group.tests) {
      add_test(package, "data/secret/" + numbered_name(++number, count, packed.test), packed.test,
               ".ans");
    }
  }
}

std::vector<std::string_view> all_inputs(const Contents& contents) {
  std::vector<std::string_view> inputs;
  for (const TestCase& sample : contents.samples) inputs.push_back(sample.input);
  for (const PackedGroup& group : contents.groups) {
    for (const PackedTest& packed : group.tests) inputs.push_back(packed.test.input);
  }
  return inputs;
}

Package common_files(const Contents& contents, bool scoring) {
  const Rules& rules = contents.problem.rules;
  Package package;
  package.files = {{"problem.yaml", problem_yaml(contents, scoring)},
                   {fmt::format("problem_statement/problem.{}.tex", contents.chinese ? "zh" : "en"),
                    write_statement(contents, kLatex, scoring)},
                   {"input_validators/validator/validator.cpp",
                    contents.problem.is_plain() ? known_inputs_source(all_inputs(contents))
                                                : validator_source(rules, 42)}};
  const auto add = [&](const std::string& folder, std::vector<PackedFile> files) {
    for (PackedFile& file : files)
      package.files.emplace_back(std::move(file)).path.insert(0, folder);
  };
  add("output_validators/checker/", kattis_checker_files(contents));
  add("submissions/", package_solutions(contents, scoring, ".cpp"));
  std::size_t number = 0;
  for (const TestCase& sample : contents.samples) {
    add_test(package, "data/sample/" + padded(++number, contents.samples.size()), sample, ".ans");
  }
  (scoring ? add_scored_groups : add_flat_tests)(package, contents);
  return package;
}

}  // namespace

Package kattis_package(Contents& contents) {
  Package package =
      common_files(contents, contents.groups.size() > 1 ||
                                 (contents.groups[0].per_test && !contents.equal_shares));
  for (PackedFile& file : package.files) file.path = contents.id + "/" + file.path;
  package.next_steps = {
      "Add the licence and its owner to problem.yaml.",
      "The format has no time limit: the judge derives one from the accepted solution."};
  return package;
}

Package domjudge_package(Contents& contents) {
  Package package = common_files(contents, false);
  // The name is left to problem.yaml: one that PHP cannot parse would void this whole file.
  package.files.push_back({"domjudge-problem.ini",
                           fmt::format("timelimit = {}\n", contents.problem.limits.cpu_seconds)});
  package.files.push_back({"problem.html", write_statement(contents, kHtml, false)});
  package.next_steps = {
      "Import it into a contest. Its solutions are judged only if your account has a team."};
  return package;
}

}  // namespace mazejudge
