#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazejudge {

/// What local variables and fresh heap memory hold until the program sets them.
enum class Fill { kNone, kZeros, kPattern };

/// To build a judged program another way, start from its `Program::options`.
struct BuildOptions {
  std::int64_t memory_mib = 256;  ///< Sizes the heap and stack of runtimes that manage their own.
  /// With sanitizers and the library's bounds checks, which report on standard error, and with
  /// `Build::warnings`. Only where the language `has_checked_build`.
  bool checked = false;
  bool as_handed_in = false;  ///< With no repairs.
  bool quick = false;         ///< Unoptimised, and `Build::errors` has every error in full.
  Fill fill = Fill::kNone;    ///< Goes with `checked`.
  /// Pinned standards, such as "c++17" and "c11". A language with none here may use any.
  std::vector<std::string> standards{};
};

}  // namespace mazejudge
