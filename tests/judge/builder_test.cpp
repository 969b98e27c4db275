// The builds and the reports that the explainer rests on, with the real compilers.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "judge/kit/kit.hpp"
#include "judge/support/process.hpp"

namespace mazejudge {
namespace {

Kit& kit() {
  setenv("XDG_CACHE_HOME", PROJECT_ROOT "/build/builder_test_cache", 1);
  static Kit shared(1, true);
  return shared;
}

Build build(const std::string& name, const std::string& source, const BuildOptions& options) {
  return kit().builder.build({"", {{name, source}}}, options);
}

mazejudge::Run run(const Build& built) {
  EXPECT_EQ(built.errors, "");
  return kit().sandbox.run({built.program.value().command, {.cpu_seconds = 10}});
}

std::string warnings_on(const std::string& name, const std::string& source) {
  const Build built = build(name, source, {.checked = true});
  std::vector<Warning> warnings = built.warnings;
  std::ranges::stable_sort(warnings, {}, [](auto& warning) { return warning.place.line; });
  std::string listed = built.errors;
  for (const Warning& warning : warnings) {
    EXPECT_EQ(warning.place.file, name);
    listed += std::to_string(warning.place.line) + " " + warning.option + ", ";
  }
  return listed;
}

TEST(CheckedBuild, WarnsOfBugs) {
  const std::string source = R"(#include <stdio.h>
int a, b;
int f(void) { if (a) return 1; }
int main(void) {
  int unset; a = unset;
  if (a = 1) b++;
  a == 2;
  scanf("%d", a);
  if (a > b);
  if (0 < a < b) b++;
  if (a)
    b++;
    a++;
  return f();
})";
  for (const char* name : {"src/a.c", "a b.cpp"}) {
    EXPECT_EQ(warnings_on(name, source),
              "3 return-type, 5 uninitialized, 6 parentheses, 7 unused-value, 8 format, "
              "9 empty-body, 10 parentheses, 11 misleading-indentation, ");
  }
}

TEST(CheckedBuild, IsSilentOnHarmlessHabits) {
  const std::string source = R"(#include <stdio.h>
char row[9];
inline int twice(int n) { return 2 * n; }
int main(void) {
  int i = 0, unused;
  for (i; i < sizeof row; i++) scanf("%s", &row);
  if (i > 1 && i < 5 || i == 7) printf("%d", sizeof row);
  if (i) i++; i = twice(i);
})";
  for (const char* name : {"a.c", "a.cpp"}) EXPECT_EQ(warnings_on(name, source), "");
}

TEST(Fill, ShowsInLocalsAndOnTheHeap) {
  const std::string source = R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  volatile int local[4], *heap = malloc(64);
  heap[9] = 7;
  free((void*)heap);
  heap = malloc(64);
  printf("%d %d", local[2], heap[9]);
})";
  EXPECT_EQ(run(build("a.c", source, {.checked = true, .fill = Fill::kZeros})).output, "0 0");
  EXPECT_EQ(run(build("a.c", source, {.checked = true, .fill = Fill::kPattern})).output,
            "-16843010 -16843010");
}

TEST(QuickBuild, ReturnsEveryError) {
  std::string source = "int main(void) {\n";
  for (int i = 0; i < 2000; ++i) source += "1 = 2;\n";
  const std::string errors =
      build("a.c", source + "}", {.quick = true, .standards = {"c11"}}).errors;
  EXPECT_EQ(std::ranges::count(errors, '\n'), 2001);
}

struct CrashCase {
  std::string source;
  CrashKind kind;
  std::vector<int> lines;
};

void expect_crashes(const std::string& name, const std::vector<CrashCase>& cases) {
  const LanguageRow& row = row_of(language_of(name).value());
  if (!find_program(std::string(row.tool))) GTEST_SKIP() << row.tool << " is not installed";
  for (const CrashCase& expected : cases) {
    const std::string errors = run(build(name, expected.source, {.checked = true})).errors;
    SCOPED_TRACE(expected.source + "\n" + errors.substr(0, 2000));
    const Crash crash = row.read_crash(errors, {{{name, expected.source}}}).value_or(Crash{});
    EXPECT_EQ(crash.kind, expected.kind);
    EXPECT_NE(crash.text, "");
    EXPECT_EQ(crash.text.find("0x"), std::string::npos);
    std::vector<SourceLine> frames;
    for (const int line : expected.lines) frames.push_back({name, line});
    EXPECT_EQ(crash.frames, frames);
  }
  EXPECT_FALSE(row.read_crash("x = 1\n", {{{name, ""}}}));
}

using enum CrashKind;

TEST(Crashes, C) {
  expect_crashes(
      "my maze.c",
      {{"int a[2];\nint f(int i) { return a[i]; }\nint main() { f(2); }", kIndexOutOfRange, {2, 3}},
       {"int n = 2147483647;\nint main() { n++; }", kSignedOverflow, {2}},
       {"#include <stdio.h>\nint n;\nint main() { sscanf(\"1\", \"%d\", n); }", kNullPointer, {3}},
       {"int main() { main(); }", kStackOverflow, {1}},
       {"#include <stdlib.h>\nint main() { int* p = malloc(4);\nfree(p);\nreturn *p; }",
        kUseAfterFree,
        {4}}});
}

TEST(Crashes, Cpp) {
  expect_crashes(
      "vector.cpp",
      {{"#include <vector>\nint main() { std::vector<int> v(2);\nv[2] = 1; }",
        kIndexOutOfRange,
        {3}},
       {"#include <queue>\nint main() { std::queue<int> q;\nq.pop(); }", kEmptyContainer, {3}},
       {"#include <string>\nint main() { std::stoi(\"x\"); }", kFailedConversion, {2}}});
}

TEST(Crashes, Python) {
  expect_crashes("queue.py",
                 {{"import queue\ndef f():\n  [][0]\nf()", kIndexOutOfRange, {3, 4}},
                  {"import queue\nqueue.Queue().get(False)", kOther, {2}},
                  {"def f():\n  f()\nf()", kStackOverflow, {2, 3}},
                  {"a, b = '1'.split()", kFailedConversion, {1}},
                  {"a, b = 1, 2, 3", kOther, {1}},
                  {"try:\n  input()\nexcept EOFError:\n  {}[object()]", kMissingKey, {4}}});
}

TEST(Crashes, Go) {
  expect_crashes("panic.go",
                 {{"package main\nvar a []int\nfunc main() {\na[1] = 1 }", kIndexOutOfRange, {4}}});
}

TEST(Crashes, Java) {
  expect_crashes("renamed.java", {{"public class Main { public static void main(String[] a) {\n"
                                   "new java.util.Scanner(System.in).nextInt(); } }",
                                   kEndOfInput,
                                   {2}}});
}

}  // namespace
}  // namespace mazejudge
