// Builds and runs the programs that a problem file names, as submissions are built and run.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/compile/builder.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {

/// A failure of a teacher's program. `what()` may quote its source, and a secret input.
class OwnProgramError : public Error {
 public:
  OwnProgramError(const std::string& summary, const std::string& details)
      : Error(summary + details), summary(summary) {}

  std::string summary;  ///< Quotes neither.
};

/// What a program is given.
struct Call {
  std::vector<std::string> arguments{};
  std::string_view input{};
  /// Names and contents. Their paths follow the arguments.
  std::vector<std::pair<std::string, std::string_view>> files{};
};

/// Safe for several threads at once.
class OwnPrograms {
 public:
  OwnPrograms(Cache& cache, Sandbox& sandbox, Builder& builder)
      : cache_(cache), sandbox_(sandbox), builder_(builder) {}

  /// Throws OwnProgramError if it does not compile.
  const Program& built(const Problem& problem, const OwnProgram& own);

  /// Under limits well above the problem's. Small runs are made only once.
  Run run(const Problem& problem, const OwnProgram& own, const Call& call);

 private:
  Run run_afresh(const Problem& problem, const Program& program, const Call& call);

  Cache& cache_;
  Sandbox& sandbox_;
  Builder& builder_;
  std::mutex building_;
  std::map<std::string, Build> builds_;
  std::mutex remembering_;
  std::map<std::string, Run> runs_;
};

/// Says how a run ended or, if it exited with status 0, `otherwise`.
OwnProgramError failure_of(const OwnProgram& own, const Call& call, const Run& run,
                           std::string_view otherwise = "");

}  // namespace mazejudge
