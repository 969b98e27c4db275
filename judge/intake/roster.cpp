#include "judge/intake/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/solution.hpp"
#include "judge/intake/unpack.hpp"
#include "judge/intake/uses.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

void require_class_count(std::size_t students) {
  if (students <= kMaxStudents) return;
  throw Error(fmt::format("the class has more students than the limit of {}", kMaxStudents));
}

/// Equal for one student in two downloads. The name is part of it, since two sites may share an id.
auto identity_of(const Claim& claim) {
  return std::tuple(claim.origin.layout, claim.origin.site_id, claim.names[0]);
}

/// The headers that lie beside the sources of a flat class. One that is named after a student's
/// source is that student's alone, and any other is for all.
class LooseHeaders {
 public:
  void note_source(const std::string& path) {
    folders_.insert(folder_of(path));
    owners_.insert(folder_of(path) + stem_of(path));
  }

  bool is_one(const Item& item) const {
    return is_header(item.path) && !item.folder && folders_.contains(folder_of(item.path));
  }

  void add(HandedFile header) { headers_.emplace(header.origin, std::move(header.source)); }

  Submission program_from(const HandedFile& source) {
    const std::string folder = folder_of(source.origin);
    std::vector<SourceFile> files = {source.source};
    add_used_files(files, [&](const std::string& path) -> std::optional<SourceFile> {
      const auto header = headers_.find(folder + path);
      const bool anothers =
          stem_of(path) != stem_of(source.origin) && owners_.contains(folder + stem_of(path));
      if (header == headers_.end() || header->second.path != path || anothers) return std::nullopt;
      used_.insert(header->first);
      return header->second;
    });
    Submission program = submission_of(std::move(files));
    program.name = source.name;
    return program;
  }

  void list_unused(std::vector<IgnoredFile>& ignored) const {
    for (const auto& header : headers_) {
      if (!used_.contains(header.first)) ignored.push_back({header.first, "included by no source"});
    }
  }

 private:
  std::set<std::string> folders_;
  std::set<std::string> owners_;
  std::set<std::string> used_;
  std::map<std::string, SourceFile> headers_;
};

}  // namespace

void Roster::admit(const Container& container, std::vector<Claim> claims,
                   const std::vector<const Item*>& except) {
  const std::size_t students = claims.size();
  require_class_count(students);
  LooseHeaders headers;
  std::unordered_set<const Item*> claimed(except.begin(), except.end());
  for (const Claim& claim : claims) {
    for (const Holding& holding : claim.holdings) claimed.insert(holding.item);
    if (claim.loose) headers.note_source(claim.holdings[0].item->path);
  }
  for (const Item& item : container.items()) {
    if (claimed.contains(&item) || (item.folder && item.refusal.empty())) continue;
    const std::string reason = why_unusable(item);
    if (reason.empty() && headers.is_one(item)) {
      claims.push_back({.holdings = {{&item, item.parts.back()}}});
    } else {
      ignore({item.path, reason.empty() ? "not among any student's files" : reason});
    }
  }
  std::vector<Handin> handins = unpack(container, claims);
  for (Handin& header : std::span(handins).subspan(students)) {
    header.code.empty() ? ignore(header.refused.at(0).as_ignored())
                        : headers.add(std::move(header.code[0]));
  }
  for (std::size_t i = 0; i < students; ++i) {
    const Handin handin = std::move(handins[i]);
    Attempt attempt{std::move(claims[i]), download_};
    const std::vector<Holding> holdings = std::exchange(attempt.claim.holdings, {});
    if (attempt.claim.loose && !wants(holdings[0].item->path)) continue;
    for (const Holding& holding : holdings) attempt.paths.push_back(holding.item->path);
    attempt.programs = attempt.claim.loose && !handin.code.empty()
                           ? std::vector{headers.program_from(handin.code[0])}
                           : find_programs(handin, globs_, attempt.ignored);
    add(std::move(attempt));
  }
  headers.list_unused(ignored_);
}

void Roster::admit(const fs::path& path, Submission program) {
  const std::string name = own_name(path);
  if (!program.files.empty()) program.name = name;
  add({.claim = {{without_archive_extension(name), name, to_utf8(path.string())}},
       .download = download_,
       .programs = {std::move(program)}});
}

bool Roster::wants(const std::string& path) {
  if (matches(globs_, path)) return true;
  ignore({path, kNotMatched});
  return false;
}

bool Roster::has(const Claim& claim) const {
  return std::any_of(attempts_.begin(), attempts_.end(), [&](const Attempt& attempt) {
    return identity_of(attempt.claim) == identity_of(claim);
  });
}

void Roster::add(Attempt attempt) {
  for (const Submission& program : attempt.programs) {
    for (const SourceFile& file : program.files) source_bytes_ += file.bytes.size();
  }
  require_class_size(source_bytes_);
  require_class_count(attempts_.size() + 1);
  attempts_.push_back(std::move(attempt));
}

// Two entries of one download both stay: nothing says which is the later.
void Roster::drop_replaced() {
  const auto time_of = [](const Attempt& each) {
    return std::tie(each.claim.attempt, each.download);
  };
  std::map<decltype(identity_of({})), Attempt> latest;
  for (const Attempt& attempt : attempts_) {
    if (attempt.claim.origin.site_id.empty()) continue;
    Attempt& last = latest[identity_of(attempt.claim)];
    if (time_of(attempt) > time_of(last)) last = {attempt.claim, attempt.download, attempt.paths};
  }
  std::erase_if(attempts_, [&](const Attempt& attempt) {
    const auto found = latest.find(identity_of(attempt.claim));
    if (found == latest.end() || time_of(attempt) >= time_of(found->second)) return false;
    const Attempt& last = found->second;
    const std::string reason =
        last.claim.attempt != attempt.claim.attempt
            ? "replaced by a later attempt, of " + last.claim.attempt
            : "replaced by a later download" + (last.paths.empty() ? "" : ": " + last.paths[0]);
    for (const std::string& path : attempt.paths) ignore({path, reason});
    return true;
  });
}

Intake Roster::finish() {
  drop_replaced();
  std::map<std::string, int> bearers;
  for (const Attempt& attempt : attempts_) {
    const std::vector<std::string>& names = attempt.claim.names;
    for (const std::string& name : std::set(names.begin(), names.end())) ++bearers[name];
  }
  Intake intake;
  std::map<std::string, int> repeats;
  for (Attempt& attempt : attempts_) {
    const std::vector<std::string>& names = attempt.claim.names;
    const std::string wanted =
        *std::min_element(names.begin(), names.end(),
                          [&](const auto& a, const auto& b) { return bearers[a] < bearers[b]; });
    std::string name = wanted;
    for (bool taken = repeats[wanted]++ > 0; taken; repeats[wanted] += taken) {
      name = fmt::format("{} ({})", wanted, repeats[wanted]);
      taken = bearers.contains(name);
    }
    for (const std::string& path : attempt.paths) {
      attempt.claim.origin.entries.push_back(file_name_of(path));
    }
    intake.students.push_back({name, attempt.claim.origin, std::move(attempt.programs)});
    ignored_.insert(ignored_.end(), attempt.ignored.begin(), attempt.ignored.end());
  }
  std::sort(intake.students.begin(), intake.students.end(),
            [](const Student& a, const Student& b) { return a.name < b.name; });
  intake.ignored = std::move(ignored_);
  std::stable_sort(intake.ignored.begin(), intake.ignored.end(),
                   [](const IgnoredFile& a, const IgnoredFile& b) { return a.path < b.path; });
  return intake;
}

}  // namespace mazejudge
