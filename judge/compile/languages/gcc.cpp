// C and C++.
#include <algorithm>
#include <cstdlib>

#include "judge/compile/languages/gcc_reports.hpp"
#include "judge/compile/languages/languages.hpp"
#include "judge/compile/languages/traces.hpp"
#include "judge/compile/precompiler.hpp"
#include "judge/support/error.hpp"
#include "judge/support/process.hpp"

namespace mazejudge {
namespace {

constexpr const char* kExecutable = "program";
/// A name that no source or folder of a submission is likely to have.
constexpr const char* kOutput = ".mazejudge.out";
/// Marks a program that needs the system's libraries.
constexpr std::string_view kDynamicSuffix = "-dynamic";

constexpr std::string_view kCNumbers =
    "int long short char bool _Bool signed unsigned auto size_t ll LL int64_t";

using Words = std::vector<std::string>;

bool is_cpp(const Toolchain& tools) { return tools.compiler.ends_with("++"); }

/// GCC's name for a standard, with its extensions, in the spelling that its older versions know.
std::string standard_flag(std::string_view standard) {
  if (standard == "c++23") standard = "c++2b";
  if (standard == "c23") standard = "c2x";
  return "-std=gnu" + std::string(standard.substr(1));
}

/// What a precompiled header and the source that uses it must share.
Words base_command(const Workbench& bench) {
  Words command = {bench.tools.compiler, bench.options.checked ? "-O0" : "-O2",
                   standard_flag(bench.standard), "-DONLINE_JUDGE", "-pipe"};
  append(command, bench.tools.dialect_flags);
  if (bench.options.checked) {
    append(command, {"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                     "-D_GLIBCXX_ASSERTIONS"});
  }
  return command;
}

CompilerRun compile_and_link(const Workbench& bench, const Draft& draft, const Words& flags,
                             const Words& readable = {}) {
  const BuildOptions& options = bench.options;
  Words command = base_command(bench);
  append(command, flags);
  // With the optimiser's macros, a quick build can use the judged build's precompiled header.
  const Words quick = {"-O0", "-D__OPTIMIZE__", "-U__NO_INLINE__", "-w",
                       "-fno-diagnostics-show-caret"};
  append(command, options.quick ? quick : Words{"-fmax-errors=50"});
  // C's plain `inline` links only where the optimiser has inlined every call.
  if ((options.quick || options.checked) && !is_cpp(bench.tools))
    command.emplace_back("-fgnu89-inline");
  if (options.checked) {
    append(command, gcc_warning_flags());
    command.push_back("-fdebug-prefix-map=" + bench.folder.string() + "=" +
                      std::string(kSourceRootInTraces));
  }
  if (options.fill != Fill::kNone) {
    command.emplace_back(options.fill == Fill::kZeros ? "-ftrivial-auto-var-init=zero"
                                                      : "-ftrivial-auto-var-init=pattern");
  }
  append(command, {"-o", kOutput, "-x", is_cpp(bench.tools) ? "c++" : "c"});
  append(command, source_arguments(draft));
  append(command, {"-x", "none", "-lm"});
  append(command, draft.flags);
  return bench.run(command, readable);
}

/// With the leading headers precompiled where that pays.
CompilerRun compile_quickly(const Workbench& bench, const Draft& draft, Words flags) {
  const bool may_precompile =
      is_cpp(bench.tools) && source_arguments(draft).size() == 1 &&
      std::none_of(draft.flags.begin(), draft.flags.end(), [](auto& flag) {
        return flag.starts_with("-std") || flag.starts_with("-x") || flag.starts_with("-include");
      });
  const SourceFile& main = draft.files[0];
  const std::optional<Precompiled> header =
      may_precompile ? bench.precompiler->find(bench, base_command(bench), main.bytes)
                     : std::nullopt;
  if (!header) return compile_and_link(bench, draft, flags);
  append(flags, {"-include", header->path});
  write_file(bench.folder / main.path, header->remaining_source);
  CompilerRun run = compile_and_link(bench, draft, flags, {header->path.parent_path()});
  write_file(bench.folder / main.path, main.bytes);
  return run;
}

void add_dialects(Toolchain& tools) {
  const int version = std::atoi(lines_printed_by({tools.compiler, "-dumpversion"}).at(0).c_str());
  if (is_cpp(tools)) {
    tools.newer_standards = {"c++23", "c++20"};
    if (version >= 14) tools.newer_standards.insert(tools.newer_standards.begin(), "c++26");
    tools.older_standards = {"c++98", "c++14", "c++11"};
  } else {
    tools.newer_standards = {"c23"};
    tools.older_standards = {"c89"};
    // GCC 14 made errors of the warnings on old C, such as an untyped `main()`.
    if (version >= 14) tools.dialect_flags = {"-fpermissive"};
  }
}

Toolchain probe_gcc(const fs::path& tool, Cache& cache, Sandbox& sandbox) {
  Toolchain tools{.version = lines_printed_by({tool, "--version"}).at(0), .compiler = tool};
  tools.readable_to_build = system_libraries({"/bin", "/usr/local/include", tool});
  for (const char* part : {"-print-prog-name=cc1", "-print-prog-name=cc1plus",
                           "-print-file-name=libstdc++.a", "-print-file-name=libc.a"}) {
    tools.witnesses.push_back(lines_printed_by({tool, part}).at(0));
  }
  // The compiler proper stands in PREFIX/lib/gcc/TARGET/VERSION.
  const fs::path own_prefix = fs::weakly_canonical("/" + tools.witnesses[0] + "/../../../../..");
  for (const fs::path& prefix : {fs::path("/usr"), own_prefix}) {
    for (const char* folder : {"bin", "lib", "lib64", "libexec", "include"}) {
      tools.readable_to_build.push_back(prefix / folder);
    }
  }
  append(tools.witnesses, {"/usr/bin/as", "/usr/bin/ld"});
  add_dialects(tools);

  const auto folder = cache.scratch().temporary_folder();
  const Draft empty{{{"empty.c", "int main(void) { return 0; }\n"}}};
  write_file(*folder / empty.files[0].path, empty.files[0].bytes);
  const Workbench bench{cache, sandbox, tools, *folder, nullptr, {}, tools.older_standards[0]};
  CompilerRun run;
  // A static program starts in less than half the time, and needs to read no other file.
  for (const Words& flags : {Words{"-static", "-s", "-fuse-ld=gold"}, Words{"-static", "-s"}, {}}) {
    tools.flags = flags;
    run = compile_and_link(bench, empty, flags);
    if (run.succeeded) return tools;
  }
  throw Error(tool.string() + " cannot build an empty program:\n" + run.messages);
}

Compiled compile_gcc(const Workbench& bench, const Draft& draft) {
  Words linking = bench.tools.flags;
  // The sanitizers need their shared libraries, and the program's symbols.
  if (bench.options.checked)
    std::erase_if(linking, [](auto& flag) { return flag.starts_with("-s"); });
  bool is_static = std::ranges::count(linking, "-static") > 0;
  CompilerRun run;
  const auto failed_with = [&](std::string_view words) {
    return !run.succeeded && contains(run.messages, words);
  };
  if (bench.precompiler != nullptr) run = compile_quickly(bench, draft, linking);
  // Static linking alone can clash with a student's names, so the plain way has the last word.
  if (bench.precompiler == nullptr || failed_with("ld returned")) {
    is_static = false;
    run = compile_and_link(bench, draft, {});
  }
  // Globals past 2 GiB are for the memory limit to judge.
  if (failed_with("relocation truncated") || failed_with("relocation overflow")) {
    run = compile_and_link(bench, draft, {"-mcmodel=large"});
  }
  if (!run.succeeded) return {.errors = run.messages};
  const std::string entry = kExecutable + std::string(is_static ? "" : kDynamicSuffix);
  return {{{entry, read_file(bench.folder / kOutput)}},
          entry,
          "",
          bench.options.checked ? run.messages : ""};
}

void launch_native(Command& command, const Toolchain& /*tools*/, const fs::path& folder,
                   const Compiled& compiled, const BuildOptions& options) {
  command.arguments = {folder / compiled.entry};
  if (compiled.entry.ends_with(kDynamicSuffix)) append(command.readable, system_libraries());
  if (!options.checked) return;
  // So that endless recursion is reported, before the memory limit ends it in silence.
  command.stack_share = 0.5;
  command.readable.emplace_back("/proc/self");
  std::string asan = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1";
  if (options.fill != Fill::kNone) {
    asan += ":max_malloc_fill_size=1073741824:malloc_fill_byte=";
    asan += options.fill == Fill::kZeros ? "0" : "254";
  }
  append(command.environment, {asan, "UBSAN_OPTIONS=print_stacktrace=1"});
}

}  // namespace

LanguageRow c_row() {
  return {.language = Language::kC,
          .name = "C",
          .standalone = LanguageRow::Standalone::kCompiled,
          .files = {.extensions = "c",
                    .header_extensions = "h hpp hh hxx inl tpp",
                    .scanner = scan_c,
                    .includes_text = true},
          .syntax = kCSyntax,
          .grammar = Grammar{.syntax = kCSyntax,
                             .name = "c",
                             .number_types = kCNumbers,
                             .prefix = "mazejudge_",
                             .prelude = "switch.h",
                             .respellings = {{"const", ""}},
                             .constant_globals = true,
                             .trial_cost = 100'000,
                             .budget = 600'000'000},
          .tool = "gcc",
          .package = "gcc",
          .usual_standard = "c11",
          .fast_input = "scanf",
          .error_stream = "stderr",
          .has_checked_build = true,
          .ignores_file_name = true,
          .hides_refused_memory = true,
          .empty_program = {"empty.c", "int main(void) { return 0; }"},
          .probe = probe_gcc,
          .draft = first_draft,
          .compile = compile_gcc,
          .repair = repair,
          .launch = launch_native,
          .read_crash = read_sanitizer_report,
          .read_warnings = read_gcc_warnings};
}

LanguageRow cpp_row() {
  LanguageRow row = c_row();
  row.language = Language::kCpp;
  row.name = "C++";
  row.is_default = true;
  row.files.extensions = "cpp cc cxx c++";
  row.grammar = Grammar{.syntax = kCSyntax,
                        .name = "c++",
                        .number_types = kCNumbers,
                        .has_references = true,
                        .prefix = "mazejudge_",
                        .prelude = "switch.h",
                        .trial_cost = 100'000,
                        .budget = 600'000'000};
  row.tool = row.package = "g++";
  row.usual_standard = "c++17";
  row.fast_input = "ios::sync_with_stdio(false)";
  row.error_stream = "cerr";
  row.precompiles_headers = true;
  row.out_of_memory = "std::bad_alloc";
  row.empty_program = {"empty.cpp", "#include <new>\nint main() {}"};
  return row;
}

}  // namespace mazejudge
