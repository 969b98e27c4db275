#pragma once

#include <string>

namespace mazejudge {

/// The lines that were typed into a site's editor, from the HTML that it stored, both in UTF-8.
/// The page's title and main heading are the site's, and are left out.
std::string text_of_html(const std::string& html);

}  // namespace mazejudge
