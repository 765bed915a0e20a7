"""What a dance needs of the room: time, blocks and floor."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mubc.decks.cost import Cost


class Needs(NamedTuple):
    """The steps, blocks and shapes that one dance takes, or several."""

    steps: int
    blocks: int
    blocks_are_exact: bool
    shapes: int

    @classmethod
    def of(cls, cost: Cost) -> "Needs":
        return cls(cost.end.steps, cost.blocks, cost.blocks_are_exact, cost.shapes)


def combined(costs: Iterable[Cost], how: Callable[[Iterable[int]], int]) -> Needs:
    """The needs of any one group, with `max`, or of all, with `sum`. Each has its own floor."""
    steps, blocks, are_exact, shapes = zip(*map(Needs.of, costs), strict=True)
    return Needs(max(steps), how(blocks), all(are_exact), max(shapes))
