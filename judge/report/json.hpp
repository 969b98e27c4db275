// The result as JSON, format 1.
#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "judge/judging/result.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

struct Comparison;

/// Writes one submission at a time, so that a large class needs little memory.
void write_json(std::ostream& out, const Result& result, const Comparison* comparison = nullptr);

/// Reads what `write_json` wrote, less the findings, which a comparison does not need and which
/// may be large. Limits that the file does not state are 0. Throws Error with the cause.
Result read_json(const fs::path& file);

}  // namespace mazejudge
