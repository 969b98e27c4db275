#include "judge/intake/solution.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/project.hpp"
#include "judge/intake/uses.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostNamed = 6;

Message listing(const std::vector<Message>& items) {
  Message list;
  for (std::size_t i = 0; i < std::min(items.size(), kMostNamed); ++i) {
    list = i == 0 ? items[i] : say("phrase.pair", list, items[i]);
  }
  return items.size() <= kMostNamed ? list
                                    : say("phrase.and-more", list, items.size() - kMostNamed);
}

using Sources = std::vector<const Project::Source*>;

/// The programs that some sources start, up to the limit.
struct Programs {
  std::vector<Submission> different;  ///< Copies, such as a folder and its zip, count once.
  std::set<const SourceFile*> taken;
  std::set<const SourceFile*> copied;
  std::set<const SourceFile*> past_limit;
};

Programs programs_from(const Project& project, const Sources& starts) {
  // Each start may draw on all of the student's code, so even copies are limited.
  constexpr std::size_t kMostTried = 4 * kMaxStudentPrograms;
  Programs programs;
  std::set<std::pair<Language, std::set<std::string>>> seen;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const Project::Source& start = *starts[i];
    if (i >= kMostTried || programs.different.size() == kMaxStudentPrograms) {
      programs.past_limit.insert(start.file);
      continue;
    }
    std::set<const SourceFile*> used;
    std::vector<SourceFile> files = project.program_from(start, used);
    std::set<std::string> texts = {"main " + start.file->bytes};
    for (const SourceFile& file : files) texts.insert(file.bytes);
    if (!seen.emplace(start.language, std::move(texts)).second) {
      programs.copied.merge(used);
      continue;
    }
    Submission& program = programs.different.emplace_back(submission_of(std::move(files)));
    program.name = start.handed->name;
    if (!program.files.empty()) programs.taken.merge(used);
  }
  return programs;
}

Message why_no_source(const Handin& handin) {
  std::vector<Message> names;
  for (const RefusedFile& file : handin.refused) {
    names.push_back(say("phrase.labelled", file_name_of(file.path), file.why));
  }
  if (!names.empty()) return say("build.refused", listing(names));
  for (const HandedFile& file : handin.code) names.push_back(verbatim(file_name_of(file.origin)));
  for (const IgnoredFile& file : handin.others) names.push_back(verbatim(file_name_of(file.path)));
  if (names.empty()) return say("build.nothing");
  return say("build.no-source", listing(names));
}

Message listing(const Sources& sources) {
  std::vector<Message> names;
  names.reserve(sources.size());
  for (const Project::Source* source : sources) names.push_back(verbatim(source->handed->name));
  return listing(names);
}

}  // namespace

std::vector<Submission> find_programs(const Handin& handin, const std::vector<std::string>& globs,
                                      std::vector<IgnoredFile>& ignored) {
  const Project project(handin);
  Programs programs = programs_from(project, project.candidates(globs));
  for (const HandedFile& file : handin.code) {
    const SourceFile* source = &file.source;
    if (programs.taken.contains(source)) continue;
    std::string reason = "not part of a program that was judged";
    if (programs.copied.contains(source)) {
      reason = "a copy of a program that was judged";
    } else if (programs.past_limit.contains(source)) {
      reason = fmt::format("past the limit of {} programs for one student; choose with --files",
                           kMaxStudentPrograms);
    } else if (language_of(source->path) && !matches(globs, file.name)) {
      reason = kNotMatched;
    }
    ignored.push_back({file.origin, reason});
  }
  for (const RefusedFile& file : handin.refused) ignored.push_back(file.as_ignored());
  ignored.insert(ignored.end(), handin.others.begin(), handin.others.end());
  if (!programs.different.empty()) return std::move(programs.different);
  if (project.sources().empty()) return {{.why_empty = why_no_source(handin)}};
  return {{.why_empty = say("build.no-match", listing(project.candidates({})))}};
}

Submission only_program(const Handin& handin) {
  const Project project(handin);
  const Sources starts = project.starts();
  if (starts.empty()) return {.why_empty = why_no_source(handin)};
  Programs programs = programs_from(project, starts);
  if (programs.different.size() == 1 && programs.past_limit.empty()) {
    return std::move(programs.different[0]);
  }
  return {.why_empty = say(starts[0]->scan.is_program ? "build.several-programs" : "build.no-main",
                           listing(starts))};
}

bool has_several_programs(const Handin& handin) { return Project(handin).starts().size() > 1; }

bool is_one_program(const Handin& handin) {
  const Project project(handin);
  const auto starts = project.starts();
  if (starts.size() != 1 || !handin.refused.empty()) return false;
  const Project::Source& start = *starts[0];
  const std::set<const SourceFile*>& used = start.uses;
  const bool is_called_main = stem_of(start.file->path) == "main";
  const auto is_part = [&](const Project::Source& source) {
    if (&source == &start || (is_called_main && used.contains(source.file))) return true;
    return std::any_of(source.uses.begin(), source.uses.end(), [&](const SourceFile* file) {
      return is_header(file->path) && used.contains(file) &&
             (is_called_main || stem_of(file->path) == stem_of(source.file->path));
    });
  };
  return std::all_of(project.sources().begin(), project.sources().end(), is_part);
}

}  // namespace mazejudge
