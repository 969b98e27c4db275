// A light reading of source code: enough to tell what starts a program and what it refers to.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/source/syntax.hpp"

namespace mazejudge {

struct CodeScan {
  bool is_program = false;  ///< Has a `main`; in Python, any code at all.
  bool has_main = false;    ///< In Python, it asks whether it is `__main__`.
  /// The local files that it may mean, relative and as it spells them. Not all need exist.
  std::vector<std::string> references;
};

using Scanner = CodeScan(const std::vector<std::string_view>& tokens);

/// For the rows of the language table.
Scanner scan_c, scan_python, scan_go, scan_java;

CodeScan scan_code(const Syntax& syntax, Scanner& scanner, std::string code);

}  // namespace mazejudge
