// Reads the distance from an output. All the answers that the output gives must agree.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/message.hpp"
#include "checkers/reading/fields.hpp"
#include "checkers/reading/no_path.hpp"

namespace mazejudge::reading {

/// A distance, or kNoPath, as a program gives it.
struct Answer {
  Value value = kNoPath;
  std::string_view text;  ///< Within the output.
};

class DistanceReader {
 public:
  explicit DistanceReader(const Evidence& evidence);

  /// From a cleaned output. Nothing for silence, or for answers that disagree.
  std::optional<Answer> read(std::string_view text) const;

  /// Whether that is one of its answers.
  bool says_no_path(std::string_view text) const;

  /// The answer as the format writes it, with a line feed.
  std::string write(const Answer& answer) const;

  /// On the form of the distance and the words for "no path"; if asked, on the text around it too.
  std::vector<Message> advice(const Evidence& evidence, bool on_surroundings) const;

 private:
  /// The first answer and, if there is one, the first that differs from it.
  struct Answers {
    Rank rank = Rank::kNone;
    std::vector<Answer> found;

    void add(Rank its_rank, const Answer& answer);
  };

  Answers numbers_in(std::string_view text) const;
  std::vector<Answer> answers_in(std::string_view text) const;

  Format format_;
  Fields fields_;
  NoPathWords no_path_;
};

}  // namespace mazejudge::reading
