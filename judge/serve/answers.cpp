#include "judge/serve/answers.hpp"

#include <fmt/core.h>

#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/run_view.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/serve/limits.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::serve {
namespace {

std::string start_and_end(std::string_view text) {
  if (text.size() <= kMaxShownBytes) return to_utf8(text);
  constexpr std::size_t kHalf = kMaxShownBytes / 2;
  return fmt::format("{}\n{}\n{}", to_utf8(text.substr(0, kHalf)),
                     words("serve.left_out", text.size() - kMaxShownBytes),
                     to_utf8(text.substr(text.size() - kHalf)));
}

std::string stream_figure(std::string_view key, std::string_view text, std::string_view kind) {
  const std::string kept = start_and_end(text);
  std::string lines;
  for (const std::string_view line : split(kept, '\n')) lines += whole_line(line) + '\n';
  return fmt::format(
      "<figure><figcaption>{}</figcaption><pre class=\"{}\" tabindex=\"0\">\n{}</pre></figure>",
      escape_html(words(key)), kind, escape_html(text.empty() ? words("run.nothing") : lines));
}

std::string lone_sheet(const Result& result, const InputLink& link = nullptr) {
  return student_sheet(result, summarise(result), 0, link);
}

}  // namespace

std::string sheet_markup(const Result& result, std::string_view job,
                         std::map<std::string, std::string>& files) {
  int offered = 0;
  return lone_sheet(result, [&](std::string_view input) {
    files[std::to_string(++offered)] = input;
    return fmt::format("api/file?job={}&name={}", job, offered);
  });
}

std::string run_markup(const SingleRun& run) {
  const SubmissionResult& submission = run.submission;
  if (submission.verdict == Verdict::kCE) return lone_sheet({.submissions = {submission}});

  std::string markup = fmt::format(
      "<header><h2>{} {}</h2></header>", verdict_badge(submission.verdict, verdict_label(run)),
      escape_html(words("run.title", submission.name, words("serve.your_input"))));
  for (const std::string& remark : remarks_on(run)) {
    markup += fmt::format(R"(<p class="muted">{}</p>)", escape_html(remark));
  }
  const Run& ended = run.trial.run;
  markup += fmt::format(
      R"(<div class="streams">{}{}</div>)",
      stream_figure("run.printed", ended.output, submission.verdict == Verdict::kWA ? "wrong" : ""),
      run.has_answer() ? stream_figure("run.expected", run.test.answer, "right") : "");
  if (!ended.errors.empty()) markup += stream_figure("run.errors", ended.errors, "");
  markup += list_section("run.advice", words(submission.advice));
  return fmt::format(R"(<article class="sheet run">{}</article>)", markup);
}

std::string bad_input_markup(std::string_view why) {
  // Further lines suggest flags, which the page does not have.
  return fmt::format(R"(<article class="sheet run"><h2>{}</h2><p>{}</p></article>)",
                     escape_html(words("serve.bad_input")),
                     escape_html(why.substr(0, why.find('\n'))));
}

}  // namespace mazejudge::serve
