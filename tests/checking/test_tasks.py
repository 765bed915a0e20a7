"""What a machine is held against: which inputs, and which part of each result."""

import pytest

import mubc
from mubc.engine import batch
from tests.helpers import EXAMPLES, PALINDROME, cli, write
from tests.support.checks import ABC, RIGHT, finding, found


def test_scratch_symbols_are_never_inputs():
    assert found(RIGHT, "--like", RIGHT, "--up-to", 8)["inputs"] == 9_841


def test_examples_are_the_task_by_default():
    assert found(ABC) | {"notes": None} == {
        "note": "right on all 3 inputs tried from its examples",
        "score": 1,
        "by_answer": {"accept": {"right": 2, "inputs": 2}, "reject": {"right": 1, "inputs": 1}},
        "shares": "accepts 2 of the 2 that it should, and rejects 1 of 1",
        "file": str(ABC),
        "verdict": "passes",
        "inputs": 3,
        "right": 3,
        "counterexample": None,
        "notes": None,
        "every_match": None,
    }
    assert found(EXAMPLES / "counter.mub")["verdict"] == "passes"
    write("m.mub", ABC.read_text(encoding="utf-8") + 'example "abcabc" -> reject')
    assert found("m.mub")["counterexample"]["input"] == "abcabc"


def test_the_reference_is_run_once_for_all(monkeypatch):
    names, run = [], batch.Batch.run
    monkeypatch.setattr(
        batch.Batch, "run", lambda self, *rest: names.append(self.machine.name) or run(self, *rest)
    )
    assert mubc.check([mubc.load(ABC)] * 5, like=mubc.load(RIGHT), up_to=1, compare="both")
    assert (names.count("anbncn2"), names.count("anbncn")) == (4, 5 * 4)


@pytest.mark.parametrize(
    ("options", "code", "values"),
    [
        (("int(w) > 1",), "check.expression_fails", {"word": ""}),
        (("len(w)",), "check.expression_type", {"kind": "int"}),
        (("True", "--compare", "tape"), "check.no_tape_to_compare", {}),
        (("True", "--matching", "a(b"), "words.bad_pattern", {"pattern": "a(b"}),
        (("True", "--matching", "a{3,1}"), "words.bad_pattern", {"pattern": "a{3,1}"}),
        (("True", "--matching", ".*a.{30}"), "words.intricate_pattern", {}),
        (("True", "--matching", "c+", "--alphabet", "ab"), "words.none", {}),
        (("True", "--up-to", 30), "words.exactly", {"count": 2**31 - 1}),
        (("True", "--up-to", 10**9), "words.more_than_power", {"exponent": 301}),
        (("True", "--like", ABC), "check.two_tasks", {}),
    ],
)
def test_a_bad_task_is_refused(options, code, values):
    reply = cli("check", PALINDROME, "--expect", *options)
    assert (reply.status, reply.out) == (2, "")
    assert reply.values(code).items() >= values.items()


@pytest.mark.parametrize(
    ("expression", "error"),
    [("int(w) > 1", ValueError), ("exit()", SystemExit), ("x", NameError)],
)
def test_an_expression_that_raises_is_refused_with_what_it_raised(expression, error):
    reply = cli("check", PALINDROME, "--expect", expression)
    assert (reply.status, reply.out) == (2, "")
    assert reply.values("check.expression_fails")["cause"].startswith(error.__name__)


def test_inputs_without_answers_are_refused():
    reply = cli("check", PALINDROME, "--alphabet", "ab")
    assert (reply.status, reply.out, reply.codes[0]) == (2, "", "check.no_answers")


@pytest.mark.parametrize(
    ("rules", "compared"),
    [
        ("a -> write b, halt done\n_ -> halt error", "tape"),
        ("a -> write b, halt done", "tape"),
        ("a -> halt done", "outcome"),
        ("a -> write b, halt even\n_ -> halt odd", "outcome"),
        ("a -> write b, halt yes", "outcome"),
    ],
)
def test_the_default_comparison_suits_the_reference(rules, compared):
    write("m.mub", f"symbols _ a b\nstate s:\n{rules}")
    assert finding("m.mub", like="m.mub", matching="a?").task.compare == compared
