// The site's sheet again, with the marks in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "judge/course/enrolment.hpp"
#include "judge/judging/result.hpp"

namespace mazejudge {

/// A file for the site, and what the teacher should know before uploading it.
struct Upload {
  std::string bytes;
  std::vector<Message> notes;
};

/// The assignment with that title or number or, if `wanted` is empty, the only one.
/// Throws Error, with the choices, rather than guess; and where it is not marked in points.
Assignment chosen_assignment(const SiteSheet& sheet, std::string_view wanted);

/// Only the assignment's cells change, and only for those whose work was judged.
Upload fill_gradebook(const SiteSheet& sheet, const Assignment& assignment,
                      const Enrolment& enrolment, const Result& result);

}  // namespace mazejudge
