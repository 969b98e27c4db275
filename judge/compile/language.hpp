// The table of languages: how each is found, built and run.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/program.hpp"
#include "judge/compile/repair.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace mazejudge {

class Precompiler;

struct Toolchain {
  std::string version;
  std::string compiler;  ///< Absolute paths.
  std::string runtime;
  std::vector<std::string> flags;  ///< The fastest that work on this machine.
  std::vector<std::string> readable_to_build;
  std::vector<std::string> readable_to_run;
  std::vector<std::string> witnesses;  ///< Files that change when the toolchain does.
  std::string identity;                ///< Of all the above, and the state of the witnesses.
};

void fields(auto& record, Toolchain& tools) {
  record(tools.version, tools.compiler, tools.runtime, tools.flags, tools.readable_to_build,
         tools.readable_to_run, tools.witnesses);
}

struct BuildOptions {
  std::int64_t memory_mib = 256;  ///< Sizes the heap and stack of runtimes that manage their own.
  /// C and C++: with AddressSanitizer, UBSan and line numbers. Reports go to standard error.
  bool sanitize = false;
  bool as_handed_in = false;  ///< With no repairs.
};

/// A private folder that holds a draft, and the means to compile in it.
struct Workbench {
  Cache& cache;
  Sandbox& sandbox;
  const Toolchain& tools;
  fs::path folder;
  Precompiler* precompiler = nullptr;  ///< Null where the build must be the plain one.
  bool sanitize = false;

  /// Runs a compiler in the sandbox. Returns its complaint, or nothing if it succeeded.
  std::optional<std::string> run(std::vector<std::string> arguments,
                                 const std::vector<std::string>& also_readable = {}) const;
};

/// What a compile leaves: the files that the program needs, or errors.
struct Compiled {
  std::vector<SourceFile> files;
  std::string entry;  ///< The file or class to start.
  std::string errors;
};

struct LanguageRow {
  Language language;
  std::string_view name;
  std::string_view tool;     ///< Looked for on PATH.
  std::string_view package;  ///< Debian's, which has the tool.
  double time_factor;
  /// What its runtime says on standard error when it dies for lack of memory.
  std::string_view out_of_memory;
  SourceFile empty_program;  ///< Proves that the toolchain works here.
  Toolchain (*probe)(const fs::path& tool, Cache& cache, Sandbox& sandbox);
  Draft (*draft)(const Submission& submission);
  Compiled (*compile)(const Workbench& bench, const Draft& draft);
  std::optional<Draft> (*repair)(const Draft& failed, std::string_view errors);
  /// Adds the arguments and environment that start `entry` in `folder`.
  void (*launch)(Command& command, const Toolchain& tools, const fs::path& folder,
                 const std::string& entry, const BuildOptions& options);
};

/// In the order of Language.
const std::array<LanguageRow, 5>& languages();

inline const LanguageRow& row_of(Language language) {
  return languages()[static_cast<int>(language)];
}

}  // namespace mazejudge
