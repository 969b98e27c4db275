// One submission's result as the cache stores it: all that judging and explaining found.
#pragma once

#include <string>
#include <string_view>

#include "judge/judging/result.hpp"

namespace mazejudge {

std::string pack_result(const SubmissionResult& result);
SubmissionResult unpack_result(std::string_view bytes);

}  // namespace mazejudge
