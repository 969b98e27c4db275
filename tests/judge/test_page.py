"""The class's page, used in headless Chromium as a teacher would use it."""

import shutil
import subprocess

import pytest
from classroom import BROKEN, LABELLED, MAZES, MISSING_DIRECTION, RIGHT, write_class
from conftest import Mazejudge

MARKUP = "</pre></script><img src=x onerror=alert(1)><!--"
HOSTILE_NAME = "\"'><img src=x onerror=alert(1)>&amp;{title}.c"
CLASS = {
    HOSTILE_NAME: f'#include <stdio.h>\nint main(void) {{ puts("{MARKUP}\\033[2J"); }}\n',
    "student-2.c": MISSING_DIRECTION,
    "student-9.c": BROKEN + f"#error {MARKUP}\n",
    "student-10.c": RIGHT,
    "student-11.c": MISSING_DIRECTION,
    "学生甲.c": ("// 迷宫的最短路\n" + LABELLED).encode("gbk"),
    "<b>notes.docx": "",
}
NAMES = "#grid tbody th"


@pytest.fixture(scope="module")
def report(tmp_path_factory, shared_cache):
    mazejudge = Mazejudge(tmp_path_factory.mktemp("page"), shared_cache)
    mazejudge.write("old.json", """{"format": 1, "submissions": [
        {"name": "student-2.c", "verdict": "AC", "score": 100},
        {"name": "<img src=y>", "verdict": "AC", "score": 100}]}""")
    mazejudge(*write_class(mazejudge, CLASS), "--html", "report.html", "--baseline", "old.json",
              status=1)
    return mazejudge.folder / "report.html"


@pytest.fixture
def page(browser, report):
    """Every test also shows that the page raises no error and asks for no other file."""
    browser.emulate()
    browser.resize(1280)
    browser.open(report)
    yield browser
    assert browser.seen("Runtime.exceptionThrown") == []
    assert browser.seen("Log.entryAdded") == []
    requests = browser.seen("Network.requestWillBeSent")
    assert [each["request"]["url"] for each in requests] == [report.as_uri()]


def open_sheet(page, words):
    page.press("/", *words, "Enter")


def focused(page):
    return page.evaluate("document.activeElement.textContent")


def test_the_overview_sums_up_the_class(page):
    assert page.texts(".figures dd") == ["6", "41.67", "58.33", "37.5"]
    assert page.texts(".histogram .count") == ["3", "2", "1"]
    assert page.texts("#mistakes li")[0] == "Never steps up. missing-direction 2"
    assert [each for each in page.texts("#mistakes li") if each.endswith(" PE 1")] != []
    assert page.texts("#failed-tests li")[0] == "up 3"
    assert page.texts("#changes tr > *")[:3] == ["Worse", "student-2.c", "AC 100 → WA 75"]
    assert page.texts("#ignored code")[0].endswith("<b>notes.docx")


def test_headings_sort_both_ways_by_value(page):
    page.click("#grid thead th:nth-child(3) button")
    assert page.texts("#grid td b") == ["0", "0", "0", "75", "75", "100"]
    page.press("Enter")
    assert page.texts("#grid td b") == ["100", "75", "75", "0", "0", "0"]
    assert page.texts('[aria-sort="descending"]') == ["Score"]
    page.click("#grid thead th:first-child button")
    assert page.texts(NAMES)[1:5] == [f"student-{number}.c" for number in (2, 9, 10, 11)]


@pytest.mark.parametrize("words, found", [
    ("学生", ["学生甲.c"]),
    ("STUDENT-1", ["student-10.c", "student-11.c"]),
    ("direction 11", ["student-11.c"]),
    (".*", []),
    ("RE", []),
    ("ce", ["student-9.c"]),
])
def test_search_looks_in_names_and_notes(page, words, found):
    page.press("/", *words)
    assert page.texts(NAMES) == found
    assert page.texts("#shown") == [f"{len(found)} of 6"]


@pytest.mark.parametrize("shortcut", ["#mistakes button", "#grid .tag"])
def test_a_mistake_or_an_identical_mark_shows_its_students(page, shortcut):
    page.click(shortcut)
    assert sorted(page.texts(NAMES)) == ["student-11.c", "student-2.c"]
    page.click("#clear")
    assert len(page.texts(NAMES)) == 6 and page.texts("#clear") == []


def test_the_keyboard_reaches_a_sheet_and_comes_back(page):
    page.press("/", *"student-1", "ArrowDown")
    assert focused(page) == "student-10.c"
    page.press("Enter")
    assert page.texts("#viewer h2") == ["AC student-10.c"]
    page.press("ArrowRight", "ArrowRight")
    assert page.texts("#viewer h2") == ["WA student-11.c"]
    page.press("Escape")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.texts("#viewer h2") == []
    assert focused(page) == "student-11.c"


def test_a_sheet_has_the_maze_the_failures_and_the_source(page):
    open_sheet(page, "student-2")
    assert page.texts("#viewer .finding h3 code") == ["missing-direction"]
    assert sorted(page.texts("#viewer svg text")) == ["S", "T"]
    assert page.texts("#viewer .right") != page.texts("#viewer .wrong")
    assert any(item.startswith("WA on up") for item in page.texts("#viewer li"))
    assert "student-11.c" in page.texts("#viewer .caution")[0]
    assert page.texts("#viewer .source span") == MISSING_DIRECTION.splitlines(keepends=True)


def test_a_source_in_gbk_is_readable_and_both_scores_show(page):
    open_sheet(page, "学生")
    assert page.texts("#viewer .source span")[0] == "// 迷宫的最短路\n"
    assert page.texts("#viewer .score") == ["0/100 (100 with --lenient)"]


def test_hostile_names_sources_and_outputs_stay_text(page):
    assert HOSTILE_NAME in page.texts(NAMES)
    open_sheet(page, "&amp;")
    assert page.texts("#viewer .source") == [CLASS[HOSTILE_NAME]]
    assert page.texts("#viewer .wrong")[0] == MARKUP + "\\x1b[2J\n"
    assert page.evaluate("[document.images.length, document.scripts.length]") == [0, 1]


def test_the_policy_stops_a_script_that_is_not_the_pages_own(browser, report, tmp_path):
    altered = tmp_path / "altered.html"
    altered.write_text(report.read_text().replace("<main>", "<script>ran = 1</script><main>"))
    browser.open(altered)
    assert browser.evaluate("typeof ran") == "undefined"


CONTRASTS = """[...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && !each.closest("svg") && each.firstChild?.data?.trim())
  .map((each) => {
    const light = (colour) => colour.match(/\\d+/g).slice(0, 3).reduce((sum, part, index) =>
      sum + [0.2126, 0.7152, 0.0722][index] * ((part / 255 + 0.055) / 1.055) ** 2.4, 0.05);
    let under = each;
    while (getComputedStyle(under).backgroundColor.startsWith("rgba")) under = under.parentElement;
    const ratio =
      light(getComputedStyle(each).color) / light(getComputedStyle(under).backgroundColor);
    return Math.max(ratio, 1 / ratio);
  })"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_the_contrast_of_wcag_aa(page, scheme):
    page.emulate(scheme=scheme)
    page.click('#grid a[href="#student-0"]')
    assert min(page.evaluate(CONTRASTS)) >= 4.5


def printed_pages(page):
    """The text of each page of the PDF."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not on PATH")
    page.emulate(media="")
    done = subprocess.run(["pdftotext", "-", "-"], input=page.pdf(), capture_output=True)
    return done.stdout.decode().split("\f")[:-1]


def test_printing_gives_the_overview_or_the_sheets_of_the_students_shown(page):
    page.press("/", *"student-1")
    overview = printed_pages(page)
    assert "Class report" in overview[0] and "#include" not in "".join(overview)
    page.evaluate("document.getElementById('sheets-alone').selected = true")
    sheets = printed_pages(page)
    assert {("student-10.c" in each, "student-11.c" in each) for each in sheets} == {
        (True, False), (False, True)}
    assert "student-2" not in "".join(sheets)
    page.evaluate("document.getElementById('with-sheets').selected = true")
    assert len(printed_pages(page)) == len(overview) + len(sheets)


def test_back_closes_a_sheet_and_closing_leaves_no_step_behind(page):
    open_sheet(page, "student-1")
    page.press("ArrowRight")
    page.evaluate("history.back()")
    page.wait_for("!viewer.open")
    assert page.texts(NAMES) == ["student-10.c", "student-11.c"]
    page.evaluate("history.forward()")
    page.wait_for("viewer.open")
    assert page.texts("#viewer h2") == ["WA student-11.c"]
    page.click("#close")
    page.wait_for("location.hash === ''")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_sheet_in_a_new_tab_prints_alone(browser, report, tmp_path, scripts):
    copy = tmp_path / "copy.html"
    text = report.read_text()
    copy.write_text(text if scripts else text[:text.rindex("<script>")])
    browser.open(copy, "#student-3")
    pages = printed_pages(browser)
    assert all("student-2.c" in each for each in pages)
    assert "student-1" not in "".join(pages) and "Class report" not in "".join(pages)


def test_the_fix_is_on_the_teachers_screen_and_not_on_paper(page):
    open_sheet(page, "student-2")
    assert len(page.texts("#viewer mark")) >= 1 and len(page.texts("#viewer ins")) >= 1
    page.emulate(media="print")
    assert len(page.texts("#viewer mark")) >= 1 and page.texts("#viewer ins") == []


def test_on_a_phone_the_names_stay_while_the_grid_scrolls(page):
    page.resize(390)
    left = "grid.tBodies[0].rows[0].cells[0].getBoundingClientRect().left"
    before = page.evaluate(left)
    assert page.evaluate("grid.parentNode.scrollLeft = 300; grid.parentNode.scrollLeft") > 100
    assert page.evaluate(left) == before
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_ranking_says_how_many_more_there_are(browser, mazejudge):
    arguments = write_class(mazejudge, {"maze.c": MISSING_DIRECTION})
    for number in range(7):
        mazejudge.write(f"mazes/up-{number}.in", MAZES["up"])
    mazejudge(*arguments, "--no-explain", "--html", "report.html", status=0)
    browser.emulate()
    browser.open(mazejudge.folder / "report.html")
    assert browser.texts("#failed-tests summary") == ["and 2 more"]
    browser.click("#failed-tests summary")
    assert len(browser.texts("#failed-tests li")) == 8


WRONG_FROM_1000 = """#include <stdio.h>
int main(void) {
  int rows, columns;
  scanf("%d %d", &rows, &columns);
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      printf("%d%c", r + c + (rows + columns == 2000), c + 1 < columns ? ' ' : '\\n');
}
"""


def test_a_sheet_with_a_huge_witness_prints_on_two_pages(browser, mazejudge):
    mazejudge.write("class/maze.c", WRONG_FROM_1000 + "// A line of a usual source.\n" * 60)
    mazejudge.write("plain.toml", 'task = "plain"\n')
    mazejudge.write("big/field.in", "1000 1000\n" + ("0 " * 999 + "0\n") * 1000)
    mazejudge.write("big/field.ans", "".join(
        " ".join(map(str, range(row, row + 1000))) + "\n" for row in range(1000)))
    mazejudge("grade", "class", "--problem", "plain.toml", "--tests", "big", "--html", "r.html",
              status=0)
    browser.emulate()
    browser.open(mazejudge.folder / "r.html", "#student-0")
    assert browser.texts("#viewer .right") != [] and browser.texts("#viewer .input") == []
    pages = printed_pages(browser)
    assert len(pages) == 2 and all("maze.c" in each for each in pages)


def test_an_open_sheet_prints_alone_and_names_no_classmate(page):
    open_sheet(page, "student-2")
    page.emulate(media="print")
    printed = page.evaluate("document.body.innerText")
    assert "student-2.c" in printed and "student-1" not in printed


@pytest.mark.skipif(not shutil.which("hyperfine"), reason="needs hyperfine")
def test_the_bench_page_is_legible_on_a_phone_and_explains_itself(browser, mazejudge):
    for name in ("first-program.c", "second-program.c"):
        mazejudge.write(name, f"// {name}\n" + RIGHT)
    mazejudge.write("small.toml", 'task = "distance"\n[size]\nmax_rows = 20\nmax_columns = 20\n')
    mazejudge("bench", "first-program.c", "second-program.c", "--families", "open",
              "--problem", "small.toml", "--html", "t.html", status=0)
    browser.emulate()
    browser.resize(390)
    browser.open(mazejudge.folder / "t.html")
    heights = browser.evaluate("""[...document.querySelectorAll(".plot text")]
        .map((each) => each.getBoundingClientRect().height).filter(Boolean)""")
    assert min(heights) >= 11
    assert browser.evaluate("document.documentElement.scrollWidth") <= 390
    assert browser.texts(".families dd") == ["no walls: every cell is visited"]
    text = browser.evaluate("document.body.innerText")
    assert "logarithmic" in text and "“Reading” is" in text
