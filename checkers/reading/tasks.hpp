// A reading for each kind of answer. Their `unwrap` takes outputs that are already cleaned.
#pragma once

#include "checkers/reading/evidence.hpp"
#include "checkers/reading/reading.hpp"

namespace mazejudge::reading {

/// `infer_reading` for inputs of one case, and answers with no label, sentence or pattern.
std::optional<Reading> infer_for_one_case(const Rules& rules, std::span<const Attempt> attempts);

Reading distance_reading(const Evidence& evidence);
Reading yes_no_reading(const Evidence& evidence);
Reading path_reading(const Evidence& evidence);
Reading steps_reading(const Evidence& evidence);

}  // namespace mazejudge::reading
