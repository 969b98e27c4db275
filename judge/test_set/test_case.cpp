#include "judge/test_set/test_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "checkers/maze_writer.hpp"
#include "checkers/plain_text.hpp"
#include "judge/kit/jury.hpp"
#include "judge/problem/user_maze.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/record.hpp"
#include "judge/support/text.hpp"
#include "judge/support/word_tables.hpp"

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

std::string clean_text(std::string input) {
  // Learners' readers are fragile, and an online judge would give them neither BOM nor CR.
  input = without_bom(input);
  std::size_t kept = 0;
  for (std::size_t place = 0; place < input.size(); ++place) {
    if (input[place] != '\r' || input[place + 1] != '\n') input[kept++] = input[place];
  }
  input.resize(kept);
  return input;
}

TestCase solve_test(Kit& kit, const Problem& problem, const fs::path& path) {
  const std::string input = read_file(path);
  const auto solve = [&] {
    return problem.is_plain()
               ? answered_test(kit, problem, clean_text(input))
               : answered_test(kit, problem, read_user_input(problem.rules, path, input));
  };
  const bool is_quick = input.size() < kWorthCaching && problem.follows_kit_rules();
  return is_quick ? solve() : cached_test(kit, problem, {"read", input}, solve);
}

TestCase read_test(Kit& kit, const Problem& problem, const TestFiles& files) {
  if (!problem.gives_answers() && files.answers.empty()) {
    throw Error(files.input.string() + " has no .ans or .out file beside it");
  }
  TestCase test = problem.gives_answers()
                      ? solve_test(kit, problem, files.input)
                      : make_test(clean_text(read_file(files.input)), read_file(files.answers[0]));
  for (const fs::path& answer : files.answers) {
    const Check check = Jury(kit, problem).check(test.input, test.answer, read_file(answer));
    if (check.accepted) continue;
    const std::string authority = !problem.reference.empty()   ? "the reference"
                                  : !problem.is_plain()        ? "the oracle"
                                  : answer == files.answers[0] ? "the checker"
                                                               : files.answers[0].string();
    throw Error(fmt::format("{} contradicts {}: {}", answer.string(), authority,
                            in_english(check.message)));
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

TestCase answered_test(Kit& kit, const Problem& problem, std::string input) {
  std::string answer = Jury(kit, problem).answer(input);
  TestCase test = make_test(std::move(input), std::move(answer));
  test.guesses = Guesses(test.answer);
  return test;
}

TestCase answered_test(Kit& kit, const Problem& problem, const Mazes& mazes) {
  std::string input = write_input(problem.rules, mazes);
  std::string answer = Jury(kit, problem).answer(input, &mazes);
  TestCase test = make_test(std::move(input), std::move(answer));
  test.guesses = Guesses(problem.rules, mazes, test.answer);
  return test;
}

TestCase cached_test(Kit& kit, const Problem& problem, std::initializer_list<std::string_view> key,
                     const std::function<TestCase()>& make) {
  Digest digest;
  digest.add(kit_build_id()).add(problem.file_text);
  for (const std::string_view part : key) digest.add(part);
  if (const std::optional<Blob> blob = kit.cache.get(Cache::Area::kTests, digest.hex())) {
    auto test = unpack<TestCase>(blob->bytes);
    test.owner = blob->owner;
    return test;
  }
  TestCase test = make();
  kit.cache.put(Cache::Area::kTests, digest.hex(), pack(test));
  return test;
}

std::vector<TestCase> read_tests(Kit& kit, const Problem& problem, const fs::path& path) {
  const std::vector<TestFiles> found = find_test_files(path);
  std::vector<TestCase> tests(found.size());
  kit.workers.for_each(found.size(),
                       [&](std::size_t i) { tests[i] = read_test(kit, problem, found[i]); });
  return tests;
}

}  // namespace mazejudge
