"""The tables of words agree with each other and with the code, and the language can be chosen."""

import io
import re
import string
import tomllib
import unicodedata
import zipfile

import pytest
from classroom import LABELLED, MISSING_DIRECTION, ON_MAZES, write_class
from conftest import ROOT

WORDS = ROOT / "judge" / "report" / "assets" / "words"


def entries(language):
    """Each key's forms. The files are one document, as they are to the program."""
    text = "".join(path.read_text() for path in sorted((WORDS / language).glob("*.toml")))
    return {f"{table}.{key}": entry if isinstance(entry, list) else [entry]
            for table, keys in tomllib.loads(text).items() for key, entry in keys.items()}


def parameters(forms):
    return {field for form in forms for _, field, _, _ in string.Formatter().parse(form)} - {None}


def test_the_languages_have_the_same_keys_and_parameters():
    english, chinese = entries("en"), entries("zh")
    assert set(chinese) ^ set(english) == set()
    assert [key for key in english if parameters(english[key]) != parameters(chinese[key])] == []


def test_no_sentence_is_left_in_english():
    assert [key for key, forms in entries("zh").items()
            if forms[0].isascii() and re.search(r"[a-z]+ [a-z]+", forms[0])] == []


def test_every_key_that_the_code_names_has_an_entry():
    english = entries("en")
    tables = {key.split(".")[0] for key in english}
    named = set()
    for folder in ("judge", "checkers"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix not in (".cpp", ".hpp", ".html"):
                continue
            text = re.sub(r"//<? .*", "", path.read_text())
            named.update(re.findall(r'\b(?:words|say)\(\s*"([\w-]+\.[\w-]+)"', text))
            named.update(re.findall(r"\[\[([\w-]+\.[\w-]+)\]\]", text))
            # Keys also travel through tables and helpers; so do the names of files.
            named.update(f"{table}.{key}"
                         for table, key in re.findall(r'"([\w-]+)\.([\w-]+)"', text)
                         if table in tables and key not in ("html", "css", "js", "toml", "cpp"))
    assert len(named) > 200
    assert named - set(english) == set()


@pytest.mark.parametrize("locale, flags, heading", [
    ({"LANG": "zh_CN.UTF-8"}, (), "测试组"),
    ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "zh_TW"}, (), "测试组"),
    ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, (), "group"),
    ({"LANG": "zh_CN.UTF-8"}, ("--language", "en"), "group"),
    ({"LANG": "de_DE.UTF-8"}, ("--language", "zh"), "测试组"),
])
def test_the_flag_or_else_the_locale_chooses_the_language(mazejudge, locale, flags, heading):
    write_class(mazejudge, {"maze.c": MISSING_DIRECTION})
    done = mazejudge("test", "class/maze.c", *ON_MAZES, "--no-explain", *flags,
                     env={"LC_ALL": "", "LC_MESSAGES": "", **locale})
    assert done.stdout.splitlines()[2].split()[0] == heading


def width(line):
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in line)


@pytest.mark.parametrize("columns", [40, 43, 46])
def test_chinese_wraps_to_the_terminal_and_keeps_its_punctuation(mazejudge, columns):
    write_class(mazejudge, {"maze.c": MISSING_DIRECTION})
    text = mazejudge("test", "class/maze.c", *ON_MAZES, "--language", "zh",
                     env={"COLUMNS": str(columns)}).stdout
    lines = text.splitlines()
    assert max(map(width, lines)) <= columns
    assert [line for line in lines if line.strip().startswith(tuple("，。：）"))] == []
    assert entries("zh")["missing-direction.hint"][0] in re.sub(r"\s", "", text)
    assert width(lines[2]) == width(lines[3])


def test_json_keeps_its_keys_and_ids_and_shares_the_cache(mazejudge):
    write_class(mazejudge, {})
    english = mazejudge.judge(MISSING_DIRECTION, *ON_MAZES, name="maze.c")
    chinese = mazejudge.judge(MISSING_DIRECTION, *ON_MAZES, "--language", "zh", name="maze.c")
    finding = chinese["findings"][0]
    assert (finding["id"], finding["title"]) == ("missing-direction", "从不向上走。")
    assert list(finding) == list(english["findings"][0])
    assert [test["cpu_ms"] for test in chinese["tests"]] == [
        test["cpu_ms"] for test in english["tests"]]


def test_a_page_says_its_language(mazejudge):
    arguments = write_class(mazejudge, {"a.c": MISSING_DIRECTION, "b.c": LABELLED})
    mazejudge(*arguments, "--language", "zh", "--html", "class.html", status=0)
    page = (mazejudge.folder / "class.html").read_text()
    assert '<html lang="zh">' in page and "未通过的测试点" in page and "[[" not in page


@pytest.mark.parametrize("source, flags, said", [
    (LABELLED, (), "只输出数字"),
    (MISSING_DIRECTION, (), "应为 '4'，实际输出 '-1'"),
    (MISSING_DIRECTION, ("--problem", "path"), "没有输出路径"),
    ("int main(void) { return *(volatile int*)0; }", (), "段错误"),
], ids=["PE", "WA", "path", "RE"])
def test_what_is_said_of_a_program_holds_no_english(mazejudge, source, flags, said):
    write_class(mazejudge, {"maze.c": source})
    arguments = ("test", "class/maze.c", *ON_MAZES, *flags, "--no-explain", "--language")
    english = mazejudge(*arguments, "en").stdout
    chinese = mazejudge(*arguments, "zh").stdout
    assert re.findall(r"[a-z]+ [a-z]+", english)
    assert re.findall(r"[a-z]+ [a-z]+", chinese) == []
    assert said.replace(" ", "") in re.sub(r"\s", "", chinese)


def test_plain_words_on_a_build_error_are_in_chinese(mazejudge):
    write_class(mazejudge, {})
    result = mazejudge.judge("print 1\n", *ON_MAZES, "--language", "zh", name="maze.py")
    assert "第 1 行：错误：这是 Python 2 的写法" in result["build_errors"]


def test_why_a_hand_in_holds_no_program_is_in_chinese(mazejudge):
    nested = io.BytesIO()
    with zipfile.ZipFile(nested, "w") as archive:
        archive.writestr("../maze.c", "")
        archive.writestr("big.c", " " * (2**20 + 1))
    arguments = write_class(mazejudge, {"甲/work.zip": nested.getvalue(), "乙/notes.pdf": "",
                                        "丙/maze.py": "print 1\n"})
    table = mazejudge(*arguments, "--no-explain", "--language", "zh", "--feedback", "back.zip",
                      status=0).stdout
    assert re.search("丙.*  这是 Python 2", table)
    with zipfile.ZipFile(mazejudge.folder / "back.zip") as sheets:
        assert "它的路径指向压缩包之外、big.c：大小超过了 1 MiB 的限制" in sheets.read("甲.html").decode()
        assert "只有 notes.pdf" in sheets.read("乙.html").decode()
