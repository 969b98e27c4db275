#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/oracle.hpp"
#include "checkers/output_checker.hpp"
#include "checkers/validator.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/kit/jury.hpp"
#include "judge/report/words.hpp"
#include "judge/show/maze_file.hpp"
#include "judge/show/steps_table.hpp"
#include "judge/support/error.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"
#include "judge/test_set/own_input.hpp"

namespace mazejudge {
namespace {

struct JudgedOutput {
  std::string name;
  std::string text;
  std::string answer;
  Check check;
};

/// Throws Error for an illegal input. Returns a note on one that is only of the wrong size.
std::string validate(const Rules& rules, const MazeFile& input, bool strict) {
  try {
    if (strict) validate_strictly(rules, input.text);
  } catch (const InputError& error) {
    throw Error(fmt::format("{}: {}", input.name, error.what()));
  }
  const std::string broken = broken_promise_but_size(rules, input.mazes);
  if (!broken.empty()) throw Error(fmt::format("{}: {}", input.name, broken));
  const std::string size = broken_size(rules, input.mazes);
  return size.empty() ? size : size + "; only --strict refuses that";
}

JudgedOutput judge_output(const Problem& problem, const MazeFile& input, const Options& options) {
  const Rules& rules = problem.rules;
  JudgedOutput output{operand_name(options.operands[1]), read_operand(options.operands[1])};
  if (problem.follows_kit_rules()) {  // Needs neither the cache nor the sandbox.
    output.answer = right_output(rules, input.mazes);
    output.check = check_output(rules, input.text, output.answer, output.text);
    return output;
  }
  Kit kit(1, !options.no_sandbox);
  const TestCase test = test_from_text(kit, problem, input.name, input.text);
  output.answer = test.answer;
  output.check = Jury(kit, problem).check(test.input, test.answer, output.text);
  return output;
}

/// Adds the facts of one maze to `json`. What it lacks is null.
void describe(nlohmann::ordered_json& json, const Rules& rules, const Maze& maze) {
  const auto place = [base = rules.format.index_base](Cell cell) {
    return cell == kNowhere ? nullptr : nlohmann::ordered_json{cell.row + base, cell.column + base};
  };
  json["rows"] = maze.rows;
  json["columns"] = maze.columns;
  json["start"] = place(maze.start);
  if (rules.search.many_starts) json["starts"] = maze.starts().size();
  json["target"] = place(maze.target);
  if (rules.search.task != Task::kPlain) json["distance"] = shortest_distance(rules.search, maze);
}

void print_json(const Problem& problem, const Mazes& mazes, const std::string& note,
                const std::optional<JudgedOutput>& output) {
  nlohmann::ordered_json result{{"format", 1}, {"problem", to_utf8(problem.name)}};
  const bool has_one_case = problem.rules.format.cases == Cases::kOne;
  for (const Maze& maze : mazes) {
    describe(has_one_case ? result : result["cases"].emplace_back(), rules_to_show(problem), maze);
  }
  result["notes"] = note.empty() ? std::vector<std::string>{} : std::vector{note};
  if (output) {
    result["verdict"] = output->check.accepted ? "AC" : "WA";
    result["message"] = words(output->check.message);
  }
  std::cout << result.dump() << '\n';
}

void print_verdict(const Rules& rules, const Mazes& mazes, const JudgedOutput& output) {
  if (output.check.accepted) {
    std::cout << paint(Ink::kGreen, "AC") << "  " << printable(output.name) << '\n';
    return;
  }
  std::cout << paint(Ink::kRed, "WA") << "  " << printable(output.name) << ": "
            << words(output.check.message) << '\n';
  if (rules.search.task != Task::kSteps || mazes.size() > 1 || !rules.format.label.empty()) return;
  print_wrong_steps(std::cout, mazes[0], rules.format.index_base, output.answer, output.text);
}

}  // namespace

int check_command(const Options& options) {
  const Problem problem = chosen_problem_with(options, &Problem::reference);
  if (problem.is_plain() && (options.operands.size() < 2 || options.strict)) {
    throw Error("only a maze can be validated; give an input and an output, without --strict");
  }
  if (options.operands == std::vector<std::string>{"-", "-"}) {
    throw Error("only one of the input and the output can be standard input");
  }
  const std::string& operand = options.operands[0];
  const MazeFile input = problem.is_plain() ? MazeFile{operand_name(operand), read_operand(operand)}
                                            : open_maze(problem, operand);
  const std::string note = problem.is_plain() ? "" : validate(problem.rules, input, options.strict);
  std::optional<JudgedOutput> output;
  if (options.operands.size() > 1) output = judge_output(problem, input, options);

  if (options.json) {
    print_json(problem, input.mazes, note, output);
  } else if (output) {
    print_verdict(rules_to_show(problem), input.mazes, *output);
  } else {
    std::cout << paint(Ink::kGreen, "OK") << "  " << printable(input.name) << ": "
              << describe_input(rules_to_show(problem), input.mazes) << '\n';
  }
  if (!options.json && !note.empty()) std::cout << paint(Ink::kYellow, "Note: ") << note << '\n';
  return !output || output->check.accepted ? kExitAccepted : kExitRejected;
}

}  // namespace mazejudge
