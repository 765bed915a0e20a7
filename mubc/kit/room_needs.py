"""What a dance needs of the room: time, blocks and floor."""

from collections.abc import Callable, Iterable
from math import ceil, inf
from typing import NamedTuple

from mubc.decks.cost import Cost
from mubc.model.room import Room


class Needs(NamedTuple):
    """The steps, blocks and floor that one dance takes, or several."""

    steps: int
    blocks: int
    blocks_are_exact: bool
    shapes: int
    metres: float

    @classmethod
    def of(cls, cost: Cost, room: Room) -> "Needs":
        exact, floor = room.metres(cost.shapes), room.floor_metres or inf
        # Whole metres are easier to pace out, but must not ask for floor that is not there.
        metres = exact if exact <= floor < ceil(exact) else ceil(exact)
        return cls(cost.end.steps, cost.blocks, cost.blocks_are_exact, cost.shapes, metres)


def combined(costs: Iterable[Cost], how: Callable[[Iterable[int]], int], room: Room) -> Needs:
    """The needs of any one group, with `max`, or of all dancing side by side, with `sum`."""
    each = (Needs.of(cost, room) for cost in costs)
    steps, blocks, are_exact, shapes, metres = zip(*each, strict=True)
    return Needs(max(steps), how(blocks), all(are_exact), how(shapes), round(how(metres), 9))
