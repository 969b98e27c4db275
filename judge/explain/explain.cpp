#include "judge/explain/explain.hpp"

#include <algorithm>

#include "checkers/maze_reader.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostWarnings = 3;

void append(Findings& findings, Findings more) {
  std::ranges::move(more, std::back_inserter(findings));
}

/// The same output for mazes with different answers, edge cases and passed tests included.
Findings find_same_answer(const Subject& subject, const ProbeMazes& mazes, Observations survey) {
  const auto differs = [&](const Observation& seen) {
    return seen.died() || seen.gist.empty() || seen.answer() != survey.front().answer();
  };
  if (std::ranges::any_of(survey, differs)) return {};
  std::vector<Maze> others;
  for (const Maze& maze : mazes.pool) {
    if (others.size() < 6 && situation_of(subject.rules, maze) > Situation::kUnreachable)
      others.push_back(maze);
  }
  std::ranges::move(Prober(subject, 0.1).run_all(others), std::back_inserter(survey));
  std::set<std::string_view> accepted;
  for (const JudgedTest& test : subject.tests) {
    if (logic_is_right(test.verdict)) accepted.insert(test.test.answer);
  }
  const auto failure = std::ranges::find_if(survey, &Observation::failed);
  if (std::ranges::any_of(survey, differs) || accepted.size() > 1 || failure == survey.end())
    return {};
  const auto may_show = [&](const Maze& maze) {
    return situation_of(subject.rules, maze) == failure->situation;
  };
  const Message title = say("same-answer.title");
  auto finding = shrunk_finding(subject, title, {may_show, std::not_fn(differs)}, *failure);
  if (!finding) return {};
  rename(*finding, "same-answer");
  finding->title = {title};
  return {*finding};
}

/// The status is wrong whatever is printed, so a maze whose answer is right shows it best.
Findings find_exit_status(const Subject& subject, const Observations& survey) {
  const Observation* best = nullptr;
  const auto rank = [](const Observation& seen) {
    return std::pair(seen.failed(), seen.maze.walls.size());
  };
  for (const Observation& seen : survey) {
    if (seen.exit_status != 0 && !seen.died() && (best == nullptr || rank(seen) < rank(*best)))
      best = &seen;
  }
  const auto failure =
      best == nullptr ? std::nullopt : confirm(subject, *best, Witness::Size::kReduced);
  if (!failure) return {};
  return {make_finding(subject, say("exit-status.title", best->exit_status), *failure)};
}

/// For a program that reads the maze, in the form that `subject` writes it.
Findings find_faults(const Subject& subject, const ProbeMazes& mazes, const Fit& fit) {
  Explained explained{subject.rules, fit.theory};
  Findings findings;
  if (std::optional<Finding> path_fault = find_path_fault(subject, fit)) {
    explained.wrong_paths = true;
    findings.push_back(std::move(*path_fault));
    // Where no length is printed, a slip in the path is all that the model saw.
    if (!fit.theory || !fit.theory->quirks().without({Quirk::kDetours}).empty()) return findings;
  }
  append(findings, find_search_faults(subject, fit));

  const auto died = [](const JudgedTest& test) {
    return test.failed() && test.verdict != Verdict::kWA;
  };
  if ((fit.theory || std::ranges::any_of(fit.evidence, &Observation::finds_a_path)) &&
      (subject.has_checked_build() || std::ranges::any_of(subject.tests, died))) {
    if (std::optional<Finding> finding = find_exponential_search(subject, explained)) {
      explained.deaths = true;
      findings.push_back(std::move(*finding));
    }
  }
  for (auto& [situation, finding] : find_edge_faults(subject, mazes, explained)) {
    explained.situations.insert(situation);
    findings.push_back(std::move(finding));
  }
  if (fit.theory && fit.theory->giving_up != GivingUp::kRightly && !findings.empty() &&
      subject.rules.search.task != Task::kSteps) {
    explained.situations.insert({Situation::kUnreachable, Situation::kWallTarget});
  }
  append(findings, explain_the_rest(subject, mazes, explained, fit.evidence));
  append(findings, find_exit_status(subject, fit.evidence));
  return findings;
}

Findings explain_misreading(const ProbeMazes& mazes, const Misreading& misreading) {
  const Subject& subject = misreading.subject;
  const Message also = say("misreads-input.also");
  Findings findings{misreading.finding};
  for (Finding& finding :
       find_faults(subject, mazes, fit_theory(subject, mazes, misreading.survey))) {
    // Ordinary mazes do not show which end is which, so edge cases are only mentioned.
    const Mazes& cases = finding.witness.mazes;
    if (misreading.moves_ends &&
        situation_of(subject.rules, cases.front()) != Situation::kOrdinary) {
      std::vector<Message>& details = findings.front().details;
      if (std::ranges::count(details, also) == 0) details.push_back(also);
      details.push_back(finding.title.front());
    } else {
      findings.push_back(std::move(finding));
    }
  }
  return findings;
}

Findings explain_mazes(const Subject& subject, const ProbeMazes& mazes) {
  const Observations survey = Prober(subject, 0.4).run_all(mazes.survey(subject));
  if (survey.empty()) return {};
  const Fit fit = fit_theory(subject, mazes, survey);
  if (const auto misreading = find_misreading(subject, mazes, fit)) {
    return explain_misreading(mazes, *misreading);
  }
  Findings same_answer = find_same_answer(subject, mazes, survey);
  return same_answer.empty() ? find_faults(subject, mazes, fit) : same_answer;
}

/// For inputs that are no mazes, and for a failure that no probe brings back.
Finding explain_test(const Subject& subject, const JudgedTest& judged, bool is_maze) {
  const TestCase& test = judged.test;
  Response response{
      .verdict = judged.verdict, .message = judged.message, .expected = std::string(test.answer)};
  if (judged.verdict != Verdict::kTLE) response = subject.run({test.input, test.input});
  const bool fails_again = response.failed() || response.exit_status != 0;
  Failure failure = examine(subject, test.input,
                            is_maze ? read_input(subject.rules, test.input) : Mazes{}, response);
  failure.witness.origin = say("family.test", test.name);
  if (response.failed()) return name_by_symptom(subject, failure);
  if (fails_again)
    return make_finding(subject, say("exit-status.title", response.exit_status), failure);
  failure.witness.verdict = judged.verdict;
  Finding finding = make_finding(subject, say("unknown.unsteady"), failure);
  finding.details.push_back(say("unknown.when-judged", judged.message));
  if (finding.id == "unknown") finding.hint = say("unknown.unsteady-hint");
  return finding;
}

/// A program that is right by luck here may not be on another machine.
void add_unset_memory(Findings& findings) {
  const auto reads_unset = std::ranges::find_if(
      findings, [](const Finding& finding) { return finding.witness.reads_unset_memory; });
  if (reads_unset == findings.end()) return;
  auto named = std::ranges::find_if(findings, [](const Finding& finding) {
    return finding.id == "uninitialised-value" || finding.id == "same-answer";
  });
  if (named == findings.end()) {
    Finding finding{.title = {say("uninitialised-value.title")}, .witness = reads_unset->witness};
    rename(finding, "uninitialised-value");
    named = findings.insert(named, std::move(finding));
  }
  named->details.insert(named->details.begin(), say("uninitialised-value.proof"));
}

void add_warnings(std::span<const Warning> warnings, Findings& findings) {
  for (const Warning& warning : warnings.first(std::min(warnings.size(), kMostWarnings))) {
    findings.front().places.push_back({.file = warning.place.file,
                                       .line = warning.place.line,
                                       .evidence = SourcePlace::Evidence::kWarning,
                                       .reasons = {say("place.warning", warning.text)}});
  }
}

Finding without_large_mazes(Finding finding) {
  for (Maze& maze : finding.witness.mazes) {
    if (longer_side(maze) > kLargestPicture) maze = {maze.rows, maze.columns};
  }
  return finding;
}

Findings explain_to_depth(const Subject& subject, const ProbeMazes* mazes, int edits_left) {
  const JudgedTest* smallest = nullptr;
  for (const JudgedTest& test : subject.tests) {
    if (test.failed() &&
        (smallest == nullptr || test.test.input.size() < smallest->test.input.size())) {
      smallest = &test;
    }
  }
  if (smallest == nullptr) return {};
  Findings findings;
  std::vector<Warning> warnings;
  // The checked build is made beside the first probes, which do not need it.
  subject.workers.for_each(2, [&](std::size_t job) {
    if (job == 0 && subject.warnings) warnings = subject.warnings();
    if (job == 1 && mazes != nullptr) findings = explain_mazes(subject, *mazes);
  });
  if (findings.empty()) findings.push_back(explain_test(subject, *smallest, mazes != nullptr));
  if (mazes == nullptr && findings.front().hint.key == "unknown.hint")
    findings.front().hint = say("unknown.plain-hint");
  add_unset_memory(findings);
  std::set<std::string> ids;
  std::erase_if(findings, [&](const Finding& finding) { return !ids.insert(finding.id).second; });
  add_warnings(warnings, findings);
  if (subject.on_first_finding) subject.on_first_finding(without_large_mazes(findings.front()));
  if (edits_left == 0) return findings;
  return with_edits(subject, std::move(findings), [&](const Subject& edited) {
    return explain_to_depth(edited, mazes, edits_left - 1);
  });
}

}  // namespace

std::vector<Finding> explain(const Subject& subject, const ProbeMazes* mazes) {
  Findings findings = explain_to_depth(subject, mazes, std::min(2, effort(subject)));
  for (Finding& finding : findings) finding = without_large_mazes(std::move(finding));
  return findings;
}

}  // namespace mazejudge
