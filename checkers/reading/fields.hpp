// Learns what each number that a program prints is. A field is the numbers, across its outputs,
// that have the same label, unit and place in a list.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "checkers/reading/evidence.hpp"
#include "checkers/reading/numbers.hpp"

namespace mazejudge::reading {

/// How plainly a number is given as the answer. An output's answers are those of the highest rank.
enum class Rank {
  kNone,       ///< Part of a prompt, an echo, a list, a trace or a statistic.
  kStatistic,  ///< Labelled as another figure, but it keeps step with the right answer.
  kUnknown,    ///< Nothing says what it is.
  kStated,     ///< It is bare, or is labelled as the answer, or keeps step with the right answer.
};

class Fields {
 public:
  Fields(const Format& format, const std::vector<Sample>& samples);

  Rank rank(const Number& number) const;

 private:
  Rank rank_by_looks(const Number& number) const;
  bool is_statistic(const Number& number) const;
  void ignore_outranked(const Sample& sample);

  bool counts_cells_;
  std::map<std::string, Rank> learnt_;  ///< Where the samples overrule the looks.
};

}  // namespace mazejudge::reading
