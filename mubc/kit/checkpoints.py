"""Moments of a dance by which a group finds a slip, without being told its answer."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from mubc.decks.cost import Cost
from mubc.decks.playing import result_of, round_interval, start
from mubc.engine.simulation import Simulation
from mubc.model.deck import Deck
from mubc.model.shapes import BLANK, ONE, WALL, ZERO, Row

SHORTEST_INTERVAL = 2
# Stands in a row for a shape that is not to be shown.
HIDDEN = "?"


class Checkpoint(NamedTuple):
    """A dance's stack and row after some steps. `added` shapes lie left of the first row."""

    steps: int
    stack: int
    row: Row
    ring: int
    added: int


def checkpoints(deck: Deck, cost: Cost, most: int) -> Iterator[Checkpoint]:
    """Checkpoints at round numbers of steps, with any tape that holds the answer hidden."""
    steps, run, answer = cost.end.steps, start(deck), _Answer(deck, cost)
    unit = round_interval(steps, 4 * max(10, most + 1))
    every = max(SHORTEST_INTERVAL, unit * ceil(steps / (most + 1) / unit))
    # A checkpoint just before the end would be of no use.
    for step in range(every, steps - every // 4, every):
        yield _checkpoint(deck, run.advance(step), answer)


def checkpoint_after(deck: Deck, cost: Cost | None, steps: int) -> Checkpoint:
    """With the dance's `cost`, its answer is hidden."""
    return _checkpoint(deck, start(deck).advance(steps), _Answer(deck, cost) if cost else None)


def _checkpoint(deck: Deck, run: Simulation, answer: "_Answer | None") -> Checkpoint:
    moment = result_of(deck, run)
    assert moment.row is not None and moment.ring is not None
    row, added = moment.row, moment.ring - run.head
    if answer and answer.is_revealed_by(row, added):
        tape = len(_tape(deck, row))
        row = HIDDEN * tape + row[tape:]
    return Checkpoint(moment.steps, int(moment.state or 0), row, moment.ring, added)


class _Answer:
    """A dance's last tape, which a checkpoint must not give away.

    Many machines write their answer and then clear up, so only its own places are compared.
    """

    def __init__(self, deck: Deck, cost: Cost) -> None:
        self.deck = deck
        self.added = cost.shapes_before
        self.last = _tape(deck, cost.end.row or "")
        first_tape = deck.tape and deck.tape.trimmed(deck.blank).cells
        # A machine that leaves its tape as it was answers with its outcome alone.
        is_changed = deck.tape is None or bool(deck.lanes) or first_tape != cost.end.tape
        self.is_secret = cost.end.halted and is_changed
        self.places = range(
            len(self.last) - len(self.last.lstrip(BLANK)), len(self.last.rstrip(BLANK))
        )
        if self.is_revealed_by(deck.row, 0):
            # The answer is what remains of the input, and shows only once the rest has gone.
            self.places = range(len(self.last))

    def is_revealed_by(self, row: Row, added: int) -> bool:
        tape = (BLANK * (self.added - added) + _tape(self.deck, row)).ljust(len(self.last), BLANK)
        return self.is_secret and all(self._agree(tape[at], self.last[at]) for at in self.places)

    def _agree(self, shape: str, last: str) -> bool:
        # On a universal row's tape, the mark of the head may hide either bit.
        return {shape, last} != {ZERO, ONE} if self.deck.is_row else shape == last


def _tape(deck: Deck, row: Row) -> Row:
    return row.partition(WALL)[0] if deck.is_row else row
