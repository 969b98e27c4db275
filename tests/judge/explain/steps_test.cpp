// Each kind of evidence, with a function for a program.
#include <gtest/gtest.h>

#include <algorithm>

#include "judge/report/finding_text.hpp"
#include "judge/report/words.hpp"
#include "tests/judge/explain/learner.hpp"

namespace mazejudge {
namespace {

using Ids = std::set<std::string>;
using Solver = std::function<Answer(const Maze&)>;

Rules up_to(int side, Rules rules = {}) {
  rules.promises.max_rows = rules.promises.max_columns = side;
  return rules;
}

/// Reads and prints rightly, and leaves the search to `solver`.
Bench::Program solving(const Rules& rules, const Solver& solver) {
  return [=](std::string_view input) {
    try {
      const Mazes mazes = read_input(rules, input);
      std::vector<Answer> answers;
      for (const Maze& maze : mazes) answers.push_back(solver(maze));
      return Response{.output = write_output(rules, mazes, answers)};
    } catch (const InputError&) {
      return Response{.verdict = Verdict::kRE, .crash = Crash{CrashKind::kFailedConversion}};
    }
  };
}

/// Right, but for the mazes on which it does `otherwise`.
Bench::Program right_unless(const std::function<bool(const Maze&)>& goes_wrong,
                            const Response& otherwise) {
  return [=](std::string_view input) {
    const Response right = solving({}, [](const Maze& maze) { return solve({}, maze); })(input);
    return right.verdict == Verdict::kSkip && goes_wrong(read_input({}, input).front()) ? otherwise
                                                                                        : right;
  };
}

Finding only_finding(Bench& bench, const Bench::Program& program) {
  const std::vector<Finding> findings = bench.findings(program);
  EXPECT_EQ(findings.size(), 1U);
  EXPECT_FALSE(words(findings.at(0).hint).empty() || caption_of(findings[0].witness).empty());
  return findings[0];
}

TEST(Input, OneAnswerForEveryMazeIsAllThatIsSaid) {
  Bench bench(up_to(12));
  for (const char* answer : {"10", "-1", "0"}) {
    EXPECT_EQ(bench.ids(Bench::printing([&](auto) { return answer; })), Ids{"same-answer"});
  }
  EXPECT_EQ(bench.ids(Bench::printing([](auto) { return ""; })), Ids{"no-output"});
}

TEST(Input, TheFormThatAProgramReadsIsNamed) {
  Bench bench(up_to(12));
  const std::pair<Format, const char*> forms[] = {
      {{.open = ".", .wall = "#"}, "Expects . for an open cell and # for a wall."},
      {{.query = QueryPlace::kBeforeGrid}, "Expects the start and the target before the grid."},
      {{.one_size = true}, "Expects a single size on the first line."},
      {{.cases = Cases::kCounted}, "Expects the number of cases on the first line."},
      {{.open = ".", .wall = "#", .index_base = 0},
       "Expects . for an open cell and # for a wall. Counts rows and columns from 0, where the "
       "input counts from 1."}};
  for (const auto& [format, title] : forms) {
    const Finding finding = only_finding(
        bench, solving({.format = format}, [](const Maze& maze) { return solve({}, maze); }));
    EXPECT_EQ(finding.id, "misreads-input");
    EXPECT_EQ(title_of(finding), title);
  }
}

TEST(Input, OtherFaultsAreSoughtInThatForm) {
  Bench bench(up_to(12));
  Learner learner;
  learner.open = 1;
  learner.moves.pop_back();
  learner.no_path = [](Learner::Entry) { return "0"; };
  const std::vector<Finding> findings = bench.findings(Bench::printing(learner));
  ASSERT_EQ(findings.size(), 3U);
  EXPECT_EQ(findings[0].id, "misreads-input");
  EXPECT_EQ(title_of(findings[1]), "Never steps up.");
  EXPECT_EQ(findings[2].id, "unreachable-not-reported");
  EXPECT_EQ(learner(std::string(findings[1].witness.input.view())) + "\n", findings[1].witness.got);
}

TEST(Size, ACauseNeedsMoreThanAThreshold) {
  Bench bench(up_to(40));
  const auto tall = [](const Maze& maze) { return maze.rows > 30; };
  const Finding silent = only_finding(bench, right_unless(tall, {.output = "-1"}));
  EXPECT_EQ(silent.id + ": " + title_of(silent), "unknown: Fails from 31 rows.");
  const Finding crash = only_finding(
      bench,
      right_unless(tall, {.verdict = Verdict::kRE, .crash = Crash{CrashKind::kIndexOutOfRange}}));
  EXPECT_EQ(crash.id + ": " + caption_of(crash.witness),
            "array-too-small: A staircase, 31×1, shows it");
}

TEST(Size, LongPathsShowNarrowIntegersAndDeepRecursion) {
  Bench bench(up_to(40));
  const Finding wraps = only_finding(bench, solving({}, [](const Maze& maze) {
                                       const int distance = shortest_distance({}, maze);
                                       return Answer{distance < 0 ? distance : distance % 256};
                                     }));
  EXPECT_EQ(wraps.id + ": " + title_of(wraps), "integer-overflow: Fails from distance 256.");
  EXPECT_EQ(
      bench.ids(right_unless([](const Maze& maze) { return shortest_distance({}, maze) > 200; },
                             {.verdict = Verdict::kRE, .crash = Crash{CrashKind::kStackOverflow}})),
      Ids{"recursion-too-deep"});
}

TEST(Crashes, TheHintFitsTheError) {
  Bench bench(up_to(12));
  const auto always = [](const Maze&) { return true; };
  const auto dying_of = [&](CrashKind kind) {
    return only_finding(bench,
                        right_unless(always, {.verdict = Verdict::kRE, .crash = Crash{kind}}));
  };
  EXPECT_EQ(dying_of(CrashKind::kStackOverflow).id, "never-ends");
  for (int kind = 0; kind <= static_cast<int>(CrashKind::kOther); ++kind) {
    const Finding finding = dying_of(static_cast<CrashKind>(kind));
    EXPECT_NE(details_of(finding), "");
    EXPECT_EQ(words(finding.hint).find("index") != std::string::npos, kind == 0);
  }
}

TEST(Matrices, TheirOwnFaultsAreNamed) {
  const Rules rules =
      up_to(24, {.search = {.task = Task::kSteps}, .format = {.query = QueryPlace::kNone}});
  Bench bench(rules);
  const auto changed = [&](void (*change)(std::vector<int>&)) {
    return solving(rules, [=](const Maze& maze) {
      Answer answer = solve(rules.search, maze);
      change(answer.labels);
      return answer;
    });
  };
  EXPECT_EQ(bench.ids(changed([](std::vector<int>& labels) {
    const int last = labels.back();
    std::ranges::replace_if(
        labels, [=](int label) { return last > 0 && label > last; }, kNoPath);
  })),
            Ids{"stops-at-target"});
  EXPECT_EQ(bench.ids([&](std::string_view input) {
    Response response = changed([](auto&) {})(input);
    for (std::size_t at = 0; (at = response.output.find(" 10", at)) != std::string::npos;) {
      if (std::isdigit(response.output[at + 3]) != 0) response.output.erase(at, 1);
      ++at;
    }
    return response;
  }),
            Ids{"numbers-run-together"});
}

TEST(Exercises, AMissingMoveOfAKnightIsNamed) {
  Rules rules = up_to(12, {.format = {.grid = false}});
  rules.search.moves = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
  Bench bench(rules);
  auto search = rules.search;
  search.moves.erase(search.moves.begin() + 3);
  EXPECT_EQ(title_of(only_finding(
                bench, solving(rules, [&](const Maze& maze) { return solve(search, maze); }))),
            "Never makes the move (-2, 1), in rows and columns.");
}

TEST(Exercises, ASearchFromOneOfManyStartsIsNamed) {
  const Rules rules =
      up_to(12, {.search = {.task = Task::kFarthest, .many_starts = true, .has_target = false},
                 .format = {.query = QueryPlace::kMarked}});
  Bench bench(rules);
  const Finding finding = only_finding(bench, solving(rules, [&](Maze maze) {
                                         maze.other_starts.clear();
                                         return solve(rules.search, maze);
                                       }));
  EXPECT_EQ(finding.id, "one-start-at-a-time");
  EXPECT_EQ(finding.witness.mazes.at(0).walls.size(), 2U);
}

TEST(Exercises, ConfusedLettersAreNamed) {
  const Rules rules =
      up_to(12, {.search = {.task = Task::kPath}, .format = {.path = PathForm::kLetters}});
  Rules confused = rules;
  confused.format.letters = "UDRL";
  Bench bench(rules);
  EXPECT_EQ(
      title_of(only_finding(
          bench, solving(confused, [&](const Maze& maze) { return solve(rules.search, maze); }))),
      "Confuses the letters L and R.");
}

}  // namespace
}  // namespace mazejudge
