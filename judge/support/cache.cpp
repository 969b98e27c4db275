#include "judge/support/cache.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

constexpr const char* kAreaNames[] = {"tests", "toolchains", "submissions"};
constexpr std::size_t kChecksumSize = sizeof(XXH128_hash_t);

fs::path find_root() {
  const char* const base = std::getenv("XDG_CACHE_HOME");
  if (base != nullptr && *base != '\0') return fs::absolute(base) / "mazejudge";
  const char* const home = std::getenv("HOME");
  if (home == nullptr) throw Error("set HOME or XDG_CACHE_HOME, to give the cache a place");
  return fs::absolute(home) / ".cache/mazejudge";
}

fs::path make_private(const fs::path& folder) {
  std::error_code failure;
  if (fs::create_directories(folder, failure)) fs::permissions(folder, fs::perms::owner_all);
  if (failure) {
    throw Error("cannot create the cache " + folder.string() + ": " + failure.message() +
                "; set XDG_CACHE_HOME to a folder that you can write");
  }
  return fs::canonical(folder);
}

/// Of the key too, so that an entry under another's name counts as damaged. It reads in blocks,
/// since a precompiled header would double the judge's memory.
std::string checksum(const std::string& key, const Descriptor& file, std::size_t size) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_128bits_reset(state.get());
  XXH3_128bits_update(state.get(), key.data(), key.size());
  char block[128 << 10];
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = pread(file.get(), block, std::min(sizeof block, size - done), done);
    if (count <= 0) break;
    XXH3_128bits_update(state.get(), block, count);
    done += count;
  }
  const XXH128_hash_t sum = XXH3_128bits_digest(state.get());
  return {reinterpret_cast<const char*>(&sum), sizeof sum};
}

struct Entry {
  std::int64_t used_at;
  std::uintmax_t size;
  fs::path path;
};

std::vector<Entry> list_entries(const fs::path& root) {
  std::vector<Entry> entries;
  for (const char* area : kAreaNames) {
    std::error_code area_is_absent;
    for (const fs::directory_entry& file : fs::directory_iterator(root / area, area_is_absent)) {
      struct stat status {};
      if (lstat(file.path().c_str(), &status) != 0) continue;
      entries.push_back({status.st_mtime, std::uintmax_t{512} * status.st_blocks, file.path()});
    }
  }
  return entries;
}

}  // namespace

Cache::Cache(bool fresh)
    : root_(make_private(find_root())), scratch_(root_ / "scratch"), fresh_(fresh) {}

Cache::~Cache() {
  if (written_ > 0) trim();
}

fs::path Cache::path_of(Area area, const std::string& key) const {
  if (area == Area::kSubmissions && !private_folder_.empty()) return private_folder_ / key;
  return root_ / kAreaNames[static_cast<int>(area)] / key;
}

std::optional<Blob> Cache::get(Area area, const std::string& key) const {
  if (fresh_ && area == Area::kSubmissions) {
    const std::lock_guard lock(mutex_);
    if (refreshed_.insert(key).second) unlink(path_of(area, key).c_str());
  }
  constexpr int kToRead = O_RDONLY | O_CLOEXEC | O_NONBLOCK;
  Descriptor file(open(path_of(area, key).c_str(), kToRead));
  if (!file && !private_folder_.empty() && !fresh_) {
    file = Descriptor(open((root_ / kAreaNames[static_cast<int>(area)] / key).c_str(), kToRead));
  }
  const std::size_t whole = file.size();
  if (whole < kChecksumSize) return std::nullopt;
  void* const start = mmap(nullptr, whole, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (start == MAP_FAILED) return std::nullopt;
  const std::size_t size = whole - kChecksumSize;
  Blob blob{{static_cast<const char*>(start), size},
            std::shared_ptr<void>(start, [whole](void* mapped) { munmap(mapped, whole); })};
  if (read_part(file.get(), size, kChecksumSize) != checksum(key, file, size)) return std::nullopt;
  futimens(file.get(), nullptr);  // Marks it as recently used.
  return blob;
}

void Cache::put(Area area, const std::string& key, std::string_view bytes) {
  const fs::path draft = scratch_.new_name();
  write_file(draft, bytes);
  put_file(area, key, draft);
}

bool Cache::link_file(Area area, const std::string& key, const fs::path& link) const {
  std::error_code failure;
  if (!get(area, key)) return false;
  fs::create_hard_link(path_of(area, key), link, failure);
  return !failure;
}

void Cache::put_file(Area area, const std::string& key, const fs::path& file) {
  const Descriptor draft(open(file.c_str(), O_RDWR | O_APPEND | O_CLOEXEC));
  const std::size_t size = draft.size();
  write_all(draft.get(), checksum(key, draft, size), file);
  const fs::path path = path_of(area, key);
  fs::create_directories(path.parent_path());
  fs::rename(file, path);
  const std::uintmax_t before = written_.fetch_add(size + kChecksumSize);
  constexpr std::uintmax_t kTrimEvery = kSizeCap / 8;
  if (before / kTrimEvery != (before + size) / kTrimEvery) trim();
}

std::uintmax_t Cache::size() const {
  std::uintmax_t total = 0;
  for (const Entry& entry : list_entries(root_)) total += entry.size;
  return total;
}

void Cache::trim() const {
  // Small entries go last: a class's results are worth far more a byte than its programs.
  const auto worth = [](const Entry& entry) {
    constexpr std::int64_t kMonth = 30 * 24 * 3600;
    return entry.used_at + (entry.size < kMiB / 4 ? kMonth : 0);
  };
  std::vector<Entry> entries = list_entries(root_);
  std::sort(entries.begin(), entries.end(),
            [&](const Entry& a, const Entry& b) { return worth(a) > worth(b); });
  std::uintmax_t kept = 0;
  for (const Entry& entry : entries) {
    std::error_code another_judge_was_first;
    if ((kept += entry.size) > kSizeCap) fs::remove(entry.path, another_judge_was_first);
  }
}

}  // namespace mazejudge
