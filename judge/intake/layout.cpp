#include "judge/intake/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "checkers/plain_text.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"

namespace mazejudge {
namespace {

/// Two files of one name, which an archive can hold, stay two.
std::vector<Branch> children_of(const Branch& parent) {
  std::vector<Branch> children;
  std::map<std::string, std::size_t> folders;
  for (const Item* item : parent.items) {
    if (item->parts.size() <= parent.depth || is_litter(*item)) continue;
    const std::string& name = item->parts[parent.depth];
    const bool folder = item->folder || item->parts.size() > parent.depth + 1;
    const std::size_t place =
        folder ? folders.emplace(name, children.size()).first->second : children.size();
    if (place == children.size()) children.push_back({name, parent.depth + 1, folder, {}});
    children[place].items.push_back(item);
  }
  return children;
}

/// A folder of the teacher's or an IDE's, which does not count as a student who handed in nothing.
bool is_side_folder(const Branch& folder) {
  static const std::set<std::string> names = {
      "data", "test",  "tests", "testdata", "samples", "doc",     "docs", "report",  "reports",
      "bin",  "build", "obj",   "out",      "debug",   "release", "x64",  "include", "images"};
  return names.contains(lower_case(folder.name)) &&
         std::none_of(folder.items.begin(), folder.items.end(), [](const Item* item) {
           return is_source(item->parts.back()) && !is_litter(*item);
         });
}

bool is_entrant(const Branch& branch) {
  if (branch.folder) return !is_side_folder(branch);
  const Item& item = *branch.items[0];
  const bool may_link_to_folder =
      !item.refusal.empty() && branch.name.find('.') == std::string::npos;
  return !item.escapes && (is_source(branch.name) || is_archive(branch.name) ||
                           is_foreign_source(branch.name) || branch.named || may_link_to_folder);
}

/// LemonLime keeps students in `source`, beside `data` and the contest's `.cdf` file.
std::optional<Branch> lemon_source_in(const Branch& folder, bool contest) {
  std::optional<Branch> source;
  for (Branch& child : children_of(folder)) {
    const std::string name = lower_case(child.name);
    contest |= child.folder ? name == "data" : name.ends_with(".cdf");
    if (child.folder && name == "source") source = std::move(child);
  }
  return contest ? source : std::nullopt;
}

/// Whether a folder is a whole download, kept beside others.
bool is_section(const std::vector<Branch>& entrants) {
  std::set<std::string> ids;
  for (const Branch& entrant : entrants) {
    const auto& named = entrant.named;
    if (named && is_named_student(named) && !named->doubtful) ids.insert(named->origin.site_id);
  }
  return ids.size() > 1;
}

/// Nothing where it cannot be read.
std::string read_metadata(const Container& container, const Branch& branch) {
  const Item* item = branch.items[0];
  std::string bytes;
  if (branch.folder || !item->refusal.empty() || item->size > kMaxMetadataBytes) return bytes;
  try {
    container.read({item}, [&](const Item&, const Container::Fetch& fetch) { bytes = fetch(); });
  } catch (const Error&) {
    return "";
  }
  return bytes;
}

std::string path_of(const Branch& branch) {
  if (branch.items.empty()) return branch.name;
  const Item& item = *branch.items[0];
  const std::string below = joined(std::span(item.parts).subspan(branch.depth));
  const bool plain = !below.empty() && item.path.ends_with("/" + below);
  return plain ? item.path.substr(0, item.path.size() - below.size() - 1) : item.path;
}

/// Adds a branch's files to a claim, with `name` in place of the branch's own.
void hold(Claim& claim, const Branch& branch, const std::string& name) {
  for (const Item* item : branch.items) {
    if (item->folder && item->refusal.empty()) continue;
    std::vector<std::string> parts(item->parts.begin() + branch.depth, item->parts.end());
    if (!name.empty() || parts.empty()) {
      parts.insert(parts.begin(),
                   name.find_first_not_of('.') == std::string::npos ? branch.name : name);
    }
    claim.holdings.push_back({item, joined(parts)});
  }
}

}  // namespace

Branch root_of(const Container& container, std::size_t depth) {
  Branch root{.depth = depth, .folder = true};
  for (const Item& item : container.items()) root.items.push_back(&item);
  if (depth > 0 && !root.items.empty()) root.name = root.items[0]->parts[0];
  return root;
}

bool is_project_part(const Branch& folder) {
  static const std::set<std::string> names = {"src", "source", "main", "java", "code", "maze"};
  return names.contains(lower_case(folder.name));
}

Claim claim_of(const Branch& branch) {
  Claim claim{.names = {without_archive_extension(branch.name), branch.name, path_of(branch)},
              .loose = !branch.folder && !is_archive(branch.name)};
  hold(claim, branch, "");
  return claim;
}

bool is_named_student(const std::optional<DownloadName>& named) {
  return named && layout_named(named->origin.layout).proves_class;
}

std::vector<Branch> LayoutReader::name_entrants(std::vector<Branch> branches) const {
  std::vector<ListedEntry> entries;
  entries.reserve(branches.size());
  for (const Branch& branch : branches) {
    entries.push_back(
        {branch.name, branch.folder, [&] { return read_metadata(container_, branch); }});
  }
  DownloadNames names = read_download_names(entries, chosen_);
  for (std::size_t i = 0; i < branches.size(); ++i) branches[i].named = std::move(names[i]);
  return branches;
}

std::vector<Branch> LayoutReader::entrants_in(const Branch& folder) const {
  std::vector<Branch> entrants = name_entrants(children_of(folder));
  std::erase_if(entrants, [](const Branch& child) { return !is_entrant(child); });
  return entrants;
}

Descent LayoutReader::descend(Branch root) const {
  const bool is_contest = chosen_ != nullptr && chosen_->name == kLemonLimeLayout;
  Descent descent;
  descent.folders.push_back(std::move(root));
  while (true) {
    std::optional<Branch> source;
    if (chosen_ == nullptr || is_contest)
      source = lemon_source_in(descent.folders.back(), is_contest);
    if (source) descent.folders.push_back(std::move(*source));
    std::vector<Branch>& entrants = descent.entrants = entrants_in(descent.folders.back());
    descent.lemonlime = source || is_contest;
    descent.known_layout =
        source || std::any_of(entrants.begin(), entrants.end(), [](const Branch& entrant) {
          return is_named_student(entrant.named);
        });
    if (descent.known_layout || entrants.size() != 1 || !entrants[0].folder) return descent;
    descent.folders.push_back(std::move(entrants[0]));
  }
}

std::vector<Claim> LayoutReader::claims_of(const std::vector<Branch>& entrants) const {
  std::vector<Claim> claims;
  std::map<std::pair<std::string, std::string>, Claim> named_claims;
  for (const Branch& entrant : entrants) {
    const std::optional<DownloadName>& named = entrant.named;
    const auto section = is_named_student(named) ? std::vector<Branch>() : entrants_in(entrant);
    if (is_section(section)) {
      for (Claim& claim : claims_of(section)) claims.push_back(std::move(claim));
    } else if (named) {
      const std::string with_id = named->student + " (" + named->origin.site_id + ")";
      const std::string in_full = folder_of(path_of(entrant)) + with_id;
      Claim& claim = named_claims[{in_full, named->attempt}];
      claim.names = {named->student, with_id, in_full};
      claim.origin = named->origin;
      claim.attempt = named->attempt;
      hold(claim, entrant, named->file);
    } else {
      claims.push_back(claim_of(entrant));
    }
  }
  for (auto& named : named_claims) claims.push_back(std::move(named.second));
  return claims;
}

Claim LayoutReader::named_claim_of(Branch branch) const {
  Claim claim = claim_of(branch);
  if (const auto named = name_entrants({std::move(branch)})[0].named; named && !named->doubtful) {
    claim.names[0] = named->student;
    claim.origin = named->origin;
  }
  return claim;
}

}  // namespace mazejudge
