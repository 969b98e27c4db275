// The third stage: paths become submissions.
#pragma once

#include <string>
#include <vector>

#include "judge/intake/origin.hpp"
#include "judge/source/submission.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

struct Student {
  std::string name;
  StudentOrigin origin;
  /// Each is named after its main source. One with no files stands for none.
  std::vector<Submission> programs;
};

struct Intake {
  std::vector<Student> students;  ///< Sorted by name; no two share one.
  std::vector<IgnoredFile> ignored;
};

struct IntakeOptions {
  std::string layout;              ///< Empty to have it recognised.
  std::vector<std::string> globs;  ///< If there are any, a program's main source must match one.
};

/// One solution: a source file with the local headers that it includes, or a folder.
/// Throws IntakeError where there is none, or several.
Submission read_submission(const fs::path& path);

/// A class, from files, folders and archives. Of a student who is in two, the later one counts.
Intake read_class(const std::vector<fs::path>& paths, const IntakeOptions& options);

}  // namespace mazejudge
