import pytest

import mubc
from tests.helpers import CASES, cli, compiled, read, write
from tests.support.reference import dumped

pytestmark = pytest.mark.usefixtures("short_search")


@pytest.mark.parametrize(("source", "deck"), [("quick", "slow-right"), ("drift", "drift-aside")])
def test_a_run_that_is_long_or_endless_shows_no_difference(source, deck):
    reply = cli("verify", CASES / f"{source}.mub", CASES / f"{deck}.deck.yaml", "--json")
    assert (reply.status, reply.json["verdict"]) == (1, "unproved")
    assert reply.json["counterexample"] is None


def test_a_fault_that_needs_a_long_particular_tape_is_found():
    word = "abbabaababbbabaabba"
    states = [f"state s{n}:\n{letter} -> right, s{n + 1}" for n, letter in enumerate(word)]
    text = "\n".join(["symbols _ a b c d", *states, f"state s{len(word)}:\nc -> halt found"])
    machine, _, cards = compiled(text)
    verdict = mubc.verify(machine, read(dumped(cards).replace("found", "lost")))
    assert "".join(verdict.counterexample.input.cells) == word + "c"


def test_a_difference_at_the_end_of_a_long_run_is_placed_exactly():
    beaver = "1RB1LC_1RC1RB_1RD0LE_1LA1LD_1RZ0LA"
    write("d.yaml", cli("compile", beaver, "--tailor").out.replace("5 ▯ 0 ◫", "5 ▯ 0 ▯"))
    found = cli("verify", beaver, "d.yaml", "--json").json["counterexample"]
    assert (found["step"], found["card"]) == (47_176_870, "5 ▯ 0 ▯ right")


def test_a_counterexample_is_spelled_as_the_sources_tool_takes_it():
    source = write("m.txt", "0 # # r 1\n1 _ _ r 2\n2 [ [ r halt-a")
    write("d.yaml", cli("compile", source).out.replace("'halt-a'", "'halt-b'"))
    assert cli("verify", source, "d.yaml", "--json").json["counterexample"]["input"] == "#_["
