#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "tests/checkers/reading_fixture.hpp"

namespace mazejudge {
namespace {

using Logic = std::function<int(const Maze&)>;

int right_distance(const Maze& maze) { return shortest_distance({}, maze); }

int manhattan(const Maze& maze) {
  return std::abs(maze.start.row - maze.target.row) +
         std::abs(maze.start.column - maze.target.column);
}

std::string repeated(int first, int last, const std::function<std::string(int)>& piece) {
  std::string text;
  for (int i = first; i <= last; ++i) text += piece(i);
  return text;
}

/// Fills in a pattern such as "steps: {d}".
std::string render(std::string text, const Maze& maze, int distance) {
  static const std::string count = repeated(0, 1000, [](int i) { return str(i) + " "; });
  static const std::string column = repeated(0, 1000, [](int i) { return str(i) + "\n"; });
  std::string path;
  std::string cells;
  for (const Cell cell : shortest_path({}, maze)) {
    path += (path.empty() ? "" : " -> ") + point(cell);
    cells += str(cell.row + 1) + " " + str(cell.column + 1) + "\n";
  }
  const std::vector<int> labels = distance_labels({}, maze);
  const std::map<std::string, std::string> fields = {
      {"{d}", str(distance)},
      {"{d+1}", str(distance + 1)},
      {"{d-1}", str(distance - 1)},
      {"{d+2}", str(distance + 2)},
      {"{d+4}", str(distance + 4)},
      {"{n}", str(maze.rows)},
      {"{m}", str(maze.columns)},
      {"{noise}", str(20 + maze.walls.size() * 7 % 31)},
      {"{r}", str(maze.target.row + 1)},
      {"{c}", str(maze.target.column + 1)},
      {"{trace}", repeated(0, distance, [](int i) { return "step = " + str(i) + "\n"; })},
      {"{start}", point(maze.start)},
      {"{target}", point(maze.target)},
      {"{path}", path},
      {"{cells}", cells},
      {"{maze}", echo(maze)},
      {"{dense}", echo(maze, "")},
      {"{labels}", grid(maze, [&](std::size_t i) { return str(labels[i]) + " "; })},
      {"{rows}", repeated(1, maze.rows, [](int i) { return "row " + str(i) + ": "; })},
      {"{行}", repeated(1, maze.rows, [](int) { return "行："; })},
      {"{count}", count},
      {"{column}", column}};
  for (const auto& [name, value] : fields) {
    for (std::size_t at = 0; (at = text.find(name)) != std::string::npos;) {
      text.replace(at, name.size(), value);
    }
  }
  return text;
}

struct Style {
  std::string found;
  std::string not_found = found;

  Printer with(const Logic& logic = right_distance) const {
    return [style = *this, logic](const Maze& maze) {
      const int distance = logic(maze);
      return render(distance == kNoPath ? style.not_found : style.found, maze, distance);
    };
  }
};

const std::vector<Style> kStyles = {
    {"请输入迷宫的行数n和列数m\n请输入迷宫\n最短距离是:{d}\n"},
    {"请输入：步数{d}", "请输入：无路"},
    {"Enter the maze (0 is open, 1 is a wall):\n{d}\n"},
    {"Enter 2 numbers: Enter 4 numbers: {d}", "Enter 2 numbers: Enter 4 numbers: No Way!"},
    {"{rows}{d}\n", "{rows}no answer!\n"},
    {"{行}最短：{d}", "{行}不能抵达终点"},
    {"Case 1: {d}\n"},
    {"Case #1:\n{d}\n"},
    {"{d}\n", "No Way!\n"},
    {"{d}\n", "None\n"},
    {"{d}\n", "No path: -1\n"},
    {"Steps: {d}\n", "-1\n"},
    {"Maze? Steps: {d}\n", "Maze? -1\n"},
    {"Путь найден, шагов: {d}\n", "Путь не найден\n"},
    {"Path found: {d}\n", "Path not found\n"},
    {"From {start} to {target}: {d}\n", "No path from {start} to {target}\n"},
    {"It takes {d} steps to reach {target}\n", "Cannot reach {target}\n"},
    {"{n} rows and {m} columns\nDistance = {d}\nTime: {noise} ms\n"},
    {"moves: {d}, cells: {d+1}\n", "impossible\n"},
    {"Distance (-1 if none): {d}\n"},
    {"{maze}{d}\n"},
    {"{dense}{d}\n", "{dense}无可达路径\n"},
    {"{n} {m}\n{maze}\n{d}\n{cells}"},
    {"{d}\n{maze}"},
    {"{labels}length {d}\n"},
    {"{d}\n{cells}"},
    {"{cells}{d}\n"},
    {"{d}\n{path}\n", "no\n"},
    {"{path} {d}\n", "no\n"},
    {"{d}\nPress any key to continue . . .", "-1\nPress any key to continue . . ."},
    {"{d}.0\n"},
    {"x: {n} y: {m} steps: {d}", "x: {n} y: {m} no way"},
    {"Yes\n{d}\n", "No\n"},
    {"Distance: {d}", "No path, so it is infinite"},
    {"Found {target}!\nShortest: {d}\n{labels}", "Sorry.\n{labels}"},
    {"visited {noise} cells\n{d}\n", "visited {noise} cells\nunreachable"},
    {"从{start}到{target}最少需要{d}步", "从{start}到{target}没有路"},
    {"Size: {d}\nSize: ", "Size: No Way!\nSize: "},
    {"=== Maze 1.0 ===\n[{d}]\n"},
    {"\x1b[32m{d}\x1b[0m\n"},
};

/// The verdicts of a program that prints the bare result of `logic`, with P for A.
std::string bare_verdicts(const Logic& logic, const std::vector<Maze>& mazes) {
  std::string verdicts;
  for (const Maze& maze : mazes) verdicts += logic(maze) == shortest_distance({}, maze) ? 'P' : 'W';
  return verdicts;
}

std::string lenient(Marked marked) {
  std::replace(marked.verdicts.begin(), marked.verdicts.end(), 'A', 'P');
  return marked.verdicts;
}

const std::map<std::string, Logic> kLogics = {
    {"right", right_distance},
    {"one too high",
     [](const Maze& maze) {
       return shortest_distance({}, maze) + (shortest_distance({}, maze) >= 0);
     }},
    {"ignores the start",
     [](Maze maze) {
       maze.start = {0, 0};
       maze.walls[0] = 0;
       return shortest_distance({}, maze);
     }},
    {"last queued", [](const Maze& maze) {
       const std::vector<int> labels = distance_labels({}, maze);
       const int distance = shortest_distance({}, maze);
       return distance >= 0 ? distance : *std::max_element(labels.begin(), labels.end());
     }}};

TEST(ReadingDistance, StyleNeverChangesWhatTheLogicEarns) {
  const std::vector<Maze> mazes = varied_mazes();
  for (const Style& style : kStyles) {
    for (const auto& [name, logic] : kLogics) {
      EXPECT_EQ(lenient(mark(style.with(logic), mazes)), bare_verdicts(logic, mazes))
          << name << ": " << style.found;
    }
  }
}

TEST(ReadingDistance, WrongValuesAreReadOnNewMazes) {
  const Maze fresh = open_maze(3, 17);
  for (const Style& style : kStyles) {
    if (style.found == "{d}\n") continue;
    const Printer print = style.with(kLogics.at("one too high"));
    const Marked marked = mark(print, varied_mazes());
    ASSERT_TRUE(marked.reading) << style.found;
    EXPECT_EQ(marked.reading->unwrap(write_input({}, {fresh}), print(fresh)), "19\n")
        << style.found;
  }
}

TEST(ReadingDistance, OneOrTwoTestsAreEnoughForANumberInNoList) {
  const std::vector<std::vector<Maze>> sets = {
      {sample_maze()}, {sample_maze(), blocked_maze()}, {open_maze(2, 2), open_maze(1, 1)}};
  for (const Style& style : kStyles) {
    for (const auto& mazes : sets) {
      EXPECT_EQ(mark(style.with(), mazes).count('W'), 0)
          << mazes[0].rows << mazes[0].columns << style.found;
    }
    EXPECT_EQ(mark(style.with([](const Maze&) { return 4; }), {sample_maze()}).verdicts, "W")
        << style.found;
    EXPECT_EQ(mark(style.with([](const Maze&) { return 9; }), {open_maze(1, 2)}).verdicts, "W")
        << style.found;
  }
}

TEST(ReadingDistance, ANumberInAListNeedsManyAnswers) {
  const Style style{"{d} {n} {m}\n"};
  EXPECT_EQ(mark(style.with(), varied_mazes()).count('W'), 0);
  EXPECT_EQ(mark(style.with(), {sample_maze()}).verdicts, "W");
}

TEST(ReadingDistance, ATableOfOneColumnIsNoContradiction) {
  for (const char* found : {"{d}\n{labels}", "{labels}{d}\n"}) {
    std::vector<Maze> mazes = varied_mazes();
    mazes.push_back(maze_of("4 1\n0\n0\n0\n0\n1 1 2 1\n"));
    EXPECT_EQ(mark(Style{found, "{labels}No Way!"}.with(), mazes).count('W'), 0) << found;
  }
}

TEST(ReadingDistance, HedgingEarnsNothing) {
  const std::vector<Style> hedges = {
      {"{count}"},
      {"{column}"},
      {"-1 {count}"},
      {"Answer: {count}"},
      {"{d-1} {d} {d+1}"},
      {"{d}\n{d+1}\n{d+2}\n"},
      {"Answer: {d} {d+2} {d+4}"},
      {"Answer: {d}\n{d+2}\n{d+4}\n"},
      {"Answer: {d} or {d+2}"},
      {"[{d}] [{d+2}] [{d+4}]"},
      {"low {d}, likely {d+2}, high {d+4}", "low -1, likely 6, high 8"},
      {"maybe {d}\nmaybe {d+2}\n"},
      {"-1 {d}", "-1 5"},
      {"{d}\n-1\n", "5\n-1\n"},
      {"-1\nSteps: {d}\n", "-1\nSteps: 5\n"},
      {"Steps: {d} else -1\n", "Steps: 5 else -1\n"}};
  const std::vector<std::vector<Maze>> sets = {
      varied_mazes(),    {sample_maze()},  {open_maze(1, 1)},
      {open_maze(1, 2)}, {blocked_maze()}, {open_maze(2, 2), open_maze(3, 3), open_maze(4, 4)}};
  for (const Style& style : hedges) {
    for (const auto& mazes : sets) {
      for (const Logic& logic : {Logic(right_distance), Logic(manhattan)}) {
        EXPECT_EQ(mark(style.with(logic), mazes).verdicts, std::string(mazes.size(), 'W'))
            << mazes[0].rows << mazes[0].columns << style.found;
      }
    }
  }
}

TEST(ReadingDistance, OtherFiguresAreNoContradiction) {
  const std::vector<Style> styles = {
      {"Steps: {d} {r} {c}\n", "No Way!"},
      {"{r} {c} {d}\n", "No Way!"},
      {"最短路径长度：{d}，终点（{r}，{c}）\n共访问{noise}个点\n用时{n}毫秒",
       "无可达路径\n用时{n}毫秒"},
      {"Shortest path from {start} to {target} is {d}\nSteps explored: {noise}\n",
       "Cannot reach it"},
      {"Shortest path, lab 3\nShortest path solver 2\nEnter the cells: {d}\nsize {noise}",
       "Shortest path, lab 3\nShortest path solver 2\nEnter the cells: stuck"},
      {"Prints No Way! if there is no path\n{d}", "Prints No Way! if there is no path\nNo Way!"},
      {"{d}\n0.00{n}\n", "-1\n0.00{n}\n"},
      {"{d}\nTime used = 0.00\n"},
      {"Schritte: {d}\nBesucht: {noise}\n", "Kein Weg\nBesucht: {noise}\n"},
      {"length {n} width {m}\n{d}\n"},
      {"{trace}Shortest: {d}\n"},
      {"{d} steps ({d+1} cells)\n", "no answer!"},
      {"debug depth {d+1}\nThe shortest path is {d} steps\n", "No Way!"},
      {"File not found, so type the maze\n{d}"},
      {"{d}\n{r}\n{c}\n"},
      {"{n}\n{m}\n{d}\n", "{n}\n{m}\nNo Way!"},
      {"{column}Steps: {d}"},
      {"Minimum time: {d}\n", "Impossible"},
      {"{d}\nunreachable cells: {noise}\n"},
      {"Number of shortest paths: {noise}\nLength: {d}\n"}};
  for (const Style& style : styles) {
    EXPECT_EQ(mark(style.with(), varied_mazes()).count('W'), 0) << style.found;
  }
}

TEST(ReadingDistance, AnOutputThatContradictsItselfEarnsNothing) {
  std::vector<Maze> reachable = varied_mazes();
  std::erase_if(reachable, [](const Maze& maze) { return shortest_distance({}, maze) < 1; });
  Rules words;
  words.format.no_path = "Stuck.";
  for (const char* found : {"{d}\nNo Way!\n",
                            "{d}No Way!",
                            "No Way!\n{d}\n",
                            "Steps: {d}\nThere is no path.",
                            "{d}\nNone",
                            "最少{d}步\n不能抵达终点",
                            "{d}-1",
                            "{d} -1",
                            "Hops {d}\nOutcome -1",
                            "{d}\n0\n",
                            "{d}\n{noise}\n",
                            "debug depth {d}\nThe shortest path is {d+1} steps",
                            "Shortest: {d+1}\ndebug: {d}",
                            "depth {d}\nThe shortest path is {noise} steps",
                            "dist={d}\nThe shortest path is 0 steps",
                            "{d}\nYou need {d+1}",
                            "tiefe {d}\nWeg {d+1}",
                            "debug {d}\nYou need {noise}",
                            "d={d}\nAnswer: {d+1} {r} {c}",
                            "{trace}{d+1}",
                            "Steps: {d} or {noise}"}) {
    for (const Rules& rules : {Rules{}, words}) {
      for (const auto& mazes : {varied_mazes(), reachable}) {
        const std::string verdicts = mark(Style{found, "-1"}.with(), mazes, rules).verdicts;
        for (std::size_t i = 0; i < mazes.size(); ++i) {
          if (shortest_distance({}, mazes[i]) < 1) continue;
          EXPECT_EQ(verdicts[i], 'W') << found;
        }
      }
    }
  }
  const Marked marked = mark(Style{"{d}\nStuck.", "Stuck."}.with(), {sample_maze()}, words);
  EXPECT_EQ(mark(Style{"{d}Stuck."}.with(), {sample_maze()}, words).verdicts, "W");
  EXPECT_EQ(marked.verdicts, "W");
  EXPECT_EQ(marked.advice(),
            "Give one answer: for the same maze it prints both \"7\" and \"Stuck.\".\n");
}

TEST(ReadingDistance, ARareContradictionFailsOnlyItsOwnTest) {
  const Printer print = [](const Maze& maze) {
    return Style{maze.start == maze.target ? "Steps: 0\nSteps: 2" : "Steps: {d}"}.with()(maze);
  };
  const std::vector<Maze> mazes = varied_mazes();
  const auto logic = [](const Maze& maze) {
    return maze.start == maze.target ? 2 : shortest_distance({}, maze);
  };
  EXPECT_EQ(mark(print, mazes).verdicts, bare_verdicts(logic, mazes));
}

TEST(ReadingDistance, AnotherFigureDoesNotStandInForAMissingAnswer) {
  const std::vector<Maze> mazes = varied_mazes();
  EXPECT_EQ(lenient(mark(Style{"debug {d}\nSteps: {d}", "debug -1\n"}.with(), mazes)),
            bare_verdicts([](const Maze& maze) { return std::max(0, shortest_distance({}, maze)); },
                          mazes));
}

TEST(ReadingDistance, AConstantEarnsNothingFromBeingRead) {
  for (const char* output : {"Steps: 2", "No Way!", "{maze}0", "{n} rows\nDistance: -1", "2.0"}) {
    EXPECT_EQ(mark(Style{output}.with(), varied_mazes()).count('P'), 0) << output;
  }
}

TEST(ReadingDistance, AnAnswerMayBePrintedTwice) {
  const std::vector<Maze> mazes = varied_mazes();
  EXPECT_EQ(mark(Style{"{d}\n{d}\n", "-1\n-1\n"}.with(), mazes).verdicts,
            std::string(mazes.size(), 'P'));
}

TEST(ReadingDistance, SilenceAndOtherNumbersAreNotNoPath) {
  const std::vector<Style> styles = {{"Steps: {d}\n", ""},
                                     {"Steps: {d}\n", "Steps: \n"},
                                     {"Enter the maze\n{d}\n", "Enter the maze\n"},
                                     {"enter mazesteps {d}\n", "enter maze"},
                                     {"请输入：{d}\n请按任意键", "请输入：请按任意键"},
                                     {"{rows}{d}", "{rows}"},
                                     {"{maze}{d}", "{maze}"},
                                     {"Steps: {d}", "Steps: inf"},
                                     {"Steps: {d}", "Steps: Infinity"},
                                     {"Steps: {d}", "Steps: ∞"},
                                     {"Steps: {d}", "Steps: 99999999"},
                                     {"Steps: {d}", "Steps: 0"},
                                     {"{d} steps", "1 step"},
                                     {"{d}\n", "-1\n3\n"},
                                     {"Steps: {d}", "Steps: -2"}};
  for (const Style& style : styles) {
    EXPECT_EQ(lenient(mark(style.with(), {sample_maze(), blocked_maze()})), "PW")
        << style.not_found;
    const std::vector<Maze> mazes = varied_mazes();
    EXPECT_EQ(lenient(mark(style.with(), mazes)),
              bare_verdicts(
                  [](const Maze& maze) { return std::max(0, shortest_distance({}, maze)); }, mazes))
        << style.not_found;
  }
}

TEST(ReadingDistance, WithNothingToContrastOnlyANegationIsNoPath) {
  EXPECT_EQ(mark(Style{"Maze? No Way!"}.with(), {blocked_maze()}).verdicts, "P");
  EXPECT_EQ(mark(Style{"Steps: -1"}.with(), {blocked_maze()}).verdicts, "P");
  EXPECT_EQ(mark(Style{"Enter the maze\n"}.with(), {blocked_maze()}).verdicts, "W");
}

TEST(ReadingDistance, TheWordsMeanNoPathOnAReachableTestToo) {
  const Printer print = Style{"Steps: {d}", "No Way!"}.with([](const Maze& maze) {
    return maze.start == maze.target ? kNoPath : shortest_distance({}, maze);
  });
  const Marked marked = mark(print, varied_mazes());
  EXPECT_EQ(marked.verdicts[0], 'W');
  EXPECT_EQ(marked.reading.value().unwrap("1 1\n0\n1 1 1 1\n", "No Way!"), "-1\n");
}

TEST(ReadingDistance, AWallTargetMayHaveItsOwnWords) {
  const Printer print = [](const Maze& maze) {
    return maze.is_open(maze.target) ? Style{"{d}", "No Way!"}.with()(maze) : "That is a wall.";
  };
  EXPECT_EQ(mark(print, varied_mazes()).count('W'), 0);
}

TEST(ReadingDistance, BareOutputsNeedNoReading) {
  EXPECT_FALSE(mark(Style{"{d+1}\n"}.with(), varied_mazes()).reading);
  EXPECT_FALSE(
      mark(Style{"Steps: {d}"}.with(), varied_mazes(), {.search = {Task::kPlain}}).reading);
}

TEST(ReadingDistance, AdviceQuotesTheProgram) {
  EXPECT_EQ(mark(Style{"Maze?\n{maze}Steps: {d}.0\nBye", "Maze?\n{maze}Sorry, stuck"}.with(),
                 {sample_maze(), blocked_maze()})
                .advice(),
            "Do not print the maze back.\n"
            "Print only the number: remove text such as \"Maze?\", \"Steps:\" and \"Bye\".\n"
            "Print the distance as a plain integer, not as \"7.0\".\n"
            "When there is no path, print -1 in place of \"Sorry, stuck\".\n");
}

TEST(ReadingDistance, KeepsToTheFormat) {
  Rules rules;
  rules.format.no_path = "No Way!";
  for (const char* words : {"-1", "no way!", "Maze? No Way!", "NO"}) {
    EXPECT_EQ(mark(Style{"{d}", words}.with(), {sample_maze(), blocked_maze()}, rules).verdicts,
              "AP")
        << words;
  }
  rules.format.answer = AnswerForm::kCells;
  EXPECT_EQ(mark(Style{"Cells: {d+1}", "-1"}.with(), varied_mazes(), rules).count('W'), 0);
  EXPECT_EQ(mark(Style{"{d+1} cells, {d} moves", "-1"}.with(), varied_mazes(), rules).count('W'),
            0);
  EXPECT_EQ(mark(Style{"Cells: {d}"}.with(), {sample_maze()}, rules).verdicts, "W");
}

TEST(ReadingDistance, YesAndNo) {
  Rules rules;
  rules.format.answer = AnswerForm::kYesNo;
  rules.format.no_path = "No";
  const std::vector<std::pair<Style, std::string>> cases = {
      {{"YES", "NO"}, "PP"},
      {{"Yes", "-1"}, "AP"},
      {{"Yes, in {d}", "Stuck"}, "PP"},
      {{"Maze, no spaces: yes", "Maze, no spaces: no"}, "PP"},
      {{"Way out (yes/no)? Yes", "Way out (yes/no)? No"}, "PP"},
      {{"Yes No"}, "WW"},
      {{"Maze? Yes", "Maze? "}, "PW"},
      {{"NO", "YES"}, "WW"},
      {{"Yes\nNo", "No"}, "WA"},
      {{"Yes", "Yes\nNo"}, "AW"},
      {{"YesNo", "No"}, "WA"},
      {{"Answer: Yes\nAnswer: No", "Answer: No"}, "WP"},
      {{"Yes\n-1", "-1"}, "WP"},
      {{"Yes\nThere is no path.", "There is no path."}, "WP"},
      {{"Yes if there is a way, otherwise No\nYes it is",
        "Yes if there is a way, otherwise No\nNo"},
       "PP"},
      {{"yes"}, "WW"}};
  for (const auto& [style, verdicts] : cases) {
    EXPECT_EQ(mark(style.with(), {sample_maze(), blocked_maze()}, rules).verdicts, verdicts)
        << style.found;
  }
}

TEST(ReadingDistance, YesAndNoInOtherWords) {
  const std::vector<std::pair<std::string, std::string>> words = {
      {"possible", "not possible"}, {"能", "不能"}, {"1", "0"}, {"Yes", "-1"}, {"Yes", "0"}};
  for (const auto& [yes, no] : words) {
    Rules rules;
    rules.format.answer = AnswerForm::kYesNo;
    rules.format.yes = yes;
    rules.format.no_path = no;
    const std::vector<Maze> mazes = {sample_maze(), blocked_maze()};
    EXPECT_EQ(mark(Style{"Case 1: " + yes, "Case 1: " + no}.with(), mazes, rules).verdicts, "PP")
        << yes;
    const std::string both = (yes + "\n").append(no);
    EXPECT_EQ(mark(Style{both, no}.with(), mazes, rules).verdicts, "WA") << yes;
  }
}

TEST(Reading, JunkIsReadWithoutFaultAndEarnsLittle) {
  const std::vector<std::string> pieces = {"0",     "-1",    "17",  "99999999999999999999",
                                           "1.5",   "\n",    " ",   ",",
                                           ":",     "(",     "]",   "-",
                                           "steps", "No",    "Yes", "无",
                                           "\xE6",  "\x1b[", "：",  std::string(1, '\0')};
  Rules yes_no;
  yes_no.format.answer = AnswerForm::kYesNo;
  yes_no.format.no_path = "No";
  std::mt19937 random(2);
  const Printer junk = [&](const Maze&) {
    return repeated(0, random() % 30, [&](int) { return pieces[random() % pieces.size()]; });
  };
  const std::vector<Maze> mazes = varied_mazes(true);
  for (int round = 0; round < 10; ++round) {
    for (const Rules& rules :
         {Rules{}, Rules{.search = {Task::kSteps}}, Rules{.search = {Task::kPath}}, yes_no}) {
      EXPECT_GT(mark(junk, mazes, rules).count('W'), 25);
    }
  }
}

TEST(ReadingPath, TakesAnyNotation) {
  for (const Style& style :
       std::vector<Style>{{"{d}\n{path}\n"},
                          {"Maze?\nLength: {d}\nPath:\n{cells}", "Maze?\nNo Way!"},
                          {"{maze}{d}\n{cells}"},
                          {"{path}\n{d} steps\n", "stuck"},
                          {"{cells}{d}\n"},
                          {"{d}\n{path}\nTime: {noise} ms\n"},
                          {"From {start} to {target}\nLength {d}, {d+1} cells: {path}\n", "none"},
                          {"Length {d}\nStart {start}\nPath: {path}\nEnd {target}\n", "-1"}}) {
    EXPECT_EQ(mark(style.with(), varied_mazes(), {.search = {Task::kPath}}).count('W'), 0)
        << style.found;
    EXPECT_EQ(mark(style.with(), {sample_maze()}, {.search = {Task::kPath}}).verdicts, "P")
        << style.found;
  }
}

TEST(ReadingPath, TakesNumberedSteps) {
  const Printer print = [](const Maze& maze) {
    const std::vector<Cell> path = shortest_path({}, maze);
    const int last = static_cast<int>(path.size()) - 1;
    return "Length: " + str(last) + "\n" + repeated(0, last, [&](int i) {
             return "step " + str(i) + ": " + point(path[i]) + "\n";
           });
  };
  EXPECT_EQ(mark(print, varied_mazes(), {.search = {Task::kPath}}).count('W'), 0);
}

TEST(ReadingPath, AContradictionEarnsNothing) {
  for (const char* found : {"{d}\n{cells}No Way!", "depth {d}\nLength: {d+1}\n{path}",
                            "debug {path}\n{d}\n1 2\n2 2\n2 3\n"}) {
    EXPECT_EQ(mark(Style{found}.with(), {sample_maze()}, {.search = {Task::kPath}}).verdicts, "W")
        << found;
  }
}

TEST(ReadingPath, MendsNoPath) {
  for (const char* found : {"Length: {d}\n", "Length: {d+1}\n{path}", "{path}",
                            "{d}\n{path} -> {start}", "{d}\n{start} -> {target}"}) {
    EXPECT_EQ(mark(Style{found}.with(), {sample_maze()}, {.search = {Task::kPath}}).verdicts, "W")
        << found;
  }
}

}  // namespace
}  // namespace mazejudge
