"""Class downloads as teachers get them, through `grade` and `test`."""

import io
import os
import shutil
import struct
import subprocess
import tarfile
import zipfile
import zlib
from html import escape

import pytest

RIGHT = '#include <stdio.h>\nint main() { puts("42"); return 0; }\n'
WRONG = RIGHT.replace("42", "41")
CALLER = '#include <stdio.h>\n#include "bfs.h"\nint main() { printf("%d\\n", bfs()); return 0; }\n'
HEADER = "static int bfs(void) { return 42; }\n"
PLAIN = ("--problem", "plain", "--tests", "answers", "--no-explain")


class Link(str):
    """The content of an entry that is a symbolic link."""


class RawName(zipfile.ZipInfo):
    """An entry whose name is stored as given, with no UTF-8 flag."""

    def __init__(self, raw):
        super().__init__(raw.hex())
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            entry = RawName(name) if isinstance(name, bytes) else zipfile.ZipInfo(name)
            if isinstance(content, Link):
                entry.external_attr = 0o120777 << 16
            archive.writestr(entry, content, compression)
    return stream.getvalue()


class Graded:
    def __init__(self, result):
        self.students = {student["name"]: student for student in result["submissions"]}
        self.verdicts = {name: student["verdict"] for name, student in self.students.items()}
        self.ignored = {file["path"]: file["reason"] for file in result.get("ignored", [])}
        self.layouts = result["layouts"]

    def each(self, key):
        return {name: student[key] for name, student in self.students.items()}

    def why(self, name):
        return self.students[name]["build_errors"]


@pytest.fixture
def put(mazejudge):
    """Writes a folder of files, beside a test whose answer is 42."""
    mazejudge.write("answers/1.in", "\n")
    mazejudge.write("answers/1.ans", "42\n")

    def write(folder, files):
        for name, content in files.items():
            path = mazejudge.write(f"{folder}/{name}", content)
            if isinstance(content, Link):
                path.unlink()
                path.symlink_to(content)
        return folder

    return write


@pytest.fixture
def grade(mazejudge, put):
    return lambda *paths: Graded(mazejudge.json("grade", *paths, *PLAIN, status=0))


@pytest.fixture
def grade_zip(mazejudge, grade):
    return lambda files, *flags: grade(mazejudge.write("class.zip", zipped(files)).name, *flags)


@pytest.fixture(params=["folder", "zip"])
def grade_files(request, put, grade, grade_zip):
    if request.param == "zip":
        return grade_zip
    return lambda files, *flags: grade(put("class", files), *flags)


def test_a_file_a_student_under_a_wrapper_and_litter(grade_files):
    graded = grade_files({
        "week 1/a.c": RIGHT, "week 1/B.C": WRONG, "week 1/c.py": "print(42)\n",
        "week 1/d.pas": "begin end.", "week 1/report.pdf": "", "week 1/.vscode/tasks.json": "",
        "week 1/docs/notes.md": "", "__MACOSX/week 1/._a.c": "\0", ".DS_Store": "",
    })
    assert graded.verdicts == {"a.c": "AC", "B.C": "WA", "c.py": "AC", "d.pas": "CE"}
    assert sorted(path.split("/")[-1] for path in graded.ignored) == [
        ".DS_Store", "._a.c", "d.pas", "notes.md", "report.pdf", "tasks.json"]


def test_a_folder_a_student(grade_files):
    graded = grade_files({
        "parts/src/main.c": CALLER.replace("bfs.h", "BFS.h"),
        "parts/src/bfs.c": '#include "../include/bfs.h"\nint bfs(void) { return 42; }\n',
        "parts/include/bfs.h": "int bfs(void);\n",
        "parts/cmake-build-debug/CMakeFiles/id.c": WRONG,
        "included/main.c": CALLER.replace("bfs.h", "bfs.c"),
        "included/bfs.c": "int bfs(void) { return 42; }\n",
        "drafts/maze.c": RIGHT, "drafts/old.c": f"#if 0\n{WRONG}#endif\n/* main() */\n",
        "copies/maze.c": RIGHT, "copies/maze.zip": zipped({"maze.c": RIGHT}),
        "modules/run.py": "from lib.bfs import answer\nprint(answer)\n",
        "modules/lib/bfs.py": "answer = 42\n",
        "report-only/report.docx": "",
    })
    assert graded.verdicts == {"parts": "AC", "included": "AC", "drafts": "AC", "copies": "AC",
                               "modules": "AC", "report-only": "CE"}
    assert "report.docx" in graded.why("report-only")


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_java_classes_of_a_package(grade_zip):
    assert grade_zip({
        "student-01/src/course/Run.java": "package course; public class Run { public static void "
        "main(String[] words) { System.out.println(Search.steps()); } }",
        "student-01/src/course/Search.java": "package course; class Search { static int steps() "
        "{ return 42; } public static void main(String[] words) {} }",
        "student-02/maze.c": WRONG,
    }).verdicts == {"student-01": "AC", "student-02": "WA"}


def test_moodle(grade_files):
    assert grade_files({
        "学生甲_12_assignsubmission_file_/maze.c": RIGHT,
        "学生甲_13_assignsubmission_file/work.zip": zipped({"project/maze.c": WRONG}),
        "Student 01_14_assignsubmission_file_my_maze.c": CALLER,
        "Student 01_14_assignsubmission_file_bfs.h": HEADER,
        "Student 01_14_assignsubmission_onlinetext_onlinetext.html": "",
        "Student 02_15_assignsubmission_onlinetext_/onlinetext.html": "",
    }).verdicts == {"学生甲 (12)": "AC", "学生甲 (13)": "WA", "Student 01": "AC", "Student 02": "CE"}


def test_canvas(grade_files):
    assert grade_files({
        "student01_LATE_11_501_main-1.c": CALLER, "student01_LATE_11_502_bfs-1.h": HEADER,
        "student02_12_503_my_maze.c": WRONG, "student03_13_text.html": "",
        "LATE_anon_aB3x_504_maze.c": RIGHT,
    }).verdicts == {"student01": "AC", "student02": "WA", "student03": "CE", "anon_aB3x": "AC"}


def test_canvas_resubmissions_and_groups(grade_zip):
    uuid = "0b9f4c1e-7a52-4d3b-9c60-5e8f1a2b3c4d"
    importer = "import search\nprint(search.answer)\n"
    graded = grade_zip({
        "python_11_501_maze-1.py": importer, "python_11_502_search-1.py": "answer = 42\n",
        f"uuid_LATE_12_503_maze-{uuid}.c": CALLER, f"uuid_LATE_12_504_bfs-{uuid}.h": HEADER,
        "twice_13_505_maze.py": importer, f"twice_13_506_search (1)-{uuid}.py": "answer = 42\n",
        "red_team_14_507_maze.c": CALLER, "red_team_14_508_bfs.h": HEADER,
        "group_1_15_509_maze.c": CALLER, "group_1_15_510_bfs.h": HEADER,
        "group_2_16_511_maze.c": RIGHT, "group_3_LATE_17_512_maze.c": RIGHT,
        "numbered_18_513_2024001_maze.c": RIGHT, "numbered_18_514_2024001_report.pdf": "",
    })
    assert graded.each("site_id") == {
        "python": "11", "uuid": "12", "twice": "13", "red_team": "14", "group_1": "15",
        "group_2": "16", "group_3": "17", "numbered": "18"}
    assert set(graded.verdicts.values()) == {"AC"}
    assert [name for name, late in graded.each("late").items() if late] == ["group_3", "uuid"]
    assert list(graded.ignored.values()) == ["not a source file"]


@pytest.mark.parametrize("wildcard", [False, True])
@pytest.mark.parametrize("names", [
    ["hw_1_2024001_a.c", "hw_1_2024002_b.c"],
    ["maze_lab_12_2024001_a.c", "maze_lab_12_2024002_b.c", "maze_lab_13_2024003_c.c"],
    ["one_2024_1_maze.c", "two_2024_2_maze.c"],
    ["lab_2024001_1_a.c", "lab_2024002_1_b.c", "lab_2024003_1_c.c"],
    ["a.c", "b.c", "c_1_2_maze.c"],
])
def test_a_flat_class_that_looks_like_canvas(put, grade, names, wildcard):
    put("class", dict.fromkeys(names, RIGHT))
    graded = grade(*([f"class/{name}" for name in names] if wildcard else ["class"]))
    assert (list(graded.students), graded.layouts) == (names, ["plain"])


def test_a_download_with_a_name_like_a_canvas_entry(mazejudge, grade):
    mazejudge.write("week_1_2024_all.zip", zipped({"a.c": RIGHT, "b.c": WRONG}))
    assert grade("week_1_2024_all.zip").verdicts == {"a.c": "AC", "b.c": "WA"}


def test_the_layout_can_be_chosen(mazejudge, put, grade):
    put("one", {"hw_1_2024001_a.c": RIGHT, "hw_1_2024002_b.c": WRONG})
    assert grade("one", "--layout", "canvas").verdicts == {"hw": "AC"}
    put("two", {"student01_11_501_maze.c": CALLER, "student01_11_502_bfs.h": HEADER})
    assert grade("two").layouts == ["canvas"]
    assert list(grade("two", "--layout", "plain").students) == ["student01_11_501_maze.c"]
    assert "Moodle" in mazejudge("grade", "one", "--layout", "moodle", *PLAIN, status=2).stderr
    assert "blackboard" in mazejudge("grade", "one", "--layout", "x", *PLAIN, status=2).stderr


def receipt(user, typed="There is no student submission text data for this assignment."):
    return (f"Name: A Student ({user})\nAssignment: Lab 1\n\nSubmission Field:\n{typed}\n\n"
            "Comments:\nNone.\n\nFiles:\n").replace("\n", "\r\n")


def test_blackboard(grade_files):
    def attempt(user, day, files, **typed):
        stem = f"Lab_1_{user}_attempt_2024-03-{day}-10-00-00"
        return {f"{stem}.txt": receipt(user, **typed),
                **{f"{stem}_{name}": text for name, text in files.items()}}

    graded = grade_files({
        **attempt("s_parts", "01", {"main.c": CALLER, "bfs.h": HEADER}),
        **attempt("s_again", "02", {"new.c": WRONG}), **attempt("s_again", "01", {"old.c": RIGHT}),
        **attempt("s_report", "01", {"report.pdf": ""}),
        **attempt("s_typed", "01", {}, typed=paragraphs(RIGHT)),
    })
    assert graded.verdicts == {"s_parts": "AC", "s_again": "WA", "s_report": "CE", "s_typed": "AC"}
    assert graded.layouts == ["blackboard"]
    assert "report.pdf" in graded.why("s_report")
    assert [why for path, why in graded.ignored.items() if path.endswith("old.c")] == [
        "replaced by a later attempt, of 2024-03-02-10-00-00"]


GRADESCOPE = """---
submission_1001:
  :submitters:
  - :name: "\\u5B66\\u751F\\u7532"
    :sid: '007'
  :history:
  - :submitters:
    - :name: Earlier
submission_1002:
  :results: {output: ":name: Nobody"}
  :submitters:
  - {":name": Student 02, ":sid": , ":email": two@example.org}
  - :name: Student 03
    :sid: 3
"""


def test_gradescope(grade_files):
    assert grade_files({
        "export/submission_metadata.yml": GRADESCOPE, "export/submission_1001/maze.c": RIGHT,
        "export/submission_1002/maze.c": WRONG, "export/submission_1003/maze.c": RIGHT,
    }).each("site_id") == {"学生甲": "007", "Student 02, Student 03": "two@example.org, 3",
                           "submission_1003": "submission_1003"}


def test_the_later_download_wins(mazejudge, put, grade):
    first, second = (f"Student 0{n}_1{n}_assignsubmission_file/maze.c" for n in (1, 2))
    mazejudge.write("all/week.zip", zipped({first: RIGHT, second: RIGHT}))
    mazejudge.write("all/late.zip", zipped({first: WRONG}))
    graded = grade("all/week.zip", "all/late.zip")
    assert graded.verdicts == {"Student 01": "WA", "Student 02": "AC"}
    assert graded.ignored == {
        f"all/week.zip/{first}": f"replaced by a later download: all/late.zip/{first}"}
    assert grade("all/late.zip", "all/week.zip").verdicts["Student 01"] == "AC"
    # In one folder, nothing says which is the later.
    assert sorted(grade("all").each("site_id").values()) == ["11", "11", "12"]


def paragraphs(code):
    return "\n".join(f"<p>{escape(line).replace('  ', '&nbsp; ')}</p>" for line in code.split("\n"))


def test_sources_typed_into_the_site_or_saved_as_text(mazejudge, grade_zip):
    python = "def main():\n    if 1 < 2:\n        print(42)\nmain()\n"
    only_c = RIGHT.replace("puts", "int new; puts")
    only_cpp = RIGHT.replace("puts", "int a, &b = a; puts")
    canvas = "<head><title>A</title></head><body>\n<h1>Lab: A</h1>\n<div>\n  {}\n</div></body>"
    graded = grade_zip({
        "c_1_assignsubmission_onlinetext/onlinetext.html": paragraphs(f"Hello,\n{only_c}\nThanks"),
        "cpp_2_assignsubmission_onlinetext_onlinetext.html": f"<pre>{escape(only_cpp)}</pre>",
        "python_3_text.html": canvas.format(paragraphs(python)),
        "breaks_4_text.html": canvas.format(escape(python).replace("\n", "<br />\n")),
        "notepad_5_assignsubmission_file/maze.c.TXT": CALLER,
        "notepad_5_assignsubmission_file/bfs.h.txt": HEADER,
        "bare_6_assignsubmission_file/maze.txt": python.encode("utf-16"),
        "prose_7_assignsubmission_onlinetext/onlinetext.html": "<p>My main() is not done.</p>",
    })
    assert graded.verdicts == {
        **dict.fromkeys(["c", "cpp", "python", "breaks", "notepad", "bare"], "AC"), "prose": "CE"}
    assert graded.students["notepad"]["file"] == "maze.c.TXT"
    mazejudge("test", mazejudge.write("maze.c.txt", RIGHT), *PLAIN, status=0)


def test_the_best_of_several_programs_counts(grade_zip):
    helper = "int bfs(void) { return 41; }\n"
    alone = RIGHT.replace("int main", helper + "int main")
    graded = grade_zip({
        "two/a.c": WRONG, "two/b.c": RIGHT, "two/c.py": "print(",
        "beside/alone.c": alone, "beside/main.c": CALLER, "beside/bfs.h": "int bfs(void);\n",
        "beside/bfs.c": helper,
        "above/alone.c": alone, "above/old/main.c": WRONG, "above/old/bfs.c": helper,
        "imported/demo.py": "import solve\n",
        "imported/solve.py": "if __name__ == '__main__':\n    print(42)\n",
        **{f"many/{n}.py": f"print({n})\n" for n in range(9)}, "many/maze.py": "print(42)\n",
    })
    assert graded.each("file") == {"two": "b.c", "beside": "alone.c", "above": "alone.c",
                                   "imported": "solve.py", "many": "maze.py"}
    assert set(graded.each("score").values()) == {100}
    assert [(each["file"], each["verdict"]) for each in graded.students["two"]["other_programs"]
            ] == [("a.c", "WA"), ("c.py", "CE")]
    assert [path[-4:] for path, why in graded.ignored.items() if "limit of 8" in why] == [
        "7.py", "8.py"]


def test_files_narrows_the_programs(mazejudge, grade_zip):
    contest = {
        "contest.cdf": "", "source/one/maze.c": WRONG, "source/one/sum.c": RIGHT,
        "source/two/maze/MAZE.c": CALLER, "source/two/maze/bfs.h": HEADER,
        "source/three/sum.c": RIGHT,
    }
    assert set(grade_zip(contest).verdicts.values()) == {"AC"}
    graded = grade_zip(contest, "--files", "maze.*")
    assert (graded.verdicts, graded.layouts) == (
        {"one": "WA", "two": "AC", "three": "CE"}, ["lemonlime"])
    assert graded.ignored["class.zip/source/one/sum.c"] == "does not match --files"
    assert "--files" in mazejudge("grade", "class.zip", "--files", "x", *PLAIN, status=2).stderr


def test_names_of_255_bytes_are_judged(put, grade):
    long = {"c": "n" * 253 + ".c", "wide": "迷" * 84 + "n.c", "python": "n" * 252 + ".py"}
    put("class", {f"c/{long['c']}": RIGHT, f"wide/{long['wide']}": RIGHT,
                  f"python/{long['python']}": f"print(42)  # import {'n' * 252}\n"})
    graded = grade("class")
    assert (graded.verdicts, graded.each("file")) == (dict.fromkeys(long, "AC"), long)


def test_a_damaged_archive_stops_no_wildcard_over_students(mazejudge, put, grade):
    put("class", {"a.zip": zipped({"maze.c": RIGHT}), "b.zip": "no archive",
                  "week.zip": zipped({"a.c": RIGHT, "b.c": WRONG})})
    assert grade("class/a.zip", "class/b.zip").verdicts == {"a": "AC", "b": "CE"}
    mazejudge("grade", "class/week.zip", "class/b.zip", *PLAIN, status=2)


def deflate64(files):
    """A zip that claims method 9 in each entry's two headers."""
    archive = bytearray(zipped(files))
    for mark, offset in ((b"PK\3\4", 8), (b"PK\1\2", 10)):
        for start in [at for at in range(len(archive)) if archive.startswith(mark, at)]:
            archive[start + offset] = 9
    return bytes(archive)


def rar4(archive_flags, file_flags):
    def block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    name, data = b"maze.c", RIGHT.encode()
    entry = struct.pack("<IIBIIBBHI", len(data), len(data), 2, zlib.crc32(data), 0, 29, 0x30,
                        len(name), 0x20) + name
    return (b"Rar!\x1a\7\0" + block(0x73, archive_flags, bytes(6))
            + block(0x74, 0x8000 | file_flags, entry) + data)


def test_an_unsupported_archive_is_not_called_damaged(mazejudge, grade_zip):
    archives = {"Deflate64.zip": deflate64({"maze.c": RIGHT}), "solid.rar": rar4(0x08, 0x10),
                "password.rar": rar4(0x80, 0)}
    graded = grade_zip({**archives, "right.rar": rar4(0, 0)})
    assert graded.verdicts["right"] == "AC"
    for name, archive in archives.items():
        cause = name[:-4]
        mazejudge.write("download" + name[-4:], archive)
        error = mazejudge("grade", "download" + name[-4:], *PLAIN, status=2).stderr
        for message in (graded.why(cause).replace(name, ""), error):
            assert cause in message and "damaged" not in message


def test_lemonlime(grade_files):
    assert grade_files({
        "contest/contest.cdf": "", "contest/data/std.c": RIGHT,
        "contest/source/student-01/maze.c": RIGHT, "contest/source/student-02/maze/maze.c": WRONG,
    }).verdicts == {"student-01": "AC", "student-02": "WA"}


@pytest.mark.parametrize("wrapped", [False, True])
def test_chaoxing_with_gbk_names(grade_zip, wrapped):
    inner = zipped({"迷宫\\迷宫.c".encode("gbk"): RIGHT})
    files = {
        "2024001-学生甲.zip".encode("gbk"): zipped({"work.zip": inner, "sheet.doc": ""}),
        "2024002-学生誠-170000123.zip".encode("gbk"): inner,  # 誠 ends in the byte of a backslash.
        "2024003-学生.zip".encode("gbk"): inner,
        "2024004-一.zip".encode("gbk"): inner,  # These bytes are valid UTF-8 too.
        "2024005-学生乙.zip".encode(): inner,
        "2024006-学生丙.zip": inner,
    }
    graded = grade_zip({"export/class.zip": zipped(files)} if wrapped else files)
    assert graded.verdicts == dict.fromkeys(
        ["2024001-学生甲", "2024002-学生誠", "2024003-学生", "2024004-一", "2024005-学生乙",
         "2024006-学生丙"], "AC")


def test_tar_with_a_hard_link(mazejudge, put, grade):
    folder = mazejudge.folder / put("class", {"a.c": RIGHT})
    os.link(folder / "a.c", folder / "b.c")
    with tarfile.open(mazejudge.folder / "class.tar.gz", "w:gz") as archive:
        archive.add(folder, ".")
    assert grade("class.tar.gz").verdicts == {"a.c": "AC", "b.c": "CE"}


def test_7z(mazejudge, put, grade):
    folder = mazejudge.folder / put("class", {"学生甲/maze.c": RIGHT, "学生乙/maze.c": WRONG})
    subprocess.run(["cmake", "-E", "tar", "cf", "../class.7z", "--format=7zip", "."], cwd=folder,
                   env={**os.environ, "LC_ALL": "C.UTF-8"}, check=True)
    assert grade("class.7z").verdicts == {"学生甲": "AC", "学生乙": "WA"}


def test_several_paths(put, grade):
    put("monday", {"a.c": RIGHT, "b.c": WRONG})
    put("friday", {"a.c": WRONG, "c.c": RIGHT})
    put("late", {"main.c": CALLER, "bfs.h": HEADER})
    assert grade("monday", "friday", "late", "./late/").verdicts == {
        "monday/a.c": "AC", "friday/a.c": "WA", "b.c": "WA", "c.c": "AC", "late": "AC"}


@pytest.mark.parametrize("wildcard", [False, True])
def test_no_student_of_a_flat_class_gets_anothers_source(put, grade, wildcard):
    files = {
        "bfs.c": CALLER, "bfs.h": HEADER, "honest.py": "print(42)\n",
        "source-thief.c": '#include "bfs.c"\n', "header-thief.c": CALLER,
        "import-thief.py": "import honest\n", "link-thief.c": Link("bfs.c"),
        "given.h": HEADER, "uses-given.c": CALLER.replace("bfs.h", "given.h"),
    }
    put("class", files)
    assert grade(*([f"class/{name}" for name in files] if wildcard else ["class"])).verdicts == {
        "bfs.c": "AC", "honest.py": "AC", "uses-given.c": "AC", "source-thief.c": "CE",
        "header-thief.c": "CE", "import-thief.py": "RE", "link-thief.c": "CE"}


def test_a_pipe_and_a_linked_folder_are_not_read(mazejudge, put, grade):
    put("class", {"a/maze.c": RIGHT, "b": Link("a")})
    os.mkfifo(mazejudge.folder / "class" / "c.c")
    assert grade("class").verdicts == {"a": "AC", "b": "CE", "c.c": "CE"}


def test_refused_entries_cost_the_others_nothing(mazejudge, grade_zip):
    deep = zipped({"maze.c": RIGHT})
    wide = zipped({f"{number}.txt": "" for number in range(100)})
    for _ in range(3):
        deep = zipped({"inner.zip": deep})
        wide = zipped({f"{number}.zip": wide for number in range(100)})
    graded = grade_zip({
        "../escapes.c": RIGHT, "/absolute.c": RIGHT, "..\\windows.c": RIGHT,
        "link/maze.c": Link("../right/maze.c"), "deep.zip": deep, "wide.zip": wide,
        "huge.zip": zipped({"maze.c": RIGHT + " " * 2**21}), "damaged.zip": b"PK\3\4 and no more",
        "many.zip": zipped({f"{number}.c": RIGHT for number in range(501)}),
        "long/maze.c": RIGHT, "long/" + "n" * 300 + ".c": HEADER, "right/maze.c": RIGHT,
    })
    reasons = {"link": "link", "deep": "nested", "wide": "more files", "huge": "1 MiB",
               "damaged": "damaged", "many": "number of sources", "long": "too long"}
    assert graded.verdicts == {"right": "AC", **dict.fromkeys(reasons, "CE")}
    assert [name for name in reasons if reasons[name] not in graded.why(name)] == []
    assert sum("out of the archive" in reason for reason in graded.ignored.values()) == 3
    assert not list(mazejudge.folder.parent.glob("*.c"))


def test_a_damaged_entry_spoils_no_later_one(mazejudge, grade):
    whole = zipped({"a.c": WRONG, "b.c": RIGHT}, zipfile.ZIP_STORED)
    mazejudge.write("class.zip", whole.replace(b'"41"', b'"42"'))
    assert grade("class.zip").verdicts == {"a.c": "CE", "b.c": "AC"}


def test_an_unreadable_download_is_an_error(mazejudge, put):
    students = {f"{number}.zip": zipped({"maze.c": RIGHT}) for number in range(20)}
    whole = zipped(students, zipfile.ZIP_STORED)
    mazejudge.write("cut.zip", whole[:len(whole) // 2])
    mazejudge.write("text.zip", "no archive")
    for path in ("cut.zip", "text.zip", "absent", put("reports", {"report.pdf": ""})):
        assert path in mazejudge("grade", path, *PLAIN, status=2).stderr


@pytest.mark.parametrize("include, verdict", [
    ("bfs.h", "AC"), ("lib/bfs.h", "AC"), ("../outside.h", "CE"), ("linked.h", "CE"),
    ("up/outside.h", "CE"), ("answer.txt", "CE"), ("other.c", "CE"),
])
def test_one_file_brings_only_its_own_headers(mazejudge, put, include, verdict):
    put(".", {"outside.h": HEADER})
    put("work", {
        "maze.c": CALLER.replace("bfs.h", include), "linked.h": Link("../outside.h"),
        "up": Link(".."), **dict.fromkeys(["bfs.h", "lib/bfs.h", "answer.txt", "other.c"], HEADER),
    })
    assert mazejudge.json("test", "work/maze.c", *PLAIN)["submissions"][0]["verdict"] == verdict


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_includes_are_found_under_any_line_end(mazejudge, put, line_end):
    put("work", {"maze.c": ("\ufeff// Maze\n" + CALLER).replace("\n", line_end), "bfs.h": HEADER})
    mazejudge("test", "work/maze.c", *PLAIN, status=0)


def test_one_python_file_brings_its_modules(mazejudge, put):
    put("work", {"maze.py": "import sys, bfs as b\nprint(b.answer)\n", "bfs.py": "answer = 42\n"})
    mazejudge("test", "work/maze.py", *PLAIN, status=0)


def test_an_unclear_folder_is_an_error_for_one_solution(mazejudge, put):
    put("work", {"first.c": RIGHT, "second.c": WRONG})
    assert "first.c, second.c" in mazejudge("test", "work", *PLAIN, status=2).stderr
