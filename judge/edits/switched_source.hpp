// One source that holds many edits, of which a run chooses one.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/edits/edit.hpp"

namespace mazejudge::edits {

/// A part of the source that can be written many times, with a choice among the copies.
struct Site : Range {
  enum class Form { kStatements, kCondition, kValue, kConstant };

  Form form;
  Cursor name = nullptr;  ///< Of the global whose first value is a constant.
};

/// Any two are nested or apart.
std::vector<Site> find_sites(const Outline& outline);

/// The smallest sites that hold the edit's patches; none if it cannot be switched.
std::vector<const Site*> sites_of(const Edit& edit, const std::vector<Site>& sites);

class SwitchedSource {
 public:
  /// Holds `edits[i]` as number `i + 1`, for each `i` that is chosen. Number 0 is the original.
  SwitchedSource(const Outline& outline, const std::vector<Site>& sites, const Edits& edits,
                 const std::vector<int>& chosen);

  const std::string& text() const { return text_; }

  /// The edits on whose lines a compiler reports errors, or all the edits of their sites.
  std::set<int> blamed_by(std::string_view errors, bool whole_sites) const;

 private:
  struct Switch {
    const Site* site;
    std::vector<int> edits;
  };
  struct Lines {
    int first, last;
    std::vector<int> edits;
    bool is_site = false;
  };

  void write(std::string_view text);
  void write_original(std::string_view part);
  void write_switch(const Switch& one);
  void write_copy(int edit, std::string_view before, const Site& site, std::string_view after);

  const Outline& outline_;
  const Edits& edits_;
  std::vector<Patch> preparations_;
  std::vector<Switch> switches_;  ///< Outer ones first.
  std::size_t next_switch_ = 0;
  std::vector<Lines> lines_;  ///< Inner ones first.
  std::string text_;
  int line_ = 1;
};

}  // namespace mazejudge::edits
