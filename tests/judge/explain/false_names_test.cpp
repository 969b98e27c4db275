// The rate of false names, over learners with one mistake or two, known to the model or not.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "checkers/validator.hpp"
#include "judge/report/finding_text.hpp"
#include "judge/report/words.hpp"
#include "tests/judge/explain/learner.hpp"

namespace mazejudge {
namespace {

using Entry = Learner::Entry;

struct Mistake {
  std::string part;  ///< Two mistakes in one part of the program do not combine.
  std::string id;    ///< Empty where the model has no name for it.
  std::function<void(Learner&)> make;
  std::set<std::string> also_true{};
};

Mistake in_ends(const char* id, void (*change)(Entry&, Entry&, int, int)) {
  return {"ends", id, [=](Learner& learner) { learner.after_reading = change; }};
}

Mistake in_answer(const char* id, int (*answer)(int, int, Entry)) {
  return {"answer", id, [=](Learner& learner) { learner.answer = answer; }};
}

Mistake in_giving_up(std::string (*print)(Entry)) {
  return {"no path", "unreachable-not-reported",
          [=](Learner& learner) { learner.no_path = print; }};
}

std::vector<Mistake> mistakes() {
  // clang-format off
  std::vector<Mistake> all = {
      {"moves", "diagonal-moves", [](Learner& l) { l.moves.insert(l.moves.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}); }},
      {"moves", "diagonal-moves", [](Learner& l) { std::ranges::replace(l.moves, Cell{-1, 0}, Cell{-1, -1}); }, {"missing-direction"}},
      {"bounds", "leaves-the-grid", [](Learner& l) { l.top = -1; }},
      {"bounds", "leaves-the-grid", [](Learner& l) { l.right = 1; }},
      {"bounds", "leaves-the-grid", [](Learner& l) { l.bottom = l.right = 1; }},
      {"bounds", "bounds-too-tight", [](Learner& l) { l.left = 1; }},
      {"bounds", "bounds-too-tight", [](Learner& l) { l.bottom = l.right = -1; }},
      {"walls", "walks-through-walls", [](Learner& l) { l.ignores_walls = true; }, {"wall-target"}},
      {"walls", "misreads-input", [](Learner& l) { l.open = 1; }},
      {"walls", "wall-target", [](Learner& l) { l.tests_before_walls = true; }},
      {"order", "not-shortest", [](Learner& l) { l.has_stack = true; }},
      {"test", "start-is-target", [](Learner& l) { l.tests_neighbours_only = true; }},
      {"test", "wrong-cell-reported", [](Learner& l) { l.is_target = [](Entry a, Entry b) { return a.x == b.x || a.y == b.y; }; }},
      {"test", "rows-columns-swapped", [](Learner& l) { l.is_target = [](Entry a, Entry b) { return a.x == b.x && a.y == b.x; }; }},
      {"answer", "counts-cells", [](Learner& l) { l.first_steps = 1; }},
      in_answer("one-too-low", [](int steps, int, Entry) { return std::max(0, steps - 1); }),
      in_answer("counts-visited", [](int, int taken, Entry) { return taken; }),
      in_ends("ignores-start", [](Entry& s, Entry&, int, int) { s.x = s.y = 1; }),
      in_ends("ignores-target", [](Entry&, Entry& t, int n, int m) { t = {n, m}; }),
      in_ends("rows-columns-swapped", [](Entry&, Entry& t, int, int) { std::swap(t.x, t.y); }),
      in_ends("query-off-by-one", [](Entry& s, Entry& t, int, int) { ++s.x, ++s.y, ++t.x, ++t.y; }),
      in_giving_up([](Entry) -> std::string { return "0"; }),
      in_giving_up([](Entry) -> std::string { return "99999"; }),
      in_giving_up([](Entry last) { return std::to_string(last.steps); }),

      in_answer("", [](int steps, int, Entry) { return 2 * steps; }),
      in_answer("", [](int steps, int, Entry) { return steps == 5 ? 7 : steps; }),
      in_answer("", [](int steps, int, Entry) { return std::min(steps, 4); }),
      in_answer("", [](int steps, int taken, Entry) { return steps + (taken % 5 == 4); }),
      in_answer("", [](int, int, Entry last) { return last.steps; }),
      in_answer("", [](int steps, int, Entry) { return steps > 6 ? -1 : steps; }),
      in_answer("", [](int steps, int, Entry) { return steps + 2; }),
      in_ends("", [](Entry& s, Entry&, int, int) { s.x = 1; }),
      in_ends("", [](Entry&, Entry& t, int, int m) { t.y = std::min(m, t.y + 1); }),
      {"moves", "", [](Learner& l) { l.moves.push_back({0, 2}); }},
      {"moves", "", [](Learner& l) { l.breaks_at_bounds = true; }},
      {"moves", "", [](Learner& l) { l.breaks_at_walls = true; }},
      {"marks", "", [](Learner& l) { l.key = [](int x, int y) { return x + y; }; }},
      {"marks", "", [](Learner& l) { l.key = [](int x, int y) { return x * y; }; }},
  };
  // clang-format on
  for (const Cell move : kSteps) {
    all.push_back({"moves", "missing-direction", [=](Learner& l) { std::erase(l.moves, move); }});
  }
  return all;
}

Rules small_rules() { return {.promises = {.max_rows = 12, .max_columns = 12}}; }

Learner shuffled(std::minstd_rand& dice) {
  Learner learner;
  std::rotate(learner.moves.begin(), learner.moves.begin() + dice() % 4, learner.moves.end());
  std::swap(learner.moves[0], learner.moves[dice() % 4]);
  return learner;
}

TEST(Names, EachKnownMistakeGetsItsOwnAndAWitnessThatFails) {
  Bench bench(small_rules());
  for (int number = 0; const Mistake& mistake : mistakes()) {
    Learner learner;
    mistake.make(learner);
    std::set<std::string> ids;
    for (const Finding& finding : bench.findings(Bench::printing(learner))) {
      const std::string input(finding.witness.input.view());
      SCOPED_TRACE(title_of(finding) + words(finding.hint) + details_of(finding) + input);
      EXPECT_NO_THROW(validate_strictly(bench.rules, input));
      EXPECT_EQ(finding.witness.got, learner(input) + "\n");
      EXPECT_NE(finding.witness.got, finding.witness.expected);
      if (!mistake.also_true.contains(finding.id)) ids.insert(finding.id);
    }
    EXPECT_EQ(ids, std::set{mistake.id.empty() ? "unknown" : mistake.id}) << "mistake " << number;
    ++number;
  }
}

TEST(Names, AreSeldomFalseOverThousandsOfVariants) {
  Bench bench(small_rules());
  const std::vector<Mistake> all = mistakes();
  std::minstd_rand dice(1);
  int variants = 0;
  int with_false_name = 0;
  int known = 0;
  int named = 0;
  std::string examples;
  for (const Mistake& first : all) {
    for (const Mistake& second : all) {
      for (int copy = 0; copy < (&first == &second ? 14 : first.part != second.part); ++copy) {
        Learner learner = shuffled(dice);
        first.make(learner);
        if (&first != &second) second.make(learner);
        std::set<std::string> ids = bench.ids(Bench::printing(learner));
        ++variants;
        known += !first.id.empty() && !second.id.empty();
        named += !first.id.empty() && !second.id.empty() &&
                 (ids.contains(first.id) || ids.contains(second.id));
        std::erase_if(ids, [&](const std::string& id) {
          return id == "unknown" || id == first.id || id == second.id ||
                 first.also_true.contains(id) || second.also_true.contains(id);
        });
        with_false_name += !ids.empty();
        if (!ids.empty())
          examples += std::to_string(&first - all.data()) + "+" +
                      std::to_string(&second - all.data()) + ": " + *ids.begin() + "\n";
      }
    }
  }
  std::cout << with_false_name << " of " << variants << " variants got a false name; " << named
            << " of " << known << " with known mistakes got a true one\n";
  EXPECT_GT(variants, 2000);
  EXPECT_LE(with_false_name, variants / 100) << examples;
  EXPECT_GE(named, known * 3 / 4);
}

}  // namespace
}  // namespace mazejudge
