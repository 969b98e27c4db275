#include "judge/export/solutions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/answer_writer.hpp"
#include "checkers/output_checker.hpp"
#include "judge/export/own_programs.hpp"
#include "judge/export/sources.hpp"

namespace mazejudge {
namespace {

/// A right search under the wrong rules, or on a wrong maze. So the oracle can tell what it prints.
struct Mistake {
  std::string_view name;
  std::string_view comment;
  void (*misread_rules)(Rules&) = nullptr;
  std::string_view edit;                  ///< A line that runs once a maze is read,
  void (*misread_maze)(Maze&) = nullptr;  ///< and the same change to the kit's maze.
};

// The change is written once, and serves both as code and as text.
#define EDIT(...) .edit = #__VA_ARGS__, .misread_maze = [](Maze& maze) { __VA_ARGS__ }

const Mistake kMistakes[] = {
    {.name = "off_by_one",
     .comment = "Confuses the number of moves with the number of cells.",
     .misread_rules =
         [](Rules& rules) {
           AnswerForm& form = rules.format.answer;
           if (form == AnswerForm::kYesNo) return;
           form = form == AnswerForm::kCells ? AnswerForm::kMoves : AnswerForm::kCells;
         }},
    {.name = "yes_for_no",
     .comment = "Gives the opposite answer.",
     .misread_rules =
         [](Rules& rules) {
           Format& format = rules.format;
           if (format.answer == AnswerForm::kYesNo) format.yes.swap(format.no_path);
         }},
    {.name = "no_path_is_zero",
     .comment = "Prints 0 when there is no path.",
     .misread_rules =
         [](Rules& rules) { rules.format.no_path = rules.format.unreached_value = "0"; }},
    {.name = "missing_move",
     .comment = "Leaves the last move out of its table.",
     .misread_rules =
         [](Rules& rules) {
           std::erase(rules.search.preferred_moves, rules.search.moves.back());
           rules.search.moves.pop_back();
         }},
    {.name = "letters_confused",
     .comment = "Prints each of two letters for the other.",
     .misread_rules =
         [](Rules& rules) {
           if (rules.format.letters.size() > 1)
             std::swap(rules.format.letters[0], rules.format.letters[1]);
         }},
    {.name = "first_start_only",
     .comment = "Searches from one start.",
     EDIT(maze.other_starts.clear();)},
    {.name = "symbols_swapped",
     .comment = "Takes walls for open cells, and open cells for walls.",
     EDIT(
         for (auto& wall
              : maze.walls) { wall ^= 1; } for (const Cell start
                                                : maze.starts()) {
           maze.walls[maze.index(start)] = 0;
         })},
    {.name = "ignores_walls",
     .comment = "Walks through walls.",
     EDIT(std::fill(maze.walls.begin(), maze.walls.end(), 0);)},
    {.name = "wall_target",
     .comment = "Steps onto a target that is a wall.",
     EDIT(if (maze.contains(maze.target)) maze.walls[maze.index(maze.target)] = 0;)}};

Rules misread(const Mistake& mistake, Rules rules) {
  if (mistake.misread_rules != nullptr) mistake.misread_rules(rules);
  return rules;
}

bool fails(const Mistake& mistake, const Rules& rules, const PackedTest& packed) {
  Mazes mazes = packed.mazes;
  if (mistake.misread_maze != nullptr) {
    std::ranges::for_each(mazes, mistake.misread_maze);
    const auto is_same = [](const Maze& a, const Maze& b) {
      return a.walls == b.walls && a.other_starts == b.other_starts;
    };
    if (std::ranges::equal(mazes, packed.mazes, is_same)) return false;
  }
  const std::string output = right_output(misread(mistake, rules), mazes);
  return !check_output(rules, packed.test.input, packed.test.answer, output).accepted;
}

std::string source_of(const Mistake& mistake, const Rules& rules) {
  std::string source = solution_source("breadth_first", misread(mistake, rules));
  constexpr std::string_view kSearch = "    answer.labels = search(";
  if (!mistake.edit.empty()) {
    source.insert(source.find(kSearch), fmt::format("    {}  // The mistake.\n", mistake.edit));
  }
  return fmt::format("// Wrong on purpose. {}\n\n{}", mistake.comment, source);
}

/// The groups that hold a test of which `holds` is true.
template <class Predicate>
std::size_t count_groups(const Contents& contents, Predicate holds) {
  return std::count_if(contents.groups.begin(), contents.groups.end(), [&](const auto& group) {
    return std::any_of(group.tests.begin(), group.tests.end(), holds);
  });
}

bool has_shares(const Contents& contents) {
  return std::ranges::any_of(contents.groups, &PackedGroup::per_test);
}

/// Where the search of every path belongs; empty if that depends on the judge's speed.
std::string_view folder_for_slow(const Contents& contents, bool partial_marks) {
  const Rules& rules = contents.problem.rules;
  if (!rules.search.has_four_neighbours() || rules.search.many_starts) return "";
  const std::size_t too_slow =
      count_groups(contents, [](const PackedTest& test) { return test.survey.has_open_room; });
  if (too_slow == 0) return "";
  if (!partial_marks) return "time_limit_exceeded";
  if (has_shares(contents)) return "";
  if (too_slow == contents.groups.size()) return "time_limit_exceeded";
  const std::size_t maybe_slow = count_groups(contents, [](const PackedTest& test) {
    // Each loop at most doubles the paths to a cell.
    return test.mazes.size() > 1 || test.survey.loops > 20 ||
           test.survey.reached << test.survey.loops > 1'000'000;
  });
  return maybe_slow < contents.groups.size() ? "partially_accepted" : "";
}

}  // namespace

std::vector<PackedFile> package_solutions(const Contents& contents, bool partial_marks,
                                          const std::string& cpp_extension) {
  if (!contents.problem.reference.empty()) return reference_files(contents.problem, cpp_extension);
  const Rules& rules = contents.problem.rules;
  std::vector<PackedFile> files{
      {"accepted/breadth_first" + cpp_extension, solution_source("breadth_first", rules)}};
  // Only the kit's own checker tells beforehand which mistakes fail.
  if (!contents.problem.checker.empty()) return files;
  for (const Mistake& mistake : kMistakes) {
    const auto is_failed = [&](const PackedTest& test) { return fails(mistake, rules, test); };
    const std::size_t failed = count_groups(contents, is_failed);
    if (failed == 0) continue;
    const auto earns_a_share = [&](const PackedGroup& group) {
      return group.per_test && !std::ranges::all_of(group.tests, is_failed);
    };
    const bool scores = partial_marks && (failed < contents.groups.size() ||
                                          std::ranges::any_of(contents.groups, earns_a_share));
    files.push_back({fmt::format("{}/{}{}", scores ? "partially_accepted" : "wrong_answer",
                                 mistake.name, cpp_extension),
                     source_of(mistake, rules)});
  }
  if (const auto folder = folder_for_slow(contents, partial_marks); !folder.empty()) {
    files.push_back({fmt::format("{}/every_path{}", folder, cpp_extension),
                     solution_source("every_path", rules)});
  }
  return files;
}

}  // namespace mazejudge
