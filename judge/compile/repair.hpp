// Helps C and C++ sources with Visual Studio's habits, or an older compiler's, to build.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

/// What is given to the compiler: at first the submission as it stands.
struct Draft {
  /// The main source first. Repairs keep the student's line numbers, and may add headers.
  std::vector<SourceFile> files;
  /// More compiler flags, which come last. The compiler works in the folder of `files`.
  std::vector<std::string> flags;
  std::vector<Message> help;  ///< What to change for an online judge, a sentence a repair.
  bool any_exit_status = false;
  std::size_t precautions = 0;  ///< How much of `help` mends code that may never run.
};

/// Called before the first compile, for habits that build without an error and then misbehave.
Draft first_draft(const Submission& submission);

/// The draft with every repair that `errors` (GCC's, in the C locale) and the sources call for;
/// nothing if there is none left to make. No repair changes the program's logic.
std::optional<Draft> repair(const Draft& failed, std::string_view errors);

}  // namespace mazejudge
