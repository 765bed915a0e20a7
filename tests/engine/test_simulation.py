from random import Random

import pytest

import mubc
from mubc.engine import simulation
from mubc.engine.flat_tape import StepGear, SweepGear
from mubc.engine.simulation import Simulation
from mubc.engine.tree_tape import Forest, TreeGear
from tests.helpers import cli, read, seeds
from tests.support.beavers import BEAVERS
from tests.support.reference import random_machine


def restless_machine(random):
    return random_machine(
        random, random.randint(1, 5), random.randint(2, 4), stays=0.03, halts=0.01, gaps=0.01
    )


def assert_agrees_at_random_limits(random, plain, run):
    for limit in sorted(random.sample(range(6000), 4)):
        run.advance(limit)
        found = run.steps, run.state, run.outcome, run.tape().cells
        steps, state, outcome, tape = plain.at(limit)
        assert found == (steps, state.removeprefix("halt "), outcome, tape)


@pytest.mark.parametrize(("text", "steps", "written"), BEAVERS)
def test_published_machines_are_exact(text, steps, written):
    result = mubc.run(mubc.load(text), max_steps=10**10)
    assert (result.halted, result.steps) == (True, steps)
    assert len(result.tape) - result.tape.count("0") == written


@pytest.mark.parametrize("gear", [StepGear, SweepGear, TreeGear])
@pytest.mark.parametrize("memory", [3, 10**6])
@seeds(20)
def test_each_gear_agrees_with_the_reference(seed, memory, gear, monkeypatch):
    monkeypatch.setattr(simulation, "FIRST_LOOK", 10**9)
    monkeypatch.setattr(simulation, "TRIAL_WORK", 10**9)
    monkeypatch.setattr(simulation, "SLICE_WORK", 10**10)
    random = Random(seed)
    plain = restless_machine(random)
    machine = read(plain.text)
    run = Simulation(machine, machine.tape, memory)
    run._shift(gear, Forest())
    assert_agrees_at_random_limits(random, plain, run)
    assert isinstance(run._gear, gear)


@seeds(120)
def test_shifting_gears_often_with_a_tiny_memory_changes_nothing(seed, monkeypatch):
    for name, value in (("TRIAL_WORK", 60), ("FIRST_STINT", 90), ("LONGEST_STINT", 400)):
        monkeypatch.setattr(simulation, name, value)
    random = Random(seed)
    plain = restless_machine(random)
    machine = read(plain.text)
    assert_agrees_at_random_limits(random, plain, Simulation(machine, machine.tape, memory=5))


@pytest.mark.parametrize(
    ("text", "period", "drift"),
    [("1RB1RB_1LA1LA", 2, 0), ("1RB1LA_0RA0RA", 2, 2), ("0LA0LA", 1, -1)],
)
def test_a_run_that_repeats_is_known_never_to_end(text, period, drift):
    repeat = mubc.run(mubc.load(text)).repeat
    assert (repeat.period, repeat.drift) == (period, drift)


@pytest.mark.parametrize(
    ("text", "limit", "tape"),
    [
        ("1RB1RB_1LA1LA", 10**17 + 1, "11"),
        ("1RB---_0RB0RB", 10**17, "1"),
        ("1RB1LA_0RA0RA", 1001, "10" * 500 + "1"),
    ],
)
def test_with_a_limit_an_endless_run_still_stops_exactly_there(text, limit, tape):
    found = cli("run", text, "--max-steps", limit, "--json").json
    assert (found["steps"], "".join(found["tape"]), found["never_ends"]) == (limit, tape, True)
    assert (found["halted"], found["outcome"]) == (False, None)


def test_a_run_that_halts_on_its_last_allowed_step_has_halted():
    assert cli("run", "1RB1LB_1LA1RZ", "--max-steps", 6, "--json").json["halted"]
