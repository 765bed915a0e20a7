"""Short programs for a universal deck, listed in full: every small table on every short tape."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, product
from math import inf
from random import Random

from mubc.model.row_program import Program
from mubc.search.candidates import Entry, Pair
from mubc.search.dance_quality import miss
from mubc.search.row_spellings import Marks, Timed, Trace, by_run, quickest, shapes_of
from mubc.text.errors import Progress
from mubc.wording import Message

# In steps of the programs, of which there are about two million a second.
WORK = 2_000_000
BRANCH_WORK = 10
# Timing a row takes a deck, which costs far more than listing it. Each pass has this many.
TIMINGS = 1_500
LONGEST_MIXED_TAPE = 4
FARTHEST_STOPPER = 24
MOST_QUINTUPLES = 6
# No deck carries out a quintuple in fewer steps.
SHORTEST_CYCLE = 10
# Rows with as many bits, quintuples and source steps differ in their time by less than this factor.
LIKENESS = 1.6
# A row that is too slow by more than this factor is not worth putting in a better order.
MOST_GAIN = 1.25
SPARE_BITS = 2
SPARE_BLANKS = 2


@dataclass
class RowSearch:
    """A search for rows. `timer` gives a program's steps, and `leaves` is a last tape wanted."""

    wanted: range
    leaves: str | None
    timer: Callable[[Program], int | None]
    effort: float

    def __post_init__(self) -> None:
        self._nearest: tuple[Timed, list[Trace] | None] | None = None
        self._work_left = WORK * self.effort
        self._most_timings = 0.0
        self._timings: dict[Program, int | None] = {}
        self._typical: dict[tuple[int, int, int], int] = {}

    def rows(self, seed: int, progress: Progress) -> Iterator[Timed]:
        """Rows that take the wanted time: the richest first, and padded spellings last.

        No two have the same effect, and two share a program only once the programs have run out.
        """
        runs = by_run(self._traces(progress))
        Random(seed).shuffle(runs)
        runs.sort(key=_merit, reverse=True)
        effects, programs = set(), set()
        for fit, may_share_a_program in product((self._unpadded, self._padded), (False, True)):
            self._most_timings = len(self._timings) + TIMINGS * self.effort
            for run in runs:
                effect, program = self._effect(run[0]), _unmirrored(run[0])
                if effect in effects or (program in programs and not may_share_a_program):
                    continue
                if timed := fit(run):
                    effects.add(effect)
                    programs.add(program)
                    yield timed

    def consider(self, timed: Timed, run: list[Trace] | None = None) -> bool:
        """Whether the row takes the wanted time. The nearest miss is kept, with its `run`."""
        missed_by = miss(timed.steps, self.wanted)
        if 0 < missed_by < (miss(self._nearest[0].steps, self.wanted) if self._nearest else inf):
            self._nearest = timed, run
        return not missed_by

    def nearest(self) -> Timed | None:
        """Of the rows that miss the time, the one that misses it by least."""
        if self._nearest is None:
            return None
        timed, run = self._nearest
        timed = self._with_quicker(timed, run) if run else timed
        return timed.quicker if timed.quicker and timed.quicker.steps > self.wanted[-1] else timed

    def _effect(self, trace: Trace) -> str:
        """The tape that tells rows apart: the last, or the first if all leave the same."""
        tape = shapes_of(trace.last if self.leaves is None else trace.first)
        return max(tape, tape[::-1])

    def _unpadded(self, run: list[Trace]) -> Timed | None:
        """The run's quickest spelling, if that takes the wanted time."""
        if not (timed := self._timed(run[0], 0, 0)):
            return None
        if self.wanted.start <= timed.steps <= self.wanted[-1] * MOST_GAIN:
            timed = self._with_quicker(timed, run).quicker or timed
        return timed if self.consider(timed, run) else None

    def _padded(self, run: list[Trace]) -> Timed | None:
        """The run, stretched to the wanted time by needless rules, state bits and blanks."""
        plain = self._timed(run[0], 0, 0)
        if (unpadded := self._unpadded(run)) or (plain and plain.steps > self.wanted[-1]):
            return unpadded
        for bits, blanks, trace in product(range(SPARE_BITS + 1), range(SPARE_BLANKS + 1), run):
            if (timed := self._timed(trace, bits, blanks)) and self.consider(timed, run):
                return self._with_quicker(timed, run)
        return None

    def _with_quicker(self, timed: Timed, run: list[Trace]) -> Timed:
        best = quickest(run, self._steps)
        return timed._replace(quicker=best) if best and best.steps < timed.steps else timed

    def _timed(self, trace: Trace, spare_bits: int, blanks: int) -> Timed | None:
        """The trace as a timed row. None if it is not worth timing, or the work is used up."""
        kind = trace.least_bits + spare_bits, len(trace.rules), len(trace.path)
        typical = self._typical.get(kind, self.wanted.start)
        is_near = self.wanted.start / LIKENESS <= typical <= self.wanted[-1] * LIKENESS
        if not (is_near and trace.visits_every_mark and len(self._timings) < self._most_timings):
            return None
        program = trace.program(kind[0], blanks)
        if not (steps := self._steps(program)):
            return None
        self._typical.setdefault(kind, steps)
        return Timed(program, steps)

    def _steps(self, program: Program) -> int | None:
        if program not in self._timings:
            self._timings[program] = self.timer(program)
        return self._timings[program]

    def _traces(self, progress: Progress) -> Iterator[Trace]:
        """Runs by rising number of quintuples, until the next would be too slow or too many."""
        found = False
        for quintuples in range(1, MOST_QUINTUPLES + 1):
            progress(Message("search.listing", quintuples=quintuples))
            if found and self._least_steps(quintuples) > self.wanted[-1]:
                return
            for first in self._first_tapes():
                for trace in self._runs(Trace(first, first, (), (0,)), {}, 0, quintuples):
                    last = shapes_of(trace.last)
                    if last != shapes_of(first) and self.leaves in (None, last):
                        found = True
                        yield trace

    def _least_steps(self, quintuples: int) -> int:
        """An estimate, from a program that uses each quintuple once."""
        rules = tuple(((state, 0), (1, -1, state + 1)) for state in range(quintuples))
        walk = Trace(Marks(), Marks(), rules, tuple(range(0, -quintuples - 1, -1)))
        return (self.timer(walk.program(walk.least_bits)) or 0) // 2

    def _first_tapes(self) -> Iterator[Marks]:
        """The tapes to start on. With `leaves` they have one ◫ at most, for the head to stop at."""
        yield Marks()
        farthest = FARTHEST_STOPPER if self.leaves is None else len(self.leaves) + 1
        for distance in range(min(farthest, self._most_steps) + 1):
            yield from (Marks([place]) for place in sorted({distance, -distance}))
        if self.leaves is None:
            words = product((False, True), repeat=2 * LONGEST_MIXED_TAPE - 1)
            for word in words:
                marks = Marks(n for n, bit in zip(count(1 - LONGEST_MIXED_TAPE), word) if bit)
                if len(marks) > 1 and max({0, *marks}) - min({0, *marks}) < LONGEST_MIXED_TAPE:
                    yield marks

    @property
    def _most_steps(self) -> int:
        needed = 2 * len(self.leaves or "") + 4
        return max(needed, min(self.wanted[-1] // SHORTEST_CYCLE, 2 * FARTHEST_STOPPER))

    def _runs(
        self, before: Trace, rules: dict[Pair, Entry], state: int, quintuples: int
    ) -> Iterator[Trace]:
        """Run on until a rule is missing. Halt there, or try each rule that it could be."""
        if self._work_left <= 0:
            return
        cells, places, most = set(before.last), list(before.path), self._most_steps
        while (pair := (state, int(places[-1] in cells))) in rules and len(places) <= most:
            write, move, state = rules[pair]
            (cells.add if write else cells.discard)(places[-1])
            places.append(places[-1] + move)
        self._work_left -= BRANCH_WORK + len(places) - len(before.path)
        if pair in rules:
            return
        cut_short = (before.cut_short or before) if cells == before.last else None
        trace = Trace(before.first, Marks(cells), tuple(rules.items()), tuple(places), cut_short)
        if len(rules) == quintuples:
            if trace.visits_every_mark:
                yield trace
            return
        states = 1 + max((target for _, _, target in rules.values()), default=0)
        for write, move, target in product((0, 1), (-1, 1), range(states + 1)):
            more = {**rules, pair: (write, move, target)}
            yield from self._runs(trace, more, state, quintuples)


def _merit(run: list[Trace]) -> tuple[int, ...]:
    """A sort key: rules needed, times source steps, times cells changed.

    Then the less that is laid out beforehand the better, and leftwards as in the published rows.
    """
    first, last, _, path, _ = run[0]
    changed, rules = len(first ^ last), min(len(trace.rules) for trace in run)
    return rules * (len(path) - 1) * changed, changed, -len(first), -run[0].least_bits, -path[1]


def _unmirrored(trace: Trace) -> tuple[tuple[Pair, Entry], ...]:
    side = trace.rules[0][1][1]
    return tuple(sorted((pair, (w, move * side, to)) for pair, (w, move, to) in trace.rules))
