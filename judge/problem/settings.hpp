// The keys of a problem file, listed once for both reading and writing it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/problem/problem.hpp"

namespace mazejudge {

/// The version of the problem file that this release writes. It reads all earlier ones.
constexpr int kProblemFormat = 1;

template <class Number>
struct Ranged {
  Number* value;
  Number least;
  Number most;
};

/// An enumeration, by the names of its values in order.
struct Choice {
  std::vector<std::string_view> names;
  std::size_t chosen;
  std::function<void(std::size_t)> choose;
};

/// Text that may have several lines.
struct Lines {
  std::string* text;
};

/// A table of moves, by its name or in full.
struct Moves {
  std::vector<Cell>* table;
};

/// The tables that have names.
std::vector<std::pair<std::string, std::vector<Cell>>> named_moves();

/// What the other settings must say for a key to mean anything.
struct Condition {
  bool holds = true;
  std::string_view text;
};

/// A key, bound to the field that it sets.
struct Setting {
  std::string_view key;
  std::variant<bool*, std::string*, Lines, Moves, fs::path*, std::vector<fs::path>*, Ranged<int>,
               Ranged<std::int64_t>, Ranged<double>, Choice>
      field;
  std::string_view comment;
  /// Given for a key that most problems leave out. At its default, `init` writes it as a comment.
  std::optional<Condition> needs{};
};

struct Section {
  std::string name;  ///< Empty at the top of the file.
  std::vector<Setting> settings;
  bool needs_mazes = false;
};

/// Everything but `format` and the groups. The problem must outlive the result.
std::vector<Section> sections_of(Problem& problem);

Section section_of(Group& group);

/// `format`, `groups` and the names of the sections: top-level keys that are not settings.
bool is_read_elsewhere(const std::string& key);

/// Says that `section` has no such key, and names any valid one that is near, wherever it belongs.
std::string unknown_key(const Section& section, const std::string& key, bool is_table);

/// The groups that generated tests fall into.
std::vector<Group> default_groups();

}  // namespace mazejudge
