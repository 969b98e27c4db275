#include "judge/support/progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace mazejudge {

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), visible_(isatty(STDERR_FILENO) != 0 && total > 0) {
  if (visible_) draw();
}

Progress::~Progress() {
  if (noted_lines_ > 0) fmt::print(stderr, "\r\x1b[{}A\x1b[J", noted_lines_);
  if (visible_) std::fputs("\r\x1b[K", stderr);
}

void Progress::advance(std::size_t steps) {
  if (!visible_) return;
  const std::lock_guard lock(mutex_);
  done_ = std::min(total_, done_ + steps);
  if (std::chrono::steady_clock::now() - drawn_at_ > std::chrono::milliseconds(50)) draw();
}

void Progress::note(std::string_view lines) {
  winsize screen{};
  if (!visible_ || ioctl(STDERR_FILENO, TIOCGWINSZ, &screen) != 0) return;
  const std::lock_guard lock(mutex_);
  // What has scrolled away or wrapped round could not be erased, so neither may happen.
  for (std::size_t end = 0;
       (end = lines.find('\n')) != lines.npos && noted_lines_ + 2 < screen.ws_row; ++noted_lines_) {
    fmt::print(stderr, "\r\x1b[K\x1b[?7l{}\x1b[?7h\n", lines.substr(0, end));
    lines.remove_prefix(end + 1);
  }
  draw();
}

void Progress::relabel(std::string label) {
  const std::lock_guard lock(mutex_);
  label_ = std::move(label);
  if (visible_) draw();
}

void Progress::draw() {
  constexpr std::size_t kWidth = 24;
  const std::string bar(done_ * kWidth / total_, '=');
  fmt::print(stderr, "\r{} [{:<{}}] {}/{}\x1b[K", label_, bar, kWidth, done_, total_);
  drawn_at_ = std::chrono::steady_clock::now();
}

}  // namespace mazejudge
