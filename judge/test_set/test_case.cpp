#include "judge/test_set/test_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/output_checker.hpp"
#include "checkers/plain_text.hpp"
#include "judge/problem/user_maze.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/record.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMaxTests = 100'000;
/// Below this, solving a maze again is quicker than asking the cache.
constexpr std::size_t kWorthCaching = 16 << 10;

struct TestFiles {
  std::string name;
  fs::path input;
  std::vector<fs::path> answers;
};

std::vector<TestFiles> find_test_files(const fs::path& path) {
  if (!fs::exists(path)) throw Error("there are no tests at " + path.string());
  const bool is_folder = fs::is_directory(path);
  const fs::path root = is_folder ? path : fs::absolute(path).parent_path();
  std::map<std::string, TestFiles> by_name;
  for (fs::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
    const fs::path& file = entry->path();
    const bool is_hidden = file.filename().string().starts_with('.');
    if (is_hidden || !is_folder) entry.disable_recursion_pending();
    if (is_hidden || entry->is_directory() || (!is_folder && file.stem() != path.stem())) continue;
    const std::string extension = lower_case(file.extension().string());
    if (extension != ".in" && extension != ".ans" && extension != ".out") continue;
    const std::string name = to_utf8(file.lexically_relative(root).replace_extension().string());
    TestFiles& files = by_name[name];
    files.name = name;
    if (extension != ".in") {
      files.answers.push_back(file);
    } else if (!std::exchange(files.input, file).empty()) {
      throw Error(file.string() + " differs from another input only in letter case");
    }
    if (by_name.size() > kMaxTests) {
      throw Error(
          fmt::format("{} holds more than the limit of {} tests", path.string(), kMaxTests));
    }
  }
  std::vector<TestFiles> found;
  for (auto& [name, files] : by_name) {
    std::sort(files.answers.begin(), files.answers.end());
    if (!files.input.empty()) found.push_back(std::move(files));
  }
  if (found.empty()) throw Error("there are no .in files in " + path.string());
  std::sort(found.begin(), found.end(), [](const TestFiles& a, const TestFiles& b) {
    return strverscmp(a.name.c_str(), b.name.c_str()) < 0;
  });
  return found;
}

TestCase plain_test(const TestFiles& files, std::string input) {
  if (files.answers.empty()) {
    throw Error(files.input.string() + " has no .ans or .out file beside it");
  }
  // Learners' readers are fragile, and an online judge would give them neither BOM nor CR.
  input = without_bom(input);
  std::size_t kept = 0;
  for (std::size_t place = 0; place < input.size(); ++place) {
    if (input[place] != '\r' || input[place + 1] != '\n') input[kept++] = input[place];
  }
  input.resize(kept);
  return make_test(std::move(input), read_file(files.answers[0]));
}

TestCase solve_test(const Rules& rules, const fs::path& path, const std::string& input) {
  return make_test(rules, read_user_input(rules, path, input));
}

TestCase maze_test(const Problem& problem, const fs::path& path, const std::string& input,
                   Cache& cache) {
  if (input.size() < kWorthCaching) return solve_test(problem.rules, path, input);
  const std::string key = Digest().add(kit_build_id()).add(problem.file_text).add(input).hex();
  if (const std::optional<Blob> blob = cache.get(Cache::Area::kTests, key)) {
    auto test = unpack<TestCase>(blob->bytes);
    test.owner = blob->owner;
    return test;
  }
  TestCase test = solve_test(problem.rules, path, input);
  cache.put(Cache::Area::kTests, key, pack(test));
  return test;
}

TestCase read_test(const Problem& problem, const TestFiles& files, Cache& cache) {
  const bool is_plain = problem.rules.search.task == Task::kPlain;
  std::string input = read_file(files.input);
  TestCase test = is_plain ? plain_test(files, std::move(input))
                           : maze_test(problem, files.input, input, cache);
  for (const fs::path& answer : files.answers) {
    const Check check = check_output(problem.rules, test.input, test.answer, read_file(answer));
    if (check.accepted) continue;
    throw Error(fmt::format("{} contradicts {}: {}", answer.string(),
                            is_plain ? files.answers[0].string() : "the oracle", check.message));
  }
  test.name = files.name;
  return test;
}

}  // namespace

TestCase make_test(std::string input, std::string answer) {
  const auto texts =
      std::make_shared<std::pair<std::string, std::string>>(std::move(input), std::move(answer));
  return {.digest = Digest().add(texts->first).add(texts->second).hex(),
          .input = texts->first,
          .answer = texts->second,
          .owner = texts};
}

TestCase make_test(const Rules& rules, const Mazes& mazes) {
  TestCase test = make_test(write_input(rules, mazes), right_output(rules, mazes));
  test.guesses = Guesses(rules, mazes, test.answer);
  return test;
}

std::vector<TestCase> read_tests(const Problem& problem, const fs::path& path, Cache& cache,
                                 Workers& workers) {
  const std::vector<TestFiles> found = find_test_files(path);
  std::vector<TestCase> tests(found.size());
  workers.for_each(found.size(),
                   [&](std::size_t i) { tests[i] = read_test(problem, found[i], cache); });
  return tests;
}

}  // namespace mazejudge
