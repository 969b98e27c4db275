#include "judge/compile/languages/languages.hpp"
#include "judge/support/error.hpp"
#include "judge/support/process.hpp"

namespace mazejudge {
namespace {

// Asks the interpreter itself, since the one on PATH may be a pyenv shim or in a virtualenv.
// Only its libraries are opened: a virtualenv's own folder may be the one with the answers.
constexpr const char* kDescribe = R"(
import os, site, sys, sysconfig
print("Python", sys.version.split()[0])
print(sys.executable)
print(os.path.realpath(sys.executable))
print(os.path.join(sys.prefix, "pyvenv.cfg"))
print(os.path.join(sys.base_prefix, "lib"))
print("/etc/python%d.%d" % sys.version_info[:2])
print(sysconfig.get_path("stdlib"), *site.getsitepackages(), sep="\n")
)";

constexpr const char* kCheckSyntax = R"(
import sys
sys.tracebacklimit = 0
for name in sys.argv[1:]:
    compile(open(name, "rb").read(), name, "exec")
)";

}  // namespace

Toolchain probe_python(const fs::path& tool, Cache& /*cache*/, Sandbox& /*sandbox*/) {
  const std::vector<std::string> lines = lines_printed_by({tool, "-I", "-c", kDescribe});
  if (lines.size() < 3) throw Error(tool.string() + " does not behave like Python 3");
  const auto readable = system_libraries({lines.begin() + 2, lines.end()});
  return {lines[0], lines[1], lines[1], {}, readable, readable, {lines.begin() + 2, lines.end()}};
}

Compiled compile_python(const Workbench& bench, const Draft& draft) {
  std::vector<std::string> command = {bench.tools.compiler, "-I", "-S", "-c", kCheckSyntax};
  append(command, source_arguments(draft));
  if (const auto errors = bench.run(command)) return {.errors = *errors};
  Compiled compiled{draft.files};
  SourceFile& main = compiled.files[0];
  // An online judge renames the file, so there a queue.py does not hide the queue module.
  const std::string module = fs::path(main.path).stem();
  for (const std::string& use : {"import " + module, "from " + module + " "}) {
    if (main.bytes.find(use) != std::string::npos) main.path = "my-" + module + ".py";
  }
  compiled.entry = main.path;
  return compiled;
}

void launch_python(Command& command, const Toolchain& tools, const fs::path& folder,
                   const std::string& entry, const BuildOptions& /*options*/) {
  command.arguments = {tools.runtime, "-s", "-B", folder / entry};
  append(command.environment, {"PYTHONUTF8=1", "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"});
}

}  // namespace mazejudge
