"""What a dance costs: steps, minutes, shapes on the floor and wooden blocks."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from mubc.decks.playing import last_result, start
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.model.limits import MAX_STEPS
from mubc.model.shapes import BLANK, BLOCKS, blocks_in
from mubc.rows.minsky_timing import Cycle
from mubc.rows.universal_deck import UniversalDeck

COUNTED_STEPS = 100_000
ROW_EFFORT = 3_000_000
# In plain steps: counting the blocks of one step.
COUNTING_WORK = 10

LONGEST_DANCE_MINUTES = 8 * 60
LONGEST_DANCE_STEPS = 6 * LONGEST_DANCE_MINUTES
LONGEST_ROW = 300


@dataclass(frozen=True)
class Cost:
    """The steps, shapes and blocks that a dance takes.

    `steps` is None if it was not seen to end, and shapes and blocks are then lower bounds. `end` is
    where playing the cards got to. `shapes_before` are added left of the first row.
    """

    steps: int | None
    steps_seen: int
    end: Ending
    shapes_before: int
    blocks: int
    blocks_are_exact: bool
    steps_per_source_step: float | None = None

    @property
    def shapes(self) -> int:
        return len(self.end.row or "")

    @property
    def was_played_out(self) -> bool:
        return self.end.steps == self.steps

    @property
    def is_cut_short(self) -> bool:
        return self.was_played_out and not self.end.halted

    def minutes(self, pace: float) -> float | None:
        return None if self.steps is None else round(self.steps * pace / 60, 1)

    def is_danceable(self, pace: float) -> bool:
        steps, floor = self.steps_seen if self.steps is None else self.steps, self.shapes
        if self.steps is None and self.end.never_ends:
            # A dance that only repeats can be stopped at any time, so one step of it is enough.
            steps, floor = round(self.steps_per_source_step or 0), 0
        return steps * pace / 60 <= LONGEST_DANCE_MINUTES and floor <= LONGEST_ROW


class Measurer:
    """Gives the cost of one deck on any of its rows. Each is played once, within one budget."""

    def __init__(self) -> None:
        self._budgets = {False: Budget(), True: Budget(ROW_EFFORT)}
        self._known: dict[object, Cost] = {}

    def __call__(self, deck: Deck, max_steps: int | None = None) -> Cost:
        """With `max_steps`, the dance ends there at the latest."""
        # An ending has the deck's outcomes and symbols, which a kit may have translated.
        key = deck.row, deck.ring, max_steps, deck.cards, deck.symbols, *deck.row_outcomes.values()
        if key not in self._known:
            self._known[key] = _cost(deck, max_steps, self._budgets[deck.is_row])
        return self._known[key]


def measure(deck: Deck, max_steps: int | None = None) -> Cost:
    return Measurer()(deck, max_steps)


def _cost(deck: Deck, max_steps: int | None, budget: Budget) -> Cost:
    effort = budget.effort
    run = budget.spend_on(start(deck), max_steps)
    end = last_result(deck, run, effort)
    assert end.row is not None and end.ring is not None
    steps = end.steps if end.halted or end.steps == max_steps else None
    seen, per_source_step = end.steps, None
    if deck.is_row:
        universal = UniversalDeck.of(deck)
        if steps is None and universal.has_clock:
            last = universal.last_cycle(deck, effort, MAX_STEPS)
            seen = max(seen, last.steps)
            is_cut = max_steps is not None and max_steps <= seen
            steps = max_steps if is_cut else last.steps if last.halted else None
        danced = LONGEST_DANCE_STEPS if steps is None else steps
        # Of several tapes, the row knows only the steps on one.
        if not deck.lanes:
            per_source_step = _steps_per_source_step(universal.cycles(deck, effort), danced)
    counted = min(end.steps, effort // COUNTING_WORK, COUNTED_STEPS)
    blocks = max(_peak_blocks(deck, counted), blocks_in(end.row))
    before = end.ring - run.head
    return Cost(steps, seen, end, before, blocks, counted == steps, per_source_step)


def _steps_per_source_step(cycles: Iterable[Cycle], danced: int) -> float:
    """On average over the first `danced` steps, or over one step of the source if that is longer.

    Each takes longer as the tape grows, so steps that nobody dances must not be counted.
    """
    steps = moves = 0
    for cycle in cycles:
        if cycle.steps > danced and moves:
            break
        if cycle.source_moves + cycle.halted > moves:
            steps, moves = cycle.steps, cycle.source_moves + cycle.halted
    return steps / max(1, moves)


def _peak_blocks(deck: Deck, steps: int) -> int:
    dance = Stepper(deck.machine, deck.machine.tape)
    peak = blocks = blocks_in(deck.row)
    cells, shapes = dance.cells, len(deck.row)
    for _, shape, (written, _, _) in islice(dance, steps):
        blocks += BLOCKS[written] - BLOCKS[shape]
        if len(cells) != shapes:
            blocks += BLOCKS[BLANK] * (len(cells) - shapes)
            shapes = len(cells)
        if blocks > peak:
            peak = blocks
    return peak
