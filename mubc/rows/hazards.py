"""The hazard that only shows in play: a row's head that moves onto the ▽ after its tape."""

from dataclasses import replace

from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck
from mubc.model.machine import Tape
from mubc.model.shapes import WALL
from mubc.rows.clock import last_cycle

HAZARD_EFFORT = 300_000


def overrun(deck: Deck) -> int | None:
    """The step after which the head would move onto ▽, if that is seen to happen."""
    if not deck.is_row:
        return None
    inner, (cells, head) = deck.inner_machine, deck.program.tape
    walled = replace(inner, symbols=(*inner.symbols, WALL))
    run = Simulation(walled, Tape((*cells, WALL), head))
    run.advance(HAZARD_EFFORT, until_repeat=True)
    return last_cycle(deck).steps if run.head == len(cells) else None
