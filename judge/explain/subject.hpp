// All that the explainer knows of a program: above all, what it does with an input.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/maze.hpp"
#include "checkers/message.hpp"
#include "checkers/rules.hpp"
#include "judge/compile/diagnostics.hpp"
#include "judge/compile/language.hpp"
#include "judge/edits/mend.hpp"
#include "judge/support/workers.hpp"

namespace mazejudge {

/// A checked build reports bad uses of memory. It fills fresh memory with a pattern, or with zeros.
enum class Variant { kAsJudged, kChecked, kCheckedWithZeros };

struct Request {
  std::string_view input;    ///< In the problem's format. The output is checked against its answer.
  std::string_view written;  ///< What the program is given: the same, or written another way.
  Variant variant = Variant::kAsJudged;
  /// Before the language's factor. With 0, the problem's limit, and a timeout counts as a verdict.
  double cpu_seconds = 0;
};

struct Response {
  /// A program that ends with no crash is judged by its output here, whatever its exit status.
  Verdict verdict = Verdict::kSkip;
  Message message;  ///< The judge's line on what went wrong.
  std::string expected;
  std::string output;
  std::optional<std::string> unwrapped;  ///< The output without its prompts and labels.
  int exit_status = 0;
  std::optional<Crash> crash;
  bool asleep = false;  ///< It ran out of wall time, and not of CPU time.
  double cpu_ms = 0;
  std::int64_t error_bytes = 0;

  bool failed() const { return !logic_is_right(verdict); }
  /// Crashed, or was stopped at a limit.
  bool died() const { return failed() && verdict != Verdict::kWA; }
  bool exhausted() const { return is_exhaustion(verdict); }
  std::string_view answer() const { return unwrapped ? *unwrapped : output; }
};

struct JudgedTest {
  TestCase test;
  Verdict verdict = Verdict::kSkip;
  Message message;

  bool failed() const { return is_failure(verdict); }
  bool exhausted() const { return is_exhaustion(verdict); }
};

struct Subject;

/// The program after an edit that mends it.
struct Edited {
  Mend mend;
  std::shared_ptr<const Subject> subject;
};

struct Subject {
  const Rules& rules;
  Workers& workers;
  /// Safe for several threads at once.
  std::function<Response(const Request&)> run;
  std::vector<JudgedTest> tests;  ///< In the order of judging.
  Pace pace{};
  double limit_seconds = 1;  ///< The problem's, and then the language's multiple of it.
  double time_factor = 1;
  bool has_oracle = true;  ///< Otherwise a teacher's program gives the answers, by its own rules.
  std::string_view fast_input{};  ///< The language's names, for hints.
  std::string_view error_stream{};

  // Further sources of evidence. Each may be absent.
  std::function<std::vector<Warning>()> warnings{};  ///< Present with a checked build.
  std::function<std::optional<Edited>(const Probes&)> find_edit{};
  std::function<std::optional<Maze>(const std::string& family, int side)> generate{};
  /// Called before any edit is sought, which takes longer and may change the finding.
  std::function<void(const Finding&)> on_first_finding{};
  /// How mazes are written for a program that misreads the problem's own format.
  std::function<std::string(const Mazes&)> rewrite{};
  bool squares_only = false;  ///< That way of writing has one size.

  bool can_write(const Maze& maze) const { return !squares_only || maze.rows == maze.columns; }
  bool has_checked_build() const { return warnings != nullptr; }
};

}  // namespace mazejudge
