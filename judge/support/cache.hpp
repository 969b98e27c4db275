#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "judge/support/files.hpp"
#include "judge/support/scratch.hpp"

namespace mazejudge {

/// Bytes that stay valid while any copy of `owner` lives.
struct Blob {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
};

/// `$XDG_CACHE_HOME/mazejudge`: entries named by content, and this process's scratch folder.
/// An entry appears whole or not at all, and carries a checksum, so a damaged one is a miss.
/// Safe for several threads and processes at once.
class Cache {
 public:
  enum class Area { kTests, kToolchains, kSubmissions };

  static constexpr std::uintmax_t kSizeCap = 2048 * kMiB;

  /// With `fresh`, what earlier commands stored of submissions is dropped when it is asked for.
  explicit Cache(bool fresh = false);
  /// Removes the least recently used entries past the cap.
  ~Cache();

  std::optional<Blob> get(Area area, const std::string& key) const;
  void put(Area area, const std::string& key, std::string_view bytes);

  /// Links an entry into the scratch folder, for another program to read; false for a miss.
  /// The file ends in the checksum.
  bool link_file(Area area, const std::string& key, const fs::path& link) const;
  /// Moves a file from the scratch folder into the cache.
  void put_file(Area area, const std::string& key, const fs::path& file);

  /// From now on, what is stored of submissions lasts no longer than this object.
  void keep_submissions_private() { private_folder_ = scratch_.new_folder(); }

  /// A new, empty folder that lasts no longer than this object.
  fs::path make_scratch_folder() { return scratch_.new_folder(); }

  const fs::path& root() const { return root_; }
  Scratch& scratch() { return scratch_; }
  /// Bytes in all entries.
  std::uintmax_t size() const;

 private:
  fs::path path_of(Area area, const std::string& key) const;
  void trim() const;

  fs::path root_;
  Scratch scratch_;
  std::atomic<std::uintmax_t> written_{0};
  fs::path private_folder_;
  bool fresh_;
  mutable std::mutex mutex_;
  mutable std::set<std::string> refreshed_;
};

}  // namespace mazejudge
