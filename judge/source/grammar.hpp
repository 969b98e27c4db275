// All that the search for an edit knows of each language.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "judge/source/syntax.hpp"

namespace mazejudge {

/// Lists of words have spaces between.
struct Grammar {
  Syntax syntax;
  std::string_view name;  ///< As assets/rules.txt calls it.
  /// Those that cannot be a type or a value.
  std::string_view keywords =
      "if else for while do switch case try catch finally throw return break continue goto new "
      "delete "
      "sizeof typedef using import package assert and or not";
  std::string_view number_types;  ///< Those that mix freely in arithmetic.
  std::string_view empty_statement = ";";
  std::string_view negation = "!";
  std::string_view truth = "1";  ///< Marks an entry of any table of flags.
  bool has_references = false;

  // How all the edits become one program: see judge/edits/switched_source.hpp.
  std::string_view prefix;     ///< Of the harness's names. Empty where it edits the source itself.
  std::string_view prelude{};  ///< An asset that goes after the source's first directives.
  std::string_view harness{};  ///< An asset that runs many trials in one process.
  std::vector<std::pair<std::string_view, std::string_view>> respellings{};
  bool constant_globals = false;  ///< A global's first value cannot be computed.
  bool checks_flow = false;       ///< Refuses a variable that may be unset, or a missing return.

  // In steps, so that the search is the same on any machine.
  int trial_cost;
  int budget;
};

}  // namespace mazejudge
