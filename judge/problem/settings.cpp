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

Ranged<int> cases(int& value) { return {&value, 1, kMaxCases}; }

constexpr Condition kAlways;

Condition asks_for(const Rules& rules, Task task, std::string_view text) {
  return {rules.search.task == task, text};
}

Condition joins_cases(const Format& format) {
  return {format.cases != Cases::kOne, "several cases: set cases under [input]"};
}

Section top_section(Problem& problem) {
  Search& search = problem.rules.search;
  const bool marked = problem.rules.format.query == QueryPlace::kMarked;
  return {
      "",
      {{"name", &problem.name, "In reports"},
       {"title", &problem.title, "Of the exported statement"},
       {"title_zh", &problem.title_zh, "The same, for --language zh"},
       {"statement", Lines{&problem.statement}, "Your own text, which opens it", kAlways},
       {"statement_zh", Lines{&problem.statement_zh}, "", kAlways},
       {"source", &problem.source, "Where the exercise comes from"},
       {"task", choice(search.task, {"distance", "steps", "path", "farthest", "plain"}),
        "What to print"},
       {"moves", Moves{&search.moves}, R"("four", "eight", "knight", or as [[1, 0], [0, 1]])",
        Condition{search.task != Task::kPlain, "a task with mazes"}},
       {"many_starts", &search.many_starts, "true: distances are from the nearest start",
        Condition{!search.many_starts || marked,
                  "starts that are marked in the grid: set start under [input]"}},
       {"has_target", &search.has_target, R"(false: the input of "steps" gives only a start)",
        Condition{search.has_target || !search.seeks_target(), R"(task = "steps")"}},
       {"input_file", &problem.input_file, "In place of standard input, as \"maze.in\"", kAlways},
       {"output_file", &problem.output_file, "", kAlways},
       {"reference", &problem.reference.path, "Your own program, to give the answers", kAlways},
       {"generator", &problem.generator.path, "Your own program, to print a \"plain\" input",
        asks_for(problem.rules, Task::kPlain, "task = \"plain\"")},
       {"checker", &problem.checker.path, "Your own program, by testlib's convention", kAlways},
       {"cpp_standard",
        any_or(problem.cpp_standard, {"c++98", "c++11", "c++14", "c++17", "c++20", "c++23"}),
        "For C++", kAlways},
       {"c_standard", any_or(problem.c_standard, {"c89", "c99", "c11", "c17", "c23"}), "For C",
        kAlways}}};
}

Section size_section(Rules& rules) {
  Promises& promises = rules.promises;
  const Condition joins = joins_cases(rules.format);
  return {"size",
          {{"min_rows", side(promises.min_rows), "The generated tests are scaled to these limits"},
           {"max_rows", side(promises.max_rows), ""},
           {"min_columns", side(promises.min_columns), ""},
           {"max_columns", side(promises.max_columns), ""},
           {"min_cases", cases(promises.min_cases), "Where an input has several", joins},
           {"max_cases", cases(promises.max_cases), "", joins}},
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

Section input_section(Format& format) {
  const Condition marked{format.query == QueryPlace::kMarked, R"(query = "marked")"};
  return {
      "input",
      {{"size_line", &format.size_line, "false: none; every maze has the greatest size", kAlways},
       {"one_size", &format.one_size, "true: the first line is one number, for a square maze"},
       {"columns_first", &format.columns_first, "true: columns come before rows in the size",
        kAlways},
       {"grid", &format.grid, "false: no cells are given, and all are open", kAlways},
       {"open", &format.open, "The text of an open cell"},
       {"wall", &format.wall, "\"\" if there are no walls"},
       {"spaced", &format.spaced, "false: no spaces between the cells of a row"},
       {"index_base", Ranged<int>{&format.index_base, 0, 1},
        "The number of the first row and column"},
       {"query", choice(format.query, {"after", "before", "none", "marked", "with-size"}),
        "The start and target, relative to the grid"},
       {"start", &format.start, "Their cells, where the query is \"marked\"", marked},
       {"target", &format.target, "", marked},
       {"query_lines", Ranged<int>{&format.query_lines, 1, 2},
        "2: the start and the target each have a line"},
       {"target_first", &format.target_first, "true: the target comes before the start"},
       {"cases", choice(format.cases, {"one", "counted", "until-end", "until-zeros"}),
        "In an input", kAlways},
       {"blank_line", &format.blank_line, "true: one stands between two cases",
        joins_cases(format)}},
      true};
}

Section output_section(Rules& rules) {
  Format& format = rules.format;
  const Condition matrix = asks_for(rules, Task::kSteps, R"(task = "steps")");
  const Condition path = asks_for(rules, Task::kPath, R"(task = "path")");
  const Condition cells{path.holds && format.path == PathForm::kCells,
                        R"(task = "path" and path = "cells")"};
  return {
      "output",
      {{"answer", choice(format.answer, {"moves", "cells", "yes-no"}), "What is counted"},
       {"no_path", Lines{&format.no_path}, "The whole answer when there is no path"},
       {"yes", &format.yes, "The answer when there is one, for yes-no"},
       {"label", Lines{&format.label}, "Before every answer, as \"Case {case}: \"", kAlways},
       {"sentence", Lines{&format.sentence}, "Round the number; \"\" for a path with no length",
        Condition{!matrix.holds && format.answer != AnswerForm::kYesNo, "a number as the answer"}},
       {"path", choice(format.path, {"cells", "letters"}), "How a path is written", path},
       {"path_cell", &format.path_cell, "", cells},
       {"path_separator", Lines{&format.path_separator}, "Between two cells", cells},
       {"letters", &format.letters, "One for each move; \"four\" is up, down, left, right", path},
       {"first_path", &format.first_path, "true: only the alphabetically first is right", path},
       {"wall_value", &format.wall_value, "In the matrix of \"steps\"", matrix},
       {"unreached_value", &format.unreached_value, "", matrix}},
      true};
}

Section promises_section(Rules& rules) {
  Promises& promises = rules.promises;
  const auto single_path = [&](bool promised) {
    return Condition{!promised || (rules.search.seeks_target() && !rules.search.many_starts &&
                                   rules.format.has_walls()),
                     "one start, a target and walls"};
  };
  return {"promises",
          {{"border", &promises.border, "The outer ring is all wall; sizes include it"},
           {"reachable", &promises.reachable, "There is always a path"},
           {"distinct", &promises.distinct, "The start is never the target"},
           {"open_target", &promises.open_target, "The target is never a wall"},
           {"one_shortest_path", &promises.one_shortest_path, "There is exactly one",
            single_path(promises.one_shortest_path)},
           {"one_route", &promises.one_route, "There is exactly one path of any length",
            single_path(promises.one_route)},
           {"has_start", &promises.has_start, "false: there may be no start at all",
            Condition{promises.has_start || rules.search.many_starts, "many_starts = true"}}},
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

/// The key that a teacher most likely means by a word that is not one.
std::string other_name_of(const std::string& word) {
  constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
      {"directions", "moves"},
      {"neighbours", "moves"},
      {"neighbors", "moves"},
      {"diagonal", "moves"},
      {"starts", "many_starts"},
      {"end", "target"},
      {"goal", "target"},
      {"description", "statement"},
      {"solution", "reference"},
      {"time_limit", "time_seconds"},
      {"memory_limit", "memory_mib"},
      {"score", "points"}};
  for (const auto& [other, key] : kOtherNames) {
    if (word == other) return std::string(key);
  }
  return word;
}

}  // namespace

std::vector<std::pair<std::string, std::vector<Cell>>> named_moves() {
  return {{"four", Search().moves},
          {"eight", {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}},
          {"knight", {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}}};
}

std::vector<Section> sections_of(Problem& problem) {
  Rules& rules = problem.rules;
  return {top_section(problem),        size_section(rules),   limits_section(problem.limits),
          input_section(rules.format), output_section(rules), promises_section(rules)};
}

Section section_of(Group& group) {
  Section section{"groups." + group.name,
                  {{"points", Ranged<double>{&group.points, 0, 1'000'000}, ""}}};
  if (group.max_side != 0) {
    section.settings.push_back({"max_side", side(group.max_side), "Of its generated mazes"});
  }
  section.settings.push_back(
      {"per_test", &group.per_test, "true: each test earns its share", kAlways});
  section.settings.push_back({"tests", &group.extra_tests, ""});
  return section;
}

bool is_read_elsewhere(const std::string& key) {
  const std::vector<std::string> tables = table_names();
  return key == "format" || std::find(tables.begin(), tables.end(), key) != tables.end();
}

std::string unknown_key(const Section& section, const std::string& key, bool is_table) {
  if (is_table && section.name.empty()) {
    const std::optional<std::string> near = near_word(key, table_names());
    return near ? fmt::format("unknown table [{}]; did you mean [{}]?", key, *near)
                : fmt::format("unknown table [{}]; there is {}", key, either(table_names()));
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
  const std::optional<std::string> near = near_word(other_name_of(key), keys);
  if (!near) return fmt::format("unknown key '{}'; `mazejudge init` writes out every key", key);
  const std::string& nearest = *near;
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
