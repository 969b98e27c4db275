"""The class's table, JSON, CSV and JUnit, and the care taken over their files."""

import csv
import json
import unicodedata
from xml.etree import ElementTree

import pytest
from classroom import BROKEN, EXAMPLES, LABELLED, MISSING_DIRECTION, RIGHT, write_class

CLASS = {
    "student-01.c": RIGHT,
    "student-02.c": MISSING_DIRECTION,
    "student-03.c": MISSING_DIRECTION,
    "学生甲.c": LABELLED,
    "学生乙.c": BROKEN,
    "notes.docx": "",
}


def columns_of(text):
    return sum(2 if unicodedata.east_asian_width(each) == "W" else 1 for each in text)


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def test_the_table_stays_aligned_and_sums_up(mazejudge):
    table, totals, mistakes, identical, ignored = (
        mazejudge(*write_class(mazejudge, CLASS), status=0).stdout.split("\n\n")
    )
    heading, *rows = table.splitlines()
    assert heading.split()[:3] == ["student", "score", "lenient"]
    assert {row.split()[0]: row.split()[1:4] for row in rows} == {
        "student-01.c": ["AC", "100", "100"],
        "student-02.c": ["WA", "75", "75"],
        "student-03.c": ["WA", "75", "75"],
        "学生甲.c": ["PE", "0", "100"],
        "学生乙.c": ["CE", "0", "0"],
    }
    assert len({columns_of(row[:row.index(row.split()[1])]) for row in rows}) == 1
    assert totals.splitlines() == [
        "5 students: 1 AC, 1 PE, 2 WA, 1 CE. Mean 50, median 75. Lenient mean 70.",
        "Read as a file, folder or archive for each student (--layout plain)."]
    assert mistakes.splitlines()[1].split()[:2] == ["2", "missing-direction"]
    assert identical.splitlines()[1] == "  - student-02.c, student-03.c"
    assert "notes.docx: " in ignored


def test_json_has_whole_scores_and_a_regrade_repeats_it(mazejudge, tmp_path):
    arguments = (*write_class(mazejudge, CLASS), "--json")
    fresh = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    text = mazejudge(*arguments, status=0, env=fresh).stdout
    result = json.loads(text)
    assert (result["format"], result["problem"]) == (1, "distance")
    assert [type(each["score"]) for each in result["submissions"]] == [int] * 5
    assert result["ignored"][0]["path"].endswith("notes.docx")
    assert mazejudge(*arguments, status=0, env=fresh).stdout == text


def test_csv_is_for_excel(mazejudge):
    mazejudge(*write_class(mazejudge, CLASS), "--csv", "new/marks.csv", status=0)
    path = mazejudge.folder / "new/marks.csv"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfname,verdict,score,")
    assert path.read_bytes().count(b"\r\n") == path.read_bytes().count(b"\n") == 6
    rows = csv_rows(path)
    assert (rows["学生甲.c"]["score"], rows["学生甲.c"]["lenient_score"]) == ("0", "100")
    assert rows["student-02.c"]["identical_set"] == rows["student-03.c"]["identical_set"] == "1"
    assert rows["student-02.c"]["note"] == "missing-direction"


def test_csv_holds_no_formula_and_spoils_no_student_number(mazejudge):
    cells = {
        "=1+1": "'=1+1", "+1+1": "'+1+1", "-1+1": "'-1+1", "@SUM(1)": "'@SUM(1)",
        "＝1+1": "'＝1+1", "a;=1+1": "a;'=1+1", 'a,"b"': 'a,"b"', "007": "'007",
        "202600000000000001": "'202600000000000001", "20260001": "20260001",
    }
    grade = write_class(mazejudge, {f"{name}/maze.c": RIGHT for name in cells})
    mazejudge(*grade, "--csv", "marks.csv", status=0)
    assert set(csv_rows(mazejudge.folder / "marks.csv")) == set(cells.values())


def test_junit_counts_agree_with_its_cases_whatever_students_write(mazejudge):
    hostile = "<a b=\"]]>&\x1b\uffff.c"
    grade = write_class(mazejudge, {**CLASS, hostile: b"#error ]]> <a> \x01 \xff \xef\xbf\xbe\n"})
    mazejudge(*grade, "--junit", "junit.xml", status=0)
    root = ElementTree.parse(mazejudge.folder / "junit.xml").getroot()
    for part in (root, *root):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("skipped", "skipped")):
            assert int(part.get(count)) == len(part.findall(f".//{tag}"))
    failures = {
        suite.get("name"): [(case.get("name"), case[0].get("type"))
                            for case in suite.findall("testcase[failure]")]
        for suite in root
    }
    assert len(failures) == 6
    assert failures["student-01.c"] == []
    assert failures["student-02.c"] == [("up", "WA")]
    assert failures["学生乙.c"] == [("build", "CE")]
    assert {verdict for _, verdict in failures["学生甲.c"]} == {"PE"}


def test_junit_has_the_hints_where_gitlab_looks_and_no_dot_for_jenkins(mazejudge):
    grade = write_class(mazejudge, {"a.c": MISSING_DIRECTION, "b.c": LABELLED})
    wrong, labelled = mazejudge.json(*grade, "--junit", "junit.xml")["submissions"]
    root = ElementTree.parse(mazejudge.folder / "junit.xml").getroot()
    assert wrong["findings"][0]["hint"] in root[0].find("testcase/failure").text
    assert labelled["advice"][0] in root[1].find("testcase/failure").text
    assert {case.get("classname") for case in root.iter("testcase")} == {"a_c", "b_c"}


def test_every_report_says_which_program_counted(mazejudge):
    grade = write_class(mazejudge, {
        "student01_LATE_11_501_first.c": LABELLED, "student01_LATE_11_502_up.c": MISSING_DIRECTION})
    choice = "up.c counts. Also judged: first.c (PE 0, 100 with --lenient)."
    reports = ("--csv", "marks.csv", "--html", "page.html", "--junit", "junit.xml")
    assert f"student01: {choice}" in mazejudge(*grade, *reports, status=0).stdout
    page, junit = ((mazejudge.folder / name).read_text() for name in ("page.html", "junit.xml"))
    assert choice in page and "Read as a Canvas download" in page
    assert choice in junit and 'name="layout" value="canvas"' in junit
    row = csv_rows(mazejudge.folder / "marks.csv")["student01"]
    assert [row[key] for key in ("score", "lenient_score", "note", "file", "other_programs",
                                 "layout", "site_id", "late")] == [
        "75", "100", "missing-direction", "up.c", "first.c (PE 0, 100 with --lenient)",
        "canvas", "11", "yes"]
    lenient = mazejudge.json(*grade, "--lenient")["submissions"][0]
    assert (lenient["file"], lenient["score"], lenient["strict_score"]) == ("first.c", 100, 75)


@pytest.mark.parametrize("flags, cause", [
    (["--html", "class"], "it is a folder"),
    (["--junit", "old.json/junit.xml"], "Not a directory"),
    (["--html", "./marks.csv"], "names that file twice"),
    (["--html", "old.json", "--baseline", "old.json"], "names that file twice"),
    (["--html", "class/a.c"], "over the source file"),
])
def test_a_bad_report_path_is_refused_before_grading(mazejudge, tmp_path, flags, cause):
    grade = write_class(mazejudge, {"a.c": RIGHT})
    kept = [mazejudge.write(name, "precious") for name in ("marks.csv", "old.json")]
    done = mazejudge(*grade, "--csv", "marks.csv", *flags, status=2,
                     env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert cause in done.stderr
    assert not (tmp_path / "cache").exists()
    assert [path.read_text() for path in kept] == ["precious"] * 2


def test_a_failed_grading_keeps_the_old_report_and_a_good_one_replaces_it(mazejudge):
    grade = write_class(mazejudge, {"a.c": RIGHT})
    report = mazejudge.write("private/marks.csv", "precious")
    report.chmod(0o600)
    (mazejudge.folder / "link.csv").symlink_to(report)
    mazejudge("grade", "absent", "--csv", "link.csv", status=2)
    assert report.read_text() == "precious"
    mazejudge(*grade, "--csv", "link.csv", status=0)
    assert list(csv_rows(report)) == ["a.c"]
    assert report.stat().st_mode & 0o777 == 0o600
    assert list(report.parent.iterdir()) == [report]


def test_a_full_disk_is_an_error(mazejudge):
    done = mazejudge(*write_class(mazejudge, {"a.c": RIGHT}), "--csv", "/dev/full", status=2)
    assert "No space left" in done.stderr


def test_the_example_class_shows_what_its_guide_says(mazejudge):
    students = {each["name"]: each for each in mazejudge.json("grade", EXAMPLES)["submissions"]}
    assert {name: each["verdict"] for name, each in students.items()} == {
        "student-01.cpp": "AC", "student-02.py": "PE", "student-03.cpp": "WA",
        "student-04.c": "WA", "student-05.cpp": "RE", "student-06.c": "WA",
        "学生甲.cpp": "PE", "学生乙.cpp": "CE",
    }
    assert {finding["id"] for finding in students["student-03.cpp"]["findings"]} == {
        "ignores-start", "unreachable-not-reported", "start-is-target", "wall-target",
        "array-too-small",
    }
