#include "judge/report/comparison_view.hpp"

#include <fmt/core.h>

#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::string line_of(std::string_view key, const std::vector<TestChange>& tests) {
  constexpr std::size_t kMostTests = 6;
  std::vector<std::string> items;
  items.reserve(tests.size());
  for (const TestChange& test : tests) {
    items.push_back(fmt::format("{} ({}→{})", test.name,
                                test.before == Verdict::kSkip ? words("baseline.new-test")
                                                              : std::string(name_of(test.before)),
                                name_of(test.after)));
  }
  return items.empty() ? ""
                       : words("phrase.labelled", words(key), list_some(items, kMostTests)) + '\n';
}

void print_names(std::ostream& out, const char* key, const std::vector<std::string>& names) {
  if (names.empty()) return;
  out << "\n  " << paint(Ink::kBold, words(key)) << '\n';
  print_wrapped(out, "    ", list_some(names, names.size()));
}

}  // namespace

std::array<ChangeList, 3> change_lists(const Comparison& comparison) {
  return {{{words("baseline.worse"), Verdict::kWA, comparison.worse},
           {words("baseline.better"), Verdict::kAC, comparison.better},
           {words("baseline.noise"), Verdict::kSkip, comparison.noise}}};
}

std::string describe_standings(const Change& change) {
  return fmt::format("{} {} → {} {}", name_of(change.before.verdict),
                     format_score(change.before.score), name_of(change.after.verdict),
                     format_score(change.after.score));
}

std::string describe_tests(const Change& change) {
  return line_of("baseline.broke", change.broken) + line_of("baseline.fixed", change.fixed) +
         line_of("baseline.borderline", change.borderline);
}

std::string describe_counts(const Comparison& comparison) {
  const std::pair<std::size_t, const char*> counts[] = {
      {comparison.worse.size(), "baseline.count-worse"},
      {comparison.better.size(), "baseline.count-better"},
      {comparison.noise.size(), "baseline.count-noise"},
      {comparison.added.size(), "baseline.count-new"},
      {comparison.missing.size(), "baseline.count-missing"}};
  std::string text;
  for (const auto& [count, key] : counts) {
    if (count > 0) text += words(key, count) + words("phrase.comma");
  }
  return text + words("baseline.count-unchanged", comparison.unchanged);
}

void print_comparison(std::ostream& out, const Comparison& comparison) {
  out << words("phrase.labelled", paint(Ink::kBold, words("baseline.title")),
               describe_counts(comparison))
      << '\n';
  for (const std::string& difference : comparison.differences) {
    print_wrapped(out, "  " + paint(Ink::kYellow, words("baseline.note")), difference);
  }
  for (const ChangeList& list : change_lists(comparison)) {
    if (!list.changes.empty()) out << "\n  " << paint(ink_of(list.tone), list.heading) << '\n';
    for (const Change& change : list.changes) {
      out << "    " << printable(change.name) << "  " << describe_standings(change) << '\n';
      print_wrapped(out, "      ", describe_tests(change));
    }
  }
  print_names(out, "baseline.new", comparison.added);
  print_names(out, "baseline.missing", comparison.missing);
}

}  // namespace mazejudge
