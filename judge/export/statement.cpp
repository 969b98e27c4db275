#include "judge/export/statement.hpp"

#include <algorithm>

#include "judge/export/rules_in_words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// In the statement's language if there is one, and otherwise in the other.
const std::string& own_text(const Contents& contents) {
  const Problem& problem = contents.problem;
  const bool use_chinese =
      contents.chinese ? !problem.statement_zh.empty() : problem.statement.empty();
  return use_chinese ? problem.statement_zh : problem.statement;
}

/// Plain text, with blank lines between its paragraphs.
void add_own_text(Prose& prose, std::string_view text) {
  for (std::string_view line : split(text, '\n')) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    line.empty() ? prose.end_paragraph() : prose.say("{}", "{}", prose.markup.text(line));
  }
  prose.end_paragraph();
}

void describe_limits(Prose& prose, const Problem& problem) {
  prose.heading("Limits", "限制");
  prose.say("Each test has {:g} s of CPU time and {} MiB of memory.",
            "每个测试点的时间限制为 {:g} 秒，内存限制为 {} MiB。", problem.limits.cpu_seconds,
            problem.limits.memory_mib);
  if (problem.input_file.empty()) {
    prose.say("Read from standard input.", "从标准输入读入。");
  } else {
    prose.say("Read the input from the file {}.", "从文件 {} 读入。",
              prose.markup.code(problem.input_file));
  }
  if (problem.output_file.empty()) {
    prose.say("Write to standard output.", "输出到标准输出。");
  } else {
    prose.say("Write the output to the file {}.", "输出到文件 {}。",
              prose.markup.code(problem.output_file));
  }
  prose.end_paragraph();
}

void describe_groups(Prose& prose, const Contents& contents) {
  const Rules& rules = contents.problem.rules;
  prose.heading("Scoring", "子任务");
  for (const PackedGroup& group : contents.groups) {
    Cell largest;
    bool ordinary = contents.problem.reference.empty() && rules.search.seeks_target() &&
                    rules.format.answer != AnswerForm::kYesNo;
    for (const PackedTest& test : group.tests) {
      for (const Maze& maze : test.mazes) {
        largest = {std::max(largest.row, maze.rows), std::max(largest.column, maze.columns)};
      }
      ordinary &= test.survey.distance > 0 && test.mazes.size() == 1;
    }
    if (contents.problem.is_plain()) {
      prose.say("Group {}, {} points.", "{} 组，{} 分。", prose.markup.code(group.name),
                group.points);
    } else {
      prose.say("Group {}, {} points: at most {} rows and {} columns.",
                "{} 组，{} 分：至多 {} 行、{} 列。", prose.markup.code(group.name), group.points,
                largest.row, largest.column);
    }
    if (ordinary)
      prose.say("There is a path of at least one step.", "起点与终点不同，且一定能到达。");
    group.per_test ? prose.say("Each test earns its share.", "各测试点分别计分。")
                   : prose.say("All its tests must pass.", "须通过全部测试点。");
    prose.end_paragraph();
  }
}

}  // namespace

std::string statement_title(const Contents& contents) {
  const Problem& problem = contents.problem;
  if (contents.chinese && !problem.title_zh.empty()) return problem.title_zh;
  if (!problem.title.empty()) return problem.title;
  if (problem.is_plain()) return problem.name;
  return contents.chinese ? "走迷宫" : "Through the Maze";
}

std::string write_statement(const Contents& contents, const Markup& markup, bool group_marks) {
  const Problem& problem = contents.problem;
  const Rules& rules = problem.rules;
  Prose prose{markup, contents.chinese};
  prose.add(markup.title, markup.text(statement_title(contents)));
  add_own_text(prose, own_text(contents));
  if (rules.search.task != Task::kPlain) {
    describe_grid(prose, rules);
    // Only the teacher can say what a program of their own searches for.
    if (problem.reference.empty() || own_text(contents).empty()) describe_search(prose, rules);
    prose.heading("Input", "输入格式");
    describe_input(prose, rules);
    describe_promises(prose, rules);
    prose.heading("Output", "输出格式");
    describe_output(prose, rules);
  }
  describe_limits(prose, problem);
  if (group_marks && contents.groups.size() > 1) describe_groups(prose, contents);
  if (markup.sample != nullptr && !contents.samples.empty()) {
    prose.heading("Samples", "样例");
    int number = 0;
    for (const TestCase& sample : contents.samples) {
      prose.text += markup.sample(++number, sample.input, sample.answer);
    }
  }
  while (prose.text.ends_with("\n\n")) prose.text.pop_back();
  return prose.text;
}

}  // namespace mazejudge
