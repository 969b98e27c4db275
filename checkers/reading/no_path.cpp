#include "checkers/reading/no_path.hpp"

#include <algorithm>

#include "checkers/reading/vocabulary.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

/// In scripts without spaces, which take three bytes a character, each character is a word.
std::set<std::string> words_of(std::string_view normalised_text) {
  std::set<std::string> words;
  while (!normalised_text.empty()) {
    std::string_view run = take_until(normalised_text, " ");
    while (!run.empty() && !is_digit(run[0])) {
      const std::string_view word = (run[0] & 0xF0) == 0xE0 ? run.substr(0, 3) : run;
      if (word[0] != '\xE2') words.emplace(word);  // Not arrows, box drawing and other symbols.
      run.remove_prefix(word.size());
    }
  }
  return words;
}

/// Whether `text` is `full` with a part left out. The join may look like a new word.
bool only_omits(std::string_view text, std::string_view full) {
  const auto rest = std::mismatch(text.begin(), text.end(), full.begin(), full.end()).first;
  return rest - text.begin() > 3 && full.ends_with(std::string_view(rest, text.end()));
}

/// As in "prints No Way! if it is blocked", "unreachable cells: 5" or "file not found".
bool is_about_something_else(std::string_view line) {
  return mentions(line, kLegendWords) || mentions(line, kPromptWords) ||
         mentions(line, kStatisticWords) || mentions(line, kCellWords);
}

}  // namespace

NoPathWords::NoPathWords(const Format& format) {
  // A yes-or-no reader finds the problem's words itself, and knows "yes/no" for a prompt.
  if (has_letter(format.no_path) && format.answer != AnswerForm::kYesNo) {
    official_ = normalised(format.no_path);
  }
}

void NoPathWords::learn(const Samples& answered, const Samples& unanswered) {
  if (answered.empty()) return;
  std::set<std::string> usual;
  for (const Sample* sample : answered) usual.merge(words_of(normalised(sample->text)));
  for (const Sample* sample : unanswered) {
    const auto is_fuller = [&](const Sample* one) { return only_omits(sample->text, one->text); };
    if (find_in(sample->text) || std::ranges::any_of(answered, is_fuller)) continue;
    for (std::string_view rest = sample->text; !rest.empty();) {
      const std::string line = normalised(take_until(rest, "\n"));
      std::set<std::string> words = words_of(line);
      std::erase_if(words, [&](const std::string& word) { return usual.contains(word); });
      if (words.empty() || mentions(line, kInfinityWords)) continue;
      learnt_.insert(words);
      break;
    }
  }
}

bool NoPathWords::is_said_by(std::string_view line) const {
  const std::string text = normalised(line);
  if (text == " no " || text == " none " || text == official_) return true;
  // A line with -1 is read as a number, or else it explains what -1 stands for.
  const bool known = mentions(text, kNoPathWords) || (official_ && text.ends_with(*official_));
  if (known && !is_about_something_else(text) && line.find("-1") == std::string_view::npos) {
    return true;
  }
  if (learnt_.empty()) return false;
  const std::set<std::string> words = words_of(text);
  return std::ranges::any_of(
      learnt_, [&](const auto& message) { return std::ranges::includes(words, message); });
}

std::optional<std::string_view> NoPathWords::find_in(std::string_view text) const {
  while (!text.empty()) {
    const std::string_view line = take_until(text, "\n");
    if (!has_letter(line)) continue;
    const std::string_view after_prompt = line.substr(line.find_last_of(":?") + 1);
    if (is_said_by(after_prompt)) return trim(after_prompt);
    if (after_prompt != line && is_said_by(line)) return trim(line);
  }
  return std::nullopt;
}

std::optional<Message> advice_on_no_path(const Format& format, std::string_view said) {
  if (said == format.no_path) return std::nullopt;
  return say("advice.no-path", format.no_path, excerpt(said));
}

}  // namespace mazejudge::reading
