"""How several tapes lie side by side on one.

Each has a lane of fixed width. The ring is on one tape's head. Every other head is a mark, and the
symbol under it is kept in the state until the halt puts it back.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mubc.model.frozen import require
from mubc.model.machine import Symbol, Tape

# What each tape holds. In an input, each head is on its tape's first cell.
Contents = tuple[tuple[Symbol, ...], ...]
# The cell that parts two tapes where they are given as one row of cells.
BAR = " | "


class Lane(NamedTuple):
    """One tape's cells, counted from 0. Its mark starts on a blank, at or just before the input."""

    first: int
    last: int
    input_at: int
    mark: Symbol
    # None for the first tape, on which the ring starts.
    marked_at: int | None


@dataclass(frozen=True)
class Lanes:
    """The lanes of all tapes, in the machine's order, which need not be that on the floor.

    Lanes that do not fit together raise a ValueError that holds a key of the topic `deck_file`.
    """

    lanes: tuple[Lane, ...]

    def __post_init__(self) -> None:
        require(len(self.lanes) > 1, "one_lane")
        bounds = sorted(lane[:2] for lane in self.lanes)
        require(bounds[0][0] == 0, "no_first_lane")
        require(all(a[1] + 1 == b[0] for a, b in pairwise(bounds)), "lanes_apart")
        for number, (first, last, input_at, _, marked_at) in enumerate(self.lanes):
            require(first <= input_at <= last, "input_outside_lane")
            allowed = (input_at, max(first, input_at - 1)) if number else (None,)
            require(marked_at in allowed, "misplaced_mark")

    @property
    def width(self) -> int:
        return 1 + max(lane.last for lane in self.lanes)

    @property
    def marks(self) -> set[Symbol]:
        return {lane.mark for lane in self.lanes}

    def lay(self, contents: Contents, blank: Symbol) -> Tape | None:
        """The tapes laid side by side on one, or None if they do not fit their lanes."""
        if len(contents) != len(self.lanes):
            return None
        cells = [blank] * self.width
        for lane, own in zip(self.lanes, contents, strict=True):
            own = stripped(own, blank, keep_start=True)
            if lane.input_at + len(own) > lane.last + 1 or self.marks.intersection(own):
                return None
            cells[lane.input_at : lane.input_at + len(own)] = own
            if lane.marked_at is not None:
                if cells[lane.marked_at] != blank:
                    return None
                cells[lane.marked_at] = lane.mark
        return Tape(tuple(cells), self.lanes[0].input_at)

    def input_of(self, laid: Tape, blank: Symbol) -> Contents | None:
        """The inverse of `lay`, or None if no input is laid out so."""
        marked = {lane.marked_at for lane in self.lanes}
        cells = [blank if at in marked else cell for at, cell in enumerate(laid.cells)]
        contents = tuple(
            stripped(tuple(cells[lane.input_at : lane.last + 1]), blank, keep_start=True)
            for lane in self.lanes
        )
        return contents if self.lay(contents, blank) == laid else None

    def split(self, cells: tuple[Symbol, ...], first: int, blank: Symbol) -> Contents | None:
        """Each lane's cells without outer blanks. `first` is the place of `cells[0]`.

        None if something is written outside the lanes.
        """
        written = {first + at: cell for at, cell in enumerate(cells) if cell != blank}
        if any(not 0 <= place < self.width for place in written):
            return None
        places = (range(lane.first, lane.last + 1) for lane in self.lanes)
        return tuple(stripped(tuple(written.get(at, blank) for at in own), blank) for own in places)


def stripped(
    cells: tuple[Symbol, ...], blank: Symbol, keep_start: bool = False
) -> tuple[Symbol, ...]:
    trimmed = Tape(cells).trimmed(blank)
    return (blank,) * -trimmed.head + trimmed.cells if keep_start else trimmed.cells


def parted(cells: tuple[Symbol, ...]) -> Contents:
    bars = [at for at, cell in enumerate(cells) if cell == BAR]
    return tuple(cells[a + 1 : b] for a, b in zip([-1, *bars], [*bars, len(cells)], strict=True))


def joined(tapes: Iterable[tuple[Symbol, ...]]) -> tuple[Symbol, ...]:
    return tuple(cell for cells in tapes for cell in (BAR, *cells))[1:]
