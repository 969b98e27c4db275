// Connections that a slow or idle peer cannot hold for long, nor at the cost of others.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <string>
#include <thread>

#include "judge/support/descriptor.hpp"

namespace mazejudge::serve {

/// A socket whose deadline is for a whole transfer, so that a trickle of bytes cannot extend it.
class Connection {
 public:
  Connection(Descriptor socket, std::string address)
      : socket_(std::move(socket)), address_(std::move(address)) {}

  /// Starts a transfer, in which at most `bytes` are read.
  void allow(std::chrono::seconds time, std::size_t bytes);
  /// As recv and send, but -1 past what is allowed.
  ssize_t read(char* bytes, std::size_t size);
  ssize_t write(const char* bytes, std::size_t size);
  /// Ends the response, and discards what the peer still sends: a reset would hide a refusal.
  void finish();

  /// These may be called from another thread.
  void interrupt(int directions);
  bool waits_for_peer() const { return waits_for_peer_; }
  const std::string& address() const { return address_; }
  int socket() const { return socket_.get(); }

 private:
  bool wait_for(short event);

  Descriptor socket_;
  std::string address_;
  std::chrono::steady_clock::time_point deadline_;
  std::size_t readable_bytes_ = 0;
  std::string buffer_;
  std::size_t buffer_used_ = 0;
  std::atomic<bool> waits_for_peer_ = false;
};

/// A thread for each connection. At the limit, a new one replaces the oldest stalled connection
/// of the address that has the most.
class Connections {
 public:
  explicit Connections(std::function<void(Connection&)> handle) : handle_(std::move(handle)) {}
  /// Waits for the handlers, after a moment in which they may still answer.
  ~Connections();

  /// Accepts connections until `stop` can be read.
  void accept_until(int listener, int stop);

 private:
  struct Slot {
    Slot(Descriptor socket, std::string address)
        : connection(std::move(socket), std::move(address)) {}

    Connection connection;
    std::atomic<bool> done = false;
    std::jthread thread;
  };

  void accept_one(int listener);
  bool make_room();

  std::function<void(Connection&)> handle_;
  std::list<Slot> slots_;
};

}  // namespace mazejudge::serve
