#include "judge/compile/builder.hpp"

#include <elf.h>
#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/plain_errors.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/record.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {

void fields(auto& record, SourceFile& file) { record(file.path, file.bytes); }

/// What the cache keeps of a build.
struct Builder::Product {
  Compiled compiled;
  std::vector<Message> help;
  bool any_exit_status = false;
  bool may_need_no_help = false;
  Language language{};  ///< A repair may have found that a .c file is C++.
  std::string standard;
  Message explanation{};

  friend void fields(auto& record, Product& product) {
    record(product.compiled.files, product.compiled.entry, product.compiled.errors, product.help,
           product.any_exit_status, product.may_need_no_help, product.compiled.warnings,
           product.compiled.runtime_flags, product.language, product.standard, product.explanation);
  }
};

namespace {

constexpr int kMaxRepairs = 5;
constexpr std::size_t kMaxErrorLines = 20;

const LanguageRow& row_of(const Submission& submission) {
  return row_of(language_of(submission.files[0].path).value());
}

/// The standard that the options pin for a language; empty if they pin none.
std::string pinned_standard(const LanguageRow& row, const BuildOptions& options) {
  const auto family = [](std::string_view name) {
    return name.substr(0, name.find_first_of("0123456789"));
  };
  for (const std::string& standard : options.standards) {
    if (!standard.empty() && family(standard) == family(row.usual_standard)) return standard;
  }
  return "";
}

/// The lines that report an error at some place, as opposed to a limit or a missing file.
std::vector<std::string_view> error_lines(std::string_view complaint) {
  std::vector<std::string_view> lines = split(complaint, '\n');
  std::erase_if(lines, [](std::string_view line) { return line.find(": error: ") == line.npos; });
  return lines;
}

std::string first_errors(std::string_view complaint) {
  std::vector<std::string_view> lines = split(complaint, '\n');
  const auto says = [&](std::size_t line, std::string_view word) {
    return lines[line].find(word) != std::string_view::npos;
  };
  std::size_t first = 0;
  while (first < lines.size() && !says(first, "error")) ++first;
  // Warnings may push the first error out of sight, while its context stands just above it.
  std::size_t start = first == lines.size() ? 0 : first;
  while (start > 0 && first - start < 4 && !says(start - 1, "warning") && !says(start - 1, " | ")) {
    --start;
  }
  std::string kept;
  for (std::size_t line = start; line < std::min(lines.size(), start + kMaxErrorLines); ++line) {
    kept += to_utf8(lines[line].substr(0, 400)) + '\n';
  }
  return kept.empty() ? "error: the compiler failed without a message\n" : kept;
}

/// The memory that an executable asks for before it starts; 0 for any other file.
std::int64_t static_size(std::string_view file) {
  Elf64_Ehdr header{};
  if (file.size() < sizeof header || !file.starts_with(ELFMAG)) return 0;
  std::memcpy(&header, file.data(), sizeof header);
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment{};
    const std::size_t offset = header.e_phoff + index * sizeof segment;
    if (offset > file.size() - sizeof segment) return 0;
    std::memcpy(&segment, file.data() + offset, sizeof segment);
    if (segment.p_type == PT_LOAD) total += segment.p_memsz;
  }
  return static_cast<std::int64_t>(total);
}

}  // namespace

void Builder::expect(const Submission& submission) {
  if (submission.files.empty() || !row_of(submission).precompiles_headers) return;
  precompiler_.expect(submission.files[0].bytes);
}

std::string Builder::digest(const Submission& submission, const BuildOptions& options) {
  if (submission.files.empty()) return Digest().add(pack(submission.why_empty)).hex();
  return Digest()
      .add(kit_build_id())
      .add(toolchains_.of(row_of(submission).language).identity)
      .add(pack(submission.files, sandbox_.identity()))
      .add(pack(options.checked, options.as_handed_in, options.quick, options.fill,
                options.standards))
      .hex();
}

Builder::Product Builder::compile_with_repairs(const Submission& submission,
                                               const BuildOptions& options, bool is_first_build) {
  const LanguageRow& row = row_of(submission);
  Language language = row.language;
  std::string standard;
  const auto attempt = [&](const Draft& draft, Precompiler* precompiler) {
    const auto folder = cache_.scratch().temporary_folder();
    for (const SourceFile& file : draft.files) {
      try {
        write_file(*folder / file.path, file.bytes);
      } catch (const Error&) {
        cache_.scratch().require_room(file.bytes.size() + kMiB);
        return Compiled{.errors = "error: no file can be named " + file.path};
      }
    }
    language = language_of(draft.files[0].path).value_or(row.language);
    standard = pinned_standard(row_of(language), options);
    if (standard.empty()) standard = row_of(language).usual_standard;
    return row.compile({cache_, sandbox_, toolchains_.of(language), *folder, precompiler, options,
                        standard, is_first_build},
                       draft);
  };
  Draft draft = options.as_handed_in ? Draft{submission.files} : row.draft(submission);
  Compiled compiled = attempt(draft, &precompiler_);
  for (int round = 0; compiled.files.empty() && !options.as_handed_in && round < kMaxRepairs;
       ++round) {
    std::optional<Draft> repaired = row.repair(draft, compiled.errors);
    if (!repaired) break;
    draft = std::move(*repaired);
    compiled = attempt(draft, &precompiler_);
  }
  // A message that passes through a precompiled header must read as the plain one does.
  if (!options.quick && compiled.errors.find("preamble.h") != std::string::npos) {
    compiled = attempt(draft, nullptr);
  }
  return {std::move(compiled),
          draft.help,
          draft.any_exit_status,
          draft.precautions > 0 && draft.precautions == draft.help.size(),
          language,
          standard};
}

Builder::Product Builder::compile(const Submission& submission, const BuildOptions& options) {
  Product usual = compile_with_repairs(submission, options, !options.checked && !options.quick);
  const std::vector<std::string_view> errors = error_lines(usual.compiled.errors);
  const bool passed_a_limit = usual.compiled.errors.starts_with("error: ");
  if (errors.empty() || passed_a_limit ||
      !pinned_standard(row_of(usual.language), options).empty()) {
    return usual;
  }
  const Toolchain& tools = toolchains_.of(usual.language);
  std::optional<Product> closest;
  for (const auto* standards : {&tools.newer_standards, &tools.older_standards}) {
    for (const std::string& standard : *standards) {
      BuildOptions pinned = options;
      pinned.standards.push_back(standard);
      Product other = compile_with_repairs(submission, pinned, false);
      if (!other.compiled.files.empty()) return other;
      const std::vector<std::string_view> left = error_lines(other.compiled.errors);
      // An error that two standards share is in those between them too.
      if (std::ranges::count(left, errors[0]) > 0) break;
      // A slip in newer C++ should not be buried under errors about what is new.
      if (standards == &tools.newer_standards && !left.empty() && left.size() < errors.size()) {
        closest = std::move(other);
        break;
      }
    }
  }
  return closest ? std::move(*closest) : std::move(usual);
}

const Toolchain& Builder::proven_toolchain(const LanguageRow& row, const BuildOptions& options) {
  const Submission empty{"", {row.empty_program}};
  std::string standard = pinned_standard(row, options);
  if (standard.empty()) standard = row.usual_standard;
  const BuildOptions plain{.standards = {standard}};
  const std::string key = digest(empty, plain);
  const std::lock_guard lock(proving_[static_cast<int>(row.language)]);
  if (!cache_.get(Cache::Area::kToolchains, key)) {
    const Build build = install(empty, compile(empty, plain), key, plain);
    const Run run =
        build.program ? sandbox_.run({build.program->command, {.cpu_seconds = 10}}) : Run{};
    if (!build.program || !run.succeeded()) {
      throw Error(fmt::format("{} cannot build and run an empty program here\n{}{}{}", row.tool,
                              build.errors, run.errors, run.output));
    }
    cache_.put(Cache::Area::kToolchains, key, "");
  }
  return toolchains_.of(row.language);
}

Build Builder::build(const Submission& submission, const BuildOptions& options) {
  if (submission.files.empty()) return {.explanation = submission.why_empty};
  const LanguageRow& row = row_of(submission);
  proven_toolchain(row, options);
  // Copies of one source under other names share a program, unless the name shows in it.
  Submission renamed = submission;
  const fs::path name = fs::path(submission.files[0].path).filename();
  renamed.files[0].path = name.extension();
  const std::string keys[] = {digest(renamed, options), digest(submission, options)};
  for (const std::string& key : keys) {
    if (const std::optional<Blob> blob = cache_.get(Cache::Area::kSubmissions, key)) {
      return install(submission, unpack<Product>(blob->bytes), key, options);
    }
  }
  Product product = compile(submission, options);
  if (product.compiled.files.empty() && !options.quick) {
    product.explanation = plain_errors(row, submission.files, product.compiled.errors);
    product.compiled.errors = first_errors(product.compiled.errors);
  }
  const std::string packed = pack(product);
  const bool is_nameless = row.ignores_file_name && submission.files.size() == 1 &&
                           packed.find(name.string()) == std::string::npos;
  const std::string& key = keys[is_nameless ? 0 : 1];
  cache_.put(Cache::Area::kSubmissions, key, packed);
  return install(submission, std::move(product), key, options);
}

Build Builder::install(const Submission& submission, Product product, const std::string& key,
                       const BuildOptions& options) {
  const LanguageRow& row = row_of(submission);
  const Compiled& compiled = product.compiled;
  if (compiled.files.empty())
    return {.errors = compiled.errors, .explanation = product.explanation};

  const auto folder = cache_.scratch().temporary_folder();
  for (const SourceFile& file : compiled.files) {
    write_file(*folder / file.path, file.bytes);
    fs::permissions(*folder / file.path, fs::perms::owner_all);
  }
  const Toolchain& tools = toolchains_.of(row.language);
  Program program{.language = row.language,
                  .command = {{}, {"ONLINE_JUDGE=1"}, tools.readable_to_run},
                  .quick_start_flags = tools.quick_start_flags,
                  .time_factor = row.time_factor,
                  .help = std::move(product.help),
                  .may_need_no_help = product.may_need_no_help,
                  .any_exit_status = product.any_exit_status,
                  .static_bytes = static_size(compiled.files[0].bytes),
                  .options = options,
                  .digest = key,
                  .folder = folder};
  program.command.readable.insert(program.command.readable.begin(), *folder);
  row.launch(program.command, tools, *folder, compiled, options);
  if (pinned_standard(row_of(product.language), options).empty() && !product.standard.empty()) {
    program.options.standards.push_back(product.standard);
  }
  if (compiled.warnings.empty()) return {std::move(program)};
  return {std::move(program), "", row.read_warnings(compiled.warnings, submission.files)};
}

}  // namespace mazejudge
