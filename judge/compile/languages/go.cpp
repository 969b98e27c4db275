#include <set>

#include "judge/compile/languages/languages.hpp"
#include "judge/compile/languages/traces.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// The go command, deaf to whatever module or workspace the user stands in.
std::vector<std::string> ask_go(const std::string& go, const std::vector<std::string>& arguments) {
  std::vector<std::string> command = {
      "/usr/bin/env",      "--chdir=/", "CGO_ENABLED=0", "GOFLAGS=", "GO111MODULE=off",
      "GOTOOLCHAIN=local", go};
  append(command, arguments);
  return lines_printed_by(command);
}

/// Every quoted text that names a standard package: the imports, and perhaps a few more.
std::set<std::string> standard_imports(const Draft& draft, const fs::path& root) {
  std::set<std::string> packages = {"runtime"};
  for (const SourceFile& file : draft.files) {
    for (const char quote : {'"', '`'}) {
      for (const std::string_view text : split(file.bytes, quote)) {
        if (text.empty() || text.size() > 40 || text[0] == '/' || text.starts_with("cmd") ||
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/") != text.npos) {
          continue;
        }
        if (fs::is_directory(root / "src" / text)) packages.emplace(text);
      }
    }
  }
  return packages;
}

Toolchain probe_go(const fs::path& tool, Cache& /*cache*/, Sandbox& /*sandbox*/) {
  const std::vector<std::string> lines = ask_go(tool, {"env", "GOVERSION", "GOTOOLDIR", "GOROOT"});
  const std::string& tool_folder = lines.at(1);
  return {.version = lines.at(0),
          .compiler = tool_folder + "/compile",
          .runtime = lines.at(2),
          .readable_to_build = system_libraries({tool_folder}),
          .witnesses = {tool_folder + "/compile"}};
}

// `go build` needs a cache that it can write, which one submission could poison for the next.
// So the go command only prepares standard packages, and the sandbox runs its two tools.
Compiled compile_go(const Workbench& bench, const Draft& draft) {
  const fs::path root = bench.tools.runtime;
  std::vector<std::string> query = {
      "list",  "-e", "-export",
      "-deps", "-f", "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"};
  for (const std::string& package : standard_imports(draft, root)) query.push_back(package);
  std::string packages;
  std::vector<std::string> archives;
  for (const std::string& line : ask_go(root / "bin/go", query)) {
    packages += line + '\n';
    archives.push_back(line.substr(line.find('=') + 1));
  }
  write_file(bench.folder / ".packages", packages);

  std::vector<std::string> compile = {
      bench.tools.compiler, "-p",         "main",       "-complete", "-pack", "-o", ".main.a",
      "-trimpath",          bench.folder, "-importcfg", ".packages"};
  if (bench.options.quick) append(compile, {"-e", "-N", "-l"});
  append(compile, source_arguments(draft));
  const fs::path linker = fs::path(bench.tools.compiler).replace_filename("link");
  CompilerRun run = bench.run(compile, archives);
  if (run.succeeded) {
    run = bench.run({linker, "-s", "-w", "-importcfg", ".packages", "-o", ".main", ".main.a"},
                    archives);
  }
  if (!run.succeeded) return {.errors = run.messages};
  return {{{"program", read_file(bench.folder / ".main")}}, "program"};
}

void launch_go(Command& command, const Toolchain& /*tools*/, const fs::path& folder,
               const Compiled& compiled, const BuildOptions& options) {
  command.arguments = {folder / compiled.entry};
  // The collector is told the limit, so that garbage alone never passes it.
  append(command.environment,
         {"GOMAXPROCS=1", "GOMEMLIMIT=" + std::to_string(options.memory_mib * 7 / 8) + "MiB"});
}

constexpr CrashSign kGoCrashSigns[] = {{"out of range [", CrashKind::kIndexOutOfRange},
                                       {"nil pointer", CrashKind::kNullPointer},
                                       {"nil map", CrashKind::kNullPointer},
                                       {"divide by zero", CrashKind::kDivisionByZero},
                                       {"stack overflow", CrashKind::kStackOverflow},
                                       {"strconv.", CrashKind::kFailedConversion},
                                       {"EOF", CrashKind::kEndOfInput},
                                       {"no such file", CrashKind::kMissingFile},
                                       {"interface conversion", CrashKind::kWrongType}};

std::optional<Crash> read_panic(std::string_view errors, std::span<const SourceFile> files) {
  std::string_view report = after(errors, "panic: ");
  if (report.empty()) report = after(errors, "fatal error: ");
  if (report.empty()) return std::nullopt;
  Crash crash = crash_from(report, kGoCrashSigns);
  for (const std::string_view line : split(before(after(report, "[running]:\n"), "\n\n"), '\n')) {
    const bool is_library = line.starts_with("\t/") || line.starts_with("\t$GOROOT");
    if (line.starts_with('\t') && !is_library) add_frame(crash, find_line(files, line.substr(1)));
  }
  return crash;
}

}  // namespace

LanguageRow go_row() {
  return {.language = Language::kGo,
          .name = "Go",
          .files = {.extensions = "go",
                    .scanner = scan_go,
                    .helpers = FileConventions::Helpers::kSameFolder},
          .syntax = kGoSyntax,
          .tool = "go",
          .package = "golang-go",
          .fast_input = "bufio.NewReader",
          .error_stream = "os.Stderr",
          .out_of_memory = "out of memory",
          .empty_program = {"empty.go", "package main\nfunc main() {}"},
          .probe = probe_go,
          .draft = as_handed_in,
          .compile = compile_go,
          .repair = recode_as_utf8,
          .launch = launch_go,
          .read_crash = read_panic};
}

}  // namespace mazejudge
