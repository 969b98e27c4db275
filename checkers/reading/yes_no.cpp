// Answers that are one of two words, in any letter case. An output with both gives no answer.
#include <array>

#include "checkers/reading/no_path.hpp"
#include "checkers/reading/tasks.hpp"
#include "checkers/reading/vocabulary.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

/// Where an output says no, and where it says yes.
using Answers = std::array<std::optional<std::string_view>, 2>;

/// As it is sought in normalised text. A Chinese word need not stand between spaces.
std::string pattern_for(std::string_view word) {
  const std::string pattern = normalised(word);
  return is_ascii(word[0]) ? pattern : std::string(trim(pattern));
}

class YesNoReader {
 public:
  explicit YesNoReader(const Evidence& evidence)
      : format_(evidence.clean.rules.format), no_path_(format_) {
    Samples answered;
    Samples unanswered;
    for (const Sample& sample : evidence.samples) {
      const auto [no, yes] = answers_in(sample.text);
      if (sample.reachable() && yes) answered.push_back(&sample);
      if (!sample.reachable() && !yes && !no) unanswered.push_back(&sample);
    }
    no_path_.learn(answered, unanswered);
  }

  std::optional<std::string> operator()(std::string_view /*input*/, std::string_view text) const {
    const auto [no, yes] = answers_in(text);
    if (no.has_value() == yes.has_value()) return std::nullopt;
    return word(yes.has_value()) + '\n';
  }

  std::vector<Message> advice(const std::vector<Sample>& samples) const {
    std::optional<Message> on_contradiction;
    std::optional<Message> on_text;
    std::optional<Message> on_spelling;
    for (const Sample& sample : samples) {
      const auto [no, yes] = answers_in(sample.text);
      if (no && yes) on_contradiction = advice_on_contradiction(*yes, *no);
      if (no.has_value() == yes.has_value()) continue;
      const std::string_view said = yes ? *yes : *no;
      if (!on_text) on_text = advice_on_text(sample.text, said, say("advice.the-answer"));
      if (said == word(yes.has_value())) continue;
      on_spelling = say("advice.yes-or-no", format_.yes, format_.no_path, excerpt(said));
    }
    return collect({on_contradiction, on_text, on_spelling});
  }

 private:
  const std::string& word(bool yes) const { return yes ? format_.yes : format_.no_path; }

  /// A clause answers if it ends in one of the words and lacks the other, unlike "(yes/no)" or
  /// "no spaces". An English yes may stand anywhere in it.
  std::optional<bool> answer_of(std::string_view clause) const {
    std::string text = normalised(clause);
    if (mentions(text, kLegendWords)) return std::nullopt;
    std::optional<bool> answer;
    int words = 0;
    // The longer first, since it may hold the other, as "not possible" does.
    const bool longer = format_.yes.size() > format_.no_path.size();
    for (const bool yes : {longer, !longer}) {
      const std::string pattern = pattern_for(word(yes));
      const std::size_t at = text.rfind(pattern);
      if (at == std::string::npos || !has_letter(pattern)) continue;
      ++words;
      const bool ends_clause = !has_letter(std::string_view(text).substr(at + pattern.size()));
      if (ends_clause || (yes && is_ascii(pattern[0]))) answer = yes;
      text.replace(at, pattern.size(), 1, ' ');
    }
    return words == 1 ? answer : std::nullopt;
  }

  Answers answers_in(std::string_view text) const {
    Answers answers = {no_path_.find_in(text), std::nullopt};
    for_each_number(text, [&](const Number& number) {
      const bool means_no = number.value == kNoPath || number.text == format_.no_path;
      if (means_no && !number.listed() && number.ends_line) answers[0] = number.text;
    });
    while (!text.empty()) {
      const std::string_view clause = trim(take_until(text, ",;.:!?()\n"));
      if (const auto yes = answer_of(clause)) answers[*yes] = clause;
    }
    return answers;
  }

  Format format_;
  NoPathWords no_path_;
};

}  // namespace

Reading yes_no_reading(const Evidence& evidence) {
  const YesNoReader reader(evidence);
  return {reader, reader.advice(evidence.samples)};
}

}  // namespace mazejudge::reading
