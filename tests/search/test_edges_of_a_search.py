"""Searches at the very edge of what they are asked for."""

import pytest

import mubc
from tests.helpers import cli, read

SCAN = 'symbols _ a b\ninputs "[ab]+"\nstate s:\na b -> right\n_ -> halt'


@pytest.mark.parametrize("minutes", [(0, 1), (1, 1)])
def test_a_range_of_minutes_may_start_at_zero_or_hold_one_value(minutes):
    (only,) = mubc.find_input(read(SCAN), minutes, count=1, pace=10, effort=0.02).found
    assert minutes[0] * 6 <= only.steps <= minutes[1] * 6


@pytest.mark.parametrize("symbol", "ab")
def test_an_alphabet_narrows_the_machines_own_pattern(symbol):
    search = mubc.find_input(read(SCAN), (1, 2), alphabet=symbol, effort=0.02)
    assert {*"".join(each.input for each in search.found)} == {symbol}


def test_a_pattern_takes_the_place_of_the_machines_own():
    machine = read(SCAN.replace("[ab]+", "a+"))
    search = mubc.find_input(machine, (1, 2), matching="b+", effort=0.02)
    assert {*"".join(each.input for each in search.found)} == {"b"}


def test_a_dance_may_fill_its_floor():
    # Radó's busy beaver of two states takes six steps on four cells.
    search = mubc.find_dance((1, 1), stacks=2, shapes=2, floor=4, pace=10, effort=0.02)
    assert 4 in [each.shapes for each in search.found]


def test_longer_inputs_on_which_the_reference_is_cut_off_rule_out_no_machine(monkeypatch):
    monkeypatch.setattr("mubc.checking.runner.Runner.limit", 3)
    like = read("symbols _ a\ntape a\nstate s:\na -> right\n_ -> write a, halt")
    assert mubc.find_machine(like=like, up_to=2, effort=0.05).found


def test_the_usual_search_goes_up_to_twelve_states():
    task = "--expect", "w == w[::-1]", "--alphabet", "ab", "--up-to", 6
    assert "up to 12 states" in "".join(cli("find", "machine", *task, "--effort", 0.001)[1:])
