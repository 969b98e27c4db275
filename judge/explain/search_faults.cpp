// Finds a witness for each fault of a theory.
#include <algorithm>

#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/mazes/tiny_mazes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

std::optional<Shrunk> shrink_least(const Subject& subject, const Signature& signature,
                                   const Observations& evidence) {
  const Observation* least = nullptr;
  for (const Observation& seen : evidence) {
    if (least != nullptr && least->maze.walls.size() <= seen.maze.walls.size()) continue;
    if (seen.failed() && signature.may_show(seen.maze) && signature.shows(seen)) least = &seen;
  }
  return least == nullptr ? std::nullopt : std::optional(shrink(subject, signature, *least));
}

/// Prefers a maze with a path, on which the fault cannot be taken for a missed edge case.
std::optional<Failure> witness_of(const Subject& subject, const Signature& signature,
                                  const Observations& evidence) {
  const auto up_to = [&](Situation last) {
    const auto may_show = [&, last](const Maze& maze) {
      return signature.may_show(maze) && situation_of(subject.rules, maze) <= last;
    };
    return shrink_least(subject, {may_show, signature.shows}, evidence);
  };
  const auto cells = [&](const Shrunk& shrunk) {
    return interior(subject.rules, shrunk.seen.maze).walls.size();
  };
  std::optional<Shrunk> best = up_to(Situation::kOrdinary);
  if (!best || cells(*best) > TinyMazes::kMostCells) {
    std::optional<Shrunk> any = up_to(Situation::kUnreachable);
    if (any && (!best || cells(*any) < cells(*best))) best = std::move(any);
  }
  return best ? confirm(subject, *best) : std::nullopt;
}

/// The fault must be needed for the failure, and be enough for one were the others mended.
Signature signature_of(const Rules& rules, const Theory& theory, std::string_view id) {
  const Theory rival = theory.without(id);
  const Quirks own = theory.quirks().without(rival.quirks());
  const auto may_show = [&rules, theory, rival, own](const Maze& maze) {
    if (!theory.covers(maze)) return false;
    if (own.has(Quirk::kDetours)) return has_loop(rules.search, maze);
    return tells_apart(rules, maze, own, {}) &&
           tells_apart(rules, maze, theory.quirks(), rival.quirks());
  };
  return {may_show, [&rules, theory, rival](const Observation& seen) {
            return theory.agrees(rules, seen) && !rival.agrees(rules, seen);
          }};
}

}  // namespace

Findings find_search_faults(const Subject& subject, const Fit& fit) {
  Findings findings;
  if (!fit.theory) return findings;
  const Theory& theory = *fit.theory;
  const Rules& rules = subject.rules;
  std::set<std::string_view> ids;
  for (const Fault* fault : theory.faults) {
    if (!ids.insert(fault->id).second) continue;
    const auto failure = witness_of(subject, signature_of(rules, theory, fault->id), fit.evidence);
    if (!failure) continue;
    Finding& finding = findings.emplace_back(make_finding(subject, fault->title, *failure));
    for (const Fault* other : theory.faults) {
      if (other != fault && other->id == finding.id) finding.title.push_back(other->title);
    }
  }
  if (theory.domain == Domain::kSquare || theory.domain == Domain::kWalledIn) {
    const Signature outside{[&](const Maze& maze) { return !theory.covers(maze); },
                            [&](const Observation& seen) { return !theory.agrees(rules, seen); }};
    const bool square = theory.domain == Domain::kSquare;
    if (const auto failure = witness_of(subject, outside, fit.evidence)) {
      findings.push_back(make_finding(
          subject, say(square ? "rows-columns-swapped.not-square" : "leaves-the-grid.edge"),
          *failure));
    }
  }
  return findings;
}

}  // namespace mazejudge
