#pragma once

#include <array>
#include <string_view>

namespace mazejudge {

enum class Verdict { kAC, kPE, kWA, kTLE, kMLE, kOLE, kRE, kCE, kSkip };

/// In the order of Verdict.
constexpr std::array<std::string_view, 9> kVerdictNames = {"AC",  "PE", "WA", "TLE", "MLE",
                                                           "OLE", "RE", "CE", "SKIP"};

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<int>(verdict)];
}

/// AC or PE.
constexpr bool logic_is_right(Verdict verdict) {
  return verdict == Verdict::kAC || verdict == Verdict::kPE;
}

/// Of a test that was run.
constexpr bool is_failure(Verdict verdict) {
  return !logic_is_right(verdict) && verdict != Verdict::kSkip;
}

/// The program was stopped at a limit.
constexpr bool is_exhaustion(Verdict verdict) {
  return verdict == Verdict::kTLE || verdict == Verdict::kMLE || verdict == Verdict::kOLE;
}

}  // namespace mazejudge
