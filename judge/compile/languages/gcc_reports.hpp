// Reads GCC's warnings and its sanitizers' reports.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/diagnostics.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

/// What a checked build calls the folder of the sources, which tells them from the library's.
constexpr std::string_view kSourceRootInTraces = "/submission";

/// The flags that turn on what `read_gcc_warnings` looks for.
std::vector<std::string> gcc_warning_flags();

/// Those that nearly always mean a bug. `messages` has each one's source line beneath it.
std::vector<Warning> read_gcc_warnings(std::string_view messages,
                                       std::span<const SourceFile> files);

std::optional<Crash> read_sanitizer_report(std::string_view errors,
                                           std::span<const SourceFile> files);

}  // namespace mazejudge
