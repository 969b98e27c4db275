// Reads each student's code into memory, within limits that are that student's alone.
#pragma once

#include <vector>

#include "judge/intake/layout.hpp"
#include "judge/source/submission.hpp"

namespace mazejudge {

struct HandedFile {
  SourceFile source;
  std::string origin;      ///< The path for people.
  std::string name;        ///< For people, among its student's files.
  bool from_text = false;  ///< Typed into the site, or saved as `.txt`.
};

/// A file that may have held the solution.
struct RefusedFile {
  std::string path;
  Message why;

  IgnoredFile as_ignored() const { return {path, in_english(why)}; }
};

struct Handin {
  std::vector<HandedFile> code;
  std::vector<RefusedFile> refused;
  std::vector<IgnoredFile> others;  ///< Reports, litter and the like.
};

/// A Handin for each claim, with archives opened, in one pass over the container.
std::vector<Handin> unpack(const Container& container, const std::vector<Claim>& claims);

/// Throws Error for more code than a class may have.
void require_class_size(std::size_t source_bytes);

}  // namespace mazejudge
