#include "judge/intake/intake.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "judge/compile/language.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/operand.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/roster.hpp"
#include "judge/intake/single_file.hpp"
#include "judge/intake/solution.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// The innermost of the wrapping folders whose name is not a project's own, such as `src`.
const Branch& own_folder(const Descent& descent) {
  return *std::find_if_not(descent.folders.rbegin(), descent.folders.rend() - 1, is_project_part);
}

/// Turns the paths of one command line into students.
class ClassReader {
 public:
  ClassReader(const IntakeOptions& options, bool alone)
      : chosen_(options.layout.empty() ? nullptr : &layout_named(options.layout)),
        alone_(alone),
        roster_(options.globs) {}

  /// `paths` are neighbours on the command line and on disk.
  void read(std::vector<fs::path> paths) {
    for (const fs::path& path : paths) places_.emplace(path, places_.size() + 1);
    admit_named(paths);
    for (const fs::path& path : paths) {
      const fs::file_type type = type_of(path, alone_);
      if (is_container(path, type)) {
        admit_container(path);
      } else {
        const bool source = type == fs::file_type::regular && is_source(own_name(path)) &&
                            fs::file_size(path) <= kMaxSourceBytes;
        (source ? sources_ : others_).push_back(path);
      }
    }
  }

  Intake finish() {
    admit_sources();
    const auto rest = open_on_disk(others_, alone_);
    const LayoutReader plain(*rest, &layout_named(kPlainLayout));
    roster_.admit(*rest, plain.claims_of(plain.entrants_in(root_of(*rest, 0))));
    Intake intake = roster_.finish();
    // Among students' own files, one that cannot be read is a student's. Among classes it is more
    // likely another, and marks without it would be wrong.
    if (!unread_.empty() && 2 * classes_ >= places_.size() - unread_.size())
      throw Error(unread_[0]);
    return intake;
  }

 private:
  /// Admits and removes the paths that a course site named, as from a wildcard over a download.
  void admit_named(std::vector<fs::path>& paths) {
    std::vector<ListedEntry> entries;
    entries.reserve(paths.size());
    for (const fs::path& path : paths) {
      entries.push_back({own_name(path), type_of(path, alone_) == fs::file_type::directory,
                         [] { return std::string(); }});
    }
    const DownloadNames names = read_download_names(entries, chosen_);
    std::vector<fs::path> named;
    std::vector<fs::path> rest;
    for (std::size_t i = 0; i < paths.size(); ++i) {
      // A whole download may have such a name as `week_1_2024_all.zip`.
      const bool may_be_class =
          names[i] && names[i]->doubtful && (entries[i].folder || is_archive(entries[i].name));
      const bool is_sites =
          (is_named_student(names[i]) && !may_be_class) || entries[i].name == kGradescopeMetadata;
      (is_sites ? named : rest).push_back(paths[i]);
    }
    if (named.empty()) return;
    const auto disk = open_on_disk(named, alone_);
    const LayoutReader layout(*disk, chosen_);
    const std::vector<Branch> entrants = layout.entrants_in(root_of(*disk, 0));
    if (is_misread(*disk, entrants)) return;
    roster_.begin_download(places_.at(named.back()));
    roster_.admit(*disk, layout.claims_of(entrants));
    paths = std::move(rest);
  }

  void admit_container(const fs::path& path) {
    std::unique_ptr<Container> container;
    try {
      container = open_container(path);
    } catch (const Error& error) {
      return admit_unread(path, error);
    }
    roster_.begin_download(places_.at(path));
    Branch root = root_of(*container, 1);
    root.name = own_name(path);
    const Descent descent = descend(*container, root);
    if (admit_class(*container, descent, false)) {
      ++classes_;
      return;
    }
    const LayoutReader layout(*container, chosen_);
    const std::vector<Branch>& entrants = descent.entrants;
    const bool unwrapped = descent.folders.size() == 1 && entrants.size() <= 1;
    if (alone_ && (unwrapped || (entrants.size() == 1 && is_archive(entrants[0].name)))) {
      return roster_.admit(*container, layout.claims_of(entrants));
    }
    roster_.admit(*container, {layout.named_claim_of(alone_ ? own_folder(descent) : root)});
  }

  void admit_unread(const fs::path& path, const Error& error) {
    unread_.emplace_back(error.what());
    roster_.ignore({to_utf8(path.string()), error.what()});
    roster_.admit(path, {.why_empty = reason_for(error)});
  }

  /// Doubtful names are not a site's if they would give several programs to a student who is in no
  /// earlier download.
  bool is_misread(const Container& container, const std::vector<Branch>& entrants) const {
    const auto is_doubtful = [](const Branch& each) { return each.named && each.named->doubtful; };
    if (std::none_of(entrants.begin(), entrants.end(), is_doubtful)) return false;
    std::vector<Claim> claims = LayoutReader(container, chosen_).claims_of(entrants);
    std::erase_if(claims, [&](const Claim& claim) {
      return claim.holdings.size() < 2 || claim.origin.site_id.empty() || roster_.has(claim);
    });
    const std::vector<Handin> handins = unpack(container, claims);
    return std::any_of(handins.begin(), handins.end(), has_several_programs);
  }

  Descent descend(const Container& container, const Branch& root) const {
    Descent descent = LayoutReader(container, chosen_).descend(root);
    if (!is_misread(container, descent.entrants)) return descent;
    return LayoutReader(container, &layout_named(kPlainLayout)).descend(root);
  }

  /// A path given alone is taken for a class unless it plainly is not. One of several is more
  /// likely a student's, so there it is enough that it holds a single program.
  bool holds_one_program(const Container& container, const Descent& descent) const {
    const std::vector<Branch>& entrants = descent.entrants;
    const std::size_t parts =
        std::count_if(entrants.begin(), entrants.end(), [](const Branch& entrant) {
          return entrant.folder ? is_project_part(entrant) : is_source(entrant.name);
        });
    if (parts < (alone_ ? entrants.size() : 1) || parts > kMaxStudentSources) return false;
    const Handin handin = std::move(unpack(container, {claim_of(own_folder(descent))})[0]);
    return alone_ ? chosen_ == nullptr && is_one_program(handin)
                  : handin.refused.empty() && !only_program(handin).files.empty();
  }

  /// Admits the students of a container, if it holds a class rather than one student's work.
  bool admit_class(const Container& container, const Descent& descent, bool wrapped) {
    const std::vector<Branch>& entrants = descent.entrants;
    if (!descent.known_layout && !wrapped && admit_wrapped(container, entrants)) return true;
    if (!descent.known_layout && (entrants.size() <= 1 || holds_one_program(container, descent))) {
      return false;
    }
    std::vector<Claim> claims = LayoutReader(container, chosen_).claims_of(entrants);
    for (Claim& claim : claims) {
      if (descent.lemonlime) claim.origin = {std::string(kLemonLimeLayout)};
    }
    roster_.admit(container, std::move(claims));
    return true;
  }

  /// Looks through one archive that holds a class, or several that are each a site's download.
  bool admit_wrapped(const Container& container, const std::vector<Branch>& entrants) {
    std::vector<const Item*> archives;
    for (const Branch& entrant : entrants) {
      if (entrant.folder || !is_archive(entrant.name)) return false;
      archives.push_back(entrant.items[0]);
    }
    const auto is_download = [&](const Item* archive) {
      const auto inner = open_wrapped(container, *archive);
      if (!inner) return false;
      const std::vector<Branch> students = descend(*inner, root_of(*inner, 1)).entrants;
      return std::any_of(students.begin(), students.end(), [](const Branch& student) {
        return is_named_student(student.named) && !student.named->doubtful;
      });
    };
    if (archives.size() > 1 && !std::all_of(archives.begin(), archives.end(), is_download)) {
      return false;
    }
    for (const Item* archive : archives) {
      const auto inner = open_wrapped(container, *archive);
      if (!inner || !admit_class(*inner, descend(*inner, root_of(*inner, 1)), true)) return false;
    }
    if (!archives.empty()) roster_.admit(container, {}, archives);
    return !archives.empty();
  }

  /// Sources named together are a flat class: each may use headers, but not another student's.
  void admit_sources() {
    std::set<fs::path> owners;
    std::set<fs::path> used;
    for (const fs::path& source : sources_) owners.insert(source.parent_path() / stem_of(source));
    for (const fs::path& source : sources_) {
      if (!roster_.wants(to_utf8(source.string()))) continue;
      const auto may_use = [&](const std::string& path) {
        const bool anothers = stem_of(path) != stem_of(source) &&
                              owners.contains(source.parent_path() / stem_of(path));
        if (!alone_ && (anothers || !is_header(path) || path != file_name_of(path))) return false;
        used.insert(source.parent_path() / path);
        return true;
      };
      Submission program;
      try {
        program = read_single_file(source, may_use);
      } catch (const Error& error) {
        admit_unread(source, error);
        continue;
      }
      roster_.admit(source, std::move(program));
    }
    std::erase_if(others_, [&](const fs::path& path) { return used.contains(path); });
  }

  const DownloadLayout* chosen_;
  /// Several paths may come from a wildcard over students' files, so links among them are not
  /// taken.
  bool alone_;
  Roster roster_;
  std::vector<fs::path> sources_;
  std::vector<fs::path> others_;
  std::vector<std::string> unread_;  ///< Why, for each path that could not be read.
  std::map<fs::path, std::size_t> places_;
  std::size_t classes_ = 0;  ///< How many of the paths held one.
};

/// A flag that fits nothing is a slip, which must not end in a sheet of zeros.
void require_students(const Intake& intake, const IntakeOptions& options,
                      const std::string& where) {
  const auto any = [&](const auto& test) {
    return std::any_of(intake.students.begin(), intake.students.end(), test);
  };
  if (!options.globs.empty() &&
      !any([](const Student& student) { return !student.programs[0].name.empty(); })) {
    throw Error(fmt::format("no source in {} matches --files", where));
  }
  if (intake.students.empty()) {
    throw Error("no C, C++, Python, Go or Java source was found in " + where);
  }
  if (options.layout.empty()) return;
  const DownloadLayout& layout = layout_named(options.layout);
  if (!any([&](const Student& student) { return student.origin.layout == layout.name; })) {
    throw Error(fmt::format("nothing in {} is named as in {}", where, layout.description));
  }
}

}  // namespace

Submission read_submission(const fs::path& path) {
  const fs::file_type type = type_of(path, true);
  Submission submission;
  if (is_container(path, type)) {
    const auto container = open_container(path);
    submission = only_program(unpack(*container, {claim_of(root_of(*container, 1))})[0]);
  } else if (type != fs::file_type::regular || !is_source(own_name(path))) {
    submission.why_empty = say("build.not-source");
  } else if (fs::file_size(path) > kMaxSourceBytes) {
    submission.why_empty = say("refusal.large", kMaxSourceBytes / kMiB);
  } else {
    submission = read_single_file(path, [](const std::string&) { return true; });
  }
  if (submission.files.empty()) {
    throw IntakeError(say("phrase.labelled", path.string(), submission.why_empty));
  }
  submission.name = own_name(path);
  return submission;
}

Intake read_class(const std::vector<fs::path>& paths, const IntakeOptions& options) {
  ClassReader reader(options, paths.size() == 1);
  std::set<fs::path> seen;
  std::vector<fs::path> neighbours;
  fs::path folder;
  for (const fs::path& path : paths) {
    const fs::path whole = (fs::absolute(path) / "").lexically_normal().parent_path();
    if (!seen.insert(whole).second) continue;
    if (whole.parent_path() != folder) reader.read(std::exchange(neighbours, {}));
    folder = whole.parent_path();
    neighbours.push_back(path);
  }
  reader.read(std::move(neighbours));
  Intake intake = reader.finish();
  require_students(intake, options, paths.size() == 1 ? paths[0].string() : "these paths");
  return intake;
}

}  // namespace mazejudge
