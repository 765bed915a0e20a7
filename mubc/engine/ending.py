"""How a run ended, whichever engine ran it and whoever asks."""

from dataclasses import dataclass
from typing import NamedTuple

from mubc.engine.loop_detection import Repeat
from mubc.model.machine import FOREVER, Outcome, State, Symbol
from mubc.model.shapes import Row
from mubc.model.tape_lanes import Contents, joined

Cells = tuple[Symbol, ...]
CONFIGURATION_WORK = 20


# Not frozen, which would double the time that `check` takes for a short input.
@dataclass(unsafe_hash=True)
class Ending:
    """How a run ended, or where it was left. Without an `outcome` it has not halted.

    A field that was not read from the run is None. `tape` is without outer blanks. `head` indexes
    it, and may lie outside; `ring` indexes `row`.
    """

    steps: int
    outcome: Outcome | None
    tape: Cells | None = None
    repeat: Repeat | None = None
    # How many of the input's first cells the run read before it halted.
    cells_read: int | None = None
    state: State | int | None = None
    blank: Symbol | None = None
    head: int | None = None
    row: Row | None = None
    ring: int | None = None
    # A universal row takes ever longer over a growing tape, so only what it simulates repeats.
    simulated_repeat: Repeat | None = None
    # Of several tapes, `tape` is the first. While a deck of them is danced, they are None, and
    # `marked_tapes` has them as they lie, with a mark for each head that the ring has left.
    tapes: Contents | None = None
    marked_tapes: Contents | None = None
    # Where paths were searched: how many configurations were met, and whether that was too many.
    configurations: int | None = None
    is_out_of_budget: bool = False

    @property
    def halted(self) -> bool:
        return self.outcome is not None

    @property
    def never_ends(self) -> bool:
        return bool(self.repeat or self.simulated_repeat)

    @property
    def is_settled(self) -> bool:
        """Whether it is known how the run ends, or that it does not."""
        return self.halted or self.never_ends

    @property
    def effort(self) -> int:
        """About how many plain steps' time the run took."""
        return CONFIGURATION_WORK * self.configurations if self.configurations else self.steps

    @property
    def cells(self) -> Cells | None:
        """All the tapes as one row of cells, with bars between."""
        return joined(self.tapes) if self.tapes else self.tape

    @property
    def result(self) -> tuple[Outcome | None, Cells | None]:
        """The outcome and the cells, which a deck must have in common with its source."""
        return self.outcome, None if self.outcome in (None, FOREVER) else self.cells


class Stop(NamedTuple):
    """Where a run stands after its steps: its state and symbol, and the pair before those."""

    steps: int
    state: State
    symbol: Symbol
    came_by: tuple[State, Symbol] | None
    # No path accepted, and this is one of those that were followed furthest.
    is_one_of_many: bool = False
