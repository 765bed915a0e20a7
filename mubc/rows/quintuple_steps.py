"""What a row's quintuples do, one after another, whichever deck carries them out."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.model.machine import Tape
from mubc.model.row_program import Bits, Layout
from mubc.model.shapes import MARK, WALL, ZERO, Row


class Stage(NamedTuple):
    """A row's state just before the search for a quintuple."""

    condition: Bits
    # From the head to the first ▽. At 0 the head is on it, and the program is corrupt.
    distance: int
    source_moves: int
    # False while a symbol of several bits is partly rewritten.
    cells_are_whole: bool
    # No quintuple has the condition.
    halts: bool


class Meaning:
    """A run of a row's quintuples, as an iterable of stages. `tape` and `front` are the latest."""

    def __init__(self, row: Deck) -> None:
        self._row = row
        self._run = Stepper(row.inner_machine, row.program.tape)
        self._wall = len(row.program.tape.cells)

    def __iter__(self) -> Iterator[Stage]:
        run, row = self._run, self._row
        conditions = {quintuple.condition for quintuple in row.program.quintuples}
        cells = _MoveCounter(row.layout, row.width, self._wall - run.head)
        steps, whole = iter(run), True
        while True:
            condition, distance = run.state + run.cells[run.head], self._wall - run.head
            halts = distance > 0 and condition not in conditions
            yield Stage(condition, distance, cells.moves, whole, halts)
            if halts or not distance:
                return
            _, bit, rule = next(steps)
            has_arrived = run.head < self._wall and cells.arrive(self._wall - run.head)
            whole = has_arrived or row.width == 1 or (whole and rule.write == bit)

    @property
    def tape(self) -> Tape:
        return self._run.visited()

    @property
    def front(self) -> Row:
        """The row up to its quintuples, without marks, and without ▯ on the left."""
        cells, head = self.tape
        tape = "".join((*cells[:head], MARK, *cells[head + 1 :])).lstrip(ZERO)
        return tape + WALL + self._run.state + cells[head]


def cells_are_whole(row: Deck, tape: Tape, condition: Bits, most_stages: int) -> bool:
    """Whether no symbol is partly rewritten when the row has this tape and condition."""
    if row.width == 1:
        return True
    meaning, place = Meaning(row), (condition, len(tape.cells) - tape.head)
    wanted = tape.trimmed(ZERO)
    alike = (stage for stage in islice(meaning, most_stages) if stage[:2] == place)
    return next((s.cells_are_whole for s in alike if meaning.tape.trimmed(ZERO) == wanted), False)


class _MoveCounter:
    """A count of the source's moves, kept from the head's distance to the first ▽."""

    def __init__(self, layout: Layout, width: int, distance: int) -> None:
        self.folded = layout is Layout.FOLDED
        self.width = width
        self.far_track = False
        self.moves = 0
        self.cell = self._cell(distance)

    def arrive(self, distance: int) -> bool:
        if self.folded and distance == 1:
            self.far_track = not self.far_track
        on_own_track = not self.folded or distance % 3 == (2 if self.far_track else 0)
        if not on_own_track or self._cell(distance) == self.cell:
            return False
        self.cell = self._cell(distance)
        self.moves += 1
        return True

    def _cell(self, distance: int) -> tuple[bool, int]:
        bit = (distance - 2) // 3 if self.folded else distance - 1
        return self.far_track, bit // self.width
