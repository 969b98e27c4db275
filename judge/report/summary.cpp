#include "judge/report/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "checkers/plain_text.hpp"
#include "judge/intake/download_names.hpp"
#include "judge/report/finding_text.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

class Tallier {
 public:
  void count(const std::string& name, std::size_t student) {
    const auto [place, is_new] = places_.try_emplace(name, tallies_.size());
    if (is_new) tallies_.push_back({name, {}});
    std::vector<std::size_t>& students = tallies_[place->second].students;
    if (students.empty() || students.back() != student) students.push_back(student);
  }

  /// Those of at least `fewest` students; ties stay in the order first seen.
  std::vector<Tally> ranked(std::size_t fewest = 1) && {
    std::erase_if(tallies_, [&](const Tally& tally) { return tally.students.size() < fewest; });
    std::stable_sort(tallies_.begin(), tallies_.end(), [](const Tally& a, const Tally& b) {
      return a.students.size() > b.students.size();
    });
    return std::move(tallies_);
  }

 private:
  std::unordered_map<std::string, std::size_t> places_;
  std::vector<Tally> tallies_;
};

void add_scores(ClassSummary& summary, const Result& result) {
  std::vector<double> scores;
  for (const std::string_view name : kVerdictNames) summary.verdicts.push_back({std::string(name)});
  for (const SubmissionResult& submission : result.submissions) {
    summary.verdicts[static_cast<int>(submission.verdict)].students.push_back(scores.size());
    summary.alternative_mean += alternative_score(result, submission) / result.submissions.size();
    summary.scores_differ |= submission.strict_score != submission.lenient_score;
    summary.has_site_facts |= !site_facts(submission).empty();
    scores.push_back(submission.score);
  }
  std::erase_if(summary.verdicts, [](const Tally& tally) { return tally.students.empty(); });
  std::sort(scores.begin(), scores.end());
  summary.mean = std::accumulate(scores.begin(), scores.end(), 0.0) / scores.size();
  summary.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
}

std::string usual_title(const std::map<std::string, int>& titles) {
  const auto usual =
      std::ranges::max_element(titles, {}, [](const auto& title) { return title.second; });
  return printable(titles.size() == 1 ? usual->first : words("class.and-similar", usual->first));
}

std::vector<Tally> mistakes_in(const Result& result) {
  Tallier tallier;
  std::map<std::string, std::map<std::string, int>> titles;
  for (std::size_t student = 0; student < result.submissions.size(); ++student) {
    const SubmissionResult& submission = result.submissions[student];
    const auto count = [&](const std::string& kind, const std::string& title) {
      tallier.count(kind, student);
      ++titles[kind][title];
    };
    for (const Finding& finding : submission.findings) {
      if (finding.id != "unknown") count(finding.id, title_of(finding));
    }
    if (submission.verdict == Verdict::kPE || submission.lenient_score > submission.strict_score) {
      for (const Message& advice : submission.advice) count("PE " + advice.key, words(advice));
    }
  }
  std::vector<Tally> mistakes = std::move(tallier).ranked();
  for (Tally& mistake : mistakes) {
    mistake.title = usual_title(titles[mistake.name]);
    mistake.name = mistake.name.substr(0, mistake.name.find(' '));
  }
  return mistakes;
}

std::string first_error(const std::string& build_errors) {
  const std::vector<std::string_view> lines = split(build_errors, '\n');
  const std::string own_label = words("build.error");
  for (const std::string_view line : lines) {
    for (const std::string_view label :
         {std::string_view(own_label), std::string_view("error: ")}) {
      const std::size_t at = lower_case(line).find(label);
      if (at != line.npos) return printable(line.substr(at + label.size()));
    }
  }
  return lines.empty() ? "" : printable(lines.front());
}

}  // namespace

Usage worst_usage(const SubmissionResult& submission) {
  Usage worst;
  for (const TestResult& test : submission.tests) {
    worst = {std::max(worst.cpu_ms, test.cpu_ms), std::max(worst.memory_kib, test.memory_kib)};
  }
  return worst;
}

bool failed(const TestResult& test) {
  return is_failure(test.verdict) && test.verdict != Verdict::kCE;
}

const TestResult* first_failure(const SubmissionResult& submission) {
  const auto found = std::find_if(submission.tests.begin(), submission.tests.end(), failed);
  return found == submission.tests.end() ? nullptr : &*found;
}

std::string describe_skipped(std::span<const TestResult> tests, const GroupResult& group) {
  const auto skipped = std::ranges::count_if(tests, [&](const TestResult& test) {
    return test.group == group.name && test.verdict == Verdict::kSkip;
  });
  return skipped == 0 ? "" : words("result.not-run", skipped);
}

std::string describe_failure(const TestResult& test) {
  const std::string where = words("result.failure", name_of(test.verdict), printable(test.name));
  return test.message.empty()
             ? where
             : words("phrase.labelled", where, clip(printable(words(test.message)), 300));
}

std::string note_on(const SubmissionResult& submission) {
  if (submission.verdict == Verdict::kCE)
    return clip(first_error(words(submission.build_errors)), 300);
  std::string ids;
  for (const Finding& finding : submission.findings) {
    if (finding.id == "unknown" || ids.find(finding.id) != ids.npos) continue;
    ids += (ids.empty() ? "" : ", ") + finding.id;
  }
  if (!ids.empty()) return ids;
  if (const TestResult* test = first_failure(submission)) return describe_failure(*test);
  return submission.advice.empty() ? "" : printable(words(submission.advice.front()));
}

std::string describe_other_programs(const SubmissionResult& submission) {
  std::vector<std::string> programs;
  for (const OtherProgram& program : submission.other_programs) {
    const std::string other = other_score({.score = program.score,
                                           .strict_score = program.strict_score,
                                           .lenient_score = program.lenient_score});
    programs.push_back(fmt::format("{} ({} {}{}{})", program.file, name_of(program.verdict),
                                   format_score(program.score), other.empty() ? "" : ", ", other));
  }
  return list_some(programs, programs.size());
}

std::string describe_choice(const SubmissionResult& submission) {
  if (submission.other_programs.empty()) return "";
  return words("result.choice", printable(submission.file), describe_other_programs(submission));
}

std::vector<std::string> layouts_of(const Result& result) {
  std::vector<std::string> layouts;
  for (const DownloadLayout& layout : download_layouts()) {
    if (std::any_of(
            result.submissions.begin(), result.submissions.end(),
            [&](const SubmissionResult& each) { return each.origin.layout == layout.name; })) {
      layouts.emplace_back(layout.name);
    }
  }
  return layouts;
}

std::string describe_layouts(const Result& result) {
  std::vector<std::string> layouts;
  for (const std::string& layout : layouts_of(result)) {
    layouts.push_back(words("class.layout", words("layout." + layout), layout));
  }
  return words("class.read-as", list_some(layouts, layouts.size()));
}

ClassSummary summarise(const Result& result) {
  Tallier tests;
  Tallier sources;
  for (std::size_t student = 0; student < result.submissions.size(); ++student) {
    const SubmissionResult& submission = result.submissions[student];

    for (const TestResult& test : submission.tests) {
      if (failed(test)) tests.count(test.name, student);
    }
    if (!submission.source_digest.empty()) sources.count(submission.source_digest, student);
  }
  ClassSummary summary{.mistakes = mistakes_in(result),
                       .failed_tests = std::move(tests).ranked(),
                       .identical = std::move(sources).ranked(2),
                       .identical_set = std::vector<int>(result.submissions.size())};
  for (std::size_t set = 0; set < summary.identical.size(); ++set) {
    summary.identical[set].name = words("class.identical-set", set + 1);
    for (const std::size_t student : summary.identical[set].students) {
      summary.identical_set[student] = set + 1;
    }
  }
  add_scores(summary, result);
  return summary;
}

std::string site_facts(const SubmissionResult& submission) {
  const StudentOrigin& origin = submission.origin;
  const bool is_in_name = submission.name.starts_with(origin.site_id);
  const std::string id = is_in_name ? "" : printable(origin.site_id);
  return origin.late ? id + (id.empty() ? "" : " ") + words("class.late") : id;
}

std::string describe_person(const RosterCheck::Person& person) {
  return printable(person.site_id.empty() ? person.name
                                          : fmt::format("{} ({})", person.name, person.site_id));
}

double alternative_score(const Result& result, const SubmissionResult& submission) {
  return result.lenient ? submission.strict_score : submission.lenient_score;
}

}  // namespace mazejudge
