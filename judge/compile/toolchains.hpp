#pragma once

#include <array>
#include <mutex>
#include <optional>

#include "judge/compile/language.hpp"

namespace mazejudge {

/// Why this machine cannot judge the language, with the fix; empty if it has the tool.
std::string missing_tool(const LanguageRow& row);

/// Finds each language's toolchain on first use. Safe for several threads at once.
class Toolchains {
 public:
  Toolchains(Cache& cache, Sandbox& sandbox) : cache_(cache), sandbox_(sandbox) {}

  /// Throws Error, with the fix, where it is missing or broken.
  const Toolchain& of(Language language);

 private:
  Toolchain find(const LanguageRow& row);

  struct Slot {
    std::mutex mutex;
    std::optional<Toolchain> tools;
  };

  Cache& cache_;
  Sandbox& sandbox_;
  std::array<Slot, kLanguageCount> slots_;
};

}  // namespace mazejudge
