// C and C++.
#include <algorithm>

#include "judge/compile/languages/languages.hpp"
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

using Words = std::vector<std::string>;

bool is_cpp(const Toolchain& tools) { return tools.compiler.ends_with("++"); }

bool mentions(const std::optional<std::string>& errors, std::string_view words) {
  return errors && errors->find(words) != std::string::npos;
}

/// What a precompiled header and the source that uses it must share.
Words base_command(const Toolchain& tools) {
  return {tools.compiler, "-O2", is_cpp(tools) ? "-std=gnu++17" : "-std=gnu11", "-DONLINE_JUDGE",
          "-pipe"};
}

std::optional<std::string> compile_and_link(const Workbench& bench, const Draft& draft,
                                            const Words& flags, const Words& readable = {}) {
  Words command = base_command(bench.tools);
  append(command, flags);
  append(command, {"-fmax-errors=50", "-o", kOutput, "-x", is_cpp(bench.tools) ? "c++" : "c"});
  append(command, source_arguments(draft));
  append(command, {"-x", "none", "-lm"});
  append(command, draft.flags);
  return bench.run(command, readable);
}

/// With the toolchain's quickest linking, and the leading headers precompiled where that pays.
std::optional<std::string> compile_quickly(const Workbench& bench, const Draft& draft) {
  const bool may_precompile =
      is_cpp(bench.tools) && source_arguments(draft).size() == 1 &&
      std::none_of(draft.flags.begin(), draft.flags.end(), [](auto& flag) {
        return flag.starts_with("-std") || flag.starts_with("-x") || flag.starts_with("-include");
      });
  const SourceFile& main = draft.files[0];
  const std::optional<Precompiled> header =
      may_precompile ? bench.precompiler->find(bench, base_command(bench.tools), main.bytes)
                     : std::nullopt;
  if (!header) return compile_and_link(bench, draft, bench.tools.flags);
  Words flags = bench.tools.flags;
  append(flags, {"-include", header->path});
  write_file(bench.folder / main.path, header->remaining_source);
  auto errors = compile_and_link(bench, draft, flags, {header->path.parent_path()});
  write_file(bench.folder / main.path, main.bytes);
  return errors;
}

}  // namespace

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

  const auto folder = cache.scratch().temporary_folder();
  const Draft empty{{{"empty.c", "int main(void) { return 0; }\n"}}};
  write_file(*folder / empty.files[0].path, empty.files[0].bytes);
  std::optional<std::string> errors;
  // A static program starts in less than half the time, and needs to read no other file.
  for (const Words& flags : {Words{"-static", "-s", "-fuse-ld=gold"}, Words{"-static", "-s"}, {}}) {
    tools.flags = flags;
    errors = compile_and_link({cache, sandbox, tools, *folder}, empty, flags);
    if (!errors) return tools;
  }
  throw Error(tool.string() + " cannot build an empty program:\n" + *errors);
}

Compiled compile_gcc(const Workbench& bench, const Draft& draft) {
  bool is_static = bench.precompiler != nullptr && !bench.sanitize && !bench.tools.flags.empty();
  std::optional<std::string> errors;
  if (is_static) errors = compile_quickly(bench, draft);
  // Static linking alone can clash with a student's names, so the plain way has the last word.
  if (!is_static || mentions(errors, "ld returned")) {
    is_static = false;
    const Words sanitizers = {"-O0", "-g", "-fsanitize=address,undefined",
                              "-fno-sanitize-recover=all"};
    errors = compile_and_link(bench, draft, bench.sanitize ? sanitizers : Words{});
  }
  // Globals past 2 GiB are for the memory limit to judge.
  if (mentions(errors, "relocation truncated") || mentions(errors, "relocation overflow")) {
    errors = compile_and_link(bench, draft, {"-mcmodel=large"});
  }
  if (errors) return {.errors = *errors};
  const std::string entry = kExecutable + std::string(is_static ? "" : kDynamicSuffix);
  return {{{entry, read_file(bench.folder / kOutput)}}, entry};
}

void launch_native(Command& command, const Toolchain& /*tools*/, const fs::path& folder,
                   const std::string& entry, const BuildOptions& options) {
  command.arguments = {folder / entry};
  if (entry.ends_with(kDynamicSuffix)) append(command.readable, system_libraries());
  if (!options.sanitize) return;
  command.readable.emplace_back("/proc/self");
  append(command.environment, {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                               "UBSAN_OPTIONS=print_stacktrace=1"});
}

}  // namespace mazejudge
