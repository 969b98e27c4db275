#include "judge/report/saved_witnesses.hpp"

#include <algorithm>

#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"

namespace mazejudge {

void check_save_folder(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw Error("--save needs a folder, and " + folder.string() + " is a file");
  }
}

std::vector<std::string> save_as_tests(const std::vector<Finding>& findings,
                                       const fs::path& folder) {
  std::vector<std::string> saved;
  for (const Finding& finding : findings) {
    if (finding.witness.is_rewritten) continue;
    const std::string name =
        finding.id + "-" + Digest().add(finding.witness.input.view()).hex().substr(0, 8);
    write_file(folder / (name + ".ans"), finding.witness.expected);
    saved.push_back(folder / (name + ".in"));
    write_file(saved.back(), finding.witness.input.view());
  }
  return saved;
}

}  // namespace mazejudge
