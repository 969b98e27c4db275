#include "judge/compile/languages/gcc_reports.hpp"

#include <algorithm>

#include "judge/compile/languages/traces.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMaxWarnings = 20;

/// Not `a && b || c`, which right programs write.
bool is_bad_condition(std::string_view text, std::string_view /*source*/) {
  return contains(text, "assignment used as truth value") || contains(text, "X<=Y<=Z");
}

/// Not the `i` of `for (i; i < n; i++)`.
bool is_lost_statement(std::string_view /*text*/, std::string_view source) {
  const std::string_view start = after(before(after(source, "for"), ";"), "(");
  return start.empty() || start.find_first_of("=<>(") != std::string_view::npos;
}

/// Not `scanf("%s", &row)` or `printf("%d", v.size())`, which work.
bool is_bad_format(std::string_view text, std::string_view /*source*/) {
  if (contains(text, "expects a matching")) return true;
  const std::string_view wanted = before(after(text, "expects argument of type '"), "'");
  const std::string_view given = after(text, "has type '");
  if (wanted.empty() || (wanted.starts_with("char") && given.starts_with("char (*)[")))
    return false;
  return contains(wanted, "*") || contains(given, "*") || contains(wanted, "double") ||
         contains(given, "double") || contains(given, "string");
}

/// Not a `return;` or an untyped function, which old C is full of.
bool is_missing_return(std::string_view text, std::string_view /*source*/) {
  return contains(text, "control reaches end") || contains(text, "no return statement");
}

/// Not `if (a) b; c;` on one line, which contestants write on purpose.
bool is_misleading(std::string_view /*text*/, std::string_view source) {
  int depth = 0;
  int statements = 0;
  for (const char c : source) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (c == ';' && depth == 0) ++statements;
  }
  return statements < 2;
}

struct WarningRule {
  std::string_view option;
  /// Given its text and its line of source; null where every one counts.
  bool (*means_a_bug)(std::string_view text, std::string_view source) = nullptr;
};

constexpr WarningRule kWarningRules[] = {{"parentheses", is_bad_condition},
                                         {"unused-value", is_lost_statement},
                                         {"format", is_bad_format},
                                         {"return-type", is_missing_return},
                                         {"misleading-indentation", is_misleading},
                                         {"format-extra-args"},
                                         {"empty-body"},
                                         {"uninitialized"},
                                         {"init-self"},
                                         {"tautological-compare"},
                                         {"bool-compare"},
                                         {"logical-op"},
                                         {"duplicated-cond"},
                                         {"multichar"},
                                         {"div-by-zero"},
                                         {"return-local-addr"},
                                         {"sizeof-pointer-memaccess"},
                                         {"sizeof-array-argument"},
                                         {"memset-transposed-args"},
                                         {"memset-elt-size"}};

constexpr CrashSign kCrashSigns[] = {{"out of bounds", CrashKind::kIndexOutOfRange},
                                     {"-buffer-", CrashKind::kIndexOutOfRange},
                                     {"size()", CrashKind::kIndexOutOfRange},
                                     {"out_of_range", CrashKind::kIndexOutOfRange},
                                     {"empty()", CrashKind::kEmptyContainer},
                                     {"null pointer", CrashKind::kNullPointer},
                                     {"division by zero", CrashKind::kDivisionByZero},
                                     {"FPE", CrashKind::kDivisionByZero},
                                     {"stack-overflow", CrashKind::kStackOverflow},
                                     {"signed integer overflow", CrashKind::kSignedOverflow},
                                     {"-use-after-", CrashKind::kUseAfterFree},
                                     {"double-free", CrashKind::kUseAfterFree},
                                     {"map::at", CrashKind::kMissingKey},
                                     {"invalid_argument: sto", CrashKind::kFailedConversion},
                                     {"without returning a value", CrashKind::kMissingReturn}};

bool is_library(std::string_view path) {
  return path.starts_with("/usr/") || path.starts_with("../") || contains(path, "/include/c++/");
}

/// The library's own words come first: after them, the sanitizer only says that it aborted.
std::optional<Crash> read_cause(std::string_view errors) {
  if (const auto check = after(errors, ": Assertion '"); !check.empty()) {
    return crash_from("Assertion '" + std::string(before(check, "\n")), kCrashSigns);
  }
  if (const auto check = after(errors, ": Assertion `"); !check.empty()) {
    return crash_from("Assertion `" + std::string(before(check, "\n")), {});  // The program's own.
  }
  if (const auto thrown = after(errors, "after throwing an instance of '"); !thrown.empty()) {
    const std::string what(before(after(thrown, "what():  "), "\n"));
    return crash_from(std::string(before(thrown, "'")) + (what.empty() ? "" : ": " + what),
                      kCrashSigns);
  }
  if (const auto undefined = after(errors, ": runtime error: "); !undefined.empty()) {
    return crash_from(undefined, kCrashSigns);
  }
  const std::string_view report = after(errors, "ERROR: AddressSanitizer: ");
  if (report.empty()) return std::nullopt;
  Crash crash = crash_from(before(before(report, " on "), ": "), kCrashSigns);
  if (contains(report, "address points to the zero page")) crash.kind = CrashKind::kNullPointer;
  return crash;
}

}  // namespace

std::vector<std::string> gcc_warning_flags() {
  std::vector<std::string> flags;
  for (const WarningRule& rule : kWarningRules) flags.push_back("-W" + std::string(rule.option));
  return flags;
}

std::vector<Warning> read_gcc_warnings(std::string_view messages,
                                       std::span<const SourceFile> files) {
  std::vector<Warning> warnings;
  const std::vector<std::string_view> lines = split(messages, '\n');
  for (std::size_t i = 0; i < lines.size() && warnings.size() < kMaxWarnings; ++i) {
    const std::string_view said = after(lines[i], ": warning: ");
    const std::string_view text = before(said, " [-W");
    const std::string_view option = before(before(after(said, " [-W"), "]"), "=");
    const auto rule = std::ranges::find(kWarningRules, option, &WarningRule::option);
    if (rule == std::end(kWarningRules) || is_library(lines[i])) continue;
    const std::string_view source = i + 1 < lines.size() ? after(lines[i + 1], " | ") : "";
    const std::optional<SourceLine> place = find_line(files, before(lines[i], ": warning: "));
    if (!place || (rule->means_a_bug != nullptr && !rule->means_a_bug(text, source))) continue;
    Warning warning{*place, std::string(option), tidy_message(text)};
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
  }
  return warnings;
}

std::optional<Crash> read_sanitizer_report(std::string_view errors,
                                           std::span<const SourceFile> files) {
  std::optional<Crash> crash = read_cause(errors);
  if (!crash) return std::nullopt;
  // The first trace is the fault's. Later ones say where the memory came from.
  for (const std::string_view frame : split(before(after(errors, "    #0 0x"), "\n\n"), '\n')) {
    add_frame(*crash, find_line(files, after(frame, kSourceRootInTraces)));
  }
  return crash;
}

}  // namespace mazejudge
