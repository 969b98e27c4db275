#pragma once

#include <algorithm>
#include <list>
#include <string>

namespace mazejudge::serve {

/// A client's name is its own claim, or empty. Its address is harder to change.
struct Caller {
  std::string address;
  std::string client;

  bool operator==(const Caller&) const = default;
};

/// Addresses take turns, and within an address its clients do. Nobody gains by sending more.
template <class Item>
class FairQueue {
 public:
  bool empty() const { return addresses_.empty(); }

  void push(const Caller& caller, Item item) {
    line_of(line_of(addresses_, caller.address), caller.client).push_back(std::move(item));
  }

  Item pop() {
    Lines<Item>& clients = addresses_.front().waiting;
    Item item = std::move(clients.front().waiting.front());
    clients.front().waiting.pop_front();
    end_turn(clients);
    end_turn(addresses_);
    return item;
  }

  void remove(const Item& item) {
    const auto is_empty = [](const auto& line) { return line.waiting.empty(); };
    for (auto& address : addresses_) {
      for (auto& client : address.waiting) client.waiting.remove(item);
      address.waiting.remove_if(is_empty);
    }
    addresses_.remove_if(is_empty);
  }

  /// From 1, if nobody else comes. The item must be in the queue.
  std::size_t place_of(const Item& item) const {
    FairQueue rest = *this;
    std::size_t place = 1;
    while (rest.pop() != item) ++place;
    return place;
  }

 private:
  template <class Entry>
  struct Line {
    std::string name;
    std::list<Entry> waiting;
  };
  template <class Entry>
  using Lines = std::list<Line<Entry>>;

  template <class Entry>
  static std::list<Entry>& line_of(Lines<Entry>& lines, const std::string& name) {
    const auto line = std::ranges::find(lines, name, &Line<Entry>::name);
    return (line != lines.end() ? *line : lines.emplace_back(Line<Entry>{name})).waiting;
  }

  template <class Entry>
  static void end_turn(Lines<Entry>& lines) {
    lines.splice(lines.end(), lines, lines.begin());
    if (lines.back().waiting.empty()) lines.pop_back();
  }

  Lines<Line<Item>> addresses_;
};

}  // namespace mazejudge::serve
