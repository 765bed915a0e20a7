"""Marking a folder."""

import csv
import os
import sys
from pathlib import Path

import pytest

import mubc
from tests.helpers import PALINDROME, cli, refusal, write

ALWAYS_YES = "symbols _ a b\nstate s:\nelse -> halt yes"
TASK = "--like", "class/right.mub", "--alphabet", "ab", "--up-to", 3


@pytest.fixture(autouse=True)
def _homework():
    for folder in ("class/bea", "class/.git", "class/__MACOSX"):
        Path(folder).mkdir(parents=True)
    for litter in (".DS_Store", "Thumbs.db", "ana.mub~", ".git/HEAD", "__MACOSX/ana.mub"):
        write(f"class/{litter}", "litter")
    write("class/right.mub", PALINDROME.read_bytes())
    write("class/ana.mub", ALWAYS_YES)
    write("class/bea/work.mub", PALINDROME.read_bytes())
    write("class/Cai.pdf", "%PDF-1.4")


def test_a_folder_gives_each_file_the_number_of_inputs_that_it_got_right():
    # Of the 15 words up to length 3, 1 + 2 + 2 + 4 are palindromes.
    expected = [("ana.mub", 9, 15), ("work.mub", 15, 15), ("Cai.pdf", 0, 0)]
    for _ in range(2):
        marks = cli("check", "class", *TASK, "--csv", "class/marks.csv", "--json").json["machines"]
        assert [(Path(m["file"]).name, m["right"], m["inputs"]) for m in marks] == expected
    assert marks[0]["counterexample"]["input"] == "ab"
    sheet = Path("class/marks.csv")
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert [row["right"] for row in rows] == ["9", "15", "0"]
    sheet.unlink()
    checked = mubc.check(Path("class"), like=mubc.load("class/right.mub"), alphabet="ab", up_to=3)
    assert [each.right for each in checked.machines] == [9, 15, 0]


def test_the_marks_do_not_replace_a_students_file():
    homework = write("class/dan.csv", "state,read,write,move,next\nq0,_,_,S,yes\n")
    before = Path(homework).read_bytes()
    assert cli("check", "class", *TASK, "--csv", homework).status == 2
    assert Path(homework).read_bytes() == before


def test_the_pages_of_an_earlier_marking_are_nobodys_homework():
    cli("check", "class", *TASK, "--feedback", "class")
    assert Path("class/ana.html").exists()
    assert len(cli("check", "class", *TASK, "--json").json["machines"]) == 3


def test_a_blank_is_for_those_of_a_class_that_use_it():
    rules = "F = {{q1}}\nδ(q0, a) = (q0, a, R)\nδ(q0, b) = (q0, b, R)\nδ(q0, {0}) = (q1, {0}, S)"
    files = [write(f"{at}.md", rules.format(blank)) for at, blank in enumerate("B_□")]
    task = "--expect", "True", "--alphabet", "ab", "--up-to", 3
    assert cli("check", *files, "class/ana.mub", *task, "--blank", "B").status == 0


@pytest.mark.parametrize(
    "command", [("check", "class/ana.mub", "--like"), ("lesson", "--people", 5, "--minutes", 30)]
)
def test_no_option_is_suggested_that_would_not_reach_the_file(command):
    said = cli(*command, write("m.md", "δ(q0, a) = (q0, a, R)\nδ(q0, B) = (q1, B, S)")).err
    assert "'blank:'" in said and "--blank" not in said


def test_an_input_that_is_undecided_is_not_right():
    slow = mubc.loads("symbols _ a\nstate s:\na -> right\n_ -> halt yes")
    checked = mubc.check(slow, cases={"": False, "a": True, "aaaaa": True}, max_steps=3)
    assert (checked.verdict, checked.right, checked.inputs) == ("fails", 1, 3)


def test_an_empty_folder_is_refused():
    Path("empty").mkdir()
    assert refusal(mubc.check, "empty", cases={"a": True}).code == "check.empty_folder"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_that_is_no_text_is_marked_too():
    write(os.fsdecode(b"class/jos\xe9.mub"), ALWAYS_YES)
    cli("check", "class", *TASK, "--csv", "marks.csv")
    assert "jos?.mub,fails" in Path("marks.csv").read_text(encoding="utf-8")
