#include "judge/export/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mazejudge {
namespace {

class Statement {
 public:
  Statement(const Contents& contents, const Markup& markup)
      : contents_(contents),
        markup_(markup),
        task_(contents.problem.rules.task),
        dialect_(contents.problem.rules.dialect),
        promises_(contents.problem.rules.promises) {}

  std::string write(bool group_marks) {
    add(markup_.title, markup_.text(statement_title(contents_)));
    describe_task();
    heading("Input", "输入格式");
    describe_input();
    describe_promises();
    heading("Output", "输出格式");
    describe_output();
    if (group_marks && contents_.groups.size() > 1) describe_groups();
    if (markup_.sample != nullptr && !contents_.samples.empty()) show_samples();
    while (text_.ends_with("\n\n")) text_.pop_back();
    return text_;
  }

 private:
  template <class... Parts>
  std::string words(std::string_view english, std::string_view chinese,
                    const Parts&... parts) const {
    return fmt::format(fmt::runtime(contents_.chinese ? chinese : english), parts...);
  }

  /// Adds a sentence to the open paragraph.
  template <class... Parts>
  void say(std::string_view english, std::string_view chinese, const Parts&... parts) {
    if (!paragraph_.empty() && !contents_.chinese) paragraph_ += ' ';
    paragraph_ += words(english, chinese, parts...);
  }

  void add(std::string_view format, const std::string& markup) {
    text_ += fmt::format(fmt::runtime(format), markup);
  }
  void end_paragraph() { add(markup_.paragraph, std::exchange(paragraph_, "")); }
  void heading(std::string_view english, std::string_view chinese) {
    add(markup_.heading, words(english, chinese));
  }

  std::string rows() const { return markup_.math("n"); }
  std::string columns() const { return markup_.math(dialect_.one_size ? "n" : "m"); }
  std::string range(int least, char name, int most) const {
    return markup_.math(fmt::format("{} ≤ {} ≤ {}", least, name, most));
  }

  void describe_task() {
    say("A maze is a grid of {} rows and {} columns, in which each cell is open or a wall.",
        "迷宫由 {} 行 {} 列方格组成，每格是空地或墙。", rows(), columns());
    say("A step goes up, down, left or right to an open cell, and never out of the grid.",
        "每一步可以走到上、下、左、右相邻的一块空地，不能走出迷宫。");
    say("Rows are numbered from the top and columns from the left, both from {}.",
        "行自上而下、列自左而右，均从 {} 开始编号。", dialect_.index_base);
    end_paragraph();
    if (dialect_.query == QueryPlace::kNone) {
      const std::string inside = promises_.border ? words(" inside the border", "围墙内") : "";
      say("The start is the top left cell{}.", "起点是{}左上角的方格。", inside);
      if (task_ != Task::kSteps) {
        say("The target is the bottom right cell{}.", "终点是{}右下角的方格。", inside);
      }
    }
    if (task_ == Task::kSteps) {
      say("Find the least number of steps from the start to every cell.",
          "求从起点到每一格的最少步数。");
    } else if (dialect_.answer == AnswerForm::kYesNo) {
      say("Decide whether the target can be reached from the start.", "判断能否从起点走到终点。");
    } else {
      say("Find a shortest path from the start to the target.", "求从起点到终点的最短路径。");
    }
    end_paragraph();
  }

  void describe_input() {
    const std::string row_range = range(promises_.min_rows, 'n', promises_.max_rows);
    if (dialect_.one_size) {
      say("The first line holds {} ({}).", "第一行一个整数 {}（{}）。", rows(), row_range);
    } else {
      say("The first line holds {} and {} ({}, {}).", "第一行两个整数 {} 和 {}（{}，{}）。", rows(),
          columns(), row_range, range(promises_.min_columns, 'm', promises_.max_columns));
    }
    if (dialect_.query == QueryPlace::kBeforeGrid) describe_query();
    say("Each of the next {} lines holds {} cells, {}: {} is open, and {} is a wall.",
        "接下来 {} 行，每行 {} 个字符，{}：{} 表示空地，{} 表示墙。", rows(), columns(),
        dialect_.spaced ? words("separated by spaces", "以空格分隔")
                        : words("with no spaces", "中间没有空格"),
        markup_.code(dialect_.open), markup_.code(dialect_.wall));
    if (dialect_.query == QueryPlace::kAfterGrid) describe_query();
    end_paragraph();
  }

  void describe_query() {
    std::string first = words("start", "起点");
    std::string second = words("target", "终点");
    if (dialect_.target_first) first.swap(second);
    if (dialect_.query_lines == 2) {
      say("The next line holds the row and column of the {}, and the one after it those of the {}.",
          "接下来两行，每行两个整数，分别是{}的行号、列号和{}的行号、列号。", first, second);
    } else {
      say("The next line holds four integers: the row and column of the {}, then those of the {}.",
          "接下来一行四个整数，依次是{}的行号、列号和{}的行号、列号。", first, second);
    }
  }

  void describe_promises() {
    if (promises_.border) {
      say("The outermost rows and columns are all walls.", "保证迷宫最外一圈都是墙。");
    }
    say("The start is open.", "保证起点是空地。");
    if (promises_.reachable) {
      say("The target can always be reached.", "保证能从起点走到终点。");
    } else if (promises_.open_target) {
      say("The target is open too.", "保证终点也是空地。");
    } else if (task_ != Task::kSteps) {
      say("The target may be a wall, and then cannot be reached.", "终点可能是墙，此时无法到达。");
    }
    if (promises_.distinct) {
      say("The start and the target differ.", "保证起点与终点不同。");
    } else if (task_ != Task::kSteps && dialect_.query != QueryPlace::kNone) {
      say("The start may be the target.", "起点与终点可能相同。");
    }
    end_paragraph();
  }

  void describe_output() {
    if (task_ == Task::kSteps) {
      say("Print {} lines of {} integers, separated by spaces: the least number of steps to each "
          "cell, or {} for a wall or a cell that cannot be reached.",
          "输出 {} 行，每行 {} 个整数，以空格分隔，表示到该格的最少步数；墙和无法到达的方格输出 "
          "{}。",
          rows(), columns(), markup_.code("0"));
    } else if (dialect_.answer == AnswerForm::kYesNo) {
      say("If there is a path, print {}.", "如果能到达，输出 {}。", markup_.code(dialect_.yes));
    } else if (dialect_.answer == AnswerForm::kCells) {
      say("Print the number of cells on a shortest path, the start and the target included.",
          "输出最短路径经过的方格数（包括起点和终点）。");
    } else {
      say("Print the least number of steps.", "输出最少步数。");
    }
    if (task_ == Task::kPath) {
      say("Then print the row and column of each cell of the path, a line each, from the start to "
          "the target inclusive. Any shortest path is accepted.",
          "然后按从起点到终点的顺序（包括两端），每行输出路径上一格的行号和列号。"
          "输出任意一条最短路径均可。");
    }
    if (task_ != Task::kSteps && !promises_.reachable) {
      say("If there is no path, print only {}.", "如果无法到达，只输出 {}。",
          markup_.code(dialect_.no_path));
    }
    end_paragraph();
  }

  void describe_groups() {
    heading("Scoring", "子任务");
    say("A group of tests scores when all its tests pass.",
        "通过一组的全部测试点才能得到该组的分数。");
    end_paragraph();
    for (const PackedGroup& group : contents_.groups) {
      Cell largest;
      bool ordinary = task_ != Task::kSteps;
      for (const PackedTest& test : group.tests) {
        largest = {std::max(largest.row, test.maze.rows),
                   std::max(largest.column, test.maze.columns)};
        ordinary &= test.survey.distance > 0;
      }
      say("Group {}, {} points: at most {} rows and {} columns.",
          "{} 组，{} 分：至多 {} 行、{} 列。", markup_.code(group.name), group.points, largest.row,
          largest.column);
      if (ordinary && dialect_.answer != AnswerForm::kYesNo) {
        say("There is a path of at least one step.", "起点与终点不同，且一定能到达。");
      }
      end_paragraph();
    }
  }

  void show_samples() {
    heading("Samples", "样例");
    int number = 0;
    for (const TestCase& sample : contents_.samples) {
      text_ += markup_.sample(++number, sample.input, sample.answer);
    }
  }

  const Contents& contents_;
  const Markup& markup_;
  const Task task_;
  const Dialect& dialect_;
  const Promises& promises_;
  std::string text_;
  std::string paragraph_;
};

}  // namespace

std::string statement_title(const Contents& contents) {
  const Problem& problem = contents.problem;
  if (contents.chinese && !problem.title_zh.empty()) return problem.title_zh;
  if (!problem.title.empty()) return problem.title;
  return contents.chinese ? "走迷宫" : "Through the Maze";
}

std::string write_statement(const Contents& contents, const Markup& markup, bool group_marks) {
  return Statement(contents, markup).write(group_marks);
}

}  // namespace mazejudge
