#include "judge/compile/language.hpp"

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/compile/languages/languages.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr Limits kCompilerLimits{.cpu_seconds = 20, .memory_mib = 2048, .output_mib = 256};

/// Of a quick build's messages, which are wanted in full.
constexpr std::size_t kAllMessages = 32 * kMiB;

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? "" : lower_case(path.substr(dot + 1));
}

}  // namespace

Draft as_handed_in(const Submission& submission) { return {submission.files}; }

std::optional<Draft> recode_as_utf8(const Draft& failed, std::string_view /*errors*/) {
  Draft draft = failed;
  bool changed = false;
  for (SourceFile& file : draft.files) {
    changed |= std::exchange(file.bytes, to_utf8(file.bytes)) != file.bytes;
  }
  draft.help.push_back(say("advice.utf-8"));
  return changed ? std::optional(draft) : std::nullopt;
}

const std::array<LanguageRow, kLanguageCount>& languages() {
  static const std::array table = {c_row(), cpp_row(), python_row(), go_row(), java_row()};
  return table;
}

std::optional<Language> language_of(std::string_view path) {
  const std::string extension = extension_of(path);
  for (const LanguageRow& row : languages()) {
    if (is_listed(extension, row.files.extensions)) return row.language;
  }
  return std::nullopt;
}

bool is_header(std::string_view path) {
  const std::string extension = extension_of(path);
  return std::ranges::any_of(languages(), [&](const LanguageRow& row) {
    return is_listed(extension, row.files.header_extensions);
  });
}

CompilerRun Workbench::run(std::vector<std::string> arguments,
                           const std::vector<std::string>& also_readable) const {
  const std::string tool_folder = fs::path(arguments[0]).parent_path();
  // Repairs read GCC's plain quotes; javac needs UTF-8 for the names of files.
  const bool is_gcc = tools.runtime.empty();
  Job job{{std::move(arguments),
           {"PATH=" + tool_folder + ":/usr/bin:/bin", "TMPDIR=.",
            is_gcc ? "LC_ALL=C" : "LC_ALL=C.UTF-8", "GODEBUG=asyncpreemptoff=1"},
           tools.readable_to_build},
          kCompilerLimits,
          folder};
  job.command.readable.insert(job.command.readable.end(), also_readable.begin(),
                              also_readable.end());
  if (options.quick) job.kept_error_bytes = kAllMessages;
  Run run = sandbox.run(job);
  // It may have been stopped, or the machine suspended.
  if (run.ending == Ending::kAsleep) run = sandbox.run(job);
  if (run.succeeded()) return {true, run.errors};

  const std::string complaint = run.errors + run.output.substr(0, job.kept_error_bytes / 2);
  // The words alone prove nothing, since a source can make the compiler say them.
  const bool blames_disk = complaint.find("No space left") != std::string::npos ||
                           complaint.find("quota exceeded") != std::string::npos;
  cache.scratch().require_room(blames_disk ? kCompilerLimits.output_mib * kMiB : 4 * kMiB);
  switch (run.ending) {
    case Ending::kExited:
      return {false, complaint};
    case Ending::kOutOfTime:
    case Ending::kAsleep:
      return {false, "error: compiling takes too long\n" + complaint};
    case Ending::kOutOfMemory:
      return {false, "error: compiling takes too much memory\n" + complaint};
    case Ending::kTooMuchOutput:
    case Ending::kTooMuchDisk:
      return {false, "error: compiling writes too much\n" + complaint};
    default:
      return {false, "error: the compiler crashed\n" + complaint};
  }
}

}  // namespace mazejudge
