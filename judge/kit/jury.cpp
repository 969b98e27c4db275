#include "judge/kit/jury.hpp"

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/tokens.hpp"
#include "judge/compile/language.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

// testlib's exit statuses. Any other is a failure of the checker.
constexpr int kWrongAnswer = 1;
constexpr int kWrongFormat = 2;
constexpr std::size_t kLongestMessage = 200;

}  // namespace

Call checker_call(std::string_view input, std::string_view answer, std::string_view output) {
  return {.files = {{"input", input}, {"output", output}, {"answer", answer}}};
}

void Jury::prepare() const {
  for (const OwnProgram* own : {&problem_.reference, &problem_.generator, &problem_.checker}) {
    if (!own->empty()) kit_.own_programs.built(problem_, *own);
  }
}

std::string Jury::answer(std::string_view input, const Mazes* mazes) const {
  const Rules& rules = problem_.rules;
  std::string answer;
  if (!problem_.reference.empty()) {
    answer = output_of(problem_.reference, {.input = input}, problem_.is_plain());
  } else {
    answer = mazes ? right_output(rules, *mazes) : right_output(rules, read_input(rules, input));
  }
  // Or else a right program would be called wrong.
  if (!problem_.checker.empty() && !check(input, answer, answer).accepted) {
    const Call call = checker_call(input, answer, answer);
    Run run = kit_.own_programs.run(problem_, problem_.checker, call);
    run.code = 0;
    throw failure_of(problem_.checker, call, run,
                     problem_.reference.empty() ? "it rejects the oracle's answer"
                                                : "it rejects the reference's answer");
  }
  return answer;
}

Check Jury::check(std::string_view input, std::string_view answer, std::string_view output) const {
  const OwnProgram& checker = problem_.checker;
  if (checker.empty()) return check_output(problem_.rules, input, answer, output);
  const Call call = checker_call(input, answer, output);
  const Run run = kit_.own_programs.run(problem_, checker, call);
  if (run.succeeded()) return {true, {}};

  std::string_view message = run.errors.empty() ? run.output : run.errors;
  // An uncaught exception exits with 1 in Python and Java, and a panic with 2 in Go.
  const LanguageRow& language = row_of(kit_.own_programs.built(problem_, checker).language);
  const bool crashed =
      !message.starts_with("wrong ") && language.read_crash(run.errors, checker.source.files);
  if (run.ending != Ending::kExited || crashed ||
      (run.code != kWrongAnswer && run.code != kWrongFormat)) {
    throw failure_of(checker, call, run);
  }
  constexpr std::string_view kLead = "wrong answer ";
  if (message.starts_with(kLead)) message.remove_prefix(kLead.size());
  message = message.substr(0, std::min(kLongestMessage, message.find_first_of("\r\n")));
  return {false, message.empty() ? say("trial.rejected") : verbatim(printable(message))};
}

std::string Jury::generate(std::uint64_t seed, int size) const {
  return output_of(problem_.generator, {{std::to_string(seed), std::to_string(size)}}, false);
}

std::string Jury::output_of(const OwnProgram& own, const Call& call, bool may_be_blank) const {
  Run run = kit_.own_programs.run(problem_, own, call);
  if (kit_.own_programs.built(problem_, own).any_exit_status && run.ending == Ending::kExited) {
    run.code = 0;
  }
  if (!run.succeeded() || (!may_be_blank && Tokens(run.output).peek().empty())) {
    throw failure_of(own, call, run, "it printed nothing");
  }
  if (!run.output.ends_with('\n')) run.output += '\n';
  return std::move(run.output);
}

}  // namespace mazejudge
