"""How unusual each next rule of a growing machine would be, in bits.

Machines that people write sweep: each state goes one way, passes over most symbols, and stops at
one or two, which it marks or erases. A rule is priced by how rare it is in such machines, and by
how much searching it opens up. So a new state is dear, and going back to an old one is cheap.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log2
from typing import NamedTuple

from mubc.search.encoded_problem import Goal

# What a state does at a symbol.
PASS = 0.5
PASS_BLANK = 1.8
STOP = 0.8
EARLY_HALT = 3.0
# What it writes if it stops.
KEEP = 0.9
MARK = 1.7
ERASE = 2.0
WRITE = 1.2
REWRITE = 2.0
RARE = 4.0
# What comes next.
RESTART = 0.9
STAY_IN_STATE = 1.0
OLD_STATE = 1.0
NEW_STATE = 2.0
# On top of those: for turning before the tape's end, for going on beyond it, and for losing track
# of which letter was read.
TURN = 0.9
GO_BEYOND = 4.0
FORGET = 2.5


class GrownState(NamedTuple):
    """A state that is always entered by `heading`. Its `twin` has two letters swapped."""

    heading: int
    twin: int


States = tuple[GrownState, ...]


class RankedRule(NamedTuple):
    """A rule with its price in `bits`, its twin's target, and the states once it is added."""

    bits: float
    write: int
    move: int
    target: int
    twin_target: int
    states: States


class RulePriors:
    """The prices of rules. `swapped` exchanges two letters that the goals treat alike, if any."""

    def __init__(self, goals: Sequence[Goal], symbols: int, most_states: int) -> None:
        self.swapped = _swapped(goals, symbols)
        self.options = cache(self._options)
        self._most_states = most_states
        self._letters = {cell for goal in goals for cell in goal.start} - {0}
        self._results = {cell for goal in goals for cell in goal.tape or b""} - {0}
        self._leaves_gaps = any(0 in (goal.tape or b"") or 0 in goal.start[1:] for goal in goals)
        self._marks = set(range(1, symbols)) - self._letters - self._results

    def _options(self, states: States, state: int, read: int, is_at_end: bool) -> list[RankedRule]:
        """The rules to try, the cheapest first. `is_at_end` if only blanks lie ahead."""
        heading, twin = states[state]
        # A rule that is its own twin cannot tell the two letters apart.
        is_own_twin = twin == state and self.swapped[read] == read
        found = []
        if not is_at_end:
            bits = PASS if read or self._leaves_gaps else PASS_BLANK
            found.append(RankedRule(bits, read, heading, state, twin, states))
        for write, for_write in self._writes(read):
            for target, for_target, after in self._targets(states, state, is_at_end):
                move, twin_target = after[target]
                bits = for_write + for_target + (STOP if read else 0)
                if is_at_end and move == heading:
                    bits += TURN if write or self._leaves_gaps else GO_BEYOND
                tells_apart = self.swapped[write] != write or twin_target != target
                is_comparing = not self._results and twin != state
                if not (is_own_twin or tells_apart or is_comparing):
                    bits += FORGET
                is_pass = target == state and (write == read or is_at_end)
                if not (is_pass or (is_own_twin and tells_apart)):
                    found.append(RankedRule(bits, write, move, target, twin_target, after))
        return sorted(found)

    def _writes(self, read: int) -> Iterator[tuple[int, float]]:
        yield read, KEEP if read or self._results else 0
        if read:
            yield 0, ERASE
        for mark in sorted(self._marks - {read}):
            yield mark, (MARK if read else RARE) + log2(len(self._marks))
        others = sorted(self._results - {read})
        for letter in others:
            yield letter, (REWRITE if read in self._letters else WRITE) + log2(len(others))
        for letter in sorted(self._letters - self._results - {read}):
            yield letter, RARE + log2(len(self._letters))

    def _targets(
        self, states: States, state: int, is_at_end: bool
    ) -> Iterator[tuple[int, float, States]]:
        heading, new = states[state].heading, len(states)
        for target in range(new):
            bits = STAY_IN_STATE if target == state else OLD_STATE + log2(new)
            yield target, RESTART if target == 0 != state else bits, states
        for move in (heading, -heading):
            bits = NEW_STATE + (TURN if move != heading and not is_at_end else 0)
            if new < self._most_states:
                yield new, bits, (*states, GrownState(move, new))
            if new + 1 < self._most_states and self.swapped != sorted(self.swapped):
                yield new, bits, (*states, GrownState(move, new + 1), GrownState(move, new))


def _swapped(goals: Sequence[Goal], symbols: int) -> list[int]:
    """For each symbol, the one that it can change places with in all goals; mostly itself."""
    answers = {goal.start: (goal.endings, goal.tape) for goal in goals}
    for one, other in combinations(range(1, symbols), 2):
        swap = bytes.maketrans(bytes([one, other]), bytes([other, one]))
        alike = [
            answers[twin] == (endings, tape and tape.translate(swap))
            for start, (endings, tape) in answers.items()
            if (twin := start.translate(swap)) != start and twin in answers
        ]
        if all(alike) and 2 * len(alike) >= len(answers):
            return list(swap[:symbols])
    return list(range(symbols))
