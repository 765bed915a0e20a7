"""Where `check` stops saying "passes" or "proved"."""

import pytest

from tests.helpers import INCREMENT, cli, write
from tests.support.checks import finding

# Only an input of three symbols or more reaches the last state.
THREE_OR_MORE = """
machine long
symbols _ a
state none:
  a -> right, one
  _ -> halt accept
state one:
  a -> right, two
  _ -> halt reject
state two:
  a -> right, more
  _ -> halt accept
state more:
  a _ -> halt {}
"""


@pytest.mark.parametrize(
    ("compare", "answer", "is_proved"),
    [
        (None, "accept", True),
        (None, "reject", False),
        ("both", "reject", False),
        ("tape", "reject", True),
    ],
)
def test_a_wrong_answer_beyond_the_inputs_tried_is_not_proved_right(compare, answer, is_proved):
    like = write("like.mub", THREE_OR_MORE.format("accept"))
    machine = write("m.mub", THREE_OR_MORE.format(answer))
    found = finding(machine, like=like, alphabet="a", up_to=2, compare=compare)
    assert (found.verdict, found.is_proved) == ("passes", is_proved)


def test_nothing_is_said_of_every_match_for_a_machine_that_fails():
    machine = write("m.mub", "symbols _ a b\nstate s:\na -> right\nb -> never\n_ -> halt accept")
    assert finding(machine, expect=lambda _: True, matching="a+").every_match
    assert not finding(machine, expect=lambda _: False, matching="a+").every_match


def test_a_student_without_examples_does_not_stop_the_marking_of_the_others():
    bare = write("bare.mub", "symbols _ a\nstate s:\n_ -> halt")
    marks = cli("check", INCREMENT, bare, "--compare", "tape", "--json").json["machines"]
    assert [each["verdict"] for each in marks] == ["passes", "undecided"]


def test_a_wildcard_stands_for_the_patterns_own_symbols_too():
    machine = write("m.mub", "symbols _ a b\ntape a\nstate s:\na -> right\n_ -> halt accept")
    found = finding(machine, expect=lambda _: True, matching=".|bb")
    assert (found.verdict, found.example.input.cells) == ("fails", ("b",))


def test_an_underscore_that_an_example_leaves_is_no_blank():
    text = 'symbols B a _\nstate s:\na -> write _, halt\nexample "a" -> "_"'
    machine = write("m.mub", text)
    assert finding(machine, cases={"a": "_"}).verdict == "passes"


def test_a_bar_is_a_symbol_that_a_machine_of_one_tape_may_not_know():
    machine = write("m.mub", "symbols _ a\nstate s:\n_ -> halt accept")
    assert finding(machine, expect=lambda word: not word, alphabet="|").verdict == "undecided"


def test_inputs_that_are_few_enough_but_too_long_in_all_are_refused():
    reply = cli("check", INCREMENT, "--expect", "w", "--matching", "0*1*", "--up-to", 400)
    assert (reply.status, "words.too_many" in reply.codes) == (2, True)


@pytest.mark.parametrize(("compare", "verdict"), [(None, "fails"), ("outcome", "passes")])
def test_examples_are_compared_only_in_the_part_that_is_asked_for(compare, verdict):
    machine = write("m.mub", 'symbols _ a\nstate s:\na -> halt done\nexample "a" -> "aa", done')
    assert finding(machine, compare=compare).verdict == verdict


def test_one_case_may_give_an_inputs_outcome_and_another_its_tape():
    found = finding(INCREMENT, cases=[("1", "done"), ("1", "10")])
    assert (found.verdict, found.judgement.tried) == ("passes", 2)
