"""A class's marks: the score, the slip that each note names, and options for the whole class."""

import csv
import io
from pathlib import Path

import pytest

import mubc
from mubc.checking import rule_repair
from tests.helpers import CASES, cli, write

CLASS, MODEL = CASES / "slips/class", CASES / "slips/anbn.jff"
TASK = ("--like", MODEL, "--alphabet", "ab", "--up-to", "6")
RULES = """\
q0 a X R q1
q0 Y Y R q3
q0 _ _ R accept
q1 a a R q1
q1 Y Y R q1
q1 b Y L q2
q2 a a L q2
q2 Y Y L q2
q2 X X R q0
q3 Y Y R q3
q3 _ _ R accept
"""


def marks(files=CLASS, **options):
    report = mubc.check(files, like=mubc.load(MODEL), alphabet="ab", up_to=6, **options)
    return {Path(each.file).stem: each for each in report.machines}


def table(name, rules, heading="blank: _\n"):
    return write(f"{name}.txt", f"{heading}state read write move next\n{rules}")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("capital-q2", "'Q2' has no rules, and differs from 'q2' only in letter case"),
        ("capital-q2", "state 'q1' on 'b' (line 7) went to 'q2'"),
        ("endless", "never ends; it would be right on every input tried if"),
        ("endless", "state 'q2' on 'Y' (line 16) moved left"),
        ("forgets-empty", "had a rule for '_' that moved right and went to 'q4'"),
        ("no-final-state", "it has no accepting state"),
        ("no-initial-state", "no initial state"),
        ("right-with-b-and-qf", "it would pass with `blank='B'` `accept='qf'`"),
        ("small-x", "'X' is read but never written, and differs from 'x'"),
        ("underscore-for-blank", "'_' is an ordinary symbol here"),
    ],
)
def test_a_note_names_the_slip(name, said):
    assert said in marks(CLASS.glob(f"{name}.*"))[name].note


@pytest.mark.parametrize("format", ["table", "morphett", "turingmachine-io"])
@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("b Y L q2", "b Y L Q2", "only in letter case"),
        ("a X R", "a x R", "only in letter case"),
        ("_ _ R", "B B R", "the blank"),
        ("R accept", "R reject", "no accepting state"),
        ("q2 Y Y L", "q2 Y Y R", "moved left"),
    ],
)
def test_a_slip_is_named_in_any_format(format, right, wrong, said):
    rules = RULES.replace(right, wrong)
    if format == "morphett":
        text = "; Ana's\n" + rules.replace("q0", "0").replace("accept", "halt-accept")
    else:
        text = cli("convert", table("own", rules), "--to", format, "-o", "-").out
    assert said in marks(write("ana.txt", text))["ana"].note


def test_an_accepting_state_out_of_reach_is_named():
    rules = RULES.replace("R accept", "R reject") + "q5 _ _ R accept\n"
    assert marks(table("ana", rules))["ana"].note.startswith("no accepting state can be reached")


def test_marks_named_after_the_input_are_no_slip():
    rules = RULES.replace("X", "A").replace("Y", "B").replace("q0 _ _ R accept\n", "")
    assert marks(table("ana", rules))["ana"].note.startswith("on the empty tape")


def test_the_search_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(rule_repair, "REPAIR_WORK", 0)
    assert "would be right" not in marks()["endless"].note


def test_a_machine_with_one_answer_scores_nothing():
    found = marks()
    assert found["no-final-state"].by_answer == {
        "accept": {"right": 0, "inputs": 4},
        "reject": {"right": 123, "inputs": 123},
    }
    assert [found[n].score for n in ("no-final-state", "forgets-empty", "right")] == [0, 0.75, 1]


def test_class_wide_options_harm_no_other_file():
    b_for_a_mark = table("mark", RULES.replace("Y", "B"), heading="")
    qf_for_failure = table("failure", RULES + "q0 b b R qf\n")
    other_blank = table("hash", RULES.replace("_", "#"), heading="")
    found = marks([CLASS, b_for_a_mark, qf_for_failure, other_blank], blank="B", accept="qf")
    assert {found[n].verdict for n in ("right-with-b-and-qf", "mark", "failure")} == {"passes"}
    assert found["no-initial-state"].note == "the machine has no initial state"


def test_an_undecided_file_says_why():
    note = marks(table("ana", RULES + "q0 b b R q4\nq4 a a R q4\n"), max_steps=3)["ana"].note
    assert note.endswith("anbn.jff that does not finish there")


def test_nothing_buries_the_table():
    reply = cli("check", CLASS, *TASK)
    assert (len(reply.out.splitlines()), reply.err) == (13, "")


def test_the_sheet_and_the_pages_speak_the_language():
    model = mubc.load(MODEL)
    report = mubc.check(CLASS, like=model, alphabet="ab", up_to=6, lang="es", feedback=True)
    rows = csv.DictReader(io.StringIO(report.csv.removeprefix("\ufeff")))
    row = next(each for each in rows if "forgets-empty" in each["file"])
    assert (row["score"], row["expected"]) == ("0.75", "accept")
    assert row["note"].startswith("con la cinta vacía")
    page = report.files["endless.html"].decode()
    assert "(línea 16): con un cambio" in page
    assert "acepta 2 de las 4 que debe" in page
    assert "fuera a la izquierda" not in page
    assert "(acepta)" in page
    assert "(accept)" not in page


def morphett(rules):
    return "; Ana's\n" + rules.replace("q0", "0").replace("accept", "halt-accept")


@pytest.mark.parametrize("format", ["mub", "jflap", "morphett"])
@pytest.mark.parametrize("rule", ["b Y L q2", "a X R q1"], ids=["the way in", "the first"])
def test_a_mistyped_state_is_named_though_it_became_a_halt_or_cut_off_the_real_one(format, rule):
    own = table("own", RULES.replace(rule, rule.replace("q", "Q")))
    text = cli("convert", own, "--to", format, "-o", "-").out
    note = marks(write("ana.txt", text))["ana"].note
    assert f"Q{rule[-1]}' has no rules, and differs from 'q{rule[-1]}' only in letter case" in note


def test_an_accepting_state_is_not_blamed_for_having_no_rules():
    rules = RULES.replace("accept", "Q3").replace("q2 Y Y L", "q2 Y Y R")
    assert "letter case" not in marks(table("ana", rules, "blank: _\naccept: Q3\n"))["ana"].note


def test_a_mistyped_accepting_state_is_named_though_the_real_one_is_entered_too():
    rules = RULES.replace("accept", "Qf", 1).replace("accept", "qf")
    note = marks(table("ana", rules, "blank: _\naccept: qf\n"))["ana"].note
    assert note.startswith("state 'Qf' has no rules")


def test_a_file_that_rejects_by_an_unknown_name_is_told_its_option():
    ana = write("ana.txt", morphett(RULES + "q0 b b R halt-bad\n"))
    assert marks(ana)["ana"].note.startswith("it would pass with `accept='accept'`")
    assert marks(ana, accept="accept")["ana"].verdict == "passes"


def test_the_class_wide_blank_reaches_morphetts_rules():
    rules = RULES.replace("_", "B")
    files = [write("ana.txt", morphett(rules)), MODEL]
    assert marks(files)["ana"].note.endswith("it would pass with `blank='B'`")
    assert marks(files, blank="B")["ana"].verdict == "passes"
    # A table starts in its first state, and Morphett's simulator in 0, so neither is assumed.
    write("ana.txt", morphett("q2 Y Y L q2\n" + rules.replace("q2 Y Y L q2\n", "")))
    assert marks(files, blank="B")["ana"].verdict == "unreadable"


def test_one_students_hash_does_not_stop_the_class():
    files = [table("ana", RULES), table("ben", RULES.replace("X", "#"))]
    reply = cli("check", *files, "--cases", write("cases.txt", "ab yes\n# ba no\n# no\na no"))
    assert "2 of 2 pass" in reply.out
    assert "cases.txt:3: warning" in reply.err


@pytest.mark.parametrize(
    ("mark", "cases"),
    [("#", "ab yes\n# no"), ("X", "a#b no\n# no"), ("X", "Accepted Rejected\nab a#\n# no")],
)
def test_a_line_that_is_asked_about_gets_no_warning_too(mark, cases):
    ana = table("ana", RULES.replace("X", mark))
    said = cli("check", ana, "--cases", write("cases.txt", cases)).err
    assert "could be a case or a comment" in said
    assert "warning" not in said
