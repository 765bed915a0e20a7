"""Machines that are grown rule by rule, run by the benchmark's own interpreter on long inputs."""

import pytest

import mubc
from mubc.search import machine_search
from tests.benchmarks.harder_machines import TUNED_ON
from tests.benchmarks.search import Task, found_for, nearly, ones, word, wrong_inputs

TASKS = {task.name: task for task in TUNED_ON}


@pytest.fixture
def growing_alone(monkeypatch):
    for name in ("SOLVING_FIRST", "PATIENCE", "SHORTENING_WORK"):
        monkeypatch.setattr(machine_search, name, 0)


def found_and_right(task, **options):
    (found,) = found_for(task, **options).found
    assert next(wrong_inputs(task, found.text), None) is None
    return mubc.loads(found.text)


@pytest.mark.parametrize(
    "task",
    [
        TASKS["copy a unary number"],
        TASKS["power of two"],
        Task("most are accepted", None, "[ab]*", lambda w: w != w[::-1], nearly(word("ab"))),
        Task("two letters alike", None, "[ab]+", lambda w: w[1:] + w[0], word("ab")),
    ],
    ids=lambda task: task.name,
)
def test_a_grown_machine_is_right_on_longer_inputs(task, growing_alone):
    found_and_right(task, symbols="x")


def test_a_scratch_symbol_is_added_only_if_the_machine_writes_it(growing_alone):
    assert found_and_right(TASKS["power of two"]).symbols == ("_", "1", "x")
    assert found_and_right(Task("", None, "1+", lambda w: w + "1", ones)).symbols == ("_", "1")


def test_the_most_states_hold_and_the_search_ends(growing_alone):
    assert not found_for(TASKS["power of two"], symbols="x", states=2, effort=0.02)


def test_the_same_arguments_give_the_same_machine(growing_alone):
    one, other = (found_for(TASKS["power of two"]).found[0].text for _ in range(2))
    assert one == other


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a^n b^n c^n", "copy a unary number"])
def test_the_whole_search_finds_a_textbooks_harder_machine(name):
    assert len(found_and_right(TASKS[name], symbols="x").rules) <= 7
