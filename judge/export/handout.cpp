#include "judge/export/handout.hpp"

#include <fmt/core.h>

#include "judge/export/statement.hpp"
#include "judge/report/words.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {

Contents public_contents(Kit& kit, const Problem& problem, const TestSet& tests) {
  if (!tests.equal_shares && !has_secrets(tests) && problem.rules.search.task != Task::kPlain) {
    return gather_contents(problem, tests, kit.workers);
  }
  const TestSet open = public_tests(kit, problem, tests);
  const auto is_shown = [&](const TestCase& test) { return is_sample(open, test); };
  return {.problem = problem, .samples = subset_of(open, is_shown).cases};
}

Contents in_this_language(Contents contents) {
  contents.chinese = WordsIn::language() == "zh";
  return contents;
}

std::vector<PackedFile> handout_files(const Contents& contents) {
  std::vector<PackedFile> files = {{"statement.html", write_statement(contents, kHtml, true)},
                                   {"statement.md", write_statement(contents, kMarkdown, true)}};
  int number = 0;
  for (const TestCase& sample : contents.samples) {
    files.push_back({fmt::format("samples/{}.in", ++number), std::string(sample.input)});
    files.push_back({fmt::format("samples/{}.ans", number), std::string(sample.answer)});
  }
  return files;
}

}  // namespace mazejudge
