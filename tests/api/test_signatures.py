"""Scripts that were written for the first release go on working."""

from inspect import Parameter, isfunction, signature
from runpy import run_path

import pytest

import mubc
from tests.helpers import INCREMENT, SAMPLES

RELEASED = run_path(str(SAMPLES / "released-signatures.txt"))


@pytest.mark.parametrize("name", [name for name, each in RELEASED.items() if isfunction(each)])
def test_every_call_of_the_first_release_is_still_a_call(name):
    then, now = signature(RELEASED[name]), signature(getattr(mubc, name))
    by_place = [
        each.name for each in then.parameters.values() if each.kind is not each.KEYWORD_ONLY
    ]
    assert now.bind_partial(*by_place).arguments == {each: each for each in by_place}
    needed = [each.name for each in then.parameters.values() if each.default is Parameter.empty]
    for given in (needed, then.parameters):
        assert now.bind(**dict.fromkeys(given)).arguments.keys() == set(given)


def test_a_search_without_pace_or_floor_goes_by_the_documented_ones():
    usual = mubc.find_dance((1, 2), count=2, effort=0.05)
    given = mubc.find_dance((1, 2), count=2, effort=0.05, pace=10.0, floor=30)
    assert [each.text for each in usual.found] == [each.text for each in given.found] != []


JOBS = {
    "build": lambda machine, **more: mubc.build(machine, only="cards", **more),
    "check": mubc.check,
    "find_dance": lambda _, **more: mubc.find_dance((1, 2), count=1, effort=0.01, **more),
    "find_input": lambda machine, **more: mubc.find_input(machine, (1, 2), effort=0.01, **more),
    "find_machine": lambda _, **more: mubc.find_machine(leaves="aa", effort=0.01, **more),
    "find_row": lambda _, **more: mubc.find_row((10, 40), count=1, effort=0.01, **more),
}


@pytest.mark.parametrize("name", JOBS)
def test_progress_is_given_text(name):
    said = []
    JOBS[name](mubc.load(INCREMENT), progress=said.append)
    assert {type(each) for each in said} == {str}
