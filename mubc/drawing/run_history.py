"""A run as a table, with a column for each cell and a row for each step, thinned to fit."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from mubc.decks.playing import result_of, round_interval, start
from mubc.drawing.colours import distinct_colour
from mubc.drawing.picture import ALARM, Path, Point, circle, line
from mubc.engine.ending import Ending
from mubc.model.deck import Deck
from mubc.model.machine import Machine, State, Symbol

LONGEST_READ_TAPE = 100_000


class HistoryRow(NamedTuple):
    """The tape after one step. `column` is the head's."""

    step: int
    state: State
    column: int
    cells: list[Symbol]


@dataclass(frozen=True)
class History:
    """A run, sampled at one step in `every` and at the last. `places` are the cells shown.

    `end` is given if the run halted, on a tape that is short enough to read.
    """

    machine: Machine
    moments: list[HistoryRow]
    every: int
    places: range
    end: Ending | None

    @property
    def colours(self) -> dict[Symbol, str]:
        """The colour of each symbol that shows."""
        seen = {self.machine.blank}.union(*(moment.cells for moment in self.moments))
        numbered = enumerate(self.machine.symbols)
        return {symbol: distinct_colour(number) for number, symbol in numbered if symbol in seen}

    def heads(self, across: float, down: float) -> list[Point]:
        """The middle of the head's cell in each row, with cells of this size."""
        return [((m.column + 0.5) * across, (y + 0.5) * down) for y, m in enumerate(self.moments)]

    def trail(self, across: float, down: float, thickness: float) -> list[Path]:
        """The head's path: a line, or only dots where steps are left out."""
        heads = self.heads(across, down)
        if self.every > 1 or len(heads) == 1:
            return [circle(x, y, thickness).solid(ALARM) for x, y in heads]
        return [line(*heads, stroke=ALARM, thickness=thickness)]


def history_of(subject: Machine | Deck, steps: int, most_rows: int, most_columns: int) -> History:
    end = start(subject).advance(steps)
    low, high = min(*end.extent(), end.head), max(*end.extent(), end.head)
    places = range(low, high + 1, ceil((high - low + 1) / most_columns))
    every = round_interval(end.steps + 1, most_rows)
    shown = [*range(0, end.steps, every), end.steps]
    machine = subject.machine if isinstance(subject, Deck) else subject
    result = result_of(subject, end) if end.halted and high - low < LONGEST_READ_TAPE else None
    run, rows = start(subject), []
    for step in shown:
        column = (run.advance(step).head - places.start) // places.step
        rows.append(HistoryRow(step, run.state, column, run.symbols_at(places)))
    return History(machine, rows, every, places, result)
