#include "judge/report/comparison_view.hpp"

#include <fmt/core.h>

#include "judge/report/wording.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::string line_of(std::string_view label, const std::vector<TestChange>& tests) {
  constexpr std::size_t kMostTests = 6;
  std::vector<std::string> items;
  items.reserve(tests.size());
  for (const TestChange& test : tests) {
    items.push_back(fmt::format("{} ({}→{})", test.name,
                                test.before == Verdict::kSkip ? "new" : name_of(test.before),
                                name_of(test.after)));
  }
  return items.empty() ? "" : fmt::format("{}: {}\n", label, list_some(items, kMostTests));
}

void print_names(std::ostream& out, const char* heading, const std::vector<std::string>& names) {
  if (names.empty()) return;
  out << "\n  " << paint(Ink::kBold, heading) << '\n';
  print_wrapped(out, "    ", list_some(names, names.size()));
}

}  // namespace

std::array<ChangeList, 3> change_lists(const Comparison& comparison) {
  return {{{"Worse", Verdict::kWA, comparison.worse},
           {"Better", Verdict::kAC, comparison.better},
           {"Timing noise", Verdict::kSkip, comparison.noise}}};
}

std::string describe_standings(const Change& change) {
  return fmt::format("{} {} → {} {}", name_of(change.before.verdict),
                     format_score(change.before.score), name_of(change.after.verdict),
                     format_score(change.after.score));
}

std::string describe_tests(const Change& change) {
  return line_of("Broke", change.broken) + line_of("Fixed", change.fixed) +
         line_of("Near the time limit", change.borderline);
}

std::string describe_counts(const Comparison& comparison) {
  const std::pair<std::size_t, const char*> counts[] = {{comparison.worse.size(), "worse"},
                                                        {comparison.better.size(), "better"},
                                                        {comparison.noise.size(), "timing noise"},
                                                        {comparison.added.size(), "new"},
                                                        {comparison.missing.size(), "missing"}};
  std::string text;
  for (const auto& [count, label] : counts) {
    if (count > 0) text += fmt::format("{} {}, ", count, label);
  }
  return fmt::format("{}{} unchanged", text, comparison.unchanged);
}

void print_comparison(std::ostream& out, const Comparison& comparison) {
  out << paint(Ink::kBold, "Since the baseline: ") << describe_counts(comparison) << '\n';
  for (const std::string& difference : comparison.differences) {
    print_wrapped(out, paint(Ink::kYellow, "  note: "), difference);
  }
  for (const ChangeList& list : change_lists(comparison)) {
    if (!list.changes.empty()) out << "\n  " << paint(ink_of(list.tone), list.heading) << '\n';
    for (const Change& change : list.changes) {
      out << "    " << printable(change.name) << "  " << describe_standings(change) << '\n';
      print_wrapped(out, "      ", describe_tests(change));
    }
  }
  print_names(out, "New", comparison.added);
  print_names(out, "Missing", comparison.missing);
}

}  // namespace mazejudge
