"""Marks and feedback go back to the course site: --roster, --gradebook and --feedback."""

import csv
import io
import zipfile

import pytest
from classroom import BROKEN, MISSING_DIRECTION, ON_MAZES, RIGHT, write_class

MOODLE = {
    "Ann Right_11_assignsubmission_file/maze.c": RIGHT,
    "学生甲_12_assignsubmission_file/jia.c": MISSING_DIRECTION,
    "Cy Twin_13_assignsubmission_file/cy.c": MISSING_DIRECTION,
    "Left Course_19_assignsubmission_file/maze.c": BROKEN,
}
WORKSHEET = (
    '\ufeffIdentifier,"Full name","ID number",Status,Grade,"Maximum Grade",'
    '"Grade can be changed","Last modified (grade)","Feedback comments"\n'
    '"Participant 11","Ann Right",007,Submitted,{},20.00,Yes,-,"Said ""hi"",\nthen left"\n'
    '"Participant 12",学生甲,008,Submitted,{},20.00,Yes,-,=1+1\n'
    '"Participant 13","Cy Twin",009,Submitted,{},20.00,Yes,-,\n'
    '"Participant 14","Di Absent",010,"No submission",,20.00,Yes,-,\n'
)
CANVAS = {
    "rightann_101_9001_maze.c": RIGHT,
    "twinbo_LATE_102_9002_maze-1.c": MISSING_DIRECTION,
    "twinbo_LATE_102_9003_report.pdf": "%PDF",
    "excusedcy_103_9004_maze.c": RIGHT,
}
GRADEBOOK = (
    "Student,ID,SIS Login ID,Section,Stacks (55),Maze (56),Current Score (2024)\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,5.00,10.00,(read only)\r\n"
    '"Right, Ann",101,ann,A,4.00,{},80.00\r\n'
    '"Twin, Bo",102,bo,A,,{},\r\n'
    '"Excused, Cy",103,cy,A,,EX,\r\n'
    '"Absent, Di",104,di,A,1.00,3.00,20.00\r\n'
)
BACK = ("--roster", "site.csv", "--gradebook", "marks.csv")


def grade(mazejudge, download, roster, *flags, status=0):
    mazejudge.write("site.csv", roster)
    return mazejudge(*write_class(mazejudge, download), "--no-explain", *flags, status=status)


def written(mazejudge, name="marks.csv"):
    return (mazejudge.folder / name).read_bytes()


def feedback(mazejudge):
    with zipfile.ZipFile(mazejudge.folder / "back.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_moodles_worksheet_comes_back_with_scaled_marks_and_no_other_change(mazejudge):
    done = grade(mazejudge, MOODLE, WORKSHEET.format("", '""', "3.00"), *BACK)
    assert written(mazejudge).decode() == WORKSHEET.format("20.00", "15.00", "15.00")
    assert "Handed in nothing\n  - Di Absent (14)\n" in done.stdout
    assert "Not on the roster\n  - Left Course (19)\n" in done.stdout
    assert "Cy Twin had 3.00, and now has 15.00." in done.stdout


def test_a_language_that_the_machine_lacks_leaves_one_mark_empty(mazejudge):
    for tool in ("gcc", "as", "ld", "ld.gold", "python3"):
        (mazejudge.folder / tool).symlink_to(f"/usr/bin/{tool}")
    mazejudge.environment["PATH"] = str(mazejudge.folder)
    download = {**MOODLE, "Ann Right_11_assignsubmission_file/a.go": "package main\nfunc main(){}"}
    done = grade(mazejudge, download, WORKSHEET.format("", "", ""), *BACK, status=2)
    assert written(mazejudge).decode() == WORKSHEET.format("", "15.00", "15.00")
    assert "Handed in nothing\n  - Di Absent (14)\n" in done.stdout
    assert "Ann Right" in done.stdout.partition("Not judged")[2]
    assert "apt install golang-go" in done.stderr


@pytest.mark.parametrize("template, marks, encoding", [
    ("ID,Name,Abteilung,Status,Bewertung,Bestwertung,Änderbar,Zuletzt\n"
     'Teilnehmer/in11,Ann Right,7,Abgegeben,{},"10,00",Ja,-\n'
     'Teilnehmer/in13,Cy Twin,7,Abgegeben,{},"10,00",Ja,-\n', ('"10,00"', '"7,50"'), "utf-8"),
    ("ID;Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt\r\n"
     "Teilnehmer/in11;Ann Right;Geändert;{};10,00;Ja;-\r\n"
     "Teilnehmer/in13;Cy Twin;Geändert;{};10,00;Ja;-", ("10,00", "7,50"), "cp1252"),
    ("标识符,状态,成绩,最高分,成绩可以更改,最后修改\n"
     "参与者11,已提交,{},100,是,-\n参与者13,已提交,{},100,是,-\n", ("100.00", "75.00"), "gbk"),
])
def test_a_worksheet_is_read_in_any_language(mazejudge, template, marks, encoding):
    grade(mazejudge, MOODLE, template.format("", "").encode(encoding), *BACK)
    assert written(mazejudge).decode(encoding) == template.format(*marks)


def test_a_teams_mark_goes_to_its_members_and_not_to_the_participant_with_its_number(mazejudge):
    sheet = ("Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed\n"
             "Participant 1,Ann,-,Red,,10.00,Yes\n"
             "Participant 2,Bo,-,Blue,{0},10.00,Yes\nParticipant 3,Cy,-,Blue,{0},10.00,Yes\n")
    grade(mazejudge, {"Blue_1_assignsubmission_file/maze.c": RIGHT}, sheet.format(""), *BACK)
    assert written(mazejudge).decode() == sheet.format("10.00")


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u3000"])
def test_a_file_named_after_a_student_is_theirs(mazejudge, space):
    sheet = WORKSHEET.replace("Ann Right", f"Ann{space}Right")
    grade(mazejudge, {"ann_right.c": RIGHT, "009.c": MISSING_DIRECTION},
          sheet.format("", "", ""), *BACK)
    assert written(mazejudge).decode() == sheet.format("20.00", "", "15.00")


@pytest.mark.parametrize("assignment", ["maze", "56", "Maze (56)"])
def test_canvas_gets_marks_in_the_chosen_column_but_for_the_excused(mazejudge, assignment):
    done = grade(mazejudge, CANVAS, GRADEBOOK.format("", ""), *BACK, "--assignment", assignment)
    assert written(mazejudge).decode() == GRADEBOOK.format("10.00", "7.50")
    assert "Excused, Cy keeps 'EX'" in done.stdout


def test_a_lone_assignment_needs_no_flag(mazejudge):
    sheet = ("LastName,FirstName,ID,Section,Maze (56)\nPoints Possible,,,,4\n"
             "Twin,Bo,102,A,{}\n")
    grade(mazejudge, CANVAS, sheet.format(""), *BACK)
    assert written(mazejudge).decode() == sheet.format("3.00")


def test_every_report_has_the_real_name_the_id_the_late_mark_and_the_absent(mazejudge):
    flags = ("--roster", "site.csv", "--csv", "class.csv", "--html", "class.html")
    table = grade(mazejudge, CANVAS, GRADEBOOK.format("", ""), *flags).stdout
    assert table.splitlines()[3].split()[:6] == ["Twin,", "Bo", "102", "late", "WA", "75"]
    rows = csv.DictReader(io.StringIO(written(mazejudge, "class.csv").decode("utf-8-sig")))
    assert [(row["name"], row["site_id"], row["late"], row["score"]) for row in rows][2:] == [
        ("Twin, Bo", "102", "yes", "75"), ("Absent, Di", "104", "", "")]
    assert b"<li>Absent, Di (104)</li>" in written(mazejudge, "class.html")
    result = mazejudge.json("grade", "class", *ON_MAZES, "--no-explain", *flags[:2])
    assert result["absent"] == [{"name": "Absent, Di", "site_id": "104"}]
    assert result["unlisted"] == []


EMPTY = WORKSHEET.format("", "", "")


@pytest.mark.parametrize("download, roster, cause", [
    (CANVAS, GRADEBOOK.format("", ""), "--assignment the title or the number of one of these\n"
                                       "  Stacks (55)\n  Maze (56)\n"),
    (CANVAS, EMPTY, "nobody in the download is on the roster"),
    (MOODLE, EMPTY.replace("20.00", '"Fail\nPass"'), "is not marked in points"),
    (MOODLE, EMPTY.replace("Participant 13", "Participant 12"), "two rows have the id 12"),
    (MOODLE, EMPTY.replace('"Cy Twin"', "Twin, Cy"), "line 5 has 10 cells under 9 headings"),
    (MOODLE, EMPTY.replace('"Cy Twin"', '"Cy Twin'), "line 5 has a quote out of place"),
    (MOODLE, "name,mark\nAnn,\n", "neither Moodle's grading worksheet"),
    ({**MOODLE, "Ann Other_11_assignsubmission_file/a.c": RIGHT}, EMPTY, "are both the work of"),
])
def test_what_is_in_doubt_is_refused_and_nothing_is_written(mazejudge, download, roster, cause):
    assert cause in grade(mazejudge, download, roster, *BACK, status=2).stderr
    assert not (mazejudge.folder / "marks.csv").exists()


@pytest.mark.parametrize("flag", ["--gradebook", "--feedback", "--csv"])
def test_the_roster_is_never_overwritten(mazejudge, flag):
    grade(mazejudge, MOODLE, EMPTY, "--roster", "site.csv", flag, "./site.csv", status=2)
    assert written(mazejudge, "site.csv").decode() == EMPTY


def test_a_feedback_file_is_one_students_own_and_has_the_fix_only_on_request(mazejudge):
    arguments = (*write_class(mazejudge, MOODLE), "--feedback", "back.zip", "--html", "class.html")
    mazejudge(*arguments, status=0)
    files = feedback(mazejudge)
    assert sorted(files) == sorted(name.split("/")[0] + "_feedback.html" for name in MOODLE)
    page = files["学生甲_12_assignsubmission_file_feedback.html"].decode()
    assert "Never steps up." in page and "jia.c" in page
    for foreign in ("Cy Twin", "cy.c", "Ann Right", "identical", "<ins>", "<script", "src="):
        assert foreign not in page
    assert b"<ins>" in written(mazejudge, "class.html")
    mazejudge(*arguments, "--show-fix", status=0)
    assert b"<ins>" in feedback(mazejudge)["Cy Twin_13_assignsubmission_file_feedback.html"]


def test_canvas_feedback_opens_as_the_kind_of_file_that_was_handed_in(mazejudge):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("maze.c", RIGHT)
    download = {**CANVAS, "zipdi_104_9005_work.zip": zipped.getvalue(),
                "typeded_105_text.html": "<p>Sorry</p>"}
    done = grade(mazejudge, download, "", "--feedback", "back.zip")
    files = feedback(mazejudge)
    assert files["twinbo_LATE_102_9002_maze-1.c"].decode("utf-8-sig").startswith("WA  twinbo  75/")
    assert zipfile.ZipFile(io.BytesIO(files["zipdi_104_9005_work.zip"])).namelist() == [
        "feedback.html"]
    assert "typeded.html" in files and "pass over the feedback for typeded" in done.stdout
