// The table of languages: how each is read, built and run. Each row is in languages/.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/diagnostics.hpp"
#include "judge/compile/program.hpp"
#include "judge/compile/repair.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/source/code_scan.hpp"
#include "judge/source/grammar.hpp"
#include "judge/source/lexer.hpp"

namespace mazejudge {

class Precompiler;

struct Toolchain {
  std::string version;
  std::string compiler;  ///< Absolute paths.
  std::string runtime;
  std::vector<std::string> flags;  ///< The fastest that work on this machine.
  std::vector<std::string> readable_to_build;
  std::vector<std::string> readable_to_run;
  std::vector<std::string> witnesses;      ///< Files that change when the toolchain does.
  std::vector<std::string> dialect_flags;  ///< Make it accept what its older versions do.
  /// Beside the language's usual standard, the furthest from it first.
  std::vector<std::string> newer_standards;
  std::vector<std::string> older_standards;
  std::string identity;  ///< Of all the above, and the state of the witnesses.
  /// Make its runtime start sooner, and cost it memory and speed later on.
  std::vector<std::string> quick_start_flags;
};

void fields(auto& record, Toolchain& tools) {
  record(tools.version, tools.compiler, tools.runtime, tools.flags, tools.readable_to_build,
         tools.readable_to_run, tools.witnesses, tools.dialect_flags, tools.newer_standards,
         tools.older_standards);
}

struct CompilerRun {
  bool succeeded = false;
  std::string messages;
};

/// A private folder that holds a draft, and the means to compile in it.
struct Workbench {
  Cache& cache;
  Sandbox& sandbox;
  const Toolchain& tools;
  fs::path folder;
  Precompiler* precompiler = nullptr;  ///< Null where the build must be the plain one.
  BuildOptions options{};
  std::string standard{};
  bool is_first_build = true;  ///< The kind that every submission gets.

  /// Runs a compiler in the sandbox.
  CompilerRun run(std::vector<std::string> arguments,
                  const std::vector<std::string>& also_readable = {}) const;
};

/// What a compile leaves: the files that the program needs, or errors.
struct Compiled {
  std::vector<SourceFile> files;
  std::string entry;  ///< The file or class to start.
  std::string errors;
  std::string warnings{};  ///< What a checked build's compiler said, for `read_warnings`.
  std::vector<std::string> runtime_flags{};
};

/// Nominal costs, so that a program gets the same experiments on any machine.
struct Pace {
  double start_ms = 1;
  double cell_ms = 1e-4;
  double tiny_limit_seconds = 0.05;  ///< For a tiny input, before the language's time factor.
  double budget_ms = 4'000;          ///< For all the runs that explain one program.
};

/// Which of a student's files make up one program. Lists of words have spaces between.
struct FileConventions {
  /// Where sources without a `main` are built with a program, though it does not name them.
  enum class Helpers { kNowhere, kSameFolder, kWholeProject };

  std::string_view extensions;
  std::string_view header_extensions{};
  std::string_view scaffolding{};  ///< The stems of files that belong to its tools.
  Scanner* scanner = nullptr;
  Helpers helpers = Helpers::kWholeProject;
  /// A reference is an `#include`: relative to its own file, and in any case on Windows.
  bool includes_text = false;
  bool finds_by_path = false;    ///< A file that is used must have the very path that names it.
  bool named_for_class = false;  ///< So a source cannot be renamed.
};

struct LanguageRow {
  Language language;
  std::string_view name;
  /// How `tool` alone makes a program of its sources on another judge, if it does.
  enum class Standalone { kNo, kInterpreted, kCompiled } standalone = Standalone::kNo;
  bool is_default = false;  ///< The kit needs its toolchain, and offers it first.
  FileConventions files;
  Syntax syntax;
  std::optional<Grammar> grammar{};   ///< Nothing where no edits are tried.
  std::string_view tool;              ///< Looked for on PATH.
  std::string_view package;           ///< Debian's, which has the tool.
  std::string_view usual_standard{};  ///< Tried first; empty where there is no choice.
  double time_factor = 1;
  Pace pace{};
  /// Names for hints: how to read input quickly, and the stream that debugging output goes to.
  std::string_view fast_input;
  std::string_view error_stream;
  /// `BuildOptions::checked` and `fill` work, and a crash leaves no report without the first.
  bool has_checked_build = false;
  bool precompiles_headers = false;
  /// A lone source's name matters only where it shows in the program.
  bool ignores_file_name = false;
  /// A refused allocation is silent, and the crash comes later.
  bool hides_refused_memory = false;
  /// What its runtime says on standard error when it dies for lack of memory.
  std::string_view out_of_memory;
  SourceFile empty_program;  ///< Proves that the toolchain works here.
  Toolchain (*probe)(const fs::path& tool, Cache& cache, Sandbox& sandbox);
  /// Called once in each process, after `probe` or in its place.
  void (*prepare)(Toolchain& tools, Cache& cache) = nullptr;
  Draft (*draft)(const Submission& submission);
  Compiled (*compile)(const Workbench& bench, const Draft& draft);
  std::optional<Draft> (*repair)(const Draft& failed, std::string_view errors);
  /// Adds the arguments and environment that start the program in `folder`.
  void (*launch)(Command& command, const Toolchain& tools, const fs::path& folder,
                 const Compiled& compiled, const BuildOptions& options);
  /// Reads a run's standard error; nothing where it has no report. `files` are the submission's.
  std::optional<Crash> (*read_crash)(std::string_view errors, std::span<const SourceFile> files);
  std::vector<Warning> (*read_warnings)(std::string_view messages,
                                        std::span<const SourceFile> files) = nullptr;
  /// A sentence, if what starts at the lexeme belongs to an older version of the language.
  Message (*outdated_form)(Cursor at) = nullptr;

  CodeScan scan(std::string code) const {
    return scan_code(syntax, *files.scanner, std::move(code));
  }
};

/// In the order of Language.
const std::array<LanguageRow, kLanguageCount>& languages();

/// The language of a source file by its extension, in any case. Headers have none.
std::optional<Language> language_of(std::string_view path);

bool is_header(std::string_view path);

inline const LanguageRow& row_of(Language language) {
  return languages()[static_cast<int>(language)];
}

}  // namespace mazejudge
