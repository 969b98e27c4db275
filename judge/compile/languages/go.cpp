#include <set>

#include "judge/compile/languages/languages.hpp"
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

}  // namespace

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
  append(compile, source_arguments(draft));
  const fs::path linker = fs::path(bench.tools.compiler).replace_filename("link");
  std::optional<std::string> errors = bench.run(compile, archives);
  if (!errors) {
    errors = bench.run({linker, "-s", "-w", "-importcfg", ".packages", "-o", ".main", ".main.a"},
                       archives);
  }
  if (errors) return {.errors = *errors};
  return {{{"program", read_file(bench.folder / ".main")}}, "program"};
}

void launch_go(Command& command, const Toolchain& /*tools*/, const fs::path& folder,
               const std::string& entry, const BuildOptions& options) {
  command.arguments = {folder / entry};
  // The collector is told the limit, so that garbage alone never passes it.
  append(command.environment,
         {"GOMAXPROCS=1", "GOMEMLIMIT=" + std::to_string(options.memory_mib * 7 / 8) + "MiB"});
}

}  // namespace mazejudge
