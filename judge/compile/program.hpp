#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "checkers/message.hpp"
#include "judge/compile/build_options.hpp"
#include "judge/sandbox/job.hpp"

namespace mazejudge {

/// Names a row of the table in language.hpp. Ask the row for a fact, never which row it is.
enum class Language { kC, kCpp, kPython, kGo, kJava };
constexpr std::size_t kLanguageCount = 5;

/// A submission that is ready to run.
struct Program {
  Language language{};
  Command command;
  std::vector<std::string> quick_start_flags;  ///< See Toolchain. They go before the last argument.
  double time_factor = 1;                      ///< Its language's share of the time limit.
  /// What it needed in order to build or run, as advice. Any at all turns AC into PE.
  std::vector<Message> help;
  bool may_need_no_help = false;  ///< All of `help` mends code that may never run.
  bool any_exit_status = false;   ///< `void main` leaves a stray one.
  std::string input_file;         ///< The fixed file that it reads, if any.
  std::string output_file;
  std::int64_t static_bytes = 0;       ///< The size of its globals, where that is known.
  BuildOptions options{};              ///< As it was built, with its standard pinned.
  std::string digest;                  ///< Of everything that it was built from.
  std::shared_ptr<const void> folder;  ///< Its files last as long as this.
};

}  // namespace mazejudge
