"""Two ways to run on a flat tape: step by step, and a whole sweep at a time."""

from collections.abc import MutableSequence
from itertools import compress
from typing import Generic, TypeVar

from mubc.engine.numbered_rules import Position, Rules

Cells = TypeVar("Cells", bound=MutableSequence[int])

MARGIN = 2048
# Work is counted in plain steps. These are the measured costs of one turn of the sweep loop.
SINGLE_STEP_WORK = 3
SWEEP_WORK = 12
CELLS_PER_WORK = 50


class _FlatGear(Generic[Cells]):
    """The base of the engines, or gears, that keep the tape in one growing array."""

    def __init__(self, rules: Rules, cells: Cells, position: Position) -> None:
        self.rules = rules
        self.cells = cells
        _, self.first, self.head, self.state = position

    @property
    def size(self) -> int:
        return len(self.cells)

    def cell(self, index: int) -> int:
        return self.cells[index]

    def position(self) -> Position:
        cells, head = self.cells, self.head
        # FRESH is the only code that is false.
        low = next(compress(range(head), cells), head)
        high = next(compress(range(len(cells) - 1, head, -1), reversed(cells)), head)
        return Position(cells[low : high + 1], self.first + low, head - low, self.state)

    def _make_room(self) -> int:
        """Grow the tape if need be, and give the steps that can be taken without leaving it."""
        growth = 2 * MARGIN + len(self.cells) // 8
        if self.head < MARGIN:
            self.cells[:0] = bytes(growth)
            self.head += growth
            self.first -= growth
        if len(self.cells) - self.head <= MARGIN:
            self.cells.extend(bytes(growth))
        return min(self.head, len(self.cells) - 1 - self.head)


class StepGear(_FlatGear[list[int]]):
    """The engine that takes one step at a time."""

    def __init__(self, rules: Rules, position: Position) -> None:
        super().__init__(rules, list(position.cells), position)

    def advance(self, steps: int, work: int) -> tuple[int, int]:
        burst = min(steps, work, self._make_room())
        entries, cells, head, state = self.rules.entries, self.cells, self.head, self.state
        taken = 0
        try:
            for taken in range(burst):  # noqa: B007
                # A missing entry fails to unpack, which saves a test on every step.
                cells[head], move, state = entries[state + cells[head]]  # type: ignore[misc]
                head += move
            taken = burst
        except TypeError:
            pass
        self.head, self.state = head, state
        return taken, taken


class SweepGear(_FlatGear[bytearray]):
    """The engine that crosses a run of cells at once, as universal rows mostly do."""

    def __init__(self, rules: Rules, position: Position) -> None:
        super().__init__(rules, bytearray(position.cells), position)

    def advance(self, steps: int, work: int) -> tuple[int, int]:
        self._make_room()
        entries, sweeps, cells = self.rules.entries, self.rules.sweeps, self.cells
        head, state, last = self.head, self.state, len(cells) - 1
        left, spent = steps, 0
        while left and spent < work and 0 < head < last:
            index = state + cells[head]
            if (entry := entries[index]) is None:
                break
            if (sweep := sweeps[index]) is None:
                cells[head], move, state = entry
                head += move
                left -= 1
                spent += SINGLE_STEP_WORK
                continue
            stops, translation = sweep
            span = left if left < MARGIN else MARGIN
            if entry[1] > 0:
                low, high = head, min(head + span, last)
                for stop in stops:
                    if (found := cells.find(stop, low, high)) >= 0:
                        high = found
                head = high
            else:
                low, high = max(head - span, 0) + 1, head + 1
                for stop in stops:
                    if (found := cells.rfind(stop, low, high)) >= 0:
                        low = found + 1
                head = low - 1
            if translation:
                cells[low:high] = cells[low:high].translate(translation)
            left -= high - low
            spent += SWEEP_WORK + 3 * len(stops) + (high - low) // CELLS_PER_WORK
        self.head, self.state = head, state
        return steps - left, spent
