#include "judge/export/rules_in_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "checkers/maze_writer.hpp"
#include "checkers/pattern.hpp"
#include "checkers/tokens.hpp"
#include "judge/problem/settings.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::string rows(const Prose& prose) { return prose.markup.math("n"); }

std::string columns(const Prose& prose, const Format& format) {
  return prose.markup.math(format.one_size ? "n" : "m");
}

std::string range(const Prose& prose, int least, char name, int most) {
  return prose.markup.math(fmt::format("{} ≤ {} ≤ {}", least, name, most));
}

std::string name_of(const std::vector<Cell>& moves) {
  for (const auto& named : named_moves()) {
    if (std::ranges::is_permutation(named.second, moves)) return named.first;
  }
  return "";
}

/// "up 1 and left 2", or only "up" among the four neighbours.
std::string move_in_words(const Prose& prose, const Search& search, Cell move) {
  const auto part = [&](int length, const std::string& way) {
    return search.has_four_neighbours() ? way
                                        : prose.words("{} {}", "{} {} 格", way, std::abs(length));
  };
  const std::string upright =
      part(move.row, move.row < 0 ? prose.words("up", "向上") : prose.words("down", "向下"));
  const std::string across = part(
      move.column, move.column < 0 ? prose.words("left", "向左") : prose.words("right", "向右"));
  if (move.row == 0 || move.column == 0) return move.row == 0 ? across : upright;
  return prose.words("{} and {}", "{}并{}", upright, across);
}

/// With `letters`, each move comes with its own.
std::string list_moves(const Prose& prose, const Search& search, std::string_view letters) {
  std::string list;
  for (std::size_t i = 0; i < search.moves.size(); ++i) {
    if (i > 0) list += prose.words("; ", "；");
    if (!letters.empty()) {
      list += prose.words("{} is ", "{} 表示", prose.markup.code(letters.substr(i, 1)));
    }
    list += move_in_words(prose, search, search.moves[i]);
  }
  return list;
}

/// Text that is to be printed, line by line.
std::string quoted(const Prose& prose, std::string_view text) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    if (line.empty()) continue;
    if (!lines.empty()) lines += prose.words(" and, on the next line, ", "，换行后输出 ");
    lines += prose.markup.code(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

void describe_size(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  const Promises& sizes = rules.promises;
  const std::string row_range = range(prose, sizes.min_rows, 'n', sizes.max_rows);
  if (!format.size_line) {
    prose.say("The size is not given: {} is {}, and {} is {}.",
              "大小不在输入中：{} 为 {}，{} 为 {}。", rows(prose), sizes.max_rows,
              columns(prose, format), sizes.max_columns);
  } else if (format.one_size) {
    prose.say("The first line holds {} ({}).", "第一行一个整数 {}（{}）。", rows(prose), row_range);
  } else {
    std::string first = rows(prose);
    std::string second = columns(prose, format);
    if (format.columns_first) first.swap(second);
    prose.say("The first line holds {} and {} ({}, {}).", "第一行两个整数 {} 和 {}（{}，{}）。",
              first, second, row_range, range(prose, sizes.min_columns, 'm', sizes.max_columns));
    if (format.columns_first) prose.say("The columns come first.", "注意列数在前。");
  }
}

void describe_query(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  std::string first = prose.words("start", "起点");
  std::string second = prose.words("target", "终点");
  if (format.target_first && rules.search.has_target) first.swap(second);
  const std::string line = format.query == QueryPlace::kWithSize
                               ? prose.words("The same line then holds", "同一行随后是")
                               : prose.words("The next line holds", "接下来一行是");
  if (!rules.search.has_target || format.query_lines == 2) {
    const std::string next =
        prose.words(", and the one after it those of the {}", "，再下一行是{}的行号、列号", second);
    prose.say("{} the row and column of the {}{}.", "{}{}的行号、列号{}。", line, first,
              rules.search.has_target ? next : "");
  } else {
    prose.say("{} four integers: the row and column of the {}, then those of the {}.",
              "{}四个整数：{}的行号、列号和{}的行号、列号。", line, first, second);
  }
}

void describe_cells(Prose& prose, const Rules& rules) {
  const Symbols symbols = symbols_of(rules);
  const std::string meanings[] = {
      prose.words("open", "空地"), prose.words("a wall", "墙"),
      prose.words(rules.search.many_starts ? "a start" : "the start", "起点"),
      prose.words("the target", "终点")};
  std::string list;
  for (int symbol = 0; symbol < kSymbolCount; ++symbol) {
    if (symbols[symbol].empty()) continue;
    if (!list.empty()) list += prose.words(", ", "，");
    list +=
        prose.words("{} is {}", "{} 表示{}", prose.markup.code(symbols[symbol]), meanings[symbol]);
  }
  prose.say("Each of the next {} lines holds {} cells, {}: {}.",
            "接下来 {} 行，每行 {} 格，{}：{}。", rows(prose), columns(prose, rules.format),
            rules.format.spaced ? prose.words("separated by spaces", "以空格分隔")
                                : prose.words("with no spaces", "中间没有空格"),
            list);
}

void describe_cases(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  prose.say("The input has {} cases ({}).", "输入包含 {} 组数据（{}）。", prose.markup.math("t"),
            range(prose, rules.promises.min_cases, 't', rules.promises.max_cases));
  if (format.cases == Cases::kCounted) {
    prose.say("It opens with a line that holds their number.", "开头一行是数据的组数。");
  } else if (format.cases == Cases::kUntilEnd) {
    prose.say("They go on to the end of the input.", "请读到输入结束为止。");
  } else {
    std::string zeros = "0";
    for (int i = 1; i < numbers_on_size_line(rules); ++i) zeros += " 0";
    prose.say("The line {} follows the last.", "最后以一行 {} 结束。", prose.markup.code(zeros));
  }
  if (format.blank_line) prose.say("A blank line separates them.", "各组之间有一个空行。");
  prose.say("Each case is written as follows.", "每组数据的格式如下。");
  prose.end_paragraph();
}

void describe_number(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  const bool is_farthest = rules.search.task == Task::kFarthest;
  const std::string number =
      format.answer == AnswerForm::kCells
          ? prose.words("the number of cells on {} shortest path, both ends included",
                        "最短路径经过的方格数（包括两端）", is_farthest ? "the longest" : "a")
      : is_farthest
          ? prose.words("the number of steps to the farthest open cell, or 0 if all are starts",
                        "到最远空地的步数（空地全是起点时为 0）")
          : prose.words("the least number of steps", "最少步数");
  if (format.sentence == Format().sentence) return prose.say("Print {}.", "输出{}。", number);
  if (!format.sentence.empty()) prose.say("Print {}.", "输出 {}。", quoted(prose, format.sentence));
  if (!sentence_pattern(format.sentence).has(0)) return;
  prose.say("{} stands for {}.", "其中 {} 表示{}。", prose.markup.code("{answer}"), number);
}

void describe_path(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  const std::string print = format.sentence.empty()
                                ? prose.words("Print", "输出")
                                : prose.words("Then, on a new line, print", "然后换行输出");
  const std::string letters = format.path == PathForm::kLetters || format.first_path
                                  ? list_moves(prose, rules.search, format.letters)
                                  : "";
  if (format.path == PathForm::kLetters) {
    prose.say("{} the path as one word, with a letter for each step: {}.",
              "{}路径，每步一个字母，中间没有空格：{}。", print, letters);
  } else {
    const std::string separator = quoted(prose, format.path_separator);
    prose.say(
        "{} each cell of the path as {}, from the start to the target inclusive, {}.",
        "{}路径上从起点到终点（包括两端）的每一格，写作 {}（row 为行号，column 为列号），{}。",
        print, prose.markup.code(format.path_cell),
        format.path_separator == "\n" ? prose.words("a line each", "每格一行")
        : same_tokens(format.path_separator, std::string())
            ? prose.words("on one line", "写在同一行")
            : prose.words("with {} between them", "以 {} 分隔", separator));
    if (format.first_path)
      prose.say("Each step has a letter: {}.", "每步对应一个字母：{}。", letters);
  }
  if (format.first_path) {
    prose.say("Of the shortest paths, print the one whose letters come first alphabetically.",
              "若有多条最短路径，输出字典序最小的一条。");
  } else if (!rules.promises.one_route && !rules.promises.one_shortest_path) {
    prose.say("Any shortest path is accepted.", "输出任意一条最短路径均可。");
  }
}

void describe_matrix(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  prose.say(
      "Print {} lines of {} values, separated by spaces: the least number of steps to each cell.",
      "输出 {} 行，每行 {} 个值，以空格分隔，表示到该格的最少步数。", rows(prose),
      columns(prose, format));
  if (format.has_walls()) {
    prose.say("For a wall, print {}.", "墙输出 {}。", prose.markup.code(format.wall_value));
  }
  if (format.has_walls() || !rules.search.has_four_neighbours() || !rules.promises.has_start) {
    prose.say("For an open cell that cannot be reached, print {}.", "无法到达的空地输出 {}。",
              prose.markup.code(format.unreached_value));
  }
}

}  // namespace

void describe_grid(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  if (format.has_walls()) {
    prose.say("A maze is a grid of {} rows and {} columns, in which each cell is open or a wall.",
              "迷宫由 {} 行 {} 列方格组成，每格是空地或墙。", rows(prose), columns(prose, format));
  } else {
    prose.say("A board has {} rows and {} columns of open cells.", "棋盘由 {} 行 {} 列空地组成。",
              rows(prose), columns(prose, format));
  }
  prose.say("Rows are numbered from the top and columns from the left, both from {}.",
            "行自上而下、列自左而右，均从 {} 开始编号。", format.index_base);
  if (format.query == QueryPlace::kNone) {
    const std::string inside =
        rules.promises.border ? prose.words(" inside the border", "围墙内") : "";
    prose.say("The start is the top left cell{}.", "起点是{}左上角的方格。", inside);
    if (rules.search.seeks_target()) {
      prose.say("The target is the bottom right cell{}.", "终点是{}右下角的方格。", inside);
    }
  }
  prose.end_paragraph();
}

void describe_search(Prose& prose, const Rules& rules) {
  const Search& search = rules.search;
  const std::string table = name_of(search.moves);
  if (table == "four") {
    prose.say("A step goes up, down, left or right.", "每一步可以向上、下、左、右走一格。");
  } else if (table == "eight") {
    prose.say("A step goes to any of the eight neighbours, diagonals included.",
              "每一步可以走到周围八格之一（包括斜向）。");
  } else if (table == "knight") {
    prose.say("A step is a knight's move: two cells along one axis, and one along the other.",
              "每一步按马的走法走“日”字：一个方向走两格，另一个方向走一格。");
  } else {
    prose.say("A step is one of these moves: {}.", "每一步是下列走法之一：{}。",
              list_moves(prose, search, ""));
  }
  prose.say("It must end on an open cell of the grid.", "每步必须落在界内的空地上。");
  if (table != "four" && rules.format.has_walls()) {
    prose.say("Walls on the way do not matter.", "途中的墙不影响移动。");
  }
  const std::string start = search.many_starts ? prose.words("the nearest start", "最近的起点")
                                               : prose.words("the start", "起点");
  if (!search.seeks_target()) {
    prose.say("Find the least number of steps from {} to every open cell.",
              "求从{}到每块空地的最少步数。", start);
  } else if (rules.format.answer == AnswerForm::kYesNo) {
    prose.say("Decide whether the target can be reached from {}.", "判断能否从{}走到终点。", start);
  } else {
    prose.say("Find a shortest path from {} to the target.", "求从{}到终点的最短路径。", start);
  }
  prose.end_paragraph();
}

void describe_input(Prose& prose, const Rules& rules) {
  const QueryPlace query = rules.format.query;
  if (rules.format.cases != Cases::kOne) describe_cases(prose, rules);
  describe_size(prose, rules);
  if (query == QueryPlace::kBeforeGrid || query == QueryPlace::kWithSize)
    describe_query(prose, rules);
  if (rules.format.grid) describe_cells(prose, rules);
  if (query == QueryPlace::kAfterGrid) describe_query(prose, rules);
  prose.end_paragraph();
}

void describe_promises(Prose& prose, const Rules& rules) {
  const Promises& promises = rules.promises;
  const Search& search = rules.search;
  const bool marked = rules.format.query == QueryPlace::kMarked;
  const bool ends_could_be_walls = rules.format.has_walls() && !marked;
  if (promises.border) {
    prose.say("The outermost rows and columns are all walls.", "保证迷宫最外一圈都是墙。");
  }
  if (ends_could_be_walls) prose.say("The start is open.", "保证起点是空地。");
  if (!promises.has_start) {
    prose.say("There may be no start, but not every cell is a wall.",
              "可能没有起点，但不会全是墙。");
  } else if (marked) {
    prose.say(
        "There is {} one start.", "保证{}一个起点。",
        search.many_starts ? prose.words("at least", "至少有") : prose.words("exactly", "恰有"));
  }
  if (marked && search.has_target) prose.say("There is exactly one target.", "保证恰有一个终点。");
  if (promises.one_route) {
    prose.say("Exactly one path to the target visits no cell twice.",
              "保证不重复经过方格的路线恰有一条。");
  } else if (promises.one_shortest_path) {
    prose.say("There is exactly one shortest path.", "保证最短路径恰有一条。");
  } else if (promises.reachable) {
    search.has_target ? prose.say("The target can always be reached.", "保证能从起点走到终点。")
                      : prose.say("Every open cell can be reached.", "保证每块空地都能到达。");
  } else if (ends_could_be_walls && search.has_target && promises.open_target) {
    prose.say("The target is open too.", "保证终点也是空地。");
  } else if (ends_could_be_walls && search.seeks_target()) {
    prose.say("The target may be a wall, and then cannot be reached.",
              "终点可能是墙，此时无法到达。");
  }
  if (promises.distinct && !marked && search.has_target) {
    prose.say("The start and the target differ.", "保证起点与终点不同。");
  } else if (!marked && search.seeks_target() && rules.format.query != QueryPlace::kNone) {
    prose.say("The start may be the target.", "起点与终点可能相同。");
  }
  prose.end_paragraph();
}

void describe_output(Prose& prose, const Rules& rules) {
  const Format& format = rules.format;
  const Task task = rules.search.task;
  if (format.cases != Cases::kOne) {
    prose.say("Answer the cases in order, each from a new line.",
              "按顺序回答每组数据，每组另起一行。");
  }
  if (!format.label.empty()) {
    prose.say("Every answer starts with {}{}.", "每个答案以 {} 开头{}。",
              quoted(prose, format.label),
              format.label.ends_with('\n') ? prose.words(" on a line of its own", "，单独占一行")
              : format.label.ends_with(' ') ? prose.words(" and a space", "，后跟一个空格")
                                            : "");
  }
  if (sentence_pattern(format.label + format.sentence).has(1)) {
    prose.say("{} is the number of the case, from 1.", "{} 表示数据的编号，从 1 开始。",
              prose.markup.code("{case}"));
  }
  const std::string goal =
      task == Task::kFarthest ? prose.words(" to some open cell", "某块空地") : "";
  if (task == Task::kSteps) {
    describe_matrix(prose, rules);
  } else if (format.answer == AnswerForm::kYesNo) {
    prose.say("If there is a path{}, print {}.", "如果{}能到达，输出 {}。",
              goal.empty() ? "" : prose.words(" to every open cell", "每块空地都"),
              quoted(prose, format.yes));
  } else {
    describe_number(prose, rules);
  }
  if (task == Task::kPath) describe_path(prose, rules);
  if (task != Task::kSteps && !rules.promises.reachable) {
    prose.say("If there is no path{}, print only {}.", "如果无法到达{}，只输出 {}。", goal,
              quoted(prose, format.no_path));
  }
  prose.end_paragraph();
}

}  // namespace mazejudge
