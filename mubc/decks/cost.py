"""What a dance costs: steps, minutes, shapes on the floor and wooden blocks."""

from dataclasses import dataclass
from itertools import islice

from mubc.decks.playing import Result, last_result, start
from mubc.engine.simulation import MAX_STEPS
from mubc.engine.stepping import Stepper
from mubc.engine.survey import SURVEY_EFFORT, Survey
from mubc.model.deck import Deck
from mubc.model.machine import Move
from mubc.model.shapes import BLANK, BLOCKS, blocks_in
from mubc.rows.clock import last_cycle
from mubc.rows.universal import has_universal_cards

COUNTED_STEPS = 100_000
TIMED_CYCLES = 300_000
ROW_EFFORT = 3_000_000
HAZARD_EFFORT = 100_000

LONGEST_DANCE_MINUTES = 8 * 60
LONGEST_ROW = 300


@dataclass(frozen=True)
class Cost:
    """`steps` is None if the dance was not seen to end. Shapes and blocks are then lower bounds.

    `end` is where playing the cards got to. `shapes_before` are added left of the first row.
    """

    steps: int | None
    steps_seen: int
    end: Result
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

    def is_danceable(self, pace: float) -> bool:
        steps, floor = self.steps_seen if self.steps is None else self.steps, self.shapes
        if self.steps is None and self.end.never_ends:
            # A dance that only repeats can be stopped at any time, so one step of it is enough.
            steps, floor = round(self.steps_per_source_step or 0), 0
        return steps * pace / 60 <= LONGEST_DANCE_MINUTES and floor <= LONGEST_ROW


def measure(deck: Deck, max_steps: int | None = None) -> Cost:
    """With `max_steps`, the dance ends there at the latest."""
    run = start(deck).advance(
        MAX_STEPS if max_steps is None else max_steps,
        effort=ROW_EFFORT if deck.is_row else SURVEY_EFFORT,
        until_repeat=max_steps is None,
    )
    end = last_result(deck, run)
    assert end.row is not None and end.ring is not None
    steps = end.steps if end.halted or end.steps == max_steps else None
    seen, per_source_step = end.steps, None
    if deck.is_row and has_universal_cards(deck):
        last = last_cycle(deck, TIMED_CYCLES, MAX_STEPS)
        per_source_step = last.steps / max(1, last.source_moves + last.halted)
        seen = max(seen, last.steps)
        if steps is None and max_steps is not None and max_steps <= seen:
            steps = max_steps
        elif steps is None and last.halted:
            steps = last.steps
    counted = min(end.steps, COUNTED_STEPS)
    blocks = max(_peak_blocks(deck, counted), blocks_in(end.row))
    before = end.ring - run.head
    return Cost(steps, seen, end, before, blocks, counted == steps, per_source_step)


def overrun(deck: Deck) -> int | None:
    """The step after which a row's head would move onto ▽, if that is seen to happen."""
    if not deck.is_row:
        return None
    cells, head = tape = deck.program.tape
    reach = Survey(deck.inner_machine, tape, effort=HAZARD_EFFORT).reach(Move.RIGHT)
    if reach is not None and head + reach < len(cells) - 1:
        return None
    last = last_cycle(deck, TIMED_CYCLES, MAX_STEPS)
    return last.steps if last.head_is_on_wall else None


def _peak_blocks(deck: Deck, steps: int) -> int:
    dance = Stepper(deck.machine, deck.machine.tape)
    peak = blocks = blocks_in(deck.row)
    shapes = len(deck.row)
    for _, shape, rule in islice(dance, steps):
        blocks += BLOCKS[rule.write] - BLOCKS[shape] + BLOCKS[BLANK] * (len(dance.cells) - shapes)
        shapes = len(dance.cells)
        peak = max(peak, blocks)
    return peak
