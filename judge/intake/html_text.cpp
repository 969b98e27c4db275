#include "judge/intake/html_text.hpp"

#include <libxml/HTMLparser.h>

#include <memory>
#include <set>
#include <string_view>

namespace mazejudge {
namespace {

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

void end_line(std::string& text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
}

void add_words(std::string& text, std::string_view words, bool preformatted) {
  // A line end between tags only lays out the markup.
  const bool at_line_start = text.empty() || text.ends_with('\n');
  if (!preformatted && at_line_start && (words.starts_with('\n') || words.starts_with("\r\n"))) {
    const std::size_t first = words.find_first_not_of(" \t\r\n");
    if (first == words.npos) return;
    words.remove_prefix(text.empty() ? first : words.find('\n') + 1);
  }
  text += words;
}

/// The parser limits the depth.
void add_nodes(std::string& text, const xmlNode* node, bool preformatted) {
  static const std::set<std::string_view> unseen = {"head", "h1", "script", "style"};
  static const std::set<std::string_view> blocks = {"p",  "div", "pre", "li", "tr",        "h2",
                                                    "h3", "h4",  "h5",  "h6", "blockquote"};
  for (; node != nullptr; node = node->next) {
    if (node->type == XML_TEXT_NODE) add_words(text, view_of(node->content), preformatted);
    if (node->type != XML_ELEMENT_NODE) continue;
    const std::string_view tag = view_of(node->name);
    if (tag == "br") text += '\n';
    if (blocks.contains(tag)) end_line(text);
    if (!unseen.contains(tag)) add_nodes(text, node->children, preformatted || tag == "pre");
    if (blocks.contains(tag)) end_line(text);
  }
}

}  // namespace

std::string text_of_html(const std::string& html) {
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
      htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                     HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET),
      xmlFreeDoc);
  std::string text;
  if (page) add_nodes(text, page->children, false);
  // Editors indent with no-break spaces.
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool no_break = text.compare(at, 2, "\u00A0") == 0;
    plain += no_break ? ' ' : text[at];
    at += no_break;
  }
  return plain;
}

}  // namespace mazejudge
