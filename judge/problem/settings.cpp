#include "judge/problem/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/maze.hpp"
#include "judge/problem/spelling.hpp"

namespace mazejudge {
namespace {

template <class Enum>
Choice choice(Enum& value, std::vector<std::string_view> names) {
  return {std::move(names), static_cast<std::size_t>(value),
          [&value](std::size_t index) { value = static_cast<Enum>(index); }};
}

/// One of `names`, or "any", which leaves the value empty.
Choice any_or(std::string& value, std::vector<std::string_view> names) {
  names.insert(names.begin(), "any");
  const std::size_t found = std::find(names.begin(), names.end(), value) - names.begin();
  return {names, found % names.size(),
          [&value, names](std::size_t index) { value = index == 0 ? "" : names[index]; }};
}

Ranged<int> side(int& value) { return {&value, 1, kMaxCells}; }

Section top_section(Problem& problem) {
  return {"",
          {{"name", &problem.name, "In reports"},
           {"title", &problem.title, "Of the exported statement"},
           {"title_zh", &problem.title_zh, "The same, for --language zh"},
           {"source", &problem.source, "Where the exercise comes from"},
           {"task", choice(problem.rules.task, {"distance", "steps", "path", "plain"}),
            "What to print"},
           {"cpp_standard",
            any_or(problem.cpp_standard, {"c++98", "c++11", "c++14", "c++17", "c++20", "c++23"}),
            "For C++"},
           {"c_standard", any_or(problem.c_standard, {"c89", "c99", "c11", "c17", "c23"}),
            "For C"}}};
}

Section size_section(Promises& promises) {
  return {"size",
          {{"min_rows", side(promises.min_rows), "The generated tests are scaled to these limits"},
           {"max_rows", side(promises.max_rows), ""},
           {"min_columns", side(promises.min_columns), ""},
           {"max_columns", side(promises.max_columns), ""}},
          true};
}

Section limits_section(Limits& limits) {
  return {"limits",
          {{"time_seconds", Ranged<double>{&limits.cpu_seconds, 0.001, 3600},
            "CPU time for each test; Java gets 2 times this, Python 5"},
           {"memory_mib", Ranged<std::int64_t>{&limits.memory_mib, 4, 1 << 20},
            "The stack may use all of it"},
           {"output_mib", Ranged<std::int64_t>{&limits.output_mib, 1, 1024}, ""}}};
}

Section input_section(Dialect& dialect) {
  return {"input",
          {{"one_size", &dialect.one_size, "true: the first line is one number, for a square maze"},
           {"open", &dialect.open, "The character of an open cell"},
           {"wall", &dialect.wall, ""},
           {"spaced", &dialect.spaced, "false: no spaces between the cells of a row"},
           {"index_base", Ranged<int>{&dialect.index_base, 0, 1},
            "The number of the first row and column"},
           {"query", choice(dialect.query, {"after", "before", "none"}),
            "The start and target, relative to the grid"},
           {"query_lines", Ranged<int>{&dialect.query_lines, 1, 2},
            "2: the start and the target each have a line"},
           {"target_first", &dialect.target_first, "true: the target comes before the start"}},
          true};
}

Section output_section(Dialect& dialect) {
  return {"output",
          {{"answer", choice(dialect.answer, {"moves", "cells", "yes-no"}), "What is counted"},
           {"no_path", &dialect.no_path, "The whole answer when there is no path"},
           {"yes", &dialect.yes, "The answer when there is one, for yes-no"}},
          true};
}

Section promises_section(Promises& promises) {
  return {"promises",
          {{"border", &promises.border, "The outer ring is all wall; sizes include it"},
           {"reachable", &promises.reachable, "There is always a path"},
           {"distinct", &promises.distinct, "The start is never the target"},
           {"open_target", &promises.open_target, "The target is never a wall"}},
          true};
}

std::vector<std::string> table_names() {
  Problem any;
  std::vector<std::string> names{"groups"};
  for (const Section& section : sections_of(any)) {
    if (!section.name.empty()) names.push_back(section.name);
  }
  return names;
}

}  // namespace

std::vector<Section> sections_of(Problem& problem) {
  Rules& rules = problem.rules;
  return {top_section(problem),           size_section(rules.promises),
          limits_section(problem.limits), input_section(rules.dialect),
          output_section(rules.dialect),  promises_section(rules.promises)};
}

Section section_of(Group& group) {
  Section section{"groups." + group.name,
                  {{"points", Ranged<double>{&group.points, 0, 1'000'000}, ""}}};
  if (group.max_side != 0) {
    section.settings.push_back({"max_side", side(group.max_side), "Of its generated mazes"});
  }
  section.settings.push_back({"tests", &group.extra_tests, ""});
  return section;
}

bool is_read_elsewhere(const std::string& key) {
  const std::vector<std::string> tables = table_names();
  return key == "format" || std::find(tables.begin(), tables.end(), key) != tables.end();
}

std::string unknown_key(const Section& section, const std::string& key, bool is_table) {
  if (is_table && section.name.empty()) {
    return fmt::format("unknown table [{}]; did you mean [{}]?", key,
                       nearest_word(key, table_names()));
  }
  Problem any;
  Group small = default_groups()[1];
  std::vector<Section> candidates = sections_of(any);
  candidates[0].settings.push_back({"format"});
  candidates.insert(candidates.begin(), section);  // The first of equals wins.
  candidates.push_back(section_of(small));
  std::vector<std::string> keys;
  std::vector<std::string> homes;
  for (const Section& candidate : candidates) {
    for (const Setting& setting : candidate.settings) {
      keys.emplace_back(setting.key);
      homes.push_back(candidate.name);
    }
  }
  const std::string nearest = nearest_word(key, keys);
  const std::string& home = homes[std::find(keys.begin(), keys.end(), nearest) - keys.begin()];
  const std::string place = home.empty() ? "at the top of the file" : "under [" + home + "]";
  if (nearest == key) return fmt::format("the key '{}' belongs {}", key, place);
  return fmt::format("unknown key '{}'; did you mean '{}'{}?", key, nearest,
                     home == section.name ? "" : ", " + place);
}

std::vector<Group> default_groups() {
  return {{"sample", 0}, {"small", 40, 50}, {"edge", 20}, {"medium", 20, 100}, {"large", 20}};
}

}  // namespace mazejudge
