#pragma once

#include <string>
#include <vector>

namespace mazejudge {

/// What a class download says about a student, besides the name.
struct StudentOrigin {
  std::string layout;   ///< As `--layout` names it. Empty outside a class.
  std::string site_id;  ///< The course site's id of the student, where the download has one.
  bool late = false;
  std::vector<std::string> entries{};  ///< The download's names for their files.
};

/// Where the download and the site's roster differ.
struct RosterCheck {
  struct Person {
    std::string name;
    std::string site_id;
  };

  std::vector<Person> absent;    ///< On the roster, with nothing in the download.
  std::vector<Person> unlisted;  ///< The reverse.
};

}  // namespace mazejudge
