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
    std::mutex mutex;
    std::optional<fs::path> path;  ///< Empty while it is being made, or if it cannot be.
  };

  bool is_worth_making(const Workbench& bench, const std::string& text, const std::string& key);
  fs::path obtain(const Workbench& bench, const std::vector<std::string>& command,
                  const std::string& text);

  std::mutex mutex_;
  int expected_sources_ = 0;
  std::map<std::string, int> expected_uses_;  ///< By text.
  std::map<std::string, Header> headers_;     ///< By key in the cache.
};

}  // namespace mazejudge
