#include "checkers/reading/fields.hpp"

#include <algorithm>
#include <set>

#include "checkers/reading/vocabulary.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

/// Agreement on so many different answers is no accident.
constexpr std::size_t kConvincingAnswers = 3;
/// A search meets its target from four sides at most, so more values in one output are a trace.
constexpr std::size_t kMostAnswers = 4;

/// Bare numbers are told apart by their order, up to an echo of both sizes and four coordinates.
constexpr int kMostBareFields = 7;

/// The values of one field in each sample that has it.
using Values = std::map<const Sample*, std::set<Value>>;

template <class Predicate>
bool always(const Values& values, Predicate holds) {
  return std::ranges::all_of(values, [&](const auto& entry) {
    return entry.second.size() == 1 && holds(*entry.first, *entry.second.begin());
  });
}

bool is_constant(const Values& values) {
  const Value first = *values.begin()->second.begin();
  return always(values, [&](const Sample&, Value value) { return value == first; });
}

std::size_t most_in_one_output(const Values& values) {
  std::size_t most = 0;
  for (const auto& [sample, printed] : values) most = std::max(most, printed.size());
  return most;
}

/// Whether it is always a size, or a coordinate of the start or the target.
bool repeats_the_input(const Values& values) {
  const auto is_answer = [](const Sample& sample, Value value) { return value == sample.answer; };
  if (is_constant(values) || always(values, is_answer)) return false;
  for (int figure = 0; figure < 6; ++figure) {
    for (const int base : {0, 1}) {
      const auto repeats = [&](const Sample& sample, Value value) {
        const Maze& maze = sample.maze;
        const int figures[] = {maze.rows - 1,     maze.columns - 1, maze.start.row,
                               maze.start.column, maze.target.row,  maze.target.column};
        return value == figures[figure] + base;
      };
      if (always(values, repeats)) return true;
    }
  }
  return false;
}

/// Whether it is the right answer, plus or minus a constant, on two thirds of the mazes with a
/// path.
bool keeps_step(const Values& values, std::size_t reachable) {
  std::map<Value, std::vector<Value>> answers_by_error;
  for (const auto& [sample, printed] : values) {
    if (!sample->reachable() || printed.size() > 1) continue;
    answers_by_error[*printed.begin() - sample->answer].push_back(sample->answer);
  }
  return std::ranges::any_of(answers_by_error, [&](const auto& entry) {
    const std::vector<Value>& answers = entry.second;
    return 3 * answers.size() >= 2 * reachable &&
           std::set(answers.begin(), answers.end()).size() >= kConvincingAnswers;
  });
}

/// Its label and unit. A prompt with no line end stands before a number without describing it.
std::string description(const Number& number) {
  const std::string label = normalised(number.label);
  return (mentions(label, kPromptWords) ? "" : label) + normalised(number.unit);
}

bool is_decimal(const Number& number) { return number.text.find('.') != std::string_view::npos; }

/// A decimal is more often a time.
bool looks_like_answer(const Number& number) {
  return !is_decimal(number) && (number.bare || mentions(description(number), kAnswerWords));
}

std::string bare_field(int order) { return "_" + std::to_string(std::min(order, kMostBareFields)); }

std::string field_of(const Number& number) {
  if (number.bare && !is_decimal(number)) return bare_field(number.bare_before);
  constexpr std::size_t kLabelBytes = 24;
  constexpr std::size_t kUnitBytes = 4;  // So that "1 step" is like "7 steps".
  constexpr int kLastPlace = 5;
  std::string field(number.label);
  std::erase_if(field, [](char byte) { return !is_letter(byte); });
  field.erase(0, field.size() - std::min(field.size(), kLabelBytes));
  const int place = number.ends_list ? kLastPlace : std::min(number.place, kLastPlace - 1);
  field += std::to_string(place);
  if (is_decimal(number)) field += '.';
  return field.append(number.unit.substr(0, kUnitBytes));
}

}  // namespace

Fields::Fields(const Format& format, const std::vector<Sample>& samples)
    : counts_cells_(format.answer == AnswerForm::kCells) {
  std::map<std::string, Values> fields;
  std::map<std::string, Number> examples;
  std::set<std::string> final_answers;
  std::set<Value> answers;
  for (const Sample& sample : samples) {
    std::string last;
    for_each_number(sample.text, [&](const Number& number) {
      const std::string field = field_of(number);
      fields[field][&sample].insert(number.value);
      examples.emplace(field, number);
      const Rank looks = rank_by_looks(number);
      if (looks != Rank::kNone) last = looks == Rank::kStated ? field : "";
    });
    if (sample.reachable()) final_answers.insert(last);
    answers.insert(sample.answer);
  }
  const std::size_t reachable = std::ranges::count_if(samples, &Sample::reachable);
  const auto late = fields.find(bare_field(kMostBareFields));
  const bool has_bare_trace =
      late != fields.end() && most_in_one_output(late->second) > kMostAnswers;
  for (const auto& [field, values] : fields) {
    const Number& example = examples.at(field);
    // A prompt is the same for every maze. So is "Steps: 0", but no other answer comes after it.
    const bool is_prompt = answers.size() > 1 && values.size() == samples.size() &&
                           is_constant(values) && !example.bare && !final_answers.contains(field);
    const std::size_t repeats = most_in_one_output(values);
    const bool is_trace = repeats > (looks_like_answer(example) ? kMostAnswers : 1) ||
                          (example.bare && has_bare_trace);
    const bool is_echo = 2 * values.size() >= reachable && repeats_the_input(values);
    if (!is_echo && repeats <= kMostAnswers && keeps_step(values, reachable)) {
      learnt_[field] = is_statistic(example) ? Rank::kStatistic : Rank::kStated;
    } else if (is_prompt || is_trace || is_echo) {
      learnt_[field] = Rank::kNone;
    }
  }
  for (const Sample& sample : samples) {
    if (sample.reachable()) ignore_outranked(sample);
  }
}

/// What a program prints beside its answer does not stand in for an answer that is missing.
void Fields::ignore_outranked(const Sample& sample) {
  std::map<std::string, Rank> ranks;
  Rank highest = Rank::kNone;
  for_each_number(sample.text, [&](const Number& number) {
    highest = std::max(highest, ranks[field_of(number)] = rank(number));
  });
  for (const auto& [field, its_rank] : ranks) {
    if (its_rank != Rank::kNone && its_rank < highest) learnt_[field] = Rank::kNone;
  }
}

Rank Fields::rank(const Number& number) const {
  const auto learnt = learnt_.find(field_of(number));
  return learnt != learnt_.end() ? learnt->second : rank_by_looks(number);
}

Rank Fields::rank_by_looks(const Number& number) const {
  if (number.listed() || is_statistic(number)) return Rank::kNone;
  const bool stated = looks_like_answer(number) || (number.value == kNoPath && number.ends_line);
  return stated ? Rank::kStated : Rank::kUnknown;
}

bool Fields::is_statistic(const Number& number) const {
  const std::string words = description(number);
  const bool is_numbering = number.after.starts_with(':');  // As in "Case 1:" or "step 3:".
  return is_numbering || mentions(words, kStatisticWords) || mentions(words, kLegendWords) ||
         mentions(words, counts_cells_ ? Vocabulary(kMoveWords) : Vocabulary(kCellWords));
}

}  // namespace mazejudge::reading
