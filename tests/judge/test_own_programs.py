"""A problem's reference, generator and checker."""

import shutil
import subprocess
import zipfile

import pytest

# The exercise: print the greatest of n numbers. Where a checker is used, any place that holds it.
GENERATOR = r"""#include <stdio.h>
#include <stdlib.h>
int main(int count, char** arguments) {
  srand(atoi(arguments[1]));
  int n = atoi(arguments[2]);
  printf("%d\n", n);
  while (n--) printf("%d%c", rand() % 19 - 9, n ? ' ' : '\n');
}
"""
GREATEST = r"""#include <stdio.h>
int a[100];
int main(void) {
  int n, best = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = 1; i < n; i++) {
    if (a[i] > a[best]) best = i;
  }
  printf("%d\n", a[best]);
  return 0;
}
"""
FIRST_PLACE = GREATEST.replace("a[best]);\n  return", "best);\n  return")
LAST_PLACE = FIRST_PLACE.replace("a[i] > a[best]", "a[i] >= a[best]")
CHECKER = r"""#include <cstdio>
int a[100];
int main(int, char** names) {
  int n = 0, got = 0, right = 0;
  FILE* input = fopen(names[1], "r");
  fscanf(input, "%d", &n);
  for (int i = 0; i < n; i++) fscanf(input, "%d", &a[i]);
  fscanf(fopen(names[3], "r"), "%d", &right);
  if (fscanf(fopen(names[2], "r"), "%d", &got) != 1) return 2;
  bool good = got >= 0 && got < n && a[got] == a[right];
  fputs(good ? "ok \n" : "wrong answer not the greatest\n", stderr);
  return !good;
}
"""
PYTHON_CHECKER = """import sys
numbers, got, right = (open(name).read().split() for name in sys.argv[1:])
sys.exit(numbers[1:][int(got[0])] != numbers[1:][int(right[0])])
"""
CONSTANT = '#include <stdio.h>\nint main(void) { puts("%s"); }\n'
PROBLEM = ("--problem", "p.toml")
QUICK = (*PROBLEM, "--no-explain")


def set_problem(mazejudge, settings='task = "plain"', **programs):
    """Each program is (extension, source). Those not given are the usual two."""
    programs = {"reference": ("c", GREATEST), "generator": ("c", GENERATOR), **programs}
    keys = ""
    for role, program in programs.items():
        if program:
            mazejudge.write(f"own/{role}.{program[0]}", program[1])
            keys += f'{role} = "own/{role}.{program[0]}"\n'
    mazejudge.write("p.toml", keys + settings)


def with_checker(mazejudge, checker=("cpp", CHECKER)):
    set_problem(mazejudge, reference=("c", FIRST_PLACE), checker=checker)


def judge(mazejudge, source, *flags):
    return mazejudge.judge(source, *flags, name="answer.c")


def test_a_generator_and_a_reference_make_the_tests(mazejudge):
    set_problem(mazejudge)
    result = judge(mazejudge, GREATEST, *PROBLEM)
    assert (result["verdict"], result["score"]) == ("AC", 100)
    assert {test["group"] for test in result["tests"]} == {"sample", "small", "medium", "large"}
    name = next(test["name"] for test in result["tests"] if "size-100" in test["name"])
    size, seed = name.split("-")[1::2]
    mazejudge("run", "answer.c", name, "--save", "t.in", *PROBLEM, status=0)
    made = mazejudge("gen", size, "--seed", seed, *PROBLEM, status=0).stdout
    assert made == (mazejudge.folder / "t.in").read_text() and made.startswith("100\n")


def test_a_constant_scores_nothing_though_it_is_right_on_most_large_inputs(mazejudge):
    set_problem(mazejudge)
    assert judge(mazejudge, CONSTANT % 9, *QUICK)["score"] == 0


def test_a_failure_gets_a_small_input_and_its_line(mazejudge):
    set_problem(mazejudge)
    finding = judge(mazejudge, GREATEST.replace("i = 1;", "i = 2;"), *PROBLEM)["findings"][0]
    count, first, second = map(int, finding["input"].split())
    assert count == 2 and first < second
    assert (finding["places"][0]["line"], finding["places"][0]["evidence"]) == (7, "edit")


def test_a_failure_of_size_is_shrunk_to_the_first_size_that_fails(mazejudge):
    set_problem(mazejudge)
    source = GREATEST.replace("  return 0;", '  if (n > 72) puts("too many");\n  return 0;')
    assert judge(mazejudge, source, *PROBLEM)["findings"][0]["input"].startswith("73\n")


def test_stress_finds_what_the_tests_miss(mazejudge):
    set_problem(mazejudge)
    rare = GREATEST.replace("  return 0;", "  if (n == 1 && a[0] == -9) puts(\"?\");\n  return 0;")
    assert judge(mazejudge, rare, *QUICK)["verdict"] == "AC"
    found = mazejudge.json("stress", "answer.c", "--seed", 1, "--seconds", 300, *PROBLEM)
    assert found["submissions"][0]["findings"][0]["input"] == "1\n-9\n"


def test_own_inputs_need_no_answer_files_and_a_wrong_one_is_refused(mazejudge):
    set_problem(mazejudge, generator=None)
    mazejudge.write("tests/1.in", "\ufeff2\r\n3 8\r\n")
    assert judge(mazejudge, GREATEST, "--tests", "tests", *QUICK)["verdict"] == "AC"
    for printed, status in ("8", 0), ("3", 1):
        mazejudge("check", "tests/1.in", "-", *PROBLEM, input=printed, status=status)
    mazejudge.write("tests/1.ans", "3\n")
    refusal = mazejudge("test", "answer.c", "--tests", "tests", *QUICK, status=2).stderr
    assert "contradicts the reference" in refusal


@pytest.mark.parametrize("role", ["reference", "generator", "checker"])
def test_a_changed_program_is_not_answered_from_the_cache(mazejudge, role):
    with_checker(mazejudge)
    before = mazejudge.json("test", mazejudge.write("answer.c", LAST_PLACE), *QUICK)
    assert before["submissions"][0]["verdict"] == "AC"
    name, source = {
        "reference": ("reference.c", FIRST_PLACE.replace("a[i] > a", "a[i] < a")),
        "generator": ("generator.c", GENERATOR.replace("  while", "  if (n > 99) abort(); while")),
        "checker": ("checker.cpp", CHECKER.replace("a[got] == a[right]", "got == right")),
    }[role]
    mazejudge.write("own/" + name, source)
    mazejudge("test", "answer.c", *QUICK, status=2 if role == "generator" else 1)


def test_a_checker_rules_on_tests_and_on_edits(mazejudge):
    with_checker(mazejudge)
    result = judge(mazejudge, LAST_PLACE.replace("i = 1;", "i = 2;"), *PROBLEM)
    assert "not the greatest" in {test.get("message") for test in result["tests"]}
    # The mended program differs from the reference wherever the greatest number comes twice.
    assert result["findings"][0]["places"][0]["line"] == 7
    assert judge(mazejudge, CONSTANT % "none", *QUICK)["verdict"] == "WA"


def test_a_checker_replaces_the_kits_check_of_a_maze(mazejudge):
    any_number = '#include <stdio.h>\nint main(int n, char** v) {\n' \
        '  return fscanf(fopen(v[2], "r"), "%d", &n) != 1;\n}\n'
    set_problem(mazejudge, "", reference=None, generator=None, checker=("c", any_number))
    mazejudge.write("maze.in", "1 2\n0 0\n1 1 1 2\n")
    for printed, status in ("77", 0), ("one", 1):
        mazejudge("check", "maze.in", "-", *PROBLEM, input=printed, status=status)


@pytest.mark.parametrize("role, program, cause", [
    ("reference", ("c", "int main(void) { oops }"), "does not compile"),
    ("reference", ("c", "int main(void) { return *(volatile int*)0; }"), "segmentation fault"),
    ("reference", ("c", "int main(void) { return 0; }"), "printed nothing"),
    ("reference", ("py", "print(1 // 0)"), "ZeroDivisionError"),
    ("reference", ("txt", "7"), "not a C, C++"),
    ("generator", ("c", "int main(void) { return 0; }"), "printed nothing"),
    ("checker", ("c", "int main(void) { return 3; }"), "exit status 3"),
    ("checker", ("c", "int main(void) { return 1; }"), "rejects the reference's answer"),
])
def test_a_failure_of_theirs_is_no_verdict(mazejudge, role, program, cause):
    set_problem(mazejudge, **{role: program})
    done = mazejudge("test", mazejudge.write("answer.c", GREATEST), *PROBLEM, status=2)
    assert f"the problem's {role}" in done.stderr and cause in done.stderr and not done.stdout


def test_an_exception_in_a_checker_is_not_a_wrong_answer(mazejudge):
    set_problem(mazejudge, reference=("c", FIRST_PLACE), checker=("py", PYTHON_CHECKER))
    mazejudge.write("t.in", "3\n5 1 5\n")
    for printed, status in ("2", 0), ("1", 1), ("two", 2):
        done = mazejudge("check", "t.in", "-", *PROBLEM, input=printed, status=status)
    assert "ValueError" in done.stderr


def test_they_are_sandboxed(mazejudge):
    secret = mazejudge.write("secret.txt", "kept")
    set_problem(mazejudge, generator=("py", f"print(open({str(secret)!r}).read())"))
    assert "PermissionError" in mazejudge("gen", *PROBLEM, status=2).stderr
    assert mazejudge("gen", "--no-sandbox", *PROBLEM, status=0).stdout == "kept\n"


@pytest.mark.parametrize("tool, program", [
    ("python3", ("py", "import sys\nprint(*sys.argv[1:])")),
    ("go", ("go", 'package main\nimport ("fmt"; "os")\n'
                  "func main() { fmt.Println(os.Args[1], os.Args[2]) }")),
    ("javac", ("java", "public class Main { public static void main(String[] a) {\n"
                       '  System.out.println(a[0] + " " + a[1]); } }')),
])
def test_each_language_gets_its_arguments(mazejudge, tool, program):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    set_problem(mazejudge, generator=program)
    assert mazejudge("gen", 30, "--seed", 7, *PROBLEM, status=0).stdout == "7 30\n"


def exported(mazejudge, judge_name):
    mazejudge("export", judge_name, "-o", "p.zip", *PROBLEM, status=0)
    return zipfile.ZipFile(mazejudge.folder / "p.zip")


@pytest.mark.parametrize("checker", [("cpp", CHECKER), ("py", PYTHON_CHECKER)])
def test_a_kattis_package_holds_the_reference_and_calls_the_checker(mazejudge, checker):
    with_checker(mazejudge, checker)
    mazejudge.write("tests/sample.in", "3\n5 1 5\n")
    mazejudge("export", "domjudge", "-o", "p.zip", "--tests", "tests", *PROBLEM, status=0)
    folder = mazejudge.folder / "p"
    with zipfile.ZipFile(mazejudge.folder / "p.zip") as package:
        for entry in package.infolist():
            (folder / package.extract(entry, folder)).chmod(entry.external_attr >> 16)
    assert [file.read_text() for file in folder.glob("submissions/*/*")] == [FIRST_PLACE]
    subprocess.run([folder / "output_validators/checker/build"], check=True)
    for printed, status in (b"2", 42), (b"1", 43), (b"two", 43 if checker[0] == "cpp" else 1):
        run = ["output_validators/checker/run", "data/sample/01.in", "data/sample/01.ans", "."]
        assert subprocess.run(run, cwd=folder, input=printed).returncode == status


def test_hydro_and_luogu_take_a_checker_in_cpp(mazejudge):
    with_checker(mazejudge)
    assert exported(mazejudge, "luogu").read("checker.cpp").decode() == CHECKER
    hydro = exported(mazejudge, "hydro")
    assert hydro.read("p/testdata/checker.cc").decode() == CHECKER
    assert b"validator" not in hydro.read("p/testdata/config.yaml")


@pytest.mark.parametrize("judge_name, checker, cause", [
    ("luogu", ("py", PYTHON_CHECKER), "one file of C++"),
    ("luogu", ("cpp", "#if __cplusplus < 201703\n#error new\n#endif\n" + CHECKER), "C++14 only"),
    ("hydro", ("cpp", CHECKER.replace("ok ", "")), 'must start with "ok "'),
])
def test_an_export_refuses_a_checker_that_its_judge_cannot_use(mazejudge, judge_name, checker,
                                                               cause):
    with_checker(mazejudge, checker)
    mazejudge.write("tests/1.in", "1\n5\n")
    done = mazejudge("export", judge_name, "-o", "p.zip", "--tests", "tests", *PROBLEM, status=2)
    assert cause in done.stderr and not (mazejudge.folder / "p.zip").exists()
