// Shared by the languages' readers of warnings and crashes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/diagnostics.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What follows the first `lead`; empty if there is none.
std::string_view after(std::string_view text, std::string_view lead);

/// What precedes the first `tail`; all of it if there is none.
inline std::string_view before(std::string_view text, std::string_view tail) {
  return text.substr(0, text.find(tail));
}

/// The line of the submission that a tool means by `path` and the number that starts `digits`.
/// The path may have a folder in front, and the extension that the build gave it.
std::optional<SourceLine> find_line(std::span<const SourceFile> files, std::string_view path,
                                    std::string_view digits);

/// The same for "maze.cpp:12", and whatever follows the number.
std::optional<SourceLine> find_line(std::span<const SourceFile> files, std::string_view place);

/// A short, printable line without the addresses that differ from run to run.
std::string tidy_message(std::string_view line);

struct CrashSign {
  std::string_view words;
  CrashKind kind;
};

/// A crash with this message, of the kind of the first sign that the message holds.
Crash crash_from(std::string_view message, std::span<const CrashSign> signs);

/// Adds the next frame outwards, unless it repeats the last or the trace is long enough.
void add_frame(Crash& crash, const std::optional<SourceLine>& frame);

}  // namespace mazejudge
