#include <fmt/core.h>

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/compile/languages/languages.hpp"
#include "judge/compile/languages/traces.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/process.hpp"
#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr const char* kClasses = ".classes";
constexpr const char* kRehearsal = "judge/compile/assets/Rehearsal.java";
/// What the JVM needs beside its heap.
constexpr std::int64_t kRuntimeMib = 48;

/// Flags that keep the JVM's threads and memory the same on every machine.
std::vector<std::string> steady_jvm(const std::string& java) {
  return {java,
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:ActiveProcessorCount=1",
          "-XX:+DisableAttachMechanism",
          "-XX:-UseContainerSupport",
          "-Dfile.encoding=UTF-8"};
}

std::string setting(const std::vector<std::string>& lines, const std::string& name) {
  for (const std::string& line : lines) {
    if (line.starts_with("    " + name + " = ")) return line.substr(name.size() + 7);
  }
  throw Error("javac does not tell its " + name);
}

/// The name that javac demands for a file, from its complaint.
std::optional<std::pair<std::string, std::string>> demanded_rename(std::string_view errors) {
  constexpr std::string_view kDemand = "should be declared in a file named ";
  for (const std::string_view line : split(errors, '\n')) {
    const std::size_t place = line.find(kDemand);
    if (place == line.npos) continue;
    return std::pair(std::string(line.substr(0, line.find(".java:") + 5)),
                     std::string(line.substr(place + kDemand.size())));
  }
  return std::nullopt;
}

/// Of the classes with a main method, that named like the main source, or else Main, or the first.
std::string main_class(const std::vector<SourceFile>& classes, const std::string& source_name) {
  std::string best;
  int best_rank = 0;
  for (const SourceFile& file : classes) {
    const bool has_main = file.bytes.find(std::string("\1\0\4main", 7)) != std::string::npos &&
                          file.bytes.find("([Ljava/lang/String;)V") != std::string::npos;
    const std::string name = fs::path(file.path).stem();
    const int rank = !has_main ? 0 : name == source_name ? 3 : name == "Main" ? 2 : 1;
    if (rank <= best_rank) continue;
    best_rank = rank;
    best = fs::path(file.path).replace_extension();
  }
  std::replace(best.begin(), best.end(), '/', '.');
  return best;
}

Toolchain probe_java(const fs::path& tool, Cache& /*cache*/, Sandbox& /*sandbox*/) {
  const std::vector<std::string> lines = lines_printed_by(
      {"/bin/sh", "-c", "exec \"$0\" -J-XshowSettings:properties -version 2>&1", tool});
  const std::string home = setting(lines, "java.home");
  std::vector<std::string> readable = system_libraries({home, "/proc/self"});
  // Debian keeps the settings in /etc, behind links.
  for (const auto& entry : fs::recursive_directory_iterator(home + "/conf")) {
    if (entry.is_symlink()) readable.push_back(entry.path());
  }
  readable.push_back(home + "/lib/jvm.cfg");
  return {"Java " + setting(lines, "java.version"),
          home + "/bin/javac",
          home + "/bin/java",
          {},
          readable,
          readable,
          {home + "/lib/modules"}};
}

/// Archives the classes that the compiler and most programs load. Only G1 can map the archived
/// objects too, which halves the time of starting.
void prepare_java(Toolchain& tools, Cache& cache) {
  const fs::path folder = cache.make_scratch_folder();
  const fs::path archive = folder / "classes.jsa";
  const std::string key = Digest().add(tools.identity).add(resource(kRehearsal)).hex();
  if (!cache.link_file(Cache::Area::kToolchains, key, archive)) {
    write_file(folder / "Rehearsal.java", resource(kRehearsal));
    // A JVM that cannot do this leaves an empty archive, and is not asked again.
    lines_printed_by(
        {"/usr/bin/env", "-i", "--chdir", folder, "LC_ALL=C.UTF-8", "/bin/sh", "-c",
         R"("$0" -XX:DumpLoadedClassList=list -XX:TieredStopAtLevel=1 Rehearsal.java </dev/null &&
                         "$0" -XX:+UseG1GC -Xmx208m -Xshare:dump -XX:SharedClassListFile=list -XX:SharedArchiveFile=made ||
                         : >made; chmod u+w made)",
         tools.runtime});
    cache.put_file(Cache::Area::kToolchains, key, folder / "made");
    if (!cache.link_file(Cache::Area::kToolchains, key, archive)) return;
  }
  if (fs::file_size(archive) < kMiB) return;
  tools.readable_to_build.push_back(archive);
  tools.readable_to_run.push_back(archive);
  tools.quick_start_flags = {"-XX:-UseSerialGC", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1",
                             "-Xlog:disable", "-XX:SharedArchiveFile=" + archive.string()};
}

Draft draft_java(const Submission& submission) {
  Draft draft{submission.files};
  for (SourceFile& file : draft.files) {
    file.bytes = without_bom(file.bytes);
    file.path = fs::path(file.path).replace_extension(".java");
  }
  return draft;
}

Compiled compile_java(const Workbench& bench, const Draft& draft) {
  std::vector<std::string> sources = source_arguments(draft);
  CompilerRun run;
  // A download renames files, so each takes the name of its public class.
  for (std::size_t round = 0; round <= sources.size(); ++round) {
    std::vector<std::string> command = steady_jvm(bench.tools.runtime);
    append(command, bench.tools.quick_start_flags);
    append(command, {"-Xmx1g", "-XX:TieredStopAtLevel=1", "com.sun.tools.javac.Main", "-encoding",
                     "UTF-8", "-proc:none", "-nowarn", "-d", kClasses});
    if (bench.options.quick) append(command, {"-Xmaxerrs", "1000000"});
    append(command, sources);
    run = bench.run(command);
    const auto rename = demanded_rename(run.messages);
    const auto source = std::find(sources.begin(), sources.end(), rename ? rename->first : "");
    if (source == sources.end() || rename->second.find('/') != std::string::npos) break;
    const fs::path renamed = fs::path(*source).replace_filename(rename->second);
    std::error_code reported_by_javac;
    fs::rename(bench.folder / *source, bench.folder / renamed, reported_by_javac);
    *source = renamed;
  }
  if (!run.succeeded) return {.errors = run.messages};

  Compiled compiled;
  const fs::path classes = bench.folder / kClasses;
  fs::create_directory(classes);
  for (const auto& entry : fs::recursive_directory_iterator(classes)) {
    if (!entry.is_regular_file()) continue;
    compiled.files.push_back({entry.path().lexically_relative(classes), read_file(entry.path())});
  }
  std::sort(compiled.files.begin(), compiled.files.end(),
            [](const SourceFile& a, const SourceFile& b) { return a.path < b.path; });
  compiled.entry = main_class(compiled.files, fs::path(sources[0]).stem());
  if (!compiled.entry.empty()) return compiled;
  return {.errors = "error: no class has a method public static void main(String[] args)\n"};
}

void launch_java(Command& command, const Toolchain& tools, const fs::path& folder,
                 const Compiled& compiled, const BuildOptions& options) {
  const std::int64_t heap_mib = std::max<std::int64_t>(16, options.memory_mib - kRuntimeMib);
  command.arguments = steady_jvm(tools.runtime);
  append(command.arguments,
         {"-Xms16m", "-Xmn8m", fmt::format("-Xmx{}m", heap_mib),
          fmt::format("-Xss{}m", std::min<std::int64_t>(options.memory_mib, 1024)),
          "-DONLINE_JUDGE=true", "-cp", folder, compiled.entry});
  command.environment.emplace_back("LC_ALL=C.UTF-8");
}

constexpr CrashSign kJavaCrashSigns[] = {{"IndexOutOfBounds", CrashKind::kIndexOutOfRange},
                                         {"readLine()\" is null", CrashKind::kEndOfInput},
                                         {"NullPointerException", CrashKind::kNullPointer},
                                         {"/ by zero", CrashKind::kDivisionByZero},
                                         {"StackOverflowError", CrashKind::kStackOverflow},
                                         {"Cannot parse null", CrashKind::kEndOfInput},
                                         {"NumberFormatException", CrashKind::kFailedConversion},
                                         {"InputMismatchException", CrashKind::kFailedConversion},
                                         {"FileNotFoundException", CrashKind::kMissingFile},
                                         {"NoSuchFileException", CrashKind::kMissingFile},
                                         {"ClassCastException", CrashKind::kWrongType},
                                         {"NoSuchElementException", CrashKind::kEmptyContainer},
                                         {"EmptyStackException", CrashKind::kEmptyContainer}};

/// A file is built under the name of its public class, which may not be its own.
std::optional<SourceLine> find_frame(std::span<const SourceFile> files, std::string_view place) {
  const std::string name(before(place, ".java:"));
  for (const bool by_class : {false, true}) {
    for (const SourceFile& file : files) {
      const bool is_meant = by_class ? contains(file.bytes, "class " + name) || files.size() == 1
                                     : fs::path(file.path).stem() == name;
      if (is_meant) return find_line(files, file.path, after(place, ".java:"));
    }
  }
  return std::nullopt;
}

std::optional<Crash> read_stack_trace(std::string_view errors, std::span<const SourceFile> files) {
  std::string_view report = after(after(errors, "Exception in thread \""), "\" ");
  if (report.empty()) return std::nullopt;
  while (contains(report, "\nCaused by: ")) report = after(report, "\nCaused by: ");
  Crash crash = crash_from(report, kJavaCrashSigns);
  if (crash.kind == CrashKind::kEmptyContainer) {
    if (contains(report, "java.util.Scanner.")) crash.kind = CrashKind::kEndOfInput;
    if (contains(report, "java.util.StringTokenizer.")) crash.kind = CrashKind::kFailedConversion;
  }
  for (const std::string_view line : split(report, '\n')) {
    // The library's frames start with their module, as in "java.base/".
    if (!line.starts_with("\tat ") || contains(line, "/")) continue;
    add_frame(crash, find_frame(files, after(line, "(")));
  }
  return crash;
}

}  // namespace

LanguageRow java_row() {
  return {
      .language = Language::kJava,
      .name = "Java",
      .files = {.extensions = "java", .scanner = scan_java, .named_for_class = true},
      .syntax = kJavaSyntax,
      .grammar = Grammar{.syntax = kJavaSyntax,
                         .name = "java",
                         .number_types = "int",
                         .truth = "true",
                         .prefix = "mazejudge.Switch.",
                         .harness = "Switch.java",
                         .respellings = {{"final", ""}, {"System.exit", "mazejudge.Switch.exit"}},
                         .checks_flow = true,
                         .trial_cost = 100'000,
                         .budget = 400'000'000},
      .tool = "javac",
      .package = "default-jdk-headless",
      .time_factor = 2,
      .pace = {60, 3e-4, 0.4, 16'000},
      .fast_input = "BufferedReader",
      .error_stream = "System.err",
      .out_of_memory = "OutOfMemoryError",
      .empty_program = {"Empty.java", "class Empty { public static void main(String[] words) {} }"},
      .probe = probe_java,
      .prepare = prepare_java,
      .draft = draft_java,
      .compile = compile_java,
      .repair = recode_as_utf8,
      .launch = launch_java,
      .read_crash = read_stack_trace};
}

}  // namespace mazejudge
