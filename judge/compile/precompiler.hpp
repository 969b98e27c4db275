#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/language.hpp"

namespace mazejudge {

struct Precompiled {
  fs::path path;  ///< A header for `-include`, with its compiled form beside it.
  std::string remaining_source;
};

/// Compiles a source's own first includes ahead of it, and never a header that it did not ask for.
/// Safe for several threads at once.
class Precompiler {
 public:
  /// Counts a source that is about to be built.
  void expect(std::string_view source);

  /// The longest preamble that is in the cache or worth making now, with `command`.
  std::optional<Precompiled> find(const Workbench& bench, const std::vector<std::string>& command,
                                  std::string_view source);

 private:
  struct Header {
    int expected_uses = 0;
    std::mutex mutex;
    std::optional<fs::path> path;  ///< Once it has been looked for; empty if not to be had.
  };

  bool is_worth_making(const std::string& text, const Header& header, const std::string& key,
                       Cache& cache) const;
  fs::path obtain(const Workbench& bench, const std::vector<std::string>& command,
                  const std::string& text);

  std::mutex mutex_;
  int expected_sources_ = 0;
  std::map<std::string, Header> headers_;
};

}  // namespace mazejudge
