"""What makes a dance worth dancing, and what makes two of them differ. Scores run from 0 to 1."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice, pairwise
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeVar

from mubc.engine.stepping import Stepper
from mubc.model.machine import Machine, Tape
from mubc.search.candidates import Table

Item = TypeVar("Item")

SAMPLES = 24
# A floor of this many cells, and walks of this many steps without a turn, get full marks.
WIDE = 16
LONG_WALK = 3.5
JUDGED_STEPS = 360


class RunTrace(NamedTuple):
    """A run's head, state and whether the cell changes, for each step, and its last row."""

    path: tuple[int, ...]
    states: tuple[int, ...]
    changes: tuple[bool, ...]
    last_row: tuple[int, ...]


def trace_of(table: Table, first_row: Mapping[int, int] | None = None) -> RunTrace:
    """The run of a table that halts. `first_row` is by distance from the head, or else empty."""
    cells = defaultdict(int, first_row or {})
    head = state = 0
    steps = []
    while state >= 0:
        write, move, target = table[state][cells[head]]
        steps.append((head, state, write != cells[head]))
        cells[head], head, state = write, head + move, target
    path, states, changes = zip(*steps, strict=True)
    return RunTrace(path, states, changes, tuple(cells[place] for place in sorted(cells)))


def worth(dance: RunTrace) -> float:
    """A score for stacks that alternate evenly, a ring that travels, and a patterned last row."""
    steps = len(dance.path)
    handovers = sum(one != other for one, other in pairwise(dance.states)) / steps
    shares = Counter(dance.states).values()
    turns = sum(before == after for before, after in zip(dance.path, dance.path[2:], strict=False))
    parts = (
        min(1, handovers / 0.7),
        min(shares) * len(shares) / steps / 2 + 0.5,
        min(1, sum(dance.changes) / steps / 0.4),
        min(1, len(dance.last_row) / WIDE),
        min(1, steps / (turns + 1) / LONG_WALK),
        pattern(dance.last_row),
    )
    return prod(0.1 + 0.9 * part for part in parts)


def is_lively(machine: Machine, tape: Tape) -> bool:
    """Whether the symbol or the state changes on at least half of the run's first steps."""
    steps = list(islice(Stepper(machine, tape), JUDGED_STEPS))
    idle = sum((state, read) == (target, write) for state, read, (write, _, target) in steps)
    return 2 * idle <= len(steps)


def pattern(row: Sequence[int]) -> float:
    """How nearly the row repeats or mirrors itself, beyond what chance would give."""
    chance = sum((count / len(row)) ** 2 for count in Counter(row).values())
    if chance == 1:
        return 0
    likenesses = [row[::-1], *(row[period:] for period in range(1, len(row) // 2 + 1))]
    best = max(fmean(a == b for a, b in zip(row, other, strict=False)) for other in likenesses)
    return max(0, (best - chance) / (1 - chance)) * min(1, (1 - chance) / 0.45)


def outline(dance: RunTrace) -> list[float]:
    """Where the ring is at even times, and how much of the floor is in use by then."""
    low, width = min(dance.path), len(dance.last_row)
    times = [(len(dance.path) - 1) * sample // (SAMPLES - 1) for sample in range(SAMPLES)]
    lefts = [min(dance.path[: time + 1]) for time in times]
    rights = [max(dance.path[: time + 1]) for time in times]
    if dance.path[0] - low > width / 2:
        return outline(dance._replace(path=tuple(-place for place in dance.path)))
    return [(place - low) / width for place in (*(dance.path[t] for t in times), *lefts, *rights)]


def miss(steps: int, wanted: range) -> int:
    return max(0, wanted.start - steps, steps - wanted[-1])


def distance(one: Sequence[float], other: Sequence[float]) -> float:
    return fmean(abs(a - b) for a, b in zip(one, other, strict=True))


def varied(
    items: Sequence[Item], merit: Callable[[Item], float], apart: Callable[[Item, Item], float]
) -> Iterable[Item]:
    """The best first, and then each time the best of those that are unlike all before."""
    left = {number: (merit(item), 1.0) for number, item in enumerate(items)}
    while left:
        chosen = max(left, key=lambda number: left[number][0] * left[number][1])
        del left[chosen]
        yield items[chosen]
        for number, (own, nearest) in left.items():
            left[number] = own, min(nearest, apart(items[chosen], items[number]))
