// One run of a program, on a terminal and as JSON.
#pragma once

#include <ostream>
#include <string>

#include "judge/judging/single_run.hpp"

namespace mazejudge {

/// The verdict, the input in short, and all that the program printed beside the right answer.
void print_run(std::ostream& out, const SingleRun& run);

void write_run_json(std::ostream& out, const SingleRun& run);

/// "OK" where the output was not checked, and otherwise the verdict's name.
std::string_view verdict_label(const SingleRun& run);

/// What every view says under the verdict, a sentence each.
std::vector<std::string> remarks_on(const SingleRun& run);

}  // namespace mazejudge
