#pragma once

#include <string>
#include <vector>

#include "checkers/message.hpp"

namespace mazejudge {

struct SourceFile {
  std::string path;       ///< Relative, in UTF-8, with no `..` part.
  std::string bytes;      ///< As handed in, in any encoding.
  bool included = false;  ///< A source that another `#include`s, so it is not compiled by itself.
};

struct Submission {
  std::string name;
  /// The main source first, then the other sources of its language to build with it, and headers.
  std::vector<SourceFile> files;
  /// Why there is nothing to build, where `files` is empty.
  Message why_empty;
};

/// A file that was handed in and not judged.
struct IgnoredFile {
  std::string path;
  std::string reason;
};

}  // namespace mazejudge
