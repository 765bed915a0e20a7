"""Runs that tried nothing are no pass."""

import pytest

from mubc.wording import Message
from tests.helpers import CASES, PALINDROME, cli, write
from tests.support.checks import finding, found

MUL = CASES / "mul.mub"
ONLY_EMPTY = "symbols _ a\nstate s:\n_ -> halt yes"


def test_unknown_symbols_are_said_first_though_the_machines_are_equal():
    idle = finding(PALINDROME, like=PALINDROME, alphabet="pq", up_to=3)
    assert (idle.verdict, idle.is_proved) == ("undecided", False)
    assert (idle.idle.code, idle.idle.values["symbols"]) == ("check.knows_no_symbol", ("p", "q"))
    reply = cli("check", PALINDROME, MUL, "--like", PALINDROME, "--alphabet", "pq", "--json")
    assert reply.status == 1
    assert [each["notes"][0] for each in reply.json["machines"]] == [str(idle.idle)] * 2


@pytest.mark.parametrize("is_deck", [False, True])
def test_known_symbols_that_use_no_rule_are_no_pass(is_deck):
    file = write("d.yaml", cli("compile", MUL).out) if is_deck else MUL
    mark = found(file, "--expect", "False", "--matching", "=1*")
    assert (mark["verdict"], mark["notes"][0]) == ("undecided", str(Message("check.used_no_rule")))


def test_a_failure_stays_one():
    wrong = finding(PALINDROME, expect=lambda w: w == w[::-1], alphabet="pq")
    assert (wrong.verdict, wrong.idle.code) == ("fails", "check.knows_no_symbol")
    assert finding(MUL, cases={"": True, "1x1=": "1"}).idle is None


def test_a_reference_that_reads_nothing_passes_nobody():
    write("m.mub", "symbols _ a\nstate s:\n_ -> halt\na -> halt")
    idle = finding("m.mub", like=MUL, alphabet="a")
    assert (idle.verdict, idle.idle.code) == ("undecided", "check.reference_knows_no_symbol")
    assert idle.idle.code in cli("find", "machine", "--like", MUL, "--alphabet", "a").codes


def test_a_proof_is_no_pass_where_every_input_is_left_out():
    write("m.mub", "symbols _ a\nstate s:\na -> never\n_ -> halt")
    assert found("m.mub", "--like", "m.mub", "--matching", "a+")["verdict"] == "undecided"


@pytest.mark.parametrize(
    ("name", "text", "task"),
    [
        ("m.mub", ONLY_EMPTY, ("--expect", "not w", "--alphabet", "a")),
        ("m.mub", ONLY_EMPTY, ("--expect", "not w", "--alphabet", "az")),
        ("m.mub", ONLY_EMPTY + '\nexample "a" -> stuck', ()),
        ("m.mub", "symbols _\nstate accept:", ("--expect", "True", "--alphabet", "a")),
        ("m.txt", "0 _ _ * halt\n0 * _ r 0", ("--expect", "''", "--alphabet", "z")),
    ],
)
def test_honest_passes_stay(name, text, task):
    assert found(write(name, text), *task)["verdict"] == "passes"
