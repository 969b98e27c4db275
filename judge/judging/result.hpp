// The one result, of which every report is a view. Text in it is untrusted, in any encoding.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checkers/message.hpp"
#include "judge/intake/origin.hpp"
#include "judge/judging/finding.hpp"
#include "judge/sandbox/limits.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

struct TestResult {
  std::string name;
  std::string group;
  Verdict verdict = Verdict::kSkip;
  double cpu_ms = 0;
  std::int64_t memory_kib = 0;
  Message message;  ///< One line on what went wrong.
};

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::kSkip;
  int passed = 0;
  int total = 0;
  double points = 0;  ///< On offer.
  double score = 0;   ///< Earned.
};

/// A student's program that was judged and did not count.
struct OtherProgram {
  std::string file;
  Verdict verdict = Verdict::kCE;
  double score = 0;
  double strict_score = 0;
  double lenient_score = 0;
};

struct SubmissionResult {
  std::string name;
  std::string language;
  double time_factor = 1;           ///< Its language's share of the time limit.
  std::string source_digest;        ///< Equal for identical sources; empty where there are none.
  std::vector<SourceFile> sources;  ///< For quoting: not stored in JSON.
  Verdict verdict = Verdict::kCE;
  double score = 0;  ///< One of the next two, by `--lenient`.
  double strict_score = 0;
  double lenient_score = 0;
  Message build_errors;             ///< For CE.
  std::vector<Message> advice;      ///< What to change for an online judge.
  std::vector<GroupResult> groups;  ///< The same groups for every submission, CE included.
  std::vector<TestResult> tests;    ///< The same tests too; SKIP where not run.
  std::vector<Finding> findings;

  // In a class only.
  std::string file;  ///< The main source of the program that counted; empty where there is none.
  std::vector<OtherProgram> other_programs;
  StudentOrigin origin;
};

/// What `stress` did.
struct Hunt {
  std::uint64_t seed = 0;
  std::int64_t mazes = 0;
  double seconds = 0;
  std::vector<std::string> saved;  ///< Files written as regression tests.
};

struct Result {
  std::string problem;
  Limits limits;
  std::string tests_digest;
  bool lenient = false;
  bool fail_fast = false;
  bool show_fix = false;  ///< Otherwise only a teacher's screen shows the edits that findings hold.
  std::vector<SubmissionResult> submissions;
  std::vector<IgnoredFile> ignored;
  std::optional<Hunt> hunt;
  std::optional<RosterCheck> roster;
};

}  // namespace mazejudge
