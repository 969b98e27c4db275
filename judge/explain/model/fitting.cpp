#include "judge/explain/model/fitting.hpp"

#include <algorithm>
#include <bit>
#include <bitset>

#include "judge/explain/mazes/pool.hpp"
#include "judge/explain/mazes/shapes.hpp"

namespace mazejudge {
namespace {

constexpr int kPoolSize = 900;
constexpr int kMostRounds = 5;
constexpr std::size_t kMostRivals = 6;
/// Mazes that a fault must be needed for, and paths that its theory must get exactly right.
constexpr int kLeastSupport = 4;
constexpr int kLeastPaths = 5;

using Evidence = std::vector<const Observation*>;

bool needs_search(const Rules& rules, const Maze& maze) {
  return situation_of(rules, maze) <= Situation::kUnreachable;
}

/// Adds mazes that are `wanted`, and not yet in `chosen`, until `count` have been added.
template <class Wanted>
int add_mazes(std::vector<Maze>& chosen, std::span<const Maze> pool, int count, Wanted wanted) {
  for (auto maze = pool.begin(); maze != pool.end() && count > 0; ++maze) {
    if (!wanted(*maze) || std::ranges::count(chosen, *maze) > 0) continue;
    chosen.push_back(*maze);
    --count;
  }
  return count;
}

std::vector<Maze> plan_survey(const Rules& rules, const ProbeMazes& mazes, int effort) {
  std::vector<Maze> chosen;
  const auto in = [&](Situation situation) {
    return [&, situation](const Maze& maze) { return situation_of(rules, maze) == situation; };
  };
  add_mazes(chosen, mazes.pool, 6 + 6 * effort, in(Situation::kOrdinary));
  add_mazes(chosen, mazes.pool, 3 + 2 * effort, in(Situation::kUnreachable));
  for (const Fault& fault : mazes.faults) {
    if (fault.quirks.has(Quirk::kDetours)) continue;
    int lacking = effort > 1 ? 2 : 1;
    for (const Situation situation : {Situation::kOrdinary, Situation::kUnreachable}) {
      const auto shows = [&](const Maze& maze) {
        return tells_apart(rules, maze, fault.quirks, {}) && in(situation)(maze);
      };
      lacking =
          add_mazes(chosen, mazes.pool, lacking - std::ranges::count_if(chosen, shows), shows);
    }
  }
  return chosen;
}

/// Chooses the way of giving up, and says whether the theory then agrees with all the evidence.
/// What refutes it moves to the front, since it will refute many of the next.
bool complete(const Rules& rules, Theory& theory, Evidence& evidence) {
  const Quirks quirks = theory.quirks();
  std::bitset<4> ways("1111");
  bool has_constant = false;
  int without_path = 0;
  int paths = 0;
  for (auto next = evidence.begin(); next != evidence.end(); ++next) {
    const Observation& seen = **next;
    const Prediction prediction = predict(rules, quirks, seen.maze);
    if (!has_constant) theory.constant = seen.gist;
    has_constant |= !prediction.finds_path && !prediction.uncertain && !prediction.starts_in_wall &&
                    prediction.to_blocked_target == kNoPath;
    without_path += !seen.is_ordinary();
    paths += prediction.finds_path && !prediction.uncertain && seen.printed != Figures{kNoPath};
    for (std::size_t way = 0; way < ways.size(); ++way) {
      theory.giving_up = static_cast<GivingUp>(way);
      ways[way] = ways[way] && theory.agrees(rules, prediction, seen);
    }
    if (ways.any()) continue;
    std::rotate(evidence.begin(), next, next + 1);
    return false;
  }
  theory.giving_up = static_cast<GivingUp>(std::countr_zero(ways.to_ulong()));
  // A theory that only ever says "no path", or "anything", would fit any program broken enough.
  if (paths < kLeastPaths) return false;
  // With no pattern to the answers, only mazes that truly have no path show that it gave up.
  return theory.giving_up != GivingUp::kErratically || without_path >= kLeastSupport;
}

int price_of(const Theory& theory) {
  constexpr int kForGivingUp[] = {0, 1, 1, 3};
  return 2 * static_cast<int>(theory.faults.size()) +
         kForGivingUp[static_cast<int>(theory.giving_up)];
}

/// Those of the least price. A theory has up to two faults, and may be one off besides.
std::vector<Theory> simplest_theories(const Rules& rules, const std::vector<Fault>& faults,
                                      Domain domain, Evidence evidence) {
  std::vector<Theory> best;
  Theory theory{.domain = domain};
  const auto consider = [&](std::initializer_list<const Fault*> chosen) {
    if (!best.empty() && price_of(best.front()) < 2 * std::ssize(chosen)) return;
    theory.faults = chosen;
    if (!complete(rules, theory, evidence)) return;
    if (!best.empty() && price_of(theory) < price_of(best.front())) best.clear();
    if (best.empty() || price_of(theory) == price_of(best.front())) best.push_back(theory);
  };
  consider({});
  if (domain == Domain::kSmall) return best;
  for (const Fault& fault : faults) consider({&fault});
  if (domain != Domain::kAll) return best;
  const auto right = std::ranges::count_if(evidence, &Observation::finds_a_path);
  std::vector<const Fault*> offsets;
  for (const Fault& fault : faults) {
    const bool is_offset = fault.quirks.without({Quirk::kOneTooHigh, Quirk::kOneTooLow}).empty();
    if (is_offset && 8 * right < std::ssize(evidence)) offsets.push_back(&fault);
  }
  for (auto first = faults.begin(); first != faults.end(); ++first) {
    for (auto second = first + 1; second != faults.end(); ++second) {
      consider({&*first, &*second});
      for (const Fault* third : offsets) {
        if (third != &*first && third != &*second) consider({&*first, &*second, third});
      }
    }
  }
  return best;
}

/// Failures first, since they rule out most theories at once.
Evidence within(const Rules& rules, Domain domain, const Observations& all) {
  Evidence evidence;
  for (const Observation& seen : all) {
    // Running out of time among many routes says nothing of what the answer would have been.
    const bool excused =
        seen.is_ordinary() &&
        (domain == Domain::kSmall ? seen.died()
                                  : seen.exhausted() && has_loop(rules.search, seen.maze));
    if (Theory{.domain = domain}.covers(seen.maze) && !excused) evidence.push_back(&seen);
  }
  std::stable_partition(evidence.begin(), evidence.end(), std::mem_fn(&Observation::failed));
  return evidence;
}

/// Whether each of its faults is needed for several mazes.
bool is_supported(const Rules& rules, const Theory& theory, const Evidence& evidence) {
  return std::ranges::all_of(theory.faults, [&](const Fault* fault) {
    const Theory rival = theory.without(fault->id);
    const auto needs_it = [&](const Observation* seen) {
      return !rival.agrees(rules, *seen) && !predict(rules, theory.quirks(), seen->maze).uncertain;
    };
    return std::ranges::count_if(evidence, needs_it) >= kLeastSupport;
  });
}

/// Mazes not seen yet that could refute the first theory, or tell it from the others.
std::vector<Maze> challenges(const Rules& rules, std::span<const Maze> pool, int count,
                             const std::vector<Theory>& theories, const Observations& seen) {
  const Theory& theory = theories.front();
  const Quirks quirks = theory.quirks();
  std::vector<Maze> chosen;
  const auto add = [&](int wanted, auto is_telling) {
    add_mazes(chosen, pool, wanted, [&](const Maze& maze) {
      return theory.covers(maze) && is_telling(maze) && needs_search(rules, maze) &&
             std::ranges::count(seen, maze, &Observation::maze) == 0;
    });
  };
  for (const Theory& rival : std::span(theories).first(std::min(theories.size(), kMostRivals))) {
    if (&rival == &theory) continue;
    add(1, [&](const Maze& maze) { return tells_apart(rules, maze, quirks, rival.quirks()); });
  }
  for (const Fault* fault : theory.faults) {
    if (fault->quirks.has(Quirk::kDetours)) {
      add(count, [&](const Maze& maze) {
        return !has_loop(rules.search, maze) && maze.walls.size() > 16;
      });
      add(2 * count, [&](const Maze& maze) { return has_loop(rules.search, maze); });
    } else {
      // Some on which it acts alone, and some on which the others act too.
      for (const Quirks rival : {quirks, fault->quirks}) {
        add(rival == quirks ? count : kLeastSupport, [&](const Maze& maze) {
          return tells_apart(rules, maze, quirks, quirks.without(fault->quirks)) &&
                 (rival == quirks || tells_apart(rules, maze, quirks, rival));
        });
      }
    }
  }
  return chosen;
}

/// Fits a theory, tries to refute it, and fits again until one stands. Adds what it sees to `seen`.
std::optional<Theory> settle(Prober& prober, const std::vector<Fault>& faults,
                             std::span<const Maze> pool, Domain domain, Observations& seen) {
  const Rules& rules = prober.subject.rules;
  std::optional<Quirks> challenged;
  for (int round = 0; round < kMostRounds && prober.has_budget(); ++round) {
    const Evidence evidence = within(rules, domain, seen);
    const std::vector<Theory> theories = simplest_theories(rules, faults, domain, evidence);
    if (theories.empty()) break;
    const Theory& theory = theories.front();
    if (theory.faults.empty() || theory.quirks() == challenged) {
      if (is_supported(rules, theory, evidence)) return theory;
      // No maze can be chosen to force a detour, so showing a few may take more rounds.
      if (!theory.quirks().has(Quirk::kDetours)) break;
    }
    challenged = theory.quirks();
    const int count = kLeastSupport + effort(prober.subject);
    std::ranges::move(prober.run_all(challenges(rules, pool, count, theories, seen)),
                      std::back_inserter(seen));
  }
  return std::nullopt;
}

/// Whether the failures outside a domain are those of the one mistake that is harmless within it.
bool marks_domain(const Rules& rules, const Theory& theory, const Observations& all) {
  return 2 <= std::ranges::count_if(all, [&](const Observation& seen) {
           if (theory.covers(seen.maze) || theory.agrees(rules, seen)) return false;
           if (theory.domain == Domain::kSquare) {
             return seen.is_ordinary() && std::min(seen.maze.rows, seen.maze.columns) > 1;
           }
           if (seen.crash) return seen.crash->kind == CrashKind::kIndexOutOfRange;
           const Prediction prediction = predict(rules, theory.quirks(), seen.maze);
           // Other faults can make a number too small too.
           const bool is_length =
               theory.faults.empty() && theory.giving_up <= GivingUp::kWithConstant;
           if (!is_length || seen.printed.size() != 1 || seen.printed[0] <= 0) return false;
           return prediction.finds_path ? seen.printed < prediction.figures
                                        : theory.giving_up == GivingUp::kRightly;
         });
}

/// The maze brought into a domain with nothing but walls, which changes no answer.
std::optional<Maze> padded(const Rules& rules, Domain domain, const Maze& maze) {
  if (domain == Domain::kSquare && maze.rows == maze.columns) return maze;
  if (!has_query(rules) || rules.promises.border || !rules.format.has_walls()) return std::nullopt;
  const int side = longer_side(maze);
  return legal_form(
      rules, domain == Domain::kSquare ? set_in_walls(maze, 0, side, side) : walled_in(maze));
}

}  // namespace

ProbeMazes::ProbeMazes(const Rules& rules)
    : faults(possible_faults(rules)), pool(probe_pool(rules, kPoolSize)) {
  for (const int effort : {1, 2, 4}) surveys[effort / 2] = plan_survey(rules, *this, effort);
}

Fit fit_theory(const Subject& subject, const ProbeMazes& mazes, Observations survey) {
  const Rules& rules = subject.rules;
  Prober prober(subject, 0.4);
  Fit fit{.evidence = std::move(survey)};
  fit.surveyed = fit.evidence.size();
  if (!subject.has_oracle) return fit;
  fit.theory = settle(prober, mazes.faults, mazes.pool, Domain::kAll, fit.evidence);
  const auto hangs = [](const Observation& seen) { return seen.is_ordinary() && seen.exhausted(); };
  for (const Domain domain : {Domain::kSquare, Domain::kWalledIn}) {
    if (fit.theory || std::ranges::any_of(fit.evidence, hangs)) break;
    // The very mazes that it fails must come right, and then others too.
    std::vector<Maze> pool;
    for (const Observation* seen : within(rules, Domain::kAll, fit.evidence)) {
      if (auto maze = padded(rules, domain, seen->maze)) pool.push_back(std::move(*maze));
    }
    const std::size_t first = std::min<std::size_t>(pool.size(), 8 + 4 * effort(subject));
    std::ranges::move(prober.run_all(std::span(pool).first(first)),
                      std::back_inserter(fit.evidence));
    for (const Maze& maze : std::span(mazes.pool).first(mazes.pool.size() / 4)) {
      if (auto inside = padded(rules, domain, maze)) pool.push_back(std::move(*inside));
    }
    fit.theory = settle(prober, mazes.faults, pool, domain, fit.evidence);
    if (fit.theory && !marks_domain(rules, *fit.theory, fit.evidence)) fit.theory.reset();
  }
  if (!fit.theory) fit.theory = settle(prober, mazes.faults, {}, Domain::kSmall, fit.evidence);
  return fit;
}

}  // namespace mazejudge
