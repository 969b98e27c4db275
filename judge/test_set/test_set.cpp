#include "judge/test_set/test_set.hpp"

#include <algorithm>
#include <set>

#include "checkers/maze_reader.hpp"
#include "checkers/validator.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/progress.hpp"
#include "judge/support/record.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {
namespace {

std::vector<TestCase> generate(const Problem& problem, Cache& cache, Workers& workers) {
  Generator generator(cache, problem, {"plan", "--jobs", std::to_string(workers.count())});
  Progress progress("Generating tests (once)", std::stoul(generator.next_line().value()));
  std::vector<TestCase> tests;
  while (const std::optional<NamedMaze> named = generator.next_maze()) {
    TestCase& test = tests.emplace_back(make_test(problem.rules, named->maze));
    test.name = named->name;
    test.group = test.name.substr(0, test.name.find('/'));
    try {
      validate_strictly(problem.rules, test.input);
    } catch (const InputError& error) {
      throw Error("the generated test " + test.name + " is not legal: " + error.what());
    }
    progress.advance();
  }
  return tests;
}

std::vector<TestCase> generated_tests(const Problem& problem, Cache& cache, Workers& workers) {
  const std::string key = Digest().add(kit_build_id()).add(problem.file_text).hex();
  const std::optional<Blob> blob = cache.get(Cache::Area::kTests, key);
  std::vector<TestCase> tests =
      blob ? unpack<std::vector<TestCase>>(blob->bytes) : generate(problem, cache, workers);
  if (blob) {
    for (TestCase& test : tests) test.owner = blob->owner;
  } else {
    cache.put(Cache::Area::kTests, key, pack(tests));
  }
  return tests;
}

/// Scales the points to 100, and names the whole.
TestSet finish(TestSet set) {
  double total = 0;
  for (const ScoredGroup& group : set.groups) total += group.points;
  if (total == 0) throw Error("no group of this problem has both tests and points");
  Digest digest;
  for (ScoredGroup& group : set.groups) {
    group.points *= 100 / total;
    digest.add(pack(group.name, group.points, set.equal_shares));
  }
  std::set<std::string_view> names;
  for (const TestCase& test : set.cases) {
    if (!names.insert(test.name).second) throw Error("two tests are named " + test.name);
    digest.add(test.name).add(test.digest);
  }
  set.digest = digest.hex();
  return set;
}

}  // namespace

TestSet built_in_tests(const Problem& problem, Cache& cache, Workers& workers) {
  std::vector<TestCase> generated;
  if (problem.rules.task != Task::kPlain) generated = generated_tests(problem, cache, workers);
  TestSet set;
  for (const Group& group : problem.groups) {
    const std::size_t before = set.cases.size();
    std::copy_if(generated.begin(), generated.end(), std::back_inserter(set.cases),
                 [&](const TestCase& test) { return test.group == group.name; });
    for (const fs::path& path : group.extra_tests) {
      for (TestCase& test : read_tests(problem, path, cache, workers)) {
        test.name = group.name + "/" + test.name;
        test.group = group.name;
        test.is_extra = true;
        set.cases.push_back(std::move(test));
      }
    }
    if (set.cases.size() > before) set.groups.push_back({group.name, group.points});
  }
  if (set.cases.empty()) throw Error("'" + problem.name + "' has no tests: give --tests DIR");
  return finish(std::move(set));
}

TestSet folder_tests(const Problem& problem, const fs::path& folder, Cache& cache,
                     Workers& workers) {
  TestSet set{read_tests(problem, folder, cache, workers), {{"tests", 100}}, true};
  for (TestCase& test : set.cases) test.group = set.groups[0].name;
  return finish(std::move(set));
}

}  // namespace mazejudge
