// Figures, phrases and excerpts that read the same in every report.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judging/result.hpp"
#include "judge/support/terminal.hpp"

namespace mazejudge {

/// "80", "33.33".
std::string format_score(double score);
/// "0.4 ms", "120 ms", "1.25 s".
std::string format_time(double milliseconds);
/// "1.2 MiB".
std::string format_memory(std::int64_t kib);
/// "12,000".
std::string format_count(std::int64_t count);

/// "a, b, c and 4 more".
std::string list_some(const std::vector<std::string>& items, std::size_t most);

/// "1 s and 256 MiB".
std::string format_limits(const Limits& limits);

/// "Wrong answer".
std::string meaning_of(Verdict verdict);

Ink ink_of(Verdict verdict);

/// "80 with --lenient" or "0 without --lenient"; empty where the two scores agree.
std::string other_score(const SubmissionResult& submission);

/// A group's verdict, with the tests passed where they earn a part of its points: "WA 7/10".
std::string group_mark(const GroupResult& group);

/// A line of output made printable, with tabs as spaces and nothing left out.
std::string whole_line(std::string_view line);

/// The printable lines of untrusted text, each within `width` columns. Past `most_lines`, one line
/// stands for the middle. Tabs and line ends are blank space here, as they are to the checker.
std::vector<std::string> excerpt(std::string_view text, std::size_t most_lines, int width);

}  // namespace mazejudge
