// The steps of an explanation. Each takes what is known, runs the program, and returns what it
// found.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "judge/explain/evidence.hpp"
#include "judge/explain/model/fitting.hpp"

namespace mazejudge {

using Findings = std::vector<Finding>;

/// The failures that the findings so far explain.
struct Explained {
  const Rules& rules;
  std::optional<Theory> theory;
  std::set<Situation> situations{};
  bool wrong_paths = false;  ///< Right lengths with wrong paths.
  bool deaths =
      false;  ///< A search that tries every route fails in many ways, where there are many.
  /// Mazes from this side on, or with a distance from this on.
  int from_side = 1 << 30;
  int from_distance = 1 << 30;

  /// Whether any failure on this maze would be put down to a known fault.
  bool covers(const Maze& maze) const;
  /// Whether the program failed in a way that is new.
  bool is_new(const Observation& seen) const;
};

/// Another way to write the input, in which the program does better.
struct Misreading {
  Finding finding;
  Subject subject;  ///< The program, given all its input that way.
  Observations survey;
  bool moves_ends = false;
};

std::optional<Misreading> find_misreading(const Subject& subject, const ProbeMazes& mazes,
                                          const Fit& fit);

/// One finding for each id in the theory, and one for its domain.
Findings find_search_faults(const Subject& subject, const Fit& fit);

/// For right lengths with wrong paths.
std::optional<Finding> find_path_fault(const Subject& subject, const Fit& fit);

/// No path, the start as the target, and a wall as the target.
std::vector<std::pair<Situation, Finding>> find_edge_faults(const Subject& subject,
                                                            const ProbeMazes& mazes,
                                                            const Explained& explained);

std::optional<Finding> find_exponential_search(const Subject& subject, const Explained& explained);

/// For a test that ran out of time, memory or output only because it is large.
Finding explain_exhaustion(const Subject& subject, const Failure& failure);

/// The size or distance from which a program that is understood on tiny mazes fails.
struct Threshold {
  Observation failing;
  Message title;
  std::vector<Message> details;
  Message family;
  int side = 1 << 30;  ///< One of these two, as in `Explained`.
  int distance = 1 << 30;
};

/// Grows some kinds of maze up to `most_side`, and last the trees that fill a queue.
std::optional<Threshold> find_threshold(const Subject& subject, const Explained& explained,
                                        int most_side, bool with_trees);

/// Names what no theory explains, by what it looks like and by what the checked build says.
Finding name_by_symptom(const Subject& subject, const Explained& explained, const Observation& seen,
                        const Failure& failure);

/// The same for a failure that is no single maze.
Finding name_by_symptom(const Subject& subject, const Failure& failure);

/// Explains the failures that are left, the first failing test among them.
Findings explain_the_rest(const Subject& subject, const ProbeMazes& mazes, Explained explained,
                          Observations evidence);

/// Seeks an edit that mends the program, and gives the findings its line and its verdict on them.
/// `explain_again` is for what the edited program still gets wrong.
Findings with_edits(const Subject& subject, Findings findings,
                    const std::function<Findings(const Subject&)>& explain_again);

}  // namespace mazejudge
