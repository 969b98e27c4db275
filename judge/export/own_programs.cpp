#include "judge/export/own_programs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/export/sources.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

Language language_of(const OwnProgram& own) {
  return mazejudge::language_of(own.source.files[0].path).value();
}

/// A judge tells a program's language by the name of its file.
bool suits(const OwnProgram& own, std::string_view name) {
  return mazejudge::language_of(name) == language_of(own);
}

[[noreturn]] void refuse(const OwnProgram& own, std::string_view judge, std::string_view wanted) {
  throw Error(fmt::format("cannot export the {} {}: {} takes {}", own.role, own.source.name, judge,
                          wanted));
}

std::string for_shell(std::string_view path) {
  std::string quoted = "'./";
  for (const char byte : path) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + "'";
}

/// A command that leaves the checker, ready to run, as `./checker`.
std::string build_command(const OwnProgram& checker) {
  const LanguageRow& row = row_of(language_of(checker));
  if (row.standalone == LanguageRow::Standalone::kInterpreted) {
    return fmt::format(
        "cat > checker <<'END'\n#!/bin/sh\nexec {} \"$(dirname \"$0\")\"/source/{} "
        "\"$@\"\nEND\nchmod +x checker",
        row.tool, for_shell(checker.source.files[0].path));
  }
  if (row.standalone == LanguageRow::Standalone::kNo)
    refuse(checker, "this format", "one in C, C++ or Python");
  std::string command(row.tool);
  for (const SourceFile& file : checker.source.files) {
    if (!is_header(file.path) && !file.included) command += " source/" + for_shell(file.path);
  }
  return command + " -O2 -o checker -lm";
}

}  // namespace

std::vector<PackedFile> reference_files(const Problem& problem, std::string_view cpp_extension) {
  const OwnProgram& reference = problem.reference;
  const std::vector<SourceFile>& sources = reference.source.files;
  if (sources.size() == 1 && !row_of(language_of(reference)).files.named_for_class) {
    fs::path name = fmt::format("accepted/reference{}", cpp_extension);
    if (!suits(reference, name.string()))
      name.replace_extension(fs::path(sources[0].path).extension());
    return {{name, sources[0].bytes}};
  }
  std::vector<PackedFile> files;
  files.reserve(sources.size());
  for (const SourceFile& file : sources) {
    files.push_back(
        {(sources.size() == 1 ? "accepted/" : "accepted/reference/") + file.path, file.bytes});
  }
  return files;
}

std::vector<PackedFile> kattis_checker_files(const Contents& contents) {
  const OwnProgram& checker = contents.problem.checker;
  if (checker.empty()) {
    return {{"checker.cpp", kattis_checker_source(contents.problem.rules, contents.samples)}};
  }
  std::vector<PackedFile> files = {
      {"build", "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n" + build_command(checker) + "\n",
       true},
      {"run", std::string(resource("judge/export/assets/run_checker.sh")), true}};
  for (const SourceFile& file : checker.source.files)
    files.push_back({"source/" + file.path, file.bytes});
  return files;
}

PackedFile testlib_checker_file(const Problem& problem, std::string_view judge,
                                const std::string& name) {
  const OwnProgram& checker = problem.checker;
  if (checker.empty()) return {name, testlib_checker_source(problem.rules)};
  const std::vector<SourceFile>& files = checker.source.files;
  // These judges have their own testlib.h.
  const auto extra =
      std::ssize(files) - 1 - std::ranges::count(files, "testlib.h", &SourceFile::path);
  if (!suits(checker, name) || extra > 0) {
    refuse(checker, judge, "one file of C++, with no header of your own but testlib.h");
  }
  return {name, files[0].bytes};
}

void require_testlib_words(Kit& kit, const Contents& contents) {
  const Problem& problem = contents.problem;
  const TestCase& test = contents.groups[0].tests[0].test;
  const Call call = checker_call(test.input, test.answer, test.answer);
  if (kit.own_programs.run(problem, problem.checker, call).errors.starts_with("ok ")) return;
  refuse(problem.checker, "Hydro",
         R"(the verdict from standard error, which must start with "ok " or "wrong answer ")");
}

void require_cpp14_checker(Kit& kit, const Contents& contents) {
  const Problem& problem = contents.problem;
  const Build build =
      kit.builder.build(problem.checker.source, {.as_handed_in = true, .standards = {"c++14"}});
  if (!build.program) refuse(problem.checker, "Luogu", "C++14 only\n" + build.errors);
}

}  // namespace mazejudge
