#pragma once

#include <cstdint>
#include <optional>

#include "judge/explain/mazes/tiny_mazes.hpp"
#include "judge/test_set/generator.hpp"

namespace mazejudge {

/// The mazes of one hunt, in an order that the seed alone decides: every maze of a few cells,
/// then the generator's stream in turn with the other tiny mazes, for as long as those last.
class MazeSupply {
 public:
  /// Fewer tiny mazes come first for a program that is slow to start.
  MazeSupply(Cache& cache, const Problem& problem, std::uint64_t seed, bool slow_to_start);

  NamedMaze next();

 private:
  Generator stream_;
  TinyMazes tiny_;
  std::int64_t least_tiniest_;
  bool tiniest_done_ = false;
  bool tiny_turn_ = false;
  std::int64_t count_ = 0;
  std::size_t last_size_ = 0;
};

}  // namespace mazejudge
