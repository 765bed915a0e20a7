"""An error points at the slip, and not at the word where the parser noticed it."""

import pytest

from tests.helpers import read, refusal


@pytest.mark.parametrize(
    ("line", "code", "blamed", "meant"),
    [
        ("0 -> wirte 0, right", "language.unknown_action", "wirte", "write"),
        ("0 -> right, wrtie 0", "language.unknown_action", "wrtie", "write"),
        ("0 -> hlat done", "language.unknown_action", "hlat", "halt"),
        ("0 → left, Hatl done", "language.unknown_action", "Hatl", "halt"),
        ("0 -> rigth, s", "language.unknown_action", "rigth", "right"),
        ("0 => right", "language.wrong_arrow", "=>", None),
        ("0=>right  # a -> b", "language.wrong_arrow", "=>", None),
        ("0 - > right", "language.wrong_arrow", "- >", None),
        ("0 > right", "language.wrong_arrow", ">", None),
        ("0 --> right", "language.wrong_arrow", "-->", None),
        ("0--->right", "language.wrong_arrow", "--->", None),
        ('example "0" => "0"', "language.wrong_arrow", "=>", None),
        ("tape [1 0", "tapes.lone_bracket", "[1", None),
        ("tape 1] 0", "tapes.lone_bracket", "1]", None),
        ("tape [10", "tapes.lone_bracket", "[", None),
    ],
)
def test_the_slip_is_blamed(line, code, blamed, meant):
    found = refusal(read, f"symbols _ 0 1\nstate s:\n  1 -> right\n{line}")
    place = found.place
    assert (found.code, place.text[place.column - 1 :][: place.length]) == (code, blamed)
    assert (found.advice and found.advice.values["name"]) == meant


def test_a_dash_that_is_a_symbol_may_touch_the_arrow():
    assert "-" in read("symbols _ -\nstate s:\n  --> halt").rules["s"]


def test_a_missing_comma_is_no_misspelling():
    found = refusal(read, "symbols _ 0\nstate s:\n  0 -> left s")
    assert found.code != "language.unknown_action"


def hint_at(line):
    return refusal(read, f"symbols _ 0 1\nstate s:\n  _ -> right\n{line}")


@pytest.mark.parametrize(
    ("line", "slip", "meant"),
    [
        ("0 -> escribe 0", "escribe", "write"),
        ("0 -> derecha", "derecha", "right"),
        ("0 -> write 1, Izquierda, s", "Izquierda", "left"),
        ("0 -> s, izquierda", "izquierda", "left"),
        ("0 -> para listo", "para", "halt"),
        ("otro -> right", "otro", "else"),
        ("estado seek:", "estado", "state"),
        ("stat seek:", "stat", "state"),
        ('exmaple "0" -> "1"', "exmaple", "example"),
        ('ejemplo "0" -> "1"', "ejemplo", "example"),
        ("cinta 0 1", "cinta", "tape"),
    ],
)
def test_a_hint_gives_the_keyword_that_was_meant_and_the_repair_reads(line, slip, meant):
    assert hint_at(line).hint == f"did you mean '{meant}'?"
    assert read(f"symbols _ 0 1\nstate s:\n  _ -> right\n{line.replace(slip, meant)}")


@pytest.mark.parametrize(
    ("line", "comment"),
    [
        ("Add one to a number", "Add one to a number"),
        ("// note", "// note"),
        ("0 -> right go to the end", "go to the end"),
        ("state t: looks for the end", "looks for the end"),
    ],
)
def test_a_comment_without_its_sign_is_told_so(line, comment):
    assert hint_at(line).hint == f"if '{comment}' is a comment, put # before it"


def test_symbols_that_are_run_together_are_spaced():
    assert hint_at("01 -> right").hint.endswith("put spaces between them: 0 1")


@pytest.mark.parametrize("line", ["0 -> writ", "0 els -> right", "0,1 -> 1, R", "0 -> write els"])
def test_no_repair_is_offered_that_would_not_parse(line):
    assert not hint_at(line).hint.startswith(("did you mean", "here that is spelled"))
