#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "checkers/plain_text.hpp"
#include "judge/intake/container.hpp"
#include "judge/intake/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/utf8_locale.hpp"

namespace mazejudge {
namespace {

constexpr int kMostPasses = 20;

/// libarchive tells an archive that it cannot read from a damaged one only in its message.
Message cause_of(const std::string& message) {
  static constexpr std::pair<const char*, const char*> kCauses[] = {
      {"header is encrypted", "refusal.names-encrypted"},
      {"encrypt", "refusal.encrypted"},
      {"passphrase", "refusal.locked"},
      {"extra type (0x1)", "refusal.locked"},  // RAR 5's record of encryption.
      {"deflation-64", "refusal.deflate64"},
      {"codec id: 40109", "refusal.deflate64"},
      {"solid archive", "refusal.solid"},
      {"volume", "refusal.split"},
      {"support", "refusal.unsupported"},
      {"codec", "refusal.unsupported"}};
  const std::string lowered = lower_case(message);
  for (const auto& [words, key] : kCauses) {
    if (lowered.find(words) != lowered.npos) return say(key, message);
  }
  return say("refusal.damaged", message);
}

/// One pass over an archive in a file or, where `file` is empty, in memory.
class Reader {
 public:
  Reader(const fs::path& file, std::string_view bytes) {
    // Named one by one: libarchive's other filters start outside programs.
    for (const auto support : {archive_read_support_format_zip_seekable,
                               archive_read_support_format_tar, archive_read_support_format_7zip,
                               archive_read_support_format_rar, archive_read_support_format_rar5,
                               archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
      support(archive_.get());
    }
    check(file.empty() ? archive_read_open_memory(archive_.get(), bytes.data(), bytes.size())
                       : archive_read_open_filename(archive_.get(), file.c_str(), 1 << 14));
  }

  /// Null at the end.
  archive_entry* next() {
    // libarchive gives names in the locale's encoding, and drops those that do not fit it.
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status != ARCHIVE_EOF && status != ARCHIVE_FATAL) archive_entry_pathname(entry);
    // These two spoil one entry at most, which shows if it is read.
    if (status != ARCHIVE_WARN && status != ARCHIVE_FAILED) check(status);
    return status == ARCHIVE_EOF ? nullptr : entry;
  }

  std::string data(std::size_t declared) {
    std::string bytes;
    bytes.reserve(declared);
    char block[1 << 14];
    while (const la_ssize_t count = archive_read_data(archive_.get(), block, sizeof block)) {
      check(count);
      if (bytes.size() + count > declared) throw IntakeError(say("refusal.longer"));
      bytes.append(block, count);
    }
    return bytes;
  }

  bool is_zip() const {
    return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  }

  /// Of the current entry.
  bool is_deflate64() const {
    return is_zip() && std::strstr(archive_format_name(archive_.get()), "deflation-64") != nullptr;
  }

 private:
  void check(la_ssize_t status) const {
    if (status >= 0) return;
    const char* cause = archive_error_string(archive_.get());
    throw IntakeError(cause ? cause_of(cause) : say("refusal.damaged", say("refusal.cut-short")));
  }

  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

/// In a zip that was cut short, libarchive would take the last zip inside it for the whole.
bool ends_like_a_zip(const fs::path& file) {
  constexpr std::size_t kEndRecord = 22;
  const std::size_t size = fs::file_size(file);
  std::string tail(std::min<std::size_t>(size, 1 << 16), '\0');
  std::ifstream(file).seekg(size - tail.size()).read(tail.data(), tail.size());
  const std::size_t record = tail.rfind("PK\5\6");
  return record != std::string::npos && tail.find("PK", record + kEndRecord) == std::string::npos;
}

Item item_of(archive_entry* entry, bool deflate64) {
  const char* name = archive_entry_pathname(entry);
  const unsigned type = archive_entry_hardlink(entry) ? AE_IFLNK : archive_entry_filetype(entry);
  Item item{.raw = name ? name : "?",
            .size = static_cast<std::size_t>(archive_entry_size(entry)),
            .folder = type == AE_IFDIR,
            .refusal = refusal_of_type(type)};
  item.sealed = !item.folder && (deflate64 || archive_entry_is_encrypted(entry) != 0);
  if (item.sealed) item.refusal = say(deflate64 ? "refusal.deflate64" : "refusal.locked");
  if (name == nullptr) item.refusal = say("refusal.bad-name");
  return item;
}

class Archive : public Container {
 public:
  Archive(fs::path file, std::string bytes) : file_(std::move(file)), bytes_(std::move(bytes)) {}

  void list(const std::string& name, const std::string& path, Allowance& allowance) {
    Reader reader(file_, bytes_);
    while (archive_entry* entry = reader.next()) {
      if (allowance.entries == 0) throw OverLimit(say("refusal.many-files"));
      --allowance.entries;
      items_.push_back(item_of(entry, reader.is_deflate64()));
      const std::size_t cost = reader.is_zip() ? 0 : items_.back().size;
      if (cost > allowance.stream_bytes) throw OverLimit(say("refusal.unpacked-size"));
      allowance.stream_bytes -= cost;
    }
    if (reader.is_zip() && !file_.empty() && !ends_like_a_zip(file_)) {
      throw IntakeError(say("refusal.cut-short"));
    }
    name_items(items_, name, path);
  }

  void read(std::vector<const Item*> wanted, const Visit& visit) const override {
    std::sort(wanted.begin(), wanted.end());
    std::unique_ptr<Reader> reader;
    const Item* upcoming = nullptr;
    int passes = 0;
    Message cause;
    for (const Item* item : wanted) {
      visit(*item, [&] {
        // A reader that has met damage is of no more use, so it is kept only after a success.
        std::unique_ptr<Reader> borrowed = std::move(reader);
        if (!borrowed) {
          if (++passes > kMostPasses) throw IntakeError(say("refusal.not-tried", cause));
          borrowed = std::make_unique<Reader>(file_, bytes_);
          upcoming = items_.data();
        }
        try {
          for (; upcoming <= item; ++upcoming) borrowed->next();
          std::string bytes = borrowed->data(item->size);
          reader = std::move(borrowed);
          return bytes;
        } catch (const Error& error) {
          cause = reason_for(error);
          throw;
        }
      });
    }
  }

 private:
  fs::path file_;
  std::string bytes_;
};

}  // namespace

std::unique_ptr<Container> open_archive(const fs::path& file, Allowance& allowance) {
  auto opened = std::make_unique<Archive>(file, "");
  opened->list(own_name(file), to_utf8(file.string()), allowance);
  return opened;
}

std::unique_ptr<Container> open_archive(const Item& item, std::string bytes, Allowance& allowance) {
  auto opened = std::make_unique<Archive>("", std::move(bytes));
  opened->list(item.parts.back(), item.path, allowance);
  return opened;
}

}  // namespace mazejudge
