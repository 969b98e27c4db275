// The zip of every student's own sheet, named as the site's bulk upload wants.
#pragma once

#include "judge/course/gradebook.hpp"

namespace mazejudge {

/// No file names a classmate, or holds a fix unless `Result::show_fix`.
Upload pack_feedback(const Result& result);

}  // namespace mazejudge
