"""Moments of a dance by which a group finds a slip, without being told its answer."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from mubc.decks.playing import Result, result_of, round_interval, start
from mubc.model.deck import Deck
from mubc.model.shapes import BLANK, ONE, WALL, ZERO, Row

SHORTEST_INTERVAL = 2
# Stands in a row for a shape that is not to be shown.
HIDDEN = "?"


class Checkpoint(NamedTuple):
    """`added` counts the shapes laid to the left of the first row."""

    steps: int
    stack: int
    row: Row
    ring: int
    added: int


def checkpoints(deck: Deck, end: Result, most: int) -> Iterator[Checkpoint]:
    """At round numbers of steps, before `end`. A tape that is already the answer is hidden."""
    every = max(SHORTEST_INTERVAL, round_interval(end.steps, most + 1))
    run = start(deck)
    # A machine that leaves its tape as it was answers with its outcome alone.
    has_secret = end.halted and not _has_first_tape(deck, end)
    for step in range(every, end.steps, every):
        moment = result_of(deck, run.advance(step))
        assert moment.row is not None and moment.ring is not None
        row = moment.row
        if has_secret and _same_tape(deck, row, end.row or ""):
            tape = len(row.partition(WALL)[0] if deck.is_row else row)
            row = HIDDEN * tape + row[tape:]
        yield Checkpoint(step, int(moment.state), row, moment.ring, moment.ring - run.head)


def _has_first_tape(deck: Deck, end: Result) -> bool:
    return deck.tape is not None and deck.tape.trimmed(deck.blank).cells == end.tape


def _same_tape(deck: Deck, row: Row, last: Row) -> bool:
    if not deck.is_row:
        return row.strip(BLANK) == last.strip(BLANK)
    # The tape ends at the wall, and the mark of its head may hide either bit.
    tapes = (reversed(each.partition(WALL)[0]) for each in (row, last))
    return all({*pair} != {ZERO, ONE} for pair in zip_longest(*tapes, fillvalue=BLANK))
