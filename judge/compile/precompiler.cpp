#include "judge/compile/precompiler.hpp"

#include <algorithm>

#include "judge/compile/preamble.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/record.hpp"

namespace mazejudge {

void Precompiler::expect(std::string_view source) {
  const std::lock_guard lock(mutex_);
  ++expected_sources_;
  for (const Preamble& preamble : find_preambles(source)) ++headers_[preamble.text].expected_uses;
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
bool Precompiler::is_worth_making(const std::string& text, const Header& header,
                                  const std::string& key, Cache& cache) const {
  if (header.expected_uses >= std::max(3, expected_sources_ / 40)) return true;
  if (expected_sources_ > 1) return false;
  // A lone file will be edited and judged again, which the first repeat confirms.
  if (text.ends_with(kEverythingHeader)) return true;
  if (cache.get(Cache::Area::kToolchains, key + ".seen")) return true;
  cache.put(Cache::Area::kToolchains, key + ".seen", "");
  return false;
}

fs::path Precompiler::obtain(const Workbench& bench, const std::vector<std::string>& command,
                             const std::string& text) {
  std::unique_lock table_lock(mutex_);
  Header& header = headers_[text];
  table_lock.unlock();
  std::unique_lock lock(header.mutex);
  if (header.path) return *header.path;

  Cache& cache = bench.cache;
  const std::string key = Digest().add(bench.tools.identity).add(pack(command)).add(text).hex();
  Workbench own = bench;
  own.folder = cache.make_scratch_folder();
  const fs::path path = own.folder / "preamble.h";
  const fs::path compiled = own.folder / "preamble.h.gch";
  write_file(path, text);
  if (cache.link_file(Cache::Area::kToolchains, key, compiled)) return *(header.path = path);

  // Meanwhile the other threads compile plainly, which beats waiting.
  header.path = fs::path();
  if (!is_worth_making(text, header, key, cache)) return {};
  lock.unlock();
  std::vector<std::string> making = command;
  making.insert(making.end(), {"-x", "c++-header", path.filename(), "-o", compiled.filename()});
  if (own.run(making)) return {};
  cache.put_file(Cache::Area::kToolchains, key, compiled);
  if (!cache.link_file(Cache::Area::kToolchains, key, compiled)) return {};
  lock.lock();
  return *(header.path = path);
}

}  // namespace mazejudge
