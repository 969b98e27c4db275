// What students are given: the statement and the samples, and nothing secret.
#pragma once

#include <vector>

#include "judge/export/package.hpp"

namespace mazejudge {

/// It has groups only where no test is secret, since a statement tells their largest sizes.
Contents public_contents(Kit& kit, const Problem& problem, const TestSet& tests);

/// The same contents, for a statement in this thread's language.
Contents in_this_language(Contents contents);

/// The statement as HTML and as Markdown, and the samples as tests.
std::vector<PackedFile> handout_files(const Contents& contents);

}  // namespace mazejudge
