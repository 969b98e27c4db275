// Finds out what works on this machine, by trying it.
#pragma once

#include <string>
#include <vector>

#include "judge/kit/kit.hpp"

namespace mazejudge {

struct CheckupItem {
  enum class State { kWorks, kOptionalMissing, kBroken };

  std::string subject;
  State state = State::kWorks;
  std::string detail;  ///< A version, or the cause and the fix.
};

/// Each language, the generators' Python, and hyperfine.
std::vector<CheckupItem> check_tools(Kit& kit);

/// Each promise of the sandbox, tried on a file that is made for the purpose.
std::vector<CheckupItem> check_sandbox(Kit& kit);

std::vector<CheckupItem> check_cache(Kit& kit);

}  // namespace mazejudge
