#include "judge/compile/precompiler.hpp"

#include <algorithm>

#include "judge/compile/preamble.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/record.hpp"

namespace mazejudge {

void Precompiler::expect(std::string_view source) {
  const std::lock_guard lock(mutex_);
  ++expected_sources_;
  for (const Preamble& preamble : find_preambles(source)) ++expected_uses_[preamble.text];
}

std::optional<Precompiled> Precompiler::find(const Workbench& bench,
                                             const std::vector<std::string>& command,
                                             std::string_view source) {
  const std::vector<Preamble> preambles = find_preambles(source);
  for (auto preamble = preambles.rbegin(); preamble != preambles.rend(); ++preamble) {
    const fs::path path = obtain(bench, command, preamble->text);
    if (!path.empty()) return Precompiled{path, after_preamble(source, *preamble)};
  }
  return std::nullopt;
}

// Making one costs about three plain compiles, and 25 to 100 MB.
bool Precompiler::is_worth_making(const Workbench& bench, const std::string& text,
                                  const std::string& key) {
  const std::lock_guard lock(mutex_);
  const bool is_shared = expected_uses_[text] >= std::max(3, expected_sources_ / 40);
  if (expected_sources_ > 1 && !is_shared) return false;
  if (is_shared && bench.is_first_build) return true;
  // A lone file may never be built again, and few builds of other kinds may follow: wait and see.
  const std::optional<Blob> tally = bench.cache.get(Cache::Area::kToolchains, key + ".seen");
  const std::size_t earlier_uses = tally ? tally->bytes.size() : 0;
  if (earlier_uses >= (bench.is_first_build || bench.options.quick ? 1U : 2U)) return true;
  bench.cache.put(Cache::Area::kToolchains, key + ".seen", std::string(earlier_uses + 1, '|'));
  return false;
}

fs::path Precompiler::obtain(const Workbench& bench, const std::vector<std::string>& command,
                             const std::string& text) {
  const std::string key = Digest().add(bench.tools.identity).add(pack(command)).add(text).hex();
  std::unique_lock table_lock(mutex_);
  Header& header = headers_[key];
  table_lock.unlock();
  std::unique_lock lock(header.mutex);
  if (header.path) return *header.path;

  Cache& cache = bench.cache;
  Workbench own = bench;
  own.folder = cache.make_scratch_folder();
  const fs::path path = own.folder / "preamble.h";
  const fs::path compiled = own.folder / "preamble.h.gch";
  write_file(path, text);
  if (cache.link_file(Cache::Area::kToolchains, key, compiled)) return *(header.path = path);
  if (!is_worth_making(bench, text, key)) {
    fs::remove_all(own.folder);
    return {};
  }

  // Meanwhile the other threads compile plainly, which beats waiting.
  header.path = fs::path();
  lock.unlock();
  std::vector<std::string> making = command;
  making.insert(making.end(), {"-x", "c++-header", path.filename(), "-o", compiled.filename()});
  if (!own.run(making).succeeded) return {};
  cache.put_file(Cache::Area::kToolchains, key, compiled);
  if (!cache.link_file(Cache::Area::kToolchains, key, compiled)) return {};
  lock.lock();
  return *(header.path = path);
}

}  // namespace mazejudge
