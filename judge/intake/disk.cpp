#include <sys/stat.h>

#include <algorithm>

#include "judge/intake/container.hpp"
#include "judge/intake/limits.hpp"
#include "judge/intake/paths.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

class Disk : public Container {
 public:
  Disk(const std::vector<fs::path>& roots, bool follow_roots) {
    for (const fs::path& root : roots) {
      const std::size_t first = items_.size();
      add(root, "", follow_roots, 0);
      name_items(std::span(items_).subspan(first), own_name(root), to_utf8(root.string()));
      root_of_item_.resize(items_.size(), root);
    }
  }

  void read(std::vector<const Item*> wanted, const Visit& visit) const override {
    for (const Item* item : wanted) {
      const fs::path root = root_of_item_[item - items_.data()];
      visit(*item,
            [&] { return read_file(item->raw.empty() ? root : root / item->raw, item->size); });
    }
  }

 private:
  void add(const fs::path& path, const fs::path& relative, bool follow, std::size_t depth) {
    if (items_.size() == kMaxClassEntries) {
      throw OverLimit(say("refusal.file-count", kMaxClassEntries));
    }
    const std::size_t index = items_.size();
    items_.push_back({.raw = relative});
    try {
      struct stat status {};
      if ((follow ? stat : lstat)(path.c_str(), &status) != 0) {
        throw std::system_error(errno, std::generic_category());
      }
      items_[index].size = status.st_size;
      items_[index].folder = S_ISDIR(status.st_mode);
      items_[index].refusal = refusal_of_type(status.st_mode);
      if (!items_[index].folder || depth >= kMaxPathParts) return;
      std::vector<std::string> names;
      for (const auto& entry : fs::directory_iterator(path))
        names.push_back(entry.path().filename());
      std::sort(names.begin(), names.end());
      for (const std::string& name : names) add(path / name, relative / name, false, depth + 1);
    } catch (const OverLimit&) {
      // A folder that holds most of the files by itself is one student's, not the class's.
      if (depth == 0 || items_.size() - index <= kMaxClassEntries / 2) throw;
      items_.resize(index + 1);
      items_[index].refusal = say("refusal.many-files");
    } catch (const std::system_error& error) {
      const Message cause = reason_for(error.code());
      if (depth == 0) throw IntakeError(say("refusal.cannot-read", path.string(), cause));
      items_[index].refusal = say("refusal.unreadable", cause);
    }
  }

  std::vector<std::string> root_of_item_;
};

}  // namespace

std::unique_ptr<Container> open_on_disk(const std::vector<fs::path>& roots, bool follow_roots) {
  return std::make_unique<Disk>(roots, follow_roots);
}

Message refusal_of_type(unsigned mode) {
  if (S_ISREG(mode) || S_ISDIR(mode)) return {};
  return say(S_ISLNK(mode) ? "refusal.link" : "refusal.device");
}

Message reason_for(std::error_code error) {
  if (error == std::errc::no_such_file_or_directory) return say("refusal.no-such-file");
  return error == std::errc::permission_denied ? say("refusal.denied") : verbatim(error.message());
}

}  // namespace mazejudge
