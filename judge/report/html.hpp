// What every page shares: escaping, and a shell that needs no network.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace mazejudge {

/// Untrusted bytes as printable text for an element or a quoted attribute, in HTML or XML.
/// Line feeds are kept.
std::string escape_html(std::string_view bytes);

struct Page {
  std::string title;   ///< Plain text.
  std::string style;   ///< CSS that follows assets/base.css, whose colours and classes it may use.
  std::string script;  ///< Runs once the body is there.
  std::string language = "en";
};

/// Writes a whole document around what `write_body` puts on `out`. Its Content-Security-Policy
/// admits the page's own style and script alone: `style="…"` and `onclick="…"` have no effect,
/// so use classes and SVG attributes.
void write_page(std::ostream& out, const Page& page, const std::function<void()>& write_body);

}  // namespace mazejudge
