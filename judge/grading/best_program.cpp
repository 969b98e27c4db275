#include "judge/grading/best_program.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

namespace mazejudge {
namespace {

/// The score in force, then the other. Where both tie, as at 0, the nearest to a solution is the
/// one worth explaining.
auto merit_of(const SubmissionResult& program) {
  const auto passed =
      std::count_if(program.tests.begin(), program.tests.end(),
                    [](const TestResult& test) { return logic_is_right(test.verdict); });
  return std::tuple(program.score, program.strict_score + program.lenient_score, passed,
                    program.verdict == Verdict::kAC, program.verdict != Verdict::kCE);
}

/// Each score is the best of its kind, since `--lenient` may let another program count.
SubmissionResult entry_for(std::span<SubmissionResult> programs, std::size_t best) {
  SubmissionResult entry = std::move(programs[best]);
  for (std::size_t i = 0; i < programs.size(); ++i) {
    if (i == best) continue;
    const SubmissionResult& other = programs[i];
    entry.other_programs.push_back(
        {other.name, other.verdict, other.score, other.strict_score, other.lenient_score});
    entry.strict_score = std::max(entry.strict_score, other.strict_score);
    entry.lenient_score = std::max(entry.lenient_score, other.lenient_score);
  }
  return entry;
}

}  // namespace

// Rivals are first judged for marks alone: explaining a program for another task is slow and no
// use.
Result grade_students(std::vector<Student> students, const GradeAll& grade_all) {
  std::vector<Submission> rivals;
  for (const Student& student : students) {
    if (student.programs.size() == 1) continue;
    rivals.insert(rivals.end(), student.programs.begin(), student.programs.end());
  }
  Result trial = rivals.empty() ? Result{} : grade_all(std::move(rivals), true);

  std::span<SubmissionResult> rest = trial.submissions;
  std::vector<Submission> counted;
  std::vector<std::optional<SubmissionResult>> winners(students.size());
  for (std::size_t i = 0; i < students.size(); ++i) {
    std::vector<Submission>& programs = students[i].programs;
    std::size_t best = 0;
    if (programs.size() > 1) {
      for (std::size_t rival = 1; rival < programs.size(); ++rival) {
        if (merit_of(rest[rival]) > merit_of(rest[best])) best = rival;
      }
      winners[i] = entry_for(rest.first(programs.size()), best);
      rest = rest.subspan(programs.size());
    }
    counted.push_back(std::move(programs[best]));
  }

  Result result = grade_all(std::move(counted), false);
  for (std::size_t i = 0; i < students.size(); ++i) {
    SubmissionResult& entry = result.submissions[i];
    if (std::optional<SubmissionResult>& winner = winners[i]) {
      // The marks stay those that it won with, even if it runs differently a second time.
      winner->findings = std::move(entry.findings);
      entry = std::move(*winner);
    }
    entry.file = std::exchange(entry.name, std::move(students[i].name));
    entry.origin = std::move(students[i].origin);
  }
  return result;
}

}  // namespace mazejudge
