#include "judge/export/handout.hpp"

#include <fmt/core.h>

#include "judge/compile/language.hpp"
#include "judge/export/statement.hpp"
#include "judge/report/words.hpp"
#include "judge/test_set/subset.hpp"

namespace mazejudge {
namespace {

std::string in_form(std::string_view form, const Markup& markup, std::string_view text) {
  return fmt::format(fmt::runtime(form), markup.text(text));
}

/// A `plain` problem's file says nothing of its task.
std::string title_and_samples(const Contents& contents, const Markup& markup) {
  const Problem& problem = contents.problem;
  std::string text = in_form(markup.title, markup,
                             problem.title.empty() ? problem.name : statement_title(contents));
  if (!contents.samples.empty()) text += in_form(markup.heading, markup, words("handout.samples"));
  int number = 0;
  for (const TestCase& sample : contents.samples) {
    text += markup.sample(++number, sample.input, sample.answer);
  }
  return text;
}

std::string describe_limits(const Limits& limits) {
  const auto seconds = [&](double factor) {
    return fmt::format("{:g}", limits.cpu_seconds * factor);
  };
  std::string text = words("handout.limits", seconds(1), limits.memory_mib);
  for (const LanguageRow& row : languages()) {
    if (row.time_factor != 1) text += words("handout.longer", row.name, seconds(row.time_factor));
  }
  return text;
}

}  // namespace

Contents public_contents(const Problem& problem, const TestSet& tests, Cache& cache,
                         Workers& workers) {
  if (!tests.equal_shares && !has_secrets(tests) && problem.rules.search.task != Task::kPlain) {
    return gather_contents(problem, tests, workers);
  }
  const TestSet open = public_tests(problem, tests, cache, workers);
  const auto is_shown = [&](const TestCase& test) { return is_sample(open, test); };
  return {.problem = problem, .samples = subset_of(open, is_shown).cases};
}

Contents in_this_language(Contents contents) {
  contents.chinese = WordsIn::language() == "zh";
  return contents;
}

std::string write_handout(const Contents& contents, const Markup& markup) {
  const std::string statement = contents.problem.rules.search.task == Task::kPlain
                                    ? title_and_samples(contents, markup)
                                    : write_statement(contents, markup, true);
  return statement + '\n' + in_form(markup.heading, markup, words("handout.limits_heading")) +
         in_form(markup.paragraph, markup, describe_limits(contents.problem.limits));
}

std::vector<PackedFile> handout_files(const Contents& contents) {
  std::vector<PackedFile> files = {{"statement.html", write_handout(contents, kHtml)},
                                   {"statement.md", write_handout(contents, kMarkdown)}};
  int number = 0;
  for (const TestCase& sample : contents.samples) {
    files.push_back({fmt::format("samples/{}.in", ++number), std::string(sample.input)});
    files.push_back({fmt::format("samples/{}.ans", number), std::string(sample.answer)});
  }
  return files;
}

}  // namespace mazejudge
