"""What a room has too little of, for the dances that are danced in it side by side."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from mubc.decks.cost import Cost
from mubc.model.room import Room


class Shortage(NamedTuple):
    """Something that a room has too little of. `key` is its key in a room file.

    Unless it `is_exact`, `needed` is a lower bound. An endless dance needs infinite minutes.
    """

    key: str
    needed: float
    available: float
    is_exact: bool
    groups: int


def shortages(room: Room, costs: Iterable[Cost], pace: float) -> tuple[Shortage, ...]:
    """`costs` has one for each group. They share the blocks, and each has the time and a floor."""
    groups = list(costs)
    minutes = max((_minutes(cost, pace) for cost in groups), default=0)
    blocks = sum(cost.blocks for cost in groups)
    shapes = max((cost.shapes for cost in groups), default=0)
    # A row that fits is not short of floor, though its metres may be rounded up past it.
    metres = 0 if shapes <= (room.longest_row or 0) else room.metres(shapes)
    needs = (
        ("minutes", minutes, room.minutes, all(cost.steps is not None for cost in groups)),
        ("blocks", blocks, room.blocks, all(cost.blocks_are_exact for cost in groups)),
        ("floor_metres", metres, room.floor_metres, all(cost.was_played_out for cost in groups)),
    )
    return tuple(
        Shortage(key, needed, available, is_exact, len(groups))
        for key, needed, available, is_exact in needs
        if available is not None and needed > available
    )


def _minutes(cost: Cost, pace: float) -> float:
    if cost.steps is None and cost.end.never_ends:
        return inf
    return round((cost.steps_seen if cost.steps is None else cost.steps) * pace / 60, 9)
