"""The hazard that only shows in play: a row's head that moves onto the ▽ after its tape."""

from dataclasses import replace

from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck
from mubc.model.machine import Tape
from mubc.model.shapes import WALL
from mubc.rows.minsky_timing import Cycle
from mubc.rows.universal_deck import UniversalDeck

HAZARD_EFFORT = 300_000


def overrun(deck: Deck) -> Cycle | None:
    """The last cycle followed before the head moves onto ▽, or None if it is not seen to."""
    if not deck.is_row:
        return None
    inner, (cells, head) = deck.inner_machine, deck.program.tape
    walled = replace(inner, symbols=(*inner.symbols, WALL))
    run = Simulation(walled, Tape((*cells, WALL), head))
    run.advance(HAZARD_EFFORT, until_repeat=True)
    return UniversalDeck.of(deck).last_cycle(deck) if run.head == len(cells) else None
