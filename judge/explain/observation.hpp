// Runs a program on mazes of our choosing, and reduces what it does to what can be compared.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/explain/mazes/traits.hpp"
#include "judge/explain/subject.hpp"

namespace mazejudge {

/// An answer in any format: the distance in moves or kNoPath, 0 for a bare yes, or a matrix.
/// Empty where the text is no answer.
using Figures = std::vector<int>;

struct Observation : Response {
  Maze maze;
  Situation situation = Situation::kOrdinary;
  Figures right;
  Figures printed;   ///< Empty too where the program died.
  std::string gist;  ///< The answer's first line: equal for two runs that respond alike.

  bool is_ordinary() const { return situation == Situation::kOrdinary; }
  bool finds_a_path() const { return is_ordinary() && !failed(); }
  bool responds_like(const Observation& other) const {
    return gist == other.gist && printed == other.printed;
  }
};

using Observations = std::vector<Observation>;

/// A time limit that suits so many cells, before the language's factor.
double short_limit(const Subject& subject, std::size_t cells);

/// One run on an input of these cases. The last two arguments are as in `Request`.
Response respond(const Subject& subject, const Mazes& mazes, Variant variant, double cpu_seconds);

/// One run on one maze, under its short limit. It is the input's only case, be that legal or not.
Observation observe(const Subject& subject, const Maze& maze, Variant variant = Variant::kAsJudged);

/// From 1, for programs that are slow to start, to 4: how many runs can be afforded.
int effort(const Subject& subject);

/// Runs mazes for one step of the explanation, until its part of the budget is spent. Costs are
/// reckoned from the language and the maze, not the clock, so any machine makes the same runs.
class Prober {
 public:
  /// `share` is of the budget in `Pace`.
  Prober(const Subject& subject, double share)
      : subject(subject), left_ms_(share * subject.pace.budget_ms) {}

  bool has_budget() const { return left_ms_ > 0; }

  std::optional<Observation> run(const Maze& maze);

  /// In parallel. After a few timeouts in one situation, its other mazes are left out.
  Observations run_all(std::span<const Maze> mazes);

  const Subject& subject;

 private:
  void charge(const Observation& seen);

  double left_ms_;
};

}  // namespace mazejudge
