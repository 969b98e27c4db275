#include "judge/edits/grammar.hpp"

#include <map>

namespace mazejudge::edits {

const Grammar* grammar_of(Language language) {
  constexpr std::string_view kCNumbers =
      "int long short char bool _Bool signed unsigned auto size_t ll LL int64_t";
  static const std::map<Language, Grammar> table = {
      {Language::kC,
       {.syntax = kCSyntax,
        .name = "c",
        .number_types = kCNumbers,
        .prefix = "mazejudge_",
        .prelude = "switch.h",
        .respellings = {{"const", ""}},
        .constant_globals = true,
        .trial_cost = 100'000,
        .budget = 600'000'000}},
      {Language::kCpp,
       {.syntax = kCSyntax,
        .name = "c++",
        .number_types = kCNumbers,
        .has_references = true,
        .prefix = "mazejudge_",
        .prelude = "switch.h",
        .trial_cost = 100'000,
        .budget = 600'000'000}},
      {Language::kPython,
       {.syntax = kPythonSyntax,
        .name = "python",
        .keywords =
            "if elif else for while try except finally with as def class return break continue "
            "pass raise assert del yield import from global nonlocal lambda in is not and or",
        .empty_statement = "pass",
        .negation = "not ",
        .truth = "True",
        .harness = "mazejudge_switch.py",
        .trial_cost = 5'000,
        .budget = 30'000'000}},
      {Language::kJava,
       {.syntax = kJavaSyntax,
        .name = "java",
        .number_types = "int",
        .truth = "true",
        .prefix = "mazejudge.Switch.",
        .harness = "Switch.java",
        .respellings = {{"final", ""}, {"System.exit", "mazejudge.Switch.exit"}},
        .checks_flow = true,
        .trial_cost = 100'000,
        .budget = 400'000'000}},
  };
  const auto found = table.find(language);
  return found == table.end() ? nullptr : &found->second;
}

}  // namespace mazejudge::edits
