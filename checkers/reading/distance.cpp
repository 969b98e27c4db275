#include "checkers/reading/distance.hpp"

#include <algorithm>

#include "checkers/reading/tasks.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {

void DistanceReader::Answers::add(Rank its_rank, const Answer& answer) {
  if (its_rank == Rank::kNone || its_rank < rank) return;
  if (its_rank > rank) found.clear();
  rank = its_rank;
  if (found.empty() || (found.size() == 1 && found[0].value != answer.value)) {
    found.push_back(answer);
  }
}

DistanceReader::DistanceReader(const Evidence& evidence)
    : format_(evidence.clean.rules.format), fields_(format_, evidence.samples), no_path_(format_) {
  Samples answered;
  Samples unanswered;
  for (const Sample& sample : evidence.samples) {
    const Answers numbers = numbers_in(sample.text);
    if (!sample.reachable()) {
      if (numbers.rank != Rank::kStated) unanswered.push_back(&sample);
    } else if (!numbers.found.empty() && numbers.found[0].value != kNoPath &&
               (numbers.rank != Rank::kUnknown || !no_path_.find_in(sample.text))) {
      answered.push_back(&sample);
    }
  }
  no_path_.learn(answered, unanswered);
}

DistanceReader::Answers DistanceReader::numbers_in(std::string_view text) const {
  Answers answers;
  for_each_number(text, [&](const Number& number) {
    const Rank rank = fields_.rank(number);
    // Of the numbers that nothing explains, the last is taken for the answer.
    if (rank == Rank::kUnknown && answers.rank == rank) answers.found.clear();
    answers.add(rank, {number.value, number.text});
    // As in "7 -1" and "-1 7".
    const bool beside_no_path = (number.place > 1 && number.previous == kNoPath) ||
                                (number.listed() && !number.ends_list && number.next == kNoPath);
    if (beside_no_path) answers.add(rank, {kNoPath, "-1"});
  });
  return answers;
}

std::vector<Answer> DistanceReader::answers_in(std::string_view text) const {
  Answers answers = numbers_in(text);
  if (const auto words = no_path_.find_in(text)) {
    // The words outrank only a number that nothing explains.
    answers.add(answers.rank == Rank::kStatistic ? answers.rank : Rank::kStated, {kNoPath, *words});
  }
  return answers.found;
}

std::optional<Answer> DistanceReader::read(std::string_view text) const {
  const std::vector<Answer> answers = answers_in(text);
  return answers.size() == 1 ? std::optional(answers[0]) : std::nullopt;
}

bool DistanceReader::says_no_path(std::string_view text) const {
  return std::ranges::count(answers_in(text), kNoPath, &Answer::value) > 0;
}

std::string DistanceReader::write(const Answer& answer) const {
  if (answer.value == kNoPath) return format_.no_path + '\n';
  return (answer.value == kNotWhole ? std::string(answer.text) : std::to_string(answer.value)) +
         '\n';
}

std::vector<Message> DistanceReader::advice(const Evidence& evidence, bool on_surroundings) const {
  std::optional<Message> on_contradiction;
  std::optional<Message> on_text;
  std::optional<Message> on_form;
  std::optional<Message> on_no_path;
  for (const Sample& sample : evidence.samples) {
    const std::vector<Answer> answers = answers_in(sample.text);
    if (answers.size() > 1 && !on_contradiction) {
      on_contradiction = advice_on_contradiction(answers[0].text, answers[1].text);
    }
    if (answers.size() != 1) continue;
    const auto [value, text] = answers[0];
    const bool in_words = value == kNoPath && !text.starts_with("-1");
    if (value == kNoPath && !on_no_path) on_no_path = advice_on_no_path(format_, text);
    if (in_words) continue;
    if (on_surroundings && !on_text)
      on_text = advice_on_text(sample.text, text, say("advice.the-number"));
    if (value != kNotWhole && text != std::to_string(value)) {
      on_form = say("advice.plain-integer", excerpt(text));
    }
  }
  return collect({on_contradiction, on_text, on_form, on_no_path});
}

Reading distance_reading(const Evidence& evidence) {
  const DistanceReader reader(evidence);
  const auto unwrap = [reader](std::string_view /*input*/, std::string_view text) {
    const std::optional<Answer> answer = reader.read(text);
    return answer ? std::optional(reader.write(*answer)) : std::nullopt;
  };
  return {unwrap, reader.advice(evidence, true)};
}

}  // namespace mazejudge::reading
