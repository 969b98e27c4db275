#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/compile/language.hpp"
#include "judge/intake/unpack.hpp"

namespace mazejudge {

/// One student's code, with what refers to what. It borrows the files of its Handin.
class Project {
 public:
  struct Source {
    const SourceFile* file;
    Language language;
    CodeScan scan;
    const HandedFile* handed;
    std::set<const SourceFile*> uses;  ///< What it itself includes, imports or names.
  };

  explicit Project(const Handin& handin);

  const std::vector<Source>& sources() const { return sources_; }

  /// The sources that match `globs` and could start a program, the likeliest solution first.
  std::vector<const Source*> candidates(const std::vector<std::string>& globs) const;

  /// The candidates that remain where only one is wanted: no other file uses them.
  std::vector<const Source*> starts() const;

  /// `start`, and then all that is built with it. The files that it draws on are added to `taken`.
  std::vector<SourceFile> program_from(const Source& start,
                                       std::set<const SourceFile*>& taken) const;

 private:
  /// The sources without a `main` that are compiled with `start`.
  std::vector<const Source*> helpers_of(const Source& start) const;

  /// An IDE finds a header or a class in any folder of the project: the nearest is taken.
  const SourceFile* find(const std::string& path, Language language) const;

  std::vector<Source> sources_;
  std::set<const SourceFile*> used_;  ///< By a source that is not a test.
  std::map<std::string, const SourceFile*> by_path_;
  std::multimap<std::string, const SourceFile*> by_name_;
};

}  // namespace mazejudge
