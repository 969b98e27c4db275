#include "judge/compile/languages/languages.hpp"
#include "judge/compile/languages/traces.hpp"
#include "judge/support/error.hpp"
#include "judge/support/process.hpp"
#include "judge/support/text.hpp"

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

/// Put before the name of a main file that would hide a module.
constexpr const char* kRenamed = "my-";

// Also says whether the program can start without the site module, which takes most of the time
// of starting. That module finds installed packages, and defines a few names such as `exit`.
constexpr std::string_view kNeedsNoSite = "needs no site";
constexpr const char* kCheckSyntax = R"(
import sys
sys.tracebacklimit = 0
verdict, *names = sys.argv[1:]
sources = [open(name, "rb").read() for name in names]
for source, name in zip(sources, names):
    compile(source, name, "exec")

from _ast import AST, Import, ImportFrom, Name, PyCF_ONLY_AST
site_names = {"exit", "quit", "help", "copyright", "credits", "license",
              "eval", "exec", "__import__", "__builtins__"}
modules = set(getattr(sys, "stdlib_module_names", ()))
modules -= {"site", "builtins", "importlib", "pkgutil", "runpy", "distutils"}

def needs_site(nodes):
    for node in nodes:
        if isinstance(node, Name) and node.id in site_names:
            return True
        if isinstance(node, (Import, ImportFrom)):
            used = [a.name for a in node.names] if isinstance(node, Import) else [node.module or ""]
            if any(name.partition(".")[0] not in modules for name in used):
                return True
        nodes += vars(node).values() if isinstance(node, AST) else node if type(node) is list else ()

try:
    if modules and not needs_site([compile(s, "", "exec", PyCF_ONLY_AST) for s in sources]):
        sys.stderr.write(verdict)
except RecursionError:
    pass
)";

Toolchain probe_python(const fs::path& tool, Cache& /*cache*/, Sandbox& /*sandbox*/) {
  const std::vector<std::string> lines = lines_printed_by({tool, "-I", "-c", kDescribe});
  if (lines.size() < 3) throw Error(tool.string() + " does not behave like Python 3");
  const auto readable = system_libraries({lines.begin() + 2, lines.end()});
  return {lines[0], lines[1], lines[1], {}, readable, readable, {lines.begin() + 2, lines.end()}};
}

Compiled compile_python(const Workbench& bench, const Draft& draft) {
  std::vector<std::string> command = {
      bench.tools.compiler,     "-I", "-S", "-W", "ignore", "-c", kCheckSyntax,
      std::string(kNeedsNoSite)};
  append(command, source_arguments(draft));
  const CompilerRun run = bench.run(command);
  if (!run.succeeded) return {.errors = run.messages};
  Compiled compiled{draft.files};
  if (run.messages == kNeedsNoSite) compiled.runtime_flags = {"-S"};
  SourceFile& main = compiled.files[0];
  // An online judge renames the file, so there a queue.py does not hide the queue module.
  const std::string module = fs::path(main.path).stem();
  for (const std::string& use : {"import " + module, "from " + module + " "}) {
    if (main.bytes.find(use) != std::string::npos) main.path = kRenamed + module + ".py";
  }
  compiled.entry = main.path;
  return compiled;
}

void launch_python(Command& command, const Toolchain& tools, const fs::path& folder,
                   const Compiled& compiled, const BuildOptions& /*options*/) {
  command.arguments = {tools.runtime, "-s", "-B"};
  append(command.arguments, compiled.runtime_flags);
  command.arguments.push_back(folder / compiled.entry);
  append(command.environment, {"PYTHONUTF8=1", "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"});
}

constexpr CrashSign kPythonCrashSigns[] = {
    {"IndexError: pop from", CrashKind::kEmptyContainer},
    {"IndexError", CrashKind::kIndexOutOfRange},
    {"ZeroDivisionError", CrashKind::kDivisionByZero},
    {"RecursionError", CrashKind::kStackOverflow},
    {"ValueError: invalid literal", CrashKind::kFailedConversion},
    {"ValueError: could not convert", CrashKind::kFailedConversion},
    {"ValueError: Exceeds the limit", CrashKind::kFailedConversion},
    {"EOFError", CrashKind::kEndOfInput},
    {"FileNotFoundError", CrashKind::kMissingFile},
    {"NameError", CrashKind::kUndefinedName},
    {"UnboundLocalError", CrashKind::kUndefinedName},
    {"ModuleNotFoundError", CrashKind::kUndefinedName},
    {"ImportError", CrashKind::kUndefinedName},
    {"AttributeError: 'NoneType'", CrashKind::kWrongType},
    {"AttributeError", CrashKind::kUndefinedName},
    {"TypeError", CrashKind::kWrongType},
    {"KeyError", CrashKind::kMissingKey}};

Message python2_form(Cursor at) {
  using Kind = Lexeme::Kind;
  const bool starts_statement = at[-1].text.empty() || at[-1].kind == Kind::kLineEnd ||
                                ((at[-1] == ":" || at[-1] == ";") && at->depth == 0);
  const bool has_operand = at[1].kind == Kind::kString || at[1].kind == Kind::kCharacter ||
                           at[1].kind == Kind::kNumber || at[1].text.starts_with(R"(""")") ||
                           (at[1].kind == Kind::kName && (at[1].text[0] & 0x80) == 0);
  Message advice;
  if (*at == "print" && starts_statement && has_operand)
    advice = say("build.python-2", "print(x)", "print x");
  if (*at == "<" && at[1] == ">") advice = say("build.python-2", "!=", "<>");
  if (*at == "except" && at[2] == ",")
    advice = say("build.python-2", "except E as e", "except E, e");
  if (*at == "raise" && at[2] == ",") advice = say("build.python-2", "raise E(x)", "raise E, x");
  return advice;
}

std::optional<Crash> read_traceback(std::string_view errors, std::span<const SourceFile> files) {
  constexpr std::string_view kFrame = "  File \"";
  const std::size_t start = errors.rfind("Traceback (most recent call last):");
  if (start == std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> lines = split(errors.substr(start), '\n');
  // The innermost frame comes last. Its source is indented beneath it, and the message is not.
  std::size_t message = lines.size();
  while (message > 0 && !lines[message - 1].starts_with(kFrame)) --message;
  const std::string_view source = message < lines.size() ? lines[message] : "";
  while (message < lines.size() && lines[message].starts_with(' ')) ++message;
  if (message == 0 || message == lines.size()) return std::nullopt;

  Crash crash = crash_from(lines[message], kPythonCrashSigns);
  if (contains(crash.text, "values to unpack") && contains(source, ".split(")) {
    crash.kind = CrashKind::kFailedConversion;
  }
  for (std::size_t i = message; i-- > 0;) {
    const std::string_view path = before(after(lines[i], kFrame), "\", line ");
    if (contains(path, "/lib/python")) continue;
    const std::string_view digits = after(lines[i], "\", line ");
    const bool is_renamed =
        !files.empty() &&
        path.ends_with(kRenamed + fs::path(files[0].path).stem().string() + ".py");
    add_frame(crash, find_line(files, is_renamed ? files[0].path : path, digits));
  }
  return crash;
}

}  // namespace

LanguageRow python_row() {
  return {
      .language = Language::kPython,
      .name = "Python",
      .standalone = LanguageRow::Standalone::kInterpreted,
      .files = {.extensions = "py",
                .scaffolding = "setup conftest",
                .scanner = scan_python,
                .helpers = FileConventions::Helpers::kNowhere,
                .finds_by_path = true},
      .syntax = kPythonSyntax,
      .grammar =
          Grammar{
              .syntax = kPythonSyntax,
              .name = "python",
              .keywords =
                  "if elif else for while try except finally with as def class return break "
                  "continue "
                  "pass raise assert del yield import from global nonlocal lambda in is not and or",
              .empty_statement = "pass",
              .negation = "not ",
              .truth = "True",
              .harness = "mazejudge_switch.py",
              .trial_cost = 5'000,
              .budget = 30'000'000},
      .tool = "python3",
      .package = "python3",
      .time_factor = 5,
      .pace = {15, 1e-3, 0.06, 12'000},
      .fast_input = "sys.stdin.readline",
      .error_stream = "sys.stderr",
      .out_of_memory = "MemoryError",
      .empty_program = {"empty.py", "import collections"},
      .probe = probe_python,
      .draft = as_handed_in,
      .compile = compile_python,
      .repair = recode_as_utf8,
      .launch = launch_python,
      .read_crash = read_traceback,
      .outdated_form = python2_form};
}

}  // namespace mazejudge
