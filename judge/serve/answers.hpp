// What the page shows for a job, as markup.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "judge/judging/single_run.hpp"

namespace mazejudge::serve {

/// The report's sheet, for a result with one submission. An input that is too large for it goes
/// into `files`, and the sheet links to it there.
std::string sheet_markup(const Result& result, std::string_view job,
                         std::map<std::string, std::string>& files);

std::string run_markup(const SingleRun& run);

std::string bad_input_markup(std::string_view why);

}  // namespace mazejudge::serve
