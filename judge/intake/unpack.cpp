#include "judge/intake/unpack.hpp"

#include <fmt/core.h>

#include <unordered_map>

#include "checkers/plain_text.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/intake/typed_text.hpp"

namespace mazejudge {
namespace {

void spend(std::size_t& left, std::size_t amount, const char* refusal) {
  if (amount > left) throw OverLimit(say(refusal));
  left -= amount;
}

/// Gathers one student's files.
class Unpacker {
 public:
  /// Whether the item is to be read. One that is not is listed.
  bool wants(const Item& item) {
    if (item.folder && item.refusal.empty()) return false;
    const std::string reason = why_unusable(item);
    if (reason.empty() || wants_text(item)) return true;
    if (is_litter(item) || item.refusal.empty()) {
      handin_.others.push_back({item.path, reason});
    } else {
      handin_.refused.push_back({item.path, item.refusal});
    }
    return false;
  }

  /// Takes a file whole or not at all.
  void take(const Item& item, const std::string& path, const Container::Fetch& fetch, int nesting) {
    const std::size_t code = handin_.code.size();
    const std::size_t refused = handin_.refused.size();
    const std::size_t others = handin_.others.size();
    try {
      if (is_archive(item.parts.back())) {
        take_archive(item, path, fetch, nesting + 1);
      } else if (is_code(item.parts.back())) {
        take_code(item, path, fetch);
      } else {
        take_text(item, path, fetch);
      }
    } catch (const Error& error) {
      // A bomb is given up at its outermost archive, not piece by piece.
      if (nesting > 0 && dynamic_cast<const OverLimit*>(&error) != nullptr) throw;
      handin_.code.resize(code);
      handin_.refused.resize(refused);
      handin_.others.resize(others);
      handin_.refused.push_back({item.path, reason_for(error)});
    }
  }

  std::size_t code_bytes() const { return kMaxStudentSourceBytes - source_bytes_; }

  /// With part of the code missing, what is left could be taken for the solution by mistake.
  Handin finish() {
    if (!overflowed_) return std::move(handin_);
    for (const HandedFile& file : handin_.code) {
      handin_.refused.push_back({file.origin, say("refusal.much-code")});
    }
    handin_.code.clear();
    return std::move(handin_);
  }

 private:
  /// Pages have a count of their own, so that no pile of test data crowds out a typed answer.
  bool wants_text(const Item& item) {
    const std::string& name = item.parts.back();
    const bool page = is_typed_page(name);
    return (page || lower_case(name).ends_with(".txt")) && item.size <= kMaxSourceBytes &&
           item.refusal.empty() && !is_litter(item) &&
           ++(page ? pages_ : texts_) <= kMaxStudentTexts;
  }

  void take_text(const Item& item, const std::string& path, const Container::Fetch& fetch) {
    const std::vector<SourceFile> programs = programs_in_text(path, fetch());
    if (programs.empty()) handin_.others.push_back({item.path, "holds no program"});
    for (const SourceFile& program : programs) {
      make_room_for_source(program.bytes.size());
      handin_.code.push_back({program, item.path, program.path, true});
    }
  }

  void take_code(const Item& item, const std::string& path, const Container::Fetch& fetch) {
    if (item.size > kMaxSourceBytes) {
      throw IntakeError(say("refusal.large", kMaxSourceBytes / kMiB));
    }
    make_room_for_source(item.size);
    handin_.code.push_back(
        {{source_path(path), fetch()}, item.path, path, source_path(path) != path});
  }

  void make_room_for_source(std::size_t size) {
    overflowed_ |= sources_ == 0 || size > source_bytes_;
    spend(sources_, 1, "refusal.source-count");
    spend(source_bytes_, size, "refusal.source-size");
  }

  void take_archive(const Item& item, const std::string& path, const Container::Fetch& fetch,
                    int nesting) {
    if (nesting > kMaxArchiveNesting) {
      throw IntakeError(say("refusal.deep-archives", kMaxArchiveNesting));
    }
    spend(archive_bytes_, item.size, "refusal.archive-size");
    const auto archive = open_archive(item, fetch(), allowance_);
    std::vector<const Item*> wanted;
    for (const Item& inner : archive->items()) {
      if (wants(inner)) wanted.push_back(&inner);
    }
    archive->read(wanted, [&](const Item& inner, const Container::Fetch& fetch_inner) {
      take(inner, path + "/" + joined(std::span(inner.parts).subspan(1)), fetch_inner, nesting);
    });
  }

  Handin handin_;
  Allowance allowance_{kMaxStudentEntries, kMaxStudentStreamBytes};
  std::size_t sources_ = kMaxStudentSources;
  std::size_t source_bytes_ = kMaxStudentSourceBytes;
  std::size_t archive_bytes_ = kMaxStudentArchiveBytes;
  std::size_t pages_ = 0;
  std::size_t texts_ = 0;
  bool overflowed_ = false;
};

}  // namespace

std::vector<Handin> unpack(const Container& container, const std::vector<Claim>& claims) {
  std::vector<Unpacker> unpackers(claims.size());
  std::unordered_map<const Item*, std::pair<Unpacker*, const Holding*>> owners;
  std::vector<const Item*> wanted;
  for (std::size_t student = 0; student < claims.size(); ++student) {
    for (const Holding& holding : claims[student].holdings) {
      if (!unpackers[student].wants(*holding.item)) continue;
      owners[holding.item] = {&unpackers[student], &holding};
      wanted.push_back(holding.item);
    }
  }
  std::size_t total = 0;
  container.read(wanted, [&](const Item& item, const Container::Fetch& fetch) {
    const auto [unpacker, holding] = owners.at(&item);
    total -= unpacker->code_bytes();
    unpacker->take(item, holding->path, fetch, 0);
    total += unpacker->code_bytes();
    require_class_size(total);
  });
  std::vector<Handin> handins;
  handins.reserve(unpackers.size());
  for (Unpacker& unpacker : unpackers) handins.push_back(unpacker.finish());
  return handins;
}

void require_class_size(std::size_t source_bytes) {
  if (source_bytes <= kMaxClassSourceBytes) return;
  throw Error(fmt::format("the class has more source code than the limit of {} MiB",
                          kMaxClassSourceBytes / kMiB));
}

}  // namespace mazejudge
