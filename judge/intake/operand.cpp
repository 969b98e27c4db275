#include "judge/intake/operand.hpp"

#include <algorithm>
#include <functional>

#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"

namespace mazejudge {

fs::file_type type_of(const fs::path& path, bool follow) {
  std::error_code error;
  const fs::file_status status = follow ? fs::status(path, error) : fs::symlink_status(path, error);
  if (error) throw IntakeError(say("refusal.cannot-read", path.string(), reason_for(error)));
  return status.type();
}

bool is_container(const fs::path& path, fs::file_type type) {
  return type == fs::file_type::directory ||
         (type == fs::file_type::regular && is_archive(path.string()));
}

std::unique_ptr<Container> open_container(const fs::path& path) {
  if (fs::is_directory(path)) return open_on_disk({path}, true);
  try {
    Allowance allowance{kMaxClassEntries, kMaxClassStreamBytes};
    auto archive = open_archive(path, allowance);
    const std::vector<Item>& items = archive->items();
    const auto sealed = std::find_if(items.begin(), items.end(), std::mem_fn(&Item::sealed));
    const auto is_usable = [](const Item& item) {
      return !item.folder && why_unusable(item).empty();
    };
    if (sealed != items.end() && std::none_of(items.begin(), items.end(), is_usable)) {
      throw IntakeError(sealed->refusal);
    }
    return archive;
  } catch (const Error& error) {
    throw IntakeError(say("refusal.cannot-read", path.string(), reason_for(error)));
  }
}

std::unique_ptr<Container> open_wrapped(const Container& container, const Item& item) {
  if (!item.refusal.empty() || item.size > kMaxStudentArchiveBytes) return nullptr;
  std::unique_ptr<Container> inner;
  try {
    container.read({&item}, [&](const Item&, const Container::Fetch& fetch) {
      Allowance allowance{kMaxClassEntries, kMaxStudentStreamBytes};
      inner = open_archive(item, fetch(), allowance);
    });
  } catch (const Error&) {
    return nullptr;
  }
  return inner;
}

}  // namespace mazejudge
