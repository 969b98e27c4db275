// What compilers and runtimes say about a program, as data.
#pragma once

#include <string>
#include <vector>

namespace mazejudge {

struct SourceLine {
  std::string file;  ///< The path of one of the submission's files.
  int line = 0;      ///< From 1, and within the file.

  bool operator==(const SourceLine&) const = default;
};

/// A compiler's warning that nearly always means a bug.
struct Warning {
  SourceLine place;
  std::string option;  ///< Without its `-W`, as in "parentheses" or "format".
  std::string text;    ///< Printable.

  bool operator==(const Warning&) const = default;
};

enum class CrashKind {
  kIndexOutOfRange,
  kNullPointer,
  kDivisionByZero,
  kStackOverflow,
  kFailedConversion,
  kEndOfInput,
  kMissingFile,
  kUndefinedName,
  kWrongType,
  kMissingKey,
  kSignedOverflow,
  kUseAfterFree,
  kEmptyContainer,
  kMissingReturn,
  kOther,
};

/// A runtime's or a sanitizer's report.
struct Crash {
  CrashKind kind = CrashKind::kOther;
  std::string text;                ///< Its own line on the cause: printable, with no addresses.
  std::vector<SourceLine> frames;  ///< Those in the submission's files, innermost first.
};

}  // namespace mazejudge
