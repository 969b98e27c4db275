#pragma once

#include <string>

namespace mazejudge {

/// What a class download says about a student, besides the name.
struct StudentOrigin {
  std::string layout;   ///< As `--layout` names it. Empty outside a class.
  std::string site_id;  ///< The course site's id of the student, where the download has one.
  bool late = false;
};

}  // namespace mazejudge
