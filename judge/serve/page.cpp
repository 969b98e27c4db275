#include "judge/serve/page.hpp"

#include <fmt/core.h>

#include <map>

#include "judge/compile/language.hpp"
#include "judge/export/handout.hpp"
#include "judge/export/statement.hpp"
#include "judge/report/html.hpp"
#include "judge/report/words.hpp"
#include "judge/serve/limits.hpp"
#include "judge/support/process.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge::serve {
namespace {

/// Replaces each `{name}` by that part or, where there is none, by those words.
std::string fill(std::string_view form, const std::map<std::string_view, std::string>& parts) {
  std::string filled;
  for (std::size_t open = 0; (open = form.find('{')) != form.npos;) {
    const std::size_t close = form.find('}', open);
    const std::string_view name = form.substr(open + 1, close - open - 1);
    filled += form.substr(0, open);
    filled += parts.contains(name) ? parts.at(name) : escape_html(words(name));
    form.remove_prefix(close + 1);
  }
  return filled += form;
}

std::string sample_markup(int /*number*/, std::string_view input, std::string_view answer) {
  return fill(resource("judge/serve/assets/sample.html"),
              {{"input", escape_html(input)}, {"answer", escape_html(answer)}});
}

std::string statement(const Contents& contents) {
  Markup markup = kHtml;
  markup.title = "<h1>{}</h1>\n";
  markup.sample = sample_markup;
  return write_statement(contents, markup, true);
}

std::string exercise_links(const std::vector<Contents>& exercises, std::size_t shown) {
  std::string links;
  for (std::size_t i = 0; i < exercises.size() && exercises.size() > 1; ++i) {
    links += fmt::format(R"(<a href="?problem={}&amp;language={}"{}>{}</a>)", i + 1,
                         WordsIn::language(), i == shown ? R"( aria-current="page")" : "",
                         escape_html(exercises[i].problem.name));
  }
  return links;
}

std::string language_options(const Limits& limits) {
  std::string options;
  for (const LanguageRow& row : languages()) {
    if (!find_program(std::string(row.tool))) continue;
    const std::string seconds = fmt::format("{:g}", limits.cpu_seconds * row.time_factor);
    const std::string label = row.time_factor == 1 ? std::string(row.name)
                                                   : words("serve.longer_limit", row.name, seconds);
    options += fmt::format(R"(<option value="{}"{}>{}</option>)",
                           fs::path(row.empty_program.path).extension().string(),
                           row.is_default ? " selected" : "", label);
  }
  return options;
}

}  // namespace

std::string practice_page(const std::vector<Contents>& exercises, std::size_t shown) {
  const Contents contents = in_this_language(exercises[shown]);
  return fill(resource("judge/serve/assets/page.html"),
              {{"language", WordsIn::language()},
               {"title", escape_html(statement_title(contents))},
               {"number", std::to_string(shown + 1)},
               {"problem", escape_html(contents.problem.name)},
               {"exercises", exercise_links(exercises, shown)},
               {"statement", statement(contents)},
               {"languages", language_options(contents.problem.limits)},
               {"most_bytes", std::to_string(kMaxProgramBytes)},
               {"too_large", escape_html(words("serve.too_large", kMaxProgramBytes >> 10,
                                               kMaxInputBytes >> 10))}});
}

std::string page_style() {
  return fmt::format("{}{}{}", resource("judge/report/assets/base.css"),
                     resource("judge/report/assets/sheet.css"),
                     resource("judge/serve/assets/page.css"));
}

std::string page_script() { return std::string(resource("judge/serve/assets/page.js")); }

}  // namespace mazejudge::serve
