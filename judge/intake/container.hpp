// Folders and archives behind one interface: list the names first, then read only what is wanted.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "judge/intake/intake_error.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {

struct Item {
  std::string raw;                 ///< Its path within the container, as stored.
  std::string path;                ///< For people: in UTF-8, from the command line's operand on.
  std::vector<std::string> parts;  ///< In UTF-8, from the container's own name on.
  std::size_t size = 0;            ///< As declared.
  bool folder = false;
  bool escapes = false;
  bool sealed = false;  ///< Sound, but locked or packed in a way that cannot be read.
  Message refusal;      ///< Why it must not be read.
};

class Container {
 public:
  /// Returns an item's bytes. Throws Error where they are damaged or more than its `size`.
  using Fetch = std::function<std::string()>;
  using Visit = std::function<void(const Item&, const Fetch&)>;

  virtual ~Container() = default;

  const std::vector<Item>& items() const { return items_; }

  /// Visits some of `items()`, in the order in which they are stored.
  virtual void read(std::vector<const Item*> wanted, const Visit& visit) const = 0;

 protected:
  std::vector<Item> items_;
};

/// What listing archives may still cost. One allowance serves all of a student's archives.
struct Allowance {
  std::size_t entries;
  /// Bytes that must be unpacked just to get past them, as in every format but zip.
  std::size_t stream_bytes;
};

/// Files and folders on disk, side by side. No link is followed, but `roots` with `follow_roots`.
std::unique_ptr<Container> open_on_disk(const std::vector<fs::path>& roots, bool follow_roots);

/// These two throw Error for an archive that cannot be read, and OverLimit past the allowance.
std::unique_ptr<Container> open_archive(const fs::path& file, Allowance& allowance);
std::unique_ptr<Container> open_archive(const Item& item, std::string bytes, Allowance& allowance);

/// Why a file of this `st_mode` is not read; empty for a plain file or a folder.
Message refusal_of_type(unsigned mode);

/// The system's own words, but for the usual causes.
Message reason_for(std::error_code error);

}  // namespace mazejudge
