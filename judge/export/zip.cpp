#include "judge/export/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "judge/support/error.hpp"
#include "judge/support/progress.hpp"

namespace mazejudge {

std::string make_zip(const std::vector<PackedFile>& files) {
  std::string zip;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t status) {
    if (status >= ARCHIVE_OK) return;
    const char* const cause = archive_error_string(writer.get());
    throw Error(std::string("cannot make the zip: ") + (cause != nullptr ? cause : "no memory"));
  };
  const auto append = [](archive*, void* target, const void* bytes, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_zip(writer.get()));
  // On grids of two symbols, higher levels take many times longer and save little.
  check(archive_write_set_options(writer.get(), "compression-level=3"));
  check(archive_write_set_bytes_in_last_block(writer.get(), 1));
  check(archive_write_open(writer.get(), &zip, nullptr, append, nullptr));

  Progress progress("Packing", files.size());
  for (const PackedFile& file : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.is_executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), file.bytes.size());
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), file.bytes.data(), file.bytes.size()));
    progress.advance();
  }
  check(archive_write_close(writer.get()));
  return zip;
}

}  // namespace mazejudge
