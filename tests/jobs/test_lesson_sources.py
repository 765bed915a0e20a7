"""What a lesson dances, by the kind of its source."""

import pytest

import mubc
from tests.helpers import PALINDROME


def _inputs(lesson):
    return [each["input"] for each in lesson.fields["groups"]]


def test_a_deck_keeps_the_inputs_that_are_given():
    deck = mubc.compile(mubc.load(PALINDROME))
    assert _inputs(mubc.lesson(deck, people=10, minutes=45, inputs=["aa", "ab"])) == ["aa", "ab"]


def test_a_bare_universal_row_is_danced_on_its_own_input():
    row = mubc.loads("*▯▽▯◫*▯◫▯◫◫▽▯")
    assert _inputs(mubc.lesson(row, people=5, minutes=60)) == ["1"]


def test_an_endless_dance_starts_on_the_row_that_its_source_spells():
    machine = mubc.loads("symbols _ a\ntape _ _ _ [_]\nstate s:\nelse -> write a, left")
    assert b"___[_]" in mubc.lesson(machine, people=5, minutes=20).files["play.html"]


@pytest.mark.parametrize(("people", "has_input"), [(4, False), (10, True)])
def test_one_group_is_picked_a_dance_from_an_empty_row(people, has_input):
    assert any(_inputs(mubc.lesson(people=people, minutes=30))) == has_input
