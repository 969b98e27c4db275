#include "checkers/reading/reading.hpp"

#include <algorithm>
#include <set>

#include "checkers/reading/tasks.hpp"
#include "checkers/reading/words.hpp"
#include "checkers/tokens.hpp"

namespace mazejudge::reading {
namespace {

/// Most wrong programs print one plain number, and are not worth reading a maze for.
bool is_bare_distance(const Rules& rules, const Attempt& attempt) {
  std::string_view text = trim(attempt.output);
  if (text == rules.format.no_path) return true;
  return has_only(text, "0123456789") && (text == "0" || !text.starts_with('0'));
}

Reading reading_for(const Rules& rules, const Evidence& evidence) {
  if (rules.search.task == Task::kSteps) return steps_reading(evidence);
  if (rules.search.task == Task::kPath) return path_reading(evidence);
  if (rules.format.answer == AnswerForm::kYesNo && has_letter(rules.format.yes)) {
    return yes_no_reading(evidence);
  }
  return distance_reading(evidence);
}

}  // namespace

std::optional<Reading> infer_for_one_case(const Rules& rules, std::span<const Attempt> attempts) {
  const auto bare = [&](const Attempt& attempt) { return is_bare_distance(rules, attempt); };
  if (std::all_of(attempts.begin(), attempts.end(), bare)) {
    return std::nullopt;
  }
  const Evidence evidence = gather_evidence(rules, attempts);
  const Reading found = reading_for(rules, evidence);
  bool helps = false;
  std::set<std::string> given;
  std::set<std::string_view> expected;
  for (const Attempt& attempt : attempts) {
    const auto answer = found.unwrap(attempt.input, evidence.clean(attempt.input, attempt.output));
    helps |= answer && !same_tokens(*answer, attempt.output);
    given.insert(answer.value_or(""));
    expected.insert(attempt.answer);
    if (helps && given.size() > 1) break;
  }
  if (!helps && found.advice.empty()) return std::nullopt;

  // An answer that is given whatever the maze is not read, so that it earns nothing.
  const std::string constant = given.size() == 1 && expected.size() > 1 ? *given.begin() : "";
  const auto unwrap = [constant, clean = evidence.clean, read = found.unwrap](
                          std::string_view input, std::string_view output) {
    std::optional<std::string> answer = read(input, clean(input, output));
    return answer == constant ? std::nullopt : answer;
  };
  std::vector<Message> advice = found.advice;
  if (evidence.clean.echoes) advice.insert(advice.begin(), say("advice.no-echo"));
  if (advice.empty()) advice.push_back(say("advice.exact-answer"));
  return Reading{unwrap, advice};
}

}  // namespace mazejudge::reading
