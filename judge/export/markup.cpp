#include "judge/export/markup.hpp"

#include <fmt/core.h>

#include <map>

#include "judge/report/html.hpp"

namespace mazejudge {
namespace {

using Replacements = std::map<std::string_view, std::string_view>;

std::string replaced(std::string_view text, const Replacements& replacements) {
  std::string result;
  while (!text.empty()) {
    std::pair<std::string_view, std::string_view> change{text.substr(0, 1), text.substr(0, 1)};
    for (const auto& candidate : replacements) {
      if (text.starts_with(candidate.first)) change = candidate;
    }
    result += change.second;
    text.remove_prefix(change.first.size());
  }
  return result;
}

std::string latex_text(std::string_view text) {
  return replaced(text, {{"\\", "\\textbackslash{}"},
                         {"~", "\\textasciitilde{}"},
                         {"^", "\\textasciicircum{}"},
                         {"#", "\\#"},
                         {"$", "\\$"},
                         {"%", "\\%"},
                         {"&", "\\&"},
                         {"_", "\\_"},
                         {"{", "\\{"},
                         {"}", "\\}"},
                         {"--", "-{}-"}});
}

std::string latex_math(std::string_view formula) {
  return "$" + replaced(formula, {{"≤", "\\le"}}) + "$";
}

std::string markdown_text(std::string_view text) {
  return replaced(text, {{"\\", "\\\\"},
                         {"`", "\\`"},
                         {"*", "\\*"},
                         {"_", "\\_"},
                         {"[", "\\["},
                         {"<", "\\<"},
                         {"$", "\\$"},
                         {"&", "\\&"},
                         {"#", "\\#"}});
}

/// More backticks than any run in the text, and at least `least`.
std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

std::string markdown_code(std::string_view text) {
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", text);
}

std::string markdown_sample(int number, std::string_view input, std::string_view answer) {
  return fmt::format("{0}input{2}\n{3}{0}\n\n{1}output{2}\n{4}{1}\n\n", fence_for(input, 3),
                     fence_for(answer, 3), number, input, answer);
}

std::string html_sample(int /*number*/, std::string_view input, std::string_view answer) {
  return fmt::format(
      "<table border=\"1\" cellpadding=\"8\"><tr valign=\"top\">\n"
      "<td><pre>{}</pre></td>\n<td><pre>{}</pre></td>\n</tr></table><br>\n",
      escape_html(input), escape_html(answer));
}

}  // namespace

const Markup kLatex{latex_text,
                    [](std::string_view text) { return "\\texttt{" + latex_text(text) + "}"; },
                    latex_math,
                    "\\problemname{{{}}}\n\n",
                    "\\section*{{{}}}\n\n",
                    "{}\n\n",
                    nullptr};

const Markup kHtml{
    escape_html,
    [](std::string_view text) { return "<code>" + escape_html(text) + "</code>"; },
    [](std::string_view formula) {
      return replaced(formula, {{"n", "<i>n</i>"}, {"m", "<i>m</i>"}, {"t", "<i>t</i>"}});
    },
    "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n",
    "<h2>{}</h2>\n",
    "<p>{}</p>\n",
    html_sample};

const Markup kMarkdown{markdown_text, markdown_code, latex_math,     "# {}\n\n",
                       "## {}\n\n",   "{}\n\n",      markdown_sample};

}  // namespace mazejudge
