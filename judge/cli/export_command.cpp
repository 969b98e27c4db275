#include <fmt/core.h>

#include <cctype>

#include "checkers/plain_text.hpp"
#include "checkers/tokens.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/export/formats.hpp"
#include "judge/export/limits_check.hpp"
#include "judge/export/own_programs.hpp"
#include "judge/export/zip.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/report/output_file.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

struct Destination {
  std::string_view name;
  Package (*make)(Contents&);
  void (*vet_own_checker)(Kit&, const Contents&) = nullptr;
  std::size_t most_zipped_mb = 0;
};

constexpr Destination kFormats[] = {{"kattis", kattis_package},
                                    {"domjudge", domjudge_package},
                                    {"hydro", hydro_package, require_testlib_words},
                                    {"luogu", luogu_package, require_cpp14_checker, 50}};

constexpr std::string_view kHandout = "handout";

const Destination& format_named(const std::string& name) {
  std::vector<std::string> names;
  for (const Destination& format : kFormats) {
    if (format.name == lower_case(name)) return format;
    names.emplace_back(format.name);
  }
  names.emplace_back(kHandout);
  const auto near = near_word(name, names);
  throw Error(fmt::format("unknown format '{}'{} It is one of {}.", name,
                          near ? "; did you mean '" + *near + "'?" : ".", either(names)));
}

std::string package_id(const fs::path& zip) {
  std::string id = lower_case(zip.stem().string());
  std::erase_if(id, [](unsigned char letter) { return !std::isalnum(letter); });
  return id.empty() ? "maze" : id;
}

/// The teacher may have edited an earlier one, so that is never replaced.
std::string save_statement(const fs::path& zip, const std::string& statement) {
  const fs::path file = fs::path(zip).replace_extension(".statement.md");
  if (write_new_file(file, statement) || read_file(file) == statement) {
    return fmt::format("Enter the statement on the site, from {}.", file.string());
  }
  return fmt::format(
      "{} differs from this problem's statement, and is left as it is; "
      "remove it to get the new one.",
      file.string());
}

}  // namespace

int export_command(const Options& options) {
  if (options.output.empty()) throw Error("-o needs the name of the zip to write");
  check_report_path(options.output);
  if (lower_case(options.operands[0]) == kHandout) return handout_command(options);
  const Destination& format = format_named(options.operands[0]);
  const Problem problem = chosen_problem_with(options, &Problem::reference);
  // The kit's own solution needs no sandbox.
  Kit kit(options.jobs, !options.no_sandbox && !problem.follows_kit_rules());
  const TestSet tests = chosen_tests(options, problem, kit);
  Contents contents = gather_contents(problem, tests, kit.workers);
  contents.id = package_id(options.output);
  contents.chinese = options.language == "zh";
  contents.problem.input_file = contents.problem.output_file = "";
  const std::size_t all_tests = contents.count_tests();

  Package package = format.make(contents);
  if (!problem.checker.empty() && format.vet_own_checker != nullptr) {
    format.vet_own_checker(kit, contents);
  }
  check_limits(kit, problem, tests);
  const std::string zip = make_zip(package.files);
  const double megabytes = zip.size() / 1e6;
  if (format.most_zipped_mb != 0 && megabytes > format.most_zipped_mb) {
    throw Error(fmt::format("the zip would take {:.0f} MB, and {} takes {}; lower the sizes",
                            megabytes, format.name, format.most_zipped_mb));
  }
  write_report(options.output, [&](std::ostream& out) { out << zip; });

  std::vector<std::string>& notes = package.next_steps;
  if (!package.loose_statement.empty()) {
    notes.push_back(save_statement(options.output, package.loose_statement));
  }
  if (contents.count_tests() < all_tests) {
    notes.push_back(fmt::format("The judge's caps leave room for {} of the {} tests.",
                                contents.count_tests(), all_tests));
  }
  if (!problem.input_file.empty() || !problem.output_file.empty()) {
    notes.emplace_back("The package uses the standard streams, not the problem's named files.");
  }
  if (problem.is_plain() && problem.statement.empty() && problem.statement_zh.empty()) {
    notes.emplace_back(
        "The statement does not state the task: set `statement` in the problem file.");
  }
  if (contents.samples.empty()) notes.emplace_back("There is no sample: name a test sample*.in.");
  fmt::print("Wrote {} for {}: {} and {}, {:.1f} MB.\n", printable(options.output), format.name,
             counted(contents.count_tests(), "test"), counted(contents.samples.size(), "sample"),
             megabytes);
  for (const std::string& note : notes) fmt::print("  {}\n", printable(note));
  return kExitAccepted;
}

}  // namespace mazejudge
