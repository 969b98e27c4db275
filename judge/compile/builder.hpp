// The fourth stage: a submission becomes a program.
#pragma once

#include <optional>
#include <string>

#include "judge/compile/precompiler.hpp"
#include "judge/compile/program.hpp"
#include "judge/compile/toolchains.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/source/submission.hpp"
#include "judge/support/cache.hpp"

namespace mazejudge {

struct Build {
  std::optional<Program> program;
  std::string errors;               ///< The compiler's first errors, where there is no program.
  std::vector<Warning> warnings{};  ///< Of a checked build.
  Message explanation{};  ///< What the kit can say in plain words, where there is no program.

  /// Both, as a student reads them. Empty where there is a program.
  Message complaint() const {
    return explanation.empty() ? verbatim(errors) : say("build.joined", explanation, errors);
  }
};

/// Safe for several threads at once. Throws Error where a toolchain is missing.
class Builder {
 public:
  Builder(Cache& cache, Sandbox& sandbox)
      : cache_(cache), sandbox_(sandbox), toolchains_(cache, sandbox) {}

  /// Says what is about to be built, so that headers which many share are compiled once.
  void expect(const Submission& submission);

  Build build(const Submission& submission, const BuildOptions& options);

  /// Names all that `build` depends on, without building.
  std::string digest(const Submission& submission, const BuildOptions& options);

  /// The toolchain, once it has built and run an empty program in the sandbox. Without that
  /// proof, its failures would count against students.
  const Toolchain& proven_toolchain(const LanguageRow& row, const BuildOptions& options = {});

 private:
  struct Product;

  /// Puts the files in a folder of their own.
  Build install(const Submission& submission, Product product, const std::string& key,
                const BuildOptions& options);
  /// Under the pinned standard, or else the usual one, or else any that accepts it.
  Product compile(const Submission& submission, const BuildOptions& options);
  Product compile_with_repairs(const Submission& submission, const BuildOptions& options,
                               bool is_first_build);

  Cache& cache_;
  Sandbox& sandbox_;
  Toolchains toolchains_;
  Precompiler precompiler_;
  std::array<std::mutex, kLanguageCount> proving_;
};

}  // namespace mazejudge
