// The readers in the table of layouts. See DownloadLayout::read.
#pragma once

#include <string_view>
#include <vector>

#include "judge/intake/download_names.hpp"

namespace mazejudge {

DownloadNames read_blackboard(const std::vector<ListedEntry>& entries, bool chosen);
DownloadNames read_canvas(const std::vector<ListedEntry>& entries, bool chosen);
DownloadNames read_gradescope(const std::vector<ListedEntry>& entries, bool chosen);

inline bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace mazejudge
