// The practice page, as markup in this thread's language.
#pragma once

#include <string>
#include <vector>

#include "judge/export/package.hpp"

namespace mazejudge::serve {

/// The page of `exercises[shown]`, with links to the others.
std::string practice_page(const std::vector<Contents>& exercises, std::size_t shown);

std::string page_style();
std::string page_script();

}  // namespace mazejudge::serve
