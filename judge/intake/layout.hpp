// Decides whose files are whose.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/intake/container.hpp"
#include "judge/intake/download_names.hpp"

namespace mazejudge {

/// A file, or a folder with all that is in it.
struct Branch {
  std::string name;
  std::size_t depth = 0;  ///< How many of its items' parts lead to it.
  bool folder = false;
  std::vector<const Item*> items;
  std::optional<DownloadName> named;  ///< Where a course site named it.
};

struct Holding {
  const Item* item;
  std::string path;  ///< Among its student's files.
};

/// What one student handed in, in one attempt.
struct Claim {
  /// Ever more specific: the first that no other student has is used.
  std::vector<std::string> names;
  std::vector<Holding> holdings;
  bool loose = false;  ///< One file among those of other students.
  StudentOrigin origin{std::string(kPlainLayout)};
  std::string attempt;
};

struct Descent {
  std::vector<Branch> folders;   ///< The root, then each wrapping folder.
  std::vector<Branch> entrants;  ///< In the last of them.
  bool known_layout = false;     ///< A course site or LemonLime says that these are students.
  bool lemonlime = false;
};

/// The whole of a container, at depth 1 for one folder or archive and 0 for several side by side.
Branch root_of(const Container& container, std::size_t depth);

/// Whether a folder's name, such as `src`, makes it a part of a project.
bool is_project_part(const Branch& folder);

/// A whole branch as one student's.
Claim claim_of(const Branch& branch);

/// Finds the students of one container.
class LayoutReader {
 public:
  /// With a null `chosen`, the layout is recognised.
  LayoutReader(const Container& container, const DownloadLayout* chosen)
      : container_(container), chosen_(chosen) {}

  /// The children of a folder that could each be a student's.
  std::vector<Branch> entrants_in(const Branch& folder) const;

  /// Follows wrapping folders to the first that has a file or several entries of interest.
  Descent descend(Branch root) const;

  /// A student for each entrant, or for each group of them that a course site names alike.
  std::vector<Claim> claims_of(const std::vector<Branch>& entrants) const;

  /// A whole branch as one student's, with what a course site's name for it says.
  Claim named_claim_of(Branch branch) const;

 private:
  std::vector<Branch> name_entrants(std::vector<Branch> branches) const;

  const Container& container_;
  const DownloadLayout* chosen_;
};

/// Whether a course site named the branch in a way that only a student's entry is named.
bool is_named_student(const std::optional<DownloadName>& named);

}  // namespace mazejudge
