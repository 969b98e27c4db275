// Goes through the failures that the model has not explained, the smallest first.
#include <algorithm>
#include <utility>

#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/validator.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

/// Beyond this a failure may be one of size, and running out of time one of speed.
constexpr std::size_t kSmallCells = 2500;
constexpr int kCheapSide = 300;

/// What a shrunk maze must have in common with the failure that it came from.
auto symptom_of(const Observation& seen) {
  return std::tuple(seen.situation, seen.died(), seen.exhausted(), seen.gist.empty(),
                    seen.printed.size() == seen.right.size(), seen.printed == Figures{kNoPath},
                    seen.printed == seen.right, seen.printed > seen.right,
                    seen.crash ? seen.crash->kind : CrashKind::kOther);
}

std::optional<Finding> shrink_and_name(const Subject& subject, const Explained& explained,
                                       const Observation& failure) {
  const Signature signature{
      [&](const Maze& maze) {
        return subject.can_write(maze) && situation_of(subject.rules, maze) == failure.situation &&
               !explained.covers(maze);
      },
      [&](const Observation& seen) {
        return symptom_of(seen) == symptom_of(failure) && explained.is_new(seen);
      }};
  const Shrunk shrunk = shrink(subject, signature, failure);
  if (const auto confirmed = confirm(subject, shrunk)) {
    return name_by_symptom(subject, explained, shrunk.seen, *confirmed);
  }
  // The shrunk maze may outlast only the short limit.
  const auto whole = shrunk.seen.maze == failure.maze
                         ? std::nullopt
                         : confirm(subject, failure, Witness::Size::kReduced);
  return whole ? std::optional(name_by_symptom(subject, explained, failure, *whole)) : std::nullopt;
}

std::optional<Finding> name_threshold(const Subject& subject, const Explained& explained,
                                      const Threshold& threshold) {
  if (longer_side(threshold.failing.maze) <= kSideInAnyArray) {
    return shrink_and_name(subject, explained, threshold.failing);
  }
  std::optional<Failure> failure = confirm(subject, threshold.failing, Witness::Size::kReduced);
  if (!failure) return std::nullopt;
  failure->witness.origin = threshold.family;
  Finding finding = name_by_symptom(subject, explained, threshold.failing, *failure);
  // A fault of logic may spoil a small maze of one family by chance.
  const bool is_unnamed =
      finding.id == "unknown" || finding.id == "crash" || finding.id == "never-ends";
  if (is_unnamed && threshold.failing.maze.walls.size() <= 150) {
    std::optional<Finding> shrunk = shrink_and_name(subject, explained, threshold.failing);
    if (shrunk && longer_side(shrunk->witness.mazes.front()) < longer_side(threshold.failing.maze))
      return shrunk;
  }
  if (finding.id != "uninitialised-value") finding.title = {threshold.title};
  finding.details.insert(finding.details.begin(), threshold.details.begin(),
                         threshold.details.end());
  return finding;
}

/// For a test whose cases all come right alone: the fewest and smallest that fail together.
std::optional<Finding> find_state_left_over(const Subject& subject, const ProbeMazes& probes,
                                            Mazes cases) {
  const auto fails = [&](const Mazes& mazes) {
    std::size_t cells = 0;
    for (const Maze& maze : mazes) cells += maze.walls.size();
    return broken_input(subject.rules, mazes).empty() &&
           respond(subject, mazes, Variant::kAsJudged, short_limit(subject, cells)).failed();
  };
  std::vector<Maze> tiny(probes.pool.begin(),
                         probes.pool.begin() + std::min<std::size_t>(200, probes.pool.size()));
  std::erase_if(tiny, [&](const Maze& maze) {
    return situation_of(subject.rules, maze) != Situation::kOrdinary;
  });
  std::ranges::stable_sort(tiny, {}, [](const Maze& maze) { return maze.walls.size(); });
  std::vector<Mazes> candidates;
  const std::size_t count = std::max(2, subject.rules.promises.min_cases);
  for (std::size_t index = 1; index < tiny.size(); index += 1 + index / (4 * effort(subject))) {
    candidates.emplace_back(count, tiny[index]);
    candidates.emplace_back(count, tiny[index - 1]).front() = tiny[index];
  }
  candidates.push_back(std::move(cases));
  const auto passes_alone = [&](const Maze& maze) { return !observe(subject, maze).failed(); };
  const auto found = std::ranges::find_if(candidates, [&](const Mazes& mazes) {
    return fails(mazes) && std::ranges::all_of(mazes, passes_alone);
  });
  if (found == candidates.end()) return std::nullopt;
  Failure failure = examine(subject, write_input(subject.rules, *found), *found,
                            respond(subject, *found, Variant::kAsJudged, 0));
  failure.witness.size = Witness::Size::kReduced;
  if (!failure.response.failed()) return std::nullopt;
  return make_finding(subject, say("state-left-over.title"), failure);
}

class Leftovers {
 public:
  Leftovers(const Subject& subject, const ProbeMazes& probes, Explained explained)
      : subject_(subject),
        probes_(probes),
        explained_(std::move(explained)),
        prober_(subject, 0.4) {}

  Findings run(Observations evidence) {
    std::ranges::stable_sort(evidence, {}, [](const Observation& seen) {
      return std::pair(seen.situation, seen.maze.walls.size());
    });
    for (const Observation& seen : evidence) {
      if (is_stumped_ || !explained_.is_new(seen) || explained_.covers(seen.maze)) continue;
      // It may be a small array, for which a family gives the better witness.
      if (longer_side(seen.maze) > kSideInAnyArray && seen.is_ordinary() && grow(kCheapSide))
        continue;
      add(shrink_and_name(subject_, explained_, seen));
      // An edge case says nothing of the failures on ordinary mazes.
      is_stumped_ = seen.is_ordinary();
      explained_.situations.insert({Situation::kUnreachable, Situation::kWallTarget});
    }
    // Known faults spoil most tests, and so would hide a fault of size among them.
    const bool has_faults =
        explained_.theory && (!explained_.theory->faults.empty() || explained_.wrong_paths ||
                              explained_.theory->domain != Domain::kAll);
    if (!is_stumped_ && (has_faults || subject_.rewrite)) grow(1 << 30);

    std::vector<const JudgedTest*> failed;
    for (const JudgedTest& test : subject_.tests) {
      if (test.failed()) failed.push_back(&test);
    }
    const JudgedTest* const first = failed.front();
    std::ranges::stable_sort(failed, {},
                             [](const JudgedTest* test) { return test->test.input.size(); });
    for (const JudgedTest* test : failed) {
      const bool is_dear = test->test.input.size() > std::size_t{2} * kCheapSide * kCheapSide;
      if (!is_stumped_ && (!has_faults || !is_dear || test->exhausted())) look_at(*test);
    }
    // The report leads with the first failure, so a lead of another kind must not stand for it.
    const auto is_like_first = [&](const Finding& finding) {
      return (finding.witness.verdict == Verdict::kWA) == (first->verdict == Verdict::kWA);
    };
    if (is_stumped_ && std::ranges::none_of(findings_, is_like_first)) look_at(*first);
    return std::move(findings_);
  }

 private:
  /// One failure without a name is a lead. More of them, or any beside it, are mostly its echoes.
  void add(std::optional<Finding> finding) {
    is_stumped_ = true;
    if (finding) findings_.insert(findings_.begin(), std::move(*finding));
  }

  void add(const Threshold& threshold) {
    std::optional<Finding> finding = name_threshold(subject_, explained_, threshold);
    const bool is_threshold = finding && finding->title.front() == threshold.title;
    add(std::move(finding));
    // Smaller mazes can still show another fault.
    is_stumped_ = !is_threshold || findings_.front().id == "unknown";
    explained_.from_side = threshold.side;
    explained_.from_distance = threshold.distance;
  }

  /// Seeks a threshold, at sizes no larger than some test that was not passed.
  bool grow(int most_side, bool with_trees = false) {
    if ((std::exchange(has_grown_, true) && !with_trees) ||
        (!explained_.theory && subject_.has_oracle))
      return false;
    int side = 0;
    for (const JudgedTest& test : subject_.tests) {
      if (logic_is_right(test.verdict) ||
          test.test.input.size() < static_cast<std::size_t>(side) * side)
        continue;
      for (const Maze& maze : read_input(subject_.rules, test.test.input))
        side = std::max(side, longer_side(maze));
    }
    const std::optional<Threshold> threshold =
        find_threshold(subject_, explained_, std::min(side, most_side), with_trees);
    if (threshold) add(*threshold);
    return threshold.has_value();
  }

  void look_at(const JudgedTest& test) {
    Mazes cases = read_input(subject_.rules, test.test.input);
    const auto is_known = [&](const Maze& maze) {
      return explained_.covers(maze) || !subject_.can_write(maze) ||
             !broken_promise(subject_.rules, maze).empty();
    };
    // A search that takes detours must be written anew, so its running out is no further fault.
    const bool wanders = explained_.theory && explained_.theory->quirks().has(Quirk::kDetours);
    const bool is_echo = test.exhausted() && (explained_.deaths || has_exhaustion_ || wanders);
    if (is_echo || std::ranges::any_of(cases, is_known)) return;
    if (test.exhausted() && test.test.input.size() > 2 * kSmallCells)
      return look_at_exhaustion(test, std::move(cases));
    bool fails_alone = false;
    for (const Maze& maze : cases) {
      const std::optional<Observation> seen = prober_.run(maze);
      fails_alone |= !seen || seen->failed();
      if (!seen || !explained_.is_new(*seen)) continue;
      const bool may_be_size = longer_side(maze) > kSideInAnyArray && seen->is_ordinary();
      if (may_be_size && grow(longer_side(maze), maze.walls.size() > kSmallCells)) return;
      add(shrink_and_name(subject_, explained_, *seen));
      if (!findings_.empty() && findings_.front().witness.mazes.front() == maze) {
        findings_.front().witness.origin = say("family.test", test.test.name);
      }
      return;
    }
    if (cases.size() > 1 && !fails_alone) {
      if (auto finding = find_state_left_over(subject_, probes_, std::move(cases)))
        add(std::move(finding));
    }
  }

  /// The test has already used its whole limit, so it is its own witness.
  void look_at_exhaustion(const JudgedTest& test, Mazes cases) {
    if (subject_.rewrite) return;
    Failure failure = examine(subject_, test.test.input, std::move(cases),
                              {.verdict = test.verdict, .expected = std::string(test.test.answer)});
    failure.witness.origin = say("family.test", test.test.name);
    has_exhaustion_ = true;
    // Memory that is used out of bounds can make a program do anything.
    if (failure.crash && failure.crash->kind != CrashKind::kStackOverflow) {
      if (!grow(1 << 30)) add(name_by_symptom(subject_, failure));
    } else {
      findings_.push_back(explain_exhaustion(subject_, failure));
    }
  }

  const Subject& subject_;
  const ProbeMazes& probes_;
  Explained explained_;
  Prober prober_;
  Findings findings_;
  bool is_stumped_ = false;
  bool has_grown_ = false;
  bool has_exhaustion_ = false;
};

}  // namespace

bool Explained::covers(const Maze& maze) const {
  const bool outside = theory && theory->domain != Domain::kSmall && !theory->covers(maze);
  return outside || longer_side(maze) >= from_side ||
         situations.contains(situation_of(rules, maze)) ||
         (std::ssize(maze.walls) > from_distance &&
          std::ranges::max(distance_labels(rules.search, maze)) >= from_distance);
}

bool Explained::is_new(const Observation& seen) const {
  if (!seen.failed() || (deaths && (seen.died() || (seen.maze.walls.size() > 36 &&
                                                    has_loop(rules.search, seen.maze)))))
    return false;
  if (seen.printed == seen.right && !seen.died() && rules.search.task == Task::kPath) {
    return !wrong_paths && (!theory || theory->faults.empty());
  }
  if (!theory) return true;
  const Prediction prediction = predict(rules, theory->quirks(), seen.maze);
  const bool is_right_search =
      theory->faults.empty() && (prediction.uncertain || seen.situation == Situation::kWallTarget);
  return is_right_search || !theory->agrees(rules, prediction, seen);
}

Findings explain_the_rest(const Subject& subject, const ProbeMazes& mazes, Explained explained,
                          Observations evidence) {
  return Leftovers(subject, mazes, std::move(explained)).run(std::move(evidence));
}

}  // namespace mazejudge
