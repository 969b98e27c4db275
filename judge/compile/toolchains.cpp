#include "judge/compile/toolchains.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "judge/support/digest.hpp"
#include "judge/support/process.hpp"
#include "judge/support/record.hpp"

namespace mazejudge {
namespace {

std::string state_of(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  return pack(path, status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::string identity_of(const Toolchain& tools, const fs::path& tool) {
  Digest digest;
  digest.add(pack(tools)).add(state_of(tool));
  for (const std::string& witness : tools.witnesses) digest.add(state_of(witness));
  return digest.hex();
}

/// A script, such as a pyenv shim, may pick another toolchain each time.
bool is_script(const fs::path& tool) {
  const Descriptor file(open(tool.c_str(), O_RDONLY | O_CLOEXEC));
  return !file || read_part(file.get(), 0, 2) == "#!";
}

}  // namespace

std::string missing_tool(const LanguageRow& row) {
  if (find_program(std::string(row.tool))) return "";
  return fmt::format("judging {} needs {}, which is not on PATH: sudo apt install {}", row.name,
                     row.tool, row.package);
}

const Toolchain& Toolchains::of(Language language) {
  Slot& slot = slots_[static_cast<int>(language)];
  const std::lock_guard lock(slot.mutex);
  if (!slot.tools) {
    const LanguageRow& row = row_of(language);
    slot.tools = find(row);
    if (row.prepare != nullptr) row.prepare(*slot.tools, cache_);
  }
  return *slot.tools;
}

Toolchain Toolchains::find(const LanguageRow& row) {
  const std::optional<fs::path> tool = find_program(std::string(row.tool));
  if (!tool) throw Error(missing_tool(row));
  const std::string key = Digest().add(kit_build_id()).add(state_of(*tool)).hex();
  Toolchain tools;
  if (const std::optional<Blob> blob = cache_.get(Cache::Area::kToolchains, key)) {
    RecordReader{blob->bytes}(tools, tools.identity);
    if (tools.identity == identity_of(tools, *tool)) return tools;
  }
  tools = row.probe(*tool, cache_, sandbox_);
  tools.identity = identity_of(tools, *tool);
  if (!is_script(*tool)) cache_.put(Cache::Area::kToolchains, key, pack(tools, tools.identity));
  return tools;
}

}  // namespace mazejudge
