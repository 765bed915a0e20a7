"""Each kind of machine answers the one protocol."""

from typing import get_args

import pytest

from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine, Move
from mubc.model.multitape import MultiMachine
from mubc.model.nondeterministic import NondeterministicMachine
from mubc.model.tape_lanes import BAR
from tests.helpers import read
from tests.support.paths import PlainChoices
from tests.support.several_tapes import PlainTapes

LEFT, RIGHT = Move.LEFT, Move.RIGHT
# Each kind's text and input, that input's cells, and the actions of its last rule.
SAMPLES = {
    Machine: (
        "symbols _ a b\nstate q0:\na -> write b, right, halt",
        "ab",
        "ab",
        [("a", "b", RIGHT)],
    ),
    MultiMachine: (
        PlainTapes(2, {"q0": [("ab", "ba", "RL", "end")], "end": []}).jflap,
        "ab | b",
        ["a", "b", BAR, "b"],
        [("a", "b", RIGHT), ("b", "a", LEFT)],
    ),
    NondeterministicMachine: (
        PlainChoices([("q0", "a", "a", "L", "q0"), ("q0", "a", "b", "R", "yes")]).jflap,
        "ab",
        "ab",
        [("a", "b", RIGHT)],
    ),
}


@pytest.mark.parametrize("kind", get_args(AnyMachine))
def test_a_kind_answers_the_protocol(kind):
    text, given, cells, actions = SAMPLES[kind]
    machine = read(text, given)
    assert type(machine) is kind
    assert (machine.name, machine.origin.file) == ("machine", "machine.txt")
    assert set(machine.symbols) - {machine.blank} == {"a", "b"}
    assert machine.blank in machine.symbols
    assert machine.only_decides == (kind is NondeterministicMachine)
    assert machine.tapes == len(actions)
    assert machine.tape.cells == tuple(cells)
    assert list(machine.listed_tapes) == [machine.tape]
    assert type(machine.outline) is Machine
    *_, (state, symbol, _) = machine.outline.each_rule()
    assert (state, list(machine.actions(state, symbol))) == ("q0", actions)
