"""The inputs that follow the short words, and the bounds on what they cost."""

import re

import pytest

import mubc
from mubc.jobs.checking import Submission, check
from mubc.jobs.task_options import TaskOptions
from tests.helpers import refusal
from tests.support.checks import RIGHT

ACCEPTS_ALL = "symbols _ a b\nstate s:\na b -> right\n_ -> halt yes"


def finding(machine, **options):
    machine = mubc.loads(machine) if isinstance(machine, str) else machine
    return check([Submission.of("m", machine)], TaskOptions(**options)).findings[0]


def inputs(found):
    return ["".join(case.input.cells) for case in found.task.cases]


def rejecting(word):
    """A machine that accepts all but the words that begin with this one."""
    states = [
        f"state s{at}:\n{letter} -> right, s{at + 1}\nelse -> halt yes"
        for at, letter in enumerate(word)
    ]
    return "\n".join(["symbols _ a b", *states, f"state s{len(word)}:\nelse -> halt no"])


def test_rare_answers_are_grown_with_their_near_misses():
    tried = inputs(finding(mubc.load(RIGHT), like=mubc.load(RIGHT)))
    assert {"a" * n + "b" * n + "c" * n for n in range(11)} <= set(tried)
    assert sum(bool(re.fullmatch("a{4,}b{4,}c{4,}", each)) for each in tried) > 30
    assert len(set(tried)) == len(tried)


def test_they_keep_to_the_pattern_and_repeat():
    first, second = (
        inputs(finding(ACCEPTS_ALL, expect=lambda w: "bb" in w, matching="a[ab]*a")) for _ in "12"
    )
    assert first == second
    assert max(map(len, first)) == 30
    assert all(re.fullmatch("a[ab]*a", each) for each in first)


def test_up_to_means_exactly_those_words():
    assert len(inputs(finding(ACCEPTS_ALL, expect=lambda _: True, alphabet="ab", up_to=3))) == 15


@pytest.mark.parametrize("is_reference", [False, True])
def test_unused_rules_are_aimed_at(is_reference):
    word = "abbabaabbaababbabaab"
    machine, like = mubc.loads(rejecting(word)), mubc.loads(ACCEPTS_ALL)
    if is_reference:
        machine, like = like, machine
    found = finding(machine, like=like, alphabet="ab", compare="outcome")
    assert "".join(found.example.input.cells) == word
    assert found.score < 1


@pytest.mark.parametrize(("count", "is_shortest"), [(5, True), (13, True), (16, False)])
def test_a_wrong_input_is_shrunk_and_called_shortest_only_if_known(count, is_shortest):
    found = finding(ACCEPTS_ALL, expect=lambda w: w.count("b") < count, alphabet="ab")
    assert (found.example.input.cells, found.is_shortest) == (("b",) * count, is_shortest)


def test_a_right_machine_that_takes_exponential_time_passes():
    borrows = "\n".join(f"{n} -> write {n - 1}, right, end" for n in range(1, 10))
    countdown = f"""symbols _ 0 1 2 3 4 5 6 7 8 9
        state end:
          _ -> left, borrow
          else -> right
        state borrow:
          0 -> write 9, left
          {borrows}
          _ -> halt yes"""
    found = finding(countdown, expect=lambda _: True, matching="[0-9]+")
    assert found.verdict == "passes"
    assert 1_110 < found.right < len(found.task.cases)


def test_growing_stops_where_results_are_huge():
    found = finding(ACCEPTS_ALL, expect=lambda w: "a" * 2 ** (len(w) // 2), matching="a*")
    assert max(map(len, inputs(found))) == 20


def test_an_endless_machine_gets_ever_fewer_steps():
    bouncer = "symbols _ a b\nstate r:\na b -> right\n_ -> write a, left, l\n"
    bouncer += "state l:\na b -> left\n_ -> write a, right, r"
    found = finding(bouncer, expect=lambda _: True, alphabet="ab", up_to=6)
    assert (found.verdict, found.judgement.undecided) == ("undecided", 127)
    assert found.example.sides[1].steps == 1_000_000


@pytest.mark.parametrize("cases", ["# yes\na no", "a, no\n# aa, yes", "a -> a\n# aa -> a"])
def test_a_comment_that_may_be_a_case_is_asked_about_where_hash_is_a_symbol(cases):
    machine = mubc.loads("symbols _ a '#'\nstate s:\nelse -> halt no")
    assert refusal(mubc.check, machine, cases=cases).code == "cases.comment_or_case"
    assert mubc.check(machine, cases="# no long words\n# tests\na no")
