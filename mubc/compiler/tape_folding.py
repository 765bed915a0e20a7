"""Folding a two-way tape of bits into one that grows only leftwards; see `Layout`."""

from collections.abc import Iterator
from typing import NamedTuple

from mubc.compiler.normalization import Draft
from mubc.machines.walk import Step, Table, crawl
from mubc.model.machine import Halt, Move
from mubc.model.shapes import ONE, ZERO, Shape

FLAG, NEAR, FAR = 0, 1, 2


class _Place(NamedTuple):
    """A folded state: the head is at `offset` in a three, bound for `track`, moving `heading`."""

    state: int
    track: int
    offset: int
    heading: Move


def folded(draft: Draft) -> Draft:
    def onwards(state: int, track: int, offset: int, heading: Move) -> _Place:
        offset = (offset + heading) % 3
        return _Place(state, track, offset, Move.STAY if offset == track else heading)

    def follow(place: _Place) -> Iterator[tuple[Shape, Step[_Place]]]:
        state, track, offset, heading = place
        if not heading:
            for bit, (write, move, target) in draft.rows[state].items():
                move = move if track == NEAR else move.opposite
                if isinstance(target, Halt):
                    yield bit, (write, move, target)
                else:
                    yield bit, (write, move, onwards(target, track, offset, move))
            return
        for bit in ZERO if offset == FLAG else ZERO + ONE:
            yield bit, (bit, heading, onwards(state, track, offset, heading))
        if offset == FLAG and heading is Move.RIGHT:
            yield ONE, (ONE, Move.LEFT, onwards(state, NEAR + FAR - track, offset, Move.LEFT))

    table = crawl(_Place(0, NEAR, NEAR, Move.STAY), follow)
    return Table([draft.keys[place.state] for place in table.keys], table.rows)
