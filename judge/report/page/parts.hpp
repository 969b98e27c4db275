// The parts of a class's page, as markup. A student is known by a place in `Result::submissions`.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judging/result.hpp"
#include "judge/report/comparison.hpp"
#include "judge/report/summary.hpp"

namespace mazejudge {

/// `text` in the colour of a verdict; by default, its name.
std::string verdict_badge(Verdict verdict, std::string_view text = "");

/// The score distribution.
std::string histogram(const Result& result);

/// A card on what changed since the baseline.
std::string changes_card(const Comparison& comparison);

/// The table of students by groups.
std::string student_grid(const Result& result, const ClassSummary& summary);

/// Gives the address of an input that is too large to stand in the page.
using InputLink = std::function<std::string(std::string_view input)>;

/// All about one student, styled by assets/sheet.css. Without `link`, it names the command that
/// saves a large input.
std::string student_sheet(const Result& result, const ClassSummary& summary, std::size_t student,
                          const InputLink& link = nullptr);

/// What is wrong, the maze drawn, the line, and what to try. An edit that the finding holds is
/// shown on screen, and on paper only with `prints_fix`.
std::string finding_section(const Finding& finding, std::span<const SourceFile> sources,
                            bool prints_fix, const InputLink& link);

/// A list under the heading `key`; nothing where it is empty.
std::string list_section(std::string_view key, const std::vector<std::string>& entries);

/// Untrusted text in a <pre>, abridged to `most_lines`.
std::string text_block(std::string_view text, std::size_t most_lines, std::string_view kind = "");

}  // namespace mazejudge
