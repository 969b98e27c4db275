// Reads the cases of one form of the maze exercise, and prints what `search` finds. C++14.
#pragma once

#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "judge/export/assets/exported.hpp"

using mazejudge::Cell;
using mazejudge::kNoPath;
using mazejudge::Maze;

// The steps from the nearest start to each cell, or kNoPath.
std::vector<int> search(const Maze& maze, const std::vector<Cell>& moves);

inline void solve_cases() {
  using namespace mazejudge;
  const Rules rules = exported_rules();
  Mazes mazes = read_input(rules, read_stream(stdin));
  std::vector<Answer> answers;
  for (Maze& maze : mazes) {
    Answer answer;
    answer.labels = search(maze, rules.search.moves);
    answer.distance = distance_in(maze, answer.labels);
    if (rules.search.task == Task::kPath) answer.path = shortest_path(rules.search, maze);
    answers.push_back(std::move(answer));
  }
  std::fputs(write_output(rules, mazes, answers).c_str(), stdout);
}
