#include "judge/serve/connection.hpp"

#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <map>
#include <system_error>

#include "judge/serve/limits.hpp"

namespace mazejudge::serve {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kBufferBytes = 16 << 10;

}  // namespace

void Connection::allow(std::chrono::seconds time, std::size_t bytes) {
  deadline_ = Clock::now() + time;
  readable_bytes_ = bytes;
}

bool Connection::wait_for(short event) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
  pollfd wanted{socket_.get(), event, 0};
  waits_for_peer_ = true;
  const bool is_ready = left > 0ms && poll(&wanted, 1, static_cast<int>(left.count())) > 0;
  waits_for_peer_ = false;
  return is_ready;
}

ssize_t Connection::read(char* bytes, std::size_t size) {
  if (readable_bytes_ == 0) return -1;
  if (buffer_used_ == buffer_.size()) {
    if (!wait_for(POLLIN)) return -1;
    buffer_.resize(kBufferBytes);
    const ssize_t count = recv(socket_.get(), buffer_.data(), buffer_.size(), 0);
    buffer_.resize(std::max<ssize_t>(count, 0));
    buffer_used_ = 0;
    if (count <= 0) return count;
  }
  const std::size_t count = buffer_.copy(bytes, std::min(size, readable_bytes_), buffer_used_);
  buffer_used_ += count;
  readable_bytes_ -= count;
  return static_cast<ssize_t>(count);
}

ssize_t Connection::write(const char* bytes, std::size_t size) {
  return wait_for(POLLOUT) ? send(socket_.get(), bytes, size, MSG_NOSIGNAL) : -1;
}

void Connection::finish() {
  interrupt(SHUT_WR);
  allow(kHeaderTime, SIZE_MAX);
  char discarded[kBufferBytes];
  while (read(discarded, sizeof discarded) > 0) continue;
}

void Connection::interrupt(int directions) { shutdown(socket_.get(), directions); }

Connections::~Connections() {
  for (Slot& slot : slots_) slot.connection.interrupt(SHUT_RD);
  const Clock::time_point deadline = Clock::now() + 1s;
  for (Slot& slot : slots_) {
    while (!slot.done && Clock::now() < deadline) std::this_thread::sleep_for(5ms);
    slot.connection.interrupt(SHUT_RDWR);
  }
}

void Connections::accept_until(int listener, int stop) {
  while (true) {
    pollfd events[] = {{listener, POLLIN, 0}, {stop, POLLIN, 0}};
    poll(events, 2, slots_.empty() ? -1 : 1000);
    if (events[1].revents != 0) return;
    slots_.remove_if([](const Slot& slot) { return slot.done.load(); });
    if (events[0].revents != 0) accept_one(listener);
  }
}

void Connections::accept_one(int listener) {
  sockaddr_storage storage{};
  auto* const peer = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  Descriptor socket(accept4(listener, peer, &size, SOCK_CLOEXEC | SOCK_NONBLOCK));
  if (!socket) {
    if (errno == EMFILE && !make_room()) std::this_thread::sleep_for(10ms);
    return;
  }
  if (slots_.size() >= kMaxConnections && !make_room()) return;
  char address[NI_MAXHOST] = "";
  getnameinfo(peer, size, address, sizeof address, nullptr, 0, NI_NUMERICHOST);
  Slot& slot = slots_.emplace_back(std::move(socket), address);
  try {
    slot.thread = std::jthread([this, &slot] {
      handle_(slot.connection);
      slot.connection.finish();
      slot.done = true;
    });
  } catch (const std::system_error&) {
    slots_.pop_back();  // The system has no thread to spare.
  }
}

bool Connections::make_room() {
  std::map<std::string_view, int> stalled;
  Slot* victim = nullptr;
  int most = 0;
  for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
    if (!slot->connection.waits_for_peer()) continue;
    const int count = ++stalled[slot->connection.address()];
    if (count < most) continue;
    most = count;
    victim = &*slot;
  }
  if (victim == nullptr) return false;
  // Not joined here: its request may just have arrived, and then its handler takes its time.
  victim->connection.interrupt(SHUT_RDWR);
  return true;
}

}  // namespace mazejudge::serve
