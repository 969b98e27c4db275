// What the reports work out from a result.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "judge/judging/result.hpp"

namespace mazejudge {

struct Usage {
  double cpu_ms = 0;
  std::int64_t memory_kib = 0;
};

/// The most time and the most memory that any test took.
Usage worst_usage(const SubmissionResult& submission);

/// Whether a test ran and its logic failed. A build error is no test's failure.
bool failed(const TestResult& test);

/// The first test that `failed`; null where there is none.
const TestResult* first_failure(const SubmissionResult& submission);

/// "17 not run", for a group's skipped tests; empty where there are none.
std::string describe_skipped(std::span<const TestResult> tests, const GroupResult& group);

/// Printable: "WA on edge/wall-target: expected -1, found 1".
std::string describe_failure(const TestResult& test);

/// The first error that the compiler names, or the findings' ids, or the advice, or the first
/// failure: what went wrong, in one printable line.
std::string note_on(const SubmissionResult& submission);

/// Printable: "old.c (WA 20), sum.c (PE 0, 100 with --lenient)"; empty where there are none.
std::string describe_other_programs(const SubmissionResult& submission);

/// Printable: "maze.c counts. Also judged: old.c (WA 20)."; empty for a lone program.
std::string describe_choice(const SubmissionResult& submission);

/// The layouts that the students were found by, each once. Empty outside a class.
std::vector<std::string> layouts_of(const Result& result);

/// "Read as a Moodle download (--layout moodle)."
std::string describe_layouts(const Result& result);

/// Something that students have in common.
struct Tally {
  std::string name;
  std::vector<std::size_t> students;  ///< Places in `Result::submissions`, rising.
  std::string title;                  ///< For a mistake: a printable sentence.
};

/// The class as a whole. Lists start with the most students.
struct ClassSummary {
  double mean = 0;
  double alternative_mean = 0;  ///< Of `alternative_score`.
  double median = 0;
  bool has_site_facts = false;
  bool scores_differ = false;   ///< `--lenient` changes somebody's score.
  std::vector<Tally> verdicts;  ///< In the order of Verdict.
  std::vector<Tally> mistakes;  ///< By a finding's id; a habit that costs marks is named "PE".
  std::vector<Tally> failed_tests;
  std::vector<Tally> identical;    ///< Two or more students with one source: "identical #1".
  std::vector<int> identical_set;  ///< For each student, a place in `identical` from 1; or 0.
};

/// The result must hold a submission.
ClassSummary summarise(const Result& result);

/// The site's id, unless the name shows it, and "late": printable, and empty where neither holds.
std::string site_facts(const SubmissionResult& submission);

/// Printable: "Doe, Jane (12)".
std::string describe_person(const RosterCheck::Person& person);

/// The other of the two scores: with `--lenient` if the class was graded without, and the reverse.
double alternative_score(const Result& result, const SubmissionResult& submission);

}  // namespace mazejudge
