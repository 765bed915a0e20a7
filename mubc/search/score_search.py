"""Machines that dance a score, found by a beam search from hold to hold.

Each hold has a stack of its own. Its cards are chosen at random as the run first needs them, and
so is each shape of the first row. The hold ends on a shape that has no card yet: that card leads
to the next stack. A hold that no stack fills goes on in another.
"""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from random import Random
from typing import NamedTuple

from mubc.model.deck import STEPS_FOR_MARKS
from mubc.model.shapes import BLOCKS, START_MARKS, blocks_in
from mubc.model.wanted_hold import WantedHold
from mubc.search.candidates import Entry
from mubc.search.dance_quality import WIDE, RunTrace, miss, trace_of
from mubc.search.dance_search import HALTING, Dance, Limits, worthiest_first
from mubc.text.errors import Progress
from mubc.wording import Message

# In steps of a table, of which there are several million a second.
WORK = 36_000_000
TRIAL_WORK = 50
BEAM = 8
# For each stack: the exact endings to choose the beam from, and the most trials to find them in.
CHOICE = 16
TRIALS = 16_000
LONGEST_TRIAL = 2_000
# How many flawless dances there should be to choose each result from.
DANCES_PER_RESULT = 2
# The shapes that take few blocks. The other two are the marks, which then need no stack.
LIGHT_KINDS = 4

_BLOCKS = tuple(BLOCKS.values())
# A cell that the ring has not been to.
_UNSEEN = len(_BLOCKS)

Cards = dict[int, Entry]


class _Opening(NamedTuple):
    """A dance up to the end of a stack. `steps` are those of the hold that it is in.

    The blocks count each shape of the first row as lying there from the start.
    """

    cells: list[int]
    head: int
    first_row: dict[int, int]
    blocks: int
    peak: int
    stacks: tuple[Cards, ...] = ()
    activities: tuple[str, ...] = ()
    steps: int = 0
    miss: int = 0
    merit: float = 0


class ScoreSearch:
    """A beam search for dances of a score. With `marks`, the ring starts by the game's rule."""

    def __init__(
        self,
        score: Sequence[WantedHold],
        limits: Limits,
        seed: int,
        blocks: int | None = None,
        marks: bool = False,
    ) -> None:
        self.score = score
        self.limits = limits
        self.work = 0
        # The most holds that were danced, also if the score has more.
        self.longest = 0
        self._marks = marks
        ample = max(_BLOCKS) * limits.floor
        self._blocks = ample if blocks is None else min(blocks, ample)
        self._random = Random(seed)
        self._width = self._kinds = 0
        self._found: dict[RunTrace, tuple[tuple[int, int], Dance]] = {}

    def rounds(self, wanted: int, effort: float, progress: Progress) -> Iterator[None]:
        """Search, and pause at the first dance."""
        budget, flawless, setbacks = WORK * effort, 0, 0
        while self.work < budget and flawless < DANCES_PER_RESULT * wanted * max(1, effort):
            progress(Message("search.climbing", dances=len(self._found), share=self.work / budget))
            self._allow_for(setbacks)
            # Where one stack seldom ends a hold exactly, every third try spends another on that.
            whole = self._whole_dance(budget, insists=setbacks % 3 == 2)
            if whole and not whole.miss and len(whole.stacks) == len(self.score):
                flawless += 1
            else:
                setbacks += 1
            if whole:
                dance, for_marks = self._as_dance(whole), self._marks and self._kinds > LIGHT_KINDS
                self._found[dance.trace] = (whole.miss, len(whole.stacks) + for_marks), dance
                if len(self._found) == 1:
                    yield

    def best_first(self) -> Iterator[Dance]:
        """The most exact first, then those of the fewest stacks, then as for any dance."""
        for level in sorted({rank for rank, _ in self._found.values()}):
            yield from worthiest_first(it for rank, it in self._found.values() if rank == level)

    def _allow_for(self, setbacks: int) -> None:
        """A short row of light shapes is quicker to lay. More of each allows longer holds."""
        _, stacks, kinds, floor = self.limits
        affordable = round(self._blocks * self._random.uniform(0.4, 0.7))
        self._width = max(2, min(floor, WIDE + 2 * setbacks, affordable))
        is_full = self._marks and len(self.score) == stacks
        self._kinds = min(kinds, LIGHT_KINDS + (0 if is_full else setbacks))

    def _whole_dance(self, budget: float, insists: bool) -> _Opening | None:
        beam = [self._start()]
        for number, hold in enumerate(self.score):
            most_stacks = self.limits.states - len(self.score[number + 1 :])
            fits: list[_Opening] = []
            while beam and not fits and len(beam[0].stacks) < most_stacks and self.work < budget:
                has_spare = len(beam[0].stacks) + 1 < most_stacks
                allowed = hold.nearest if insists and has_spare else hold.allowed
                fits, beam = self._with_next_stack(beam, hold, allowed)
            if not fits:
                return None
            beam = [each._replace(steps=0) for each in fits]
            self.longest = max(self.longest, number + 1)
        return beam[0]

    def _start(self) -> _Opening:
        cells, head = [_UNSEEN] * (2 * self._width + 1), self._width
        if not self._marks:
            return _Opening(cells, head, {}, 0, 0)
        rubbed_out = dict.fromkeys(range(head - len(START_MARKS), head), 0)
        cells[min(rubbed_out) : head] = rubbed_out.values()
        peak = blocks_in(START_MARKS)
        return _Opening(cells, head, rubbed_out, len(rubbed_out), peak, steps=STEPS_FOR_MARKS)

    def _with_next_stack(
        self, beam: Sequence[_Opening], hold: WantedHold, allowed: range
    ) -> tuple[list[_Opening], list[_Opening]]:
        """The best ways found to end the hold, and those that get furthest without ending it."""
        exact = 0
        fits: list[_Opening] = []
        short: list[_Opening] = []
        for trials in range(TRIALS):
            before = self._random.choice(beam)
            furthest = short[-1].steps if short else 0
            for after in self._trial(before, hold.activity, min(furthest, allowed[0]), allowed[-1]):
                if after.steps < allowed[0]:
                    short.append(after)
                else:
                    fits.append(after._replace(miss=after.miss + miss(after.steps, hold.nearest)))
                    exact += fits[-1].miss == beam[0].miss
            # The longer that it takes, the fewer will do.
            if exact >= CHOICE or exact * trials >= TRIALS / 2:
                break
        least = min((each.miss for each in fits), default=0)
        best = nlargest(BEAM, (it for it in fits if it.miss == least), key=lambda it: it.merit)
        return best, short[-BEAM:]

    def _trial(self, before: _Opening, activity: str, least: int, most: int) -> Iterator[_Opening]:
        """Play one random stack, and yield each way to leave it after `least` to `most` steps."""
        random, kinds, number = self._random.random, self._kinds, len(before.stacks)
        cells, head, blocks, peak = before.cells.copy(), before.head, before.blocks, before.peak
        first_row, played = before.first_row, dict[int, tuple[int, int, int]]()
        step, path = before.steps, []
        for step in range(before.steps + 1, min(most, before.steps + LONGEST_TRIAL) + 1):
            path.append(head)
            if (shape := cells[head]) not in played:
                if shape == _UNSEEN:
                    if len(first_row) >= self._width:
                        break
                    # The marks must be the row's first shapes.
                    is_blank = self._marks and head < self._width
                    shape = cells[head] = 0 if is_blank else int(random() * kinds)
                    first_row = first_row | {head: shape}
                    blocks, peak = blocks + _BLOCKS[shape], peak + _BLOCKS[shape]
                if shape not in played:
                    write, move = int(random() * kinds), 1 if random() < 0.5 else -1
                    more = _BLOCKS[write] - _BLOCKS[shape]
                    inwards = -move if cells[head + move] == _UNSEEN else move
                    if step >= least and max(peak, blocks + more) <= self._blocks:
                        cards = {read: (w, m, number) for read, (w, m, _) in played.items()}
                        row = [*cells[:head], write, *cells[head + 1 :]]
                        yield _Opening(
                            row,
                            head + inwards,
                            first_row,
                            blocks + more,
                            max(peak, blocks + more),
                            (*before.stacks, cards | {shape: (write, inwards, number + 1)}),
                            (*before.activities, activity),
                            step,
                            before.miss,
                            before.merit + _merit(path, before.cells, row),
                        )
                    played[shape] = write, inwards if len(first_row) >= self._width else move, more
                    if len(played) == kinds:
                        break
            cells[head], move, more = played[shape]
            head += move
            blocks += more
            if blocks > peak:
                peak = blocks
            if peak > self._blocks:
                break
        self.work += TRIAL_WORK + step - before.steps

    def _as_dance(self, whole: _Opening) -> Dance:
        end, kinds = len(whole.stacks), range(self._kinds)
        entries = [[cards.get(read, (0, 0, end)) for read in kinds] for cards in whole.stacks]
        table = [[(w, m, HALTING if to == end else to) for w, m, to in row] for row in entries]
        used = [(stack, read) for stack, cards in enumerate(whole.stacks) for read in cards]
        first_row = {place - self._width: shape for place, shape in whole.first_row.items()}
        return Dance(table, used, trace_of(table, first_row), first_row, whole.activities)


def _merit(path: Sequence[int], before: Sequence[int], after: Sequence[int]) -> float:
    """A ring that travels, a row that changes, and kinds of shape left for later holds to use."""
    changed = sum(one != other != _UNSEEN for one, other in zip(after, before, strict=True))
    return len(set(path)) + changed / 2 + len(set(after))
