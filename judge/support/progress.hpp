#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>

namespace mazejudge {

/// A bar on standard error, with notes above it, drawn on a terminal only and erased at the end.
/// Safe to advance from several threads.
class Progress {
 public:
  Progress(std::string label, std::size_t total);
  ~Progress();

  void advance(std::size_t steps = 1);

  bool is_visible() const { return visible_; }
  /// Adds whole lines, as many as still fit on the screen. They may be painted.
  void note(std::string_view lines);
  void relabel(std::string label);

 private:
  void draw();

  std::mutex mutex_;
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  int noted_lines_ = 0;
  bool visible_;
  std::chrono::steady_clock::time_point drawn_at_;
};

}  // namespace mazejudge
