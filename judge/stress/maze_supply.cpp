#include "judge/stress/maze_supply.hpp"

#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

/// The tiny mazes have the hunt to themselves until this many are done and their size is too.
/// With a query, that is all of up to four cells, or three. All of nine take a minute in C++.
constexpr std::int64_t kLeastTiniest = 400;
constexpr std::int64_t kLeastTiniestIfSlow = 50;

}  // namespace

MazeSupply::MazeSupply(Cache& cache, const Problem& problem, std::uint64_t seed, bool slow_to_start)
    : stream_(cache, problem, {"stream", "--seed", std::to_string(seed)}),
      tiny_(problem.rules, 1, TinyMazes::kMostCells),
      least_tiniest_(slow_to_start ? kLeastTiniestIfSlow : kLeastTiniest) {}

NamedMaze MazeSupply::next() {
  tiny_turn_ = !tiniest_done_ || !tiny_turn_;
  if (std::optional<Maze> maze = tiny_turn_ ? tiny_.next() : std::nullopt) {
    const bool grew = std::exchange(last_size_, maze->walls.size()) < maze->walls.size();
    tiniest_done_ = tiniest_done_ || ++count_ >= (grew ? 1 : 3) * least_tiniest_;
    return {"tiny", std::move(*maze)};
  }
  std::optional<NamedMaze> maze = stream_.next_legal_maze();
  if (!maze) throw Error("the generator's stream of mazes ended");
  return std::move(*maze);
}

}  // namespace mazejudge
