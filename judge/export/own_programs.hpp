// Puts a teacher's reference and checker into a package, or says why its judge cannot take them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/export/package.hpp"

namespace mazejudge {

/// The reference, as `accepted/reference.EXTENSION` or, if it is several files, as a folder.
std::vector<PackedFile> reference_files(const Problem& problem, std::string_view cpp_extension);

/// The files of a Kattis output validator: the checker, and scripts that build and call it.
std::vector<PackedFile> kattis_checker_files(const Contents& contents);

/// The one C++ file that `judge` takes as a checker, the kit's where the problem has none.
PackedFile testlib_checker_file(const Problem& problem, std::string_view judge,
                                const std::string& name);

/// Hydro takes the verdict from the first word on standard error. Throws Error if it is not there.
void require_testlib_words(Kit& kit, const Contents& contents);

/// Throws Error unless the checker compiles as C++14.
void require_cpp14_checker(Kit& kit, const Contents& contents);

}  // namespace mazejudge
