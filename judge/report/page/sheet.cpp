#include <fmt/core.h>

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostFailures = 12;
constexpr std::size_t kMostSourceLines = 2000;
constexpr int kWidestSourceLine = 400;
constexpr std::size_t kMostTwins = 8;

std::string headline(const SubmissionResult& student) {
  const std::string other = other_score(student);
  const Usage worst = worst_usage(student);
  std::string facts(meaning_of(student.verdict));
  if (!student.language.empty()) facts += " · " + escape_html(student.language);
  if (student.origin.late) facts += " · " + words("sheet.late");
  if (student.verdict != Verdict::kCE) {
    facts +=
        " · " + words("sheet.worst", format_time(worst.cpu_ms), format_memory(worst.memory_kib));
  }
  return fmt::format(
      R"(<header><h2>{} {}</h2><p class="score"><b>{}</b>/100{}</p></header><p class="muted">{}</p>)",
      verdict_badge(student.verdict), escape_html(student.name), format_score(student.score),
      other.empty() ? "" : words("phrase.key", other), facts);
}

std::string twins(const Result& result, const ClassSummary& summary, std::size_t student) {
  if (summary.identical_set[student] == 0) return "";
  const std::vector<std::size_t>& set =
      summary.identical[summary.identical_set[student] - 1].students;
  std::vector<std::string> names;
  for (auto twin = set.begin(); twin != set.end() && names.size() < kMostTwins; ++twin) {
    if (*twin != student) names.push_back(result.submissions[*twin].name);
  }
  const std::size_t unnamed = set.size() - 1 - names.size();
  const std::string list = list_some(names, kMostTwins);
  return fmt::format(
      R"(<p class="caution on-screen">{}</p>)",
      escape_html(
          words("sheet.identical", unnamed == 0 ? list : words("phrase.and-more", list, unnamed))));
}

std::string groups(const SubmissionResult& student) {
  std::string items;
  for (const GroupResult& group : student.groups) {
    items += fmt::format(
        "<li><b>{}</b> {}<br>{}<br>{}<br>{}</li>", escape_html(group.name),
        verdict_badge(group.verdict),
        words("sheet.points", format_score(group.score), format_score(group.points)),
        words("sheet.passed", group.passed, group.total), describe_skipped(student.tests, group));
  }
  return fmt::format(R"(<ul class="groups">{}</ul>)", items);
}

std::vector<std::string> failures(const SubmissionResult& student) {
  std::vector<std::string> lines;
  std::size_t count = 0;
  for (const TestResult& test : student.tests) {
    if (failed(test) && ++count <= kMostFailures) lines.push_back(describe_failure(test));
  }
  if (count > lines.size()) lines.push_back(words("phrase.more", count - lines.size()));
  return lines;
}

/// A long file loses its end, not its middle, so that line numbers stay true.
std::string source_section(const SourceFile& file) {
  const std::string decoded = to_utf8(file.bytes);
  std::string_view text = decoded;
  text = without_bom(text);
  const std::vector<std::string_view> lines = split(text, '\n');
  std::string remark;
  if (lines.size() > kMostSourceLines) {
    text = text.substr(0, lines[kMostSourceLines].data() - text.data());
    remark = fmt::format("<p class=\"muted\">{}</p>",
                         words("phrase.more-lines", format_count(lines.size() - kMostSourceLines)));
  }
  std::string numbered;
  for (const std::string& line : excerpt(text, kMostSourceLines, kWidestSourceLine)) {
    numbered += "<span>" + escape_html(line) + "\n</span>";
  }
  return fmt::format("<section><h3>{}</h3><pre class=\"source\">{}</pre>{}</section>\n",
                     escape_html(file.path), numbered, remark);
}

}  // namespace

std::string list_section(std::string_view key, const std::vector<std::string>& entries) {
  if (entries.empty()) return "";
  std::string items;
  for (const std::string& entry : entries) items += fmt::format("<li>{}</li>", escape_html(entry));
  return fmt::format("<section><h3>{}</h3><ul>{}</ul></section>\n", words(key), items);
}

std::string student_sheet(const Result& result, const ClassSummary& summary, std::size_t student,
                          const InputLink& link) {
  const SubmissionResult& submission = result.submissions[student];
  std::string sheet = headline(submission) + twins(result, summary, student);
  if (!submission.other_programs.empty()) {
    sheet += fmt::format("<p class=\"choice\">{}</p>", escape_html(describe_choice(submission)));
  }
  sheet += submission.verdict == Verdict::kCE
               ? text_block(words(submission.build_errors), 80, "wrong")
               : groups(submission);
  for (const Finding& finding : submission.findings)
    sheet += finding_section(finding, submission.sources, result.show_fix, link);
  sheet += list_section("run.advice", words(submission.advice));
  sheet += list_section("sheet.failures", failures(submission));
  for (const SourceFile& file : submission.sources) sheet += source_section(file);
  return fmt::format(
             R"(<article class="sheet" id="student-{}"><div class="pages">{}</div><div class="page-head">{} · {}</div></article>)",
             student, sheet, escape_html(submission.name), escape_html(result.problem)) +
         '\n';
}

}  // namespace mazejudge
