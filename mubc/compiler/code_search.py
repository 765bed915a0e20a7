"""Searching for the code of shapes under which a machine's states merge best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import NamedTuple

from mubc.compiler.cell_encoding import Code, in_cells
from mubc.compiler.greedy_minimizer import greedy_cover
from mubc.compiler.minimizer_input import Behaviour
from mubc.compiler.normalization import Draft
from mubc.model.deck import MAX_STACKS
from mubc.model.machine import Symbol
from mubc.model.shapes import BLANK, ONE, SHAPES, ZERO, Row
from mubc.text.errors import Progress
from mubc.wording import Message

# Work is the number of states built and merged, over all the codes that are tried.
WORK = 70_000
WORK_FOR_BITS = 15_000
# By the most stacks that it is for: a deck that nearly fits is worth the longest search.
WORK_BY_STACKS = {1: 0, MAX_STACKS: WORK, 26: 4 * WORK, 32: 2 * WORK, 4 * MAX_STACKS: WORK}

STARTS_PER_ROUND = 6
FIRST_CLIMB = 25
FAVOURITES = 3
FURTHER_CLIMB = 60
FINALISTS = 8


class _Candidate(NamedTuple):
    """A code and its count of states. `codes` has one for each symbol, and then the unused ones."""

    states: int
    codes: list[Row]


def two_shape_codes(draft: Draft, symbols: Sequence[Symbol], progress: Progress) -> list[Code]:
    """The few codes of two shapes a symbol that give the fewest states, best first."""

    def work_allowed(best: int) -> int:
        progress(Message("compile.searching_codes", stacks=best))
        return next((work for most, work in WORK_BY_STACKS.items() if best <= most), 0)

    return _CodeSearch(draft, symbols, _two_shape_start, work_allowed).run()


def bit_codes(draft: Draft, symbols: Sequence[Symbol]) -> list[Code]:
    width = max(1, (len(symbols) - 1).bit_length())
    codes = ["".join(bits) for bits in product(ZERO + ONE, repeat=width)]
    if width == 1:
        return [dict(zip(symbols, codes, strict=False))]

    def start(random: Random, _: int) -> list[Row]:
        return [codes[0], *random.sample(codes[1:], len(codes) - 1)]

    return _CodeSearch(draft, symbols, start, lambda _: WORK_FOR_BITS).run()


def _two_shape_start(random: Random, symbols: int) -> list[Row]:
    """A random code whose halves tend to use different shapes, so that their states can merge."""
    split = random.choice((2, 3, 3, 4, 4, 5))
    firsts, seconds = SHAPES[1:split], SHAPES[split:]
    blank_cost = random.choice((0, 0.5, 1))

    def unsuitability(code: Row) -> float:
        misplaced = (code[0] in seconds) + (code[1] in firsts)
        return 2 * misplaced + (blank_cost if BLANK in code else 0) + random.random()

    blank, *codes = map("".join, product(SHAPES, repeat=2))
    codes.sort(key=unsuitability)
    return [blank, *random.sample(codes[: symbols - 1], symbols - 1), *codes[symbols - 1 :]]


@dataclass
class _CodeSearch:
    """A hill-climbing search: short climbs from new starts, then longer ones from the best."""

    draft: Draft
    symbols: Sequence[Symbol]
    start: Callable[[Random, int], list[Row]]
    work_allowed: Callable[[int], int]
    random: Random = field(default_factory=lambda: Random(0))
    work: int = 0
    best: int = 0
    counts: dict[tuple[Row, ...], int] = field(default_factory=dict)

    def run(self) -> list[Code]:
        found: list[_Candidate] = []
        while not found or self._has_work_left():
            for _ in range(STARTS_PER_ROUND):
                if not found or self._has_work_left():
                    fresh = self._scored(self.start(self.random, len(self.symbols)))
                    found.append(self._climb(fresh, FIRST_CLIMB))
            found.sort(key=lambda each: each.states)
            # The favourites go to the back, so that among equals one that has stalled makes way.
            climbed = [self._climb(each, FURTHER_CLIMB) for each in found[:FAVOURITES]]
            found = found[FAVOURITES:] + climbed
        found.sort(key=lambda each: each.states)
        finalists = dict.fromkeys(self._in_use(each.codes) for each in found)
        return [dict(zip(self.symbols, each, strict=True)) for each in list(finalists)[:FINALISTS]]

    def _climb(self, current: _Candidate, swaps: int) -> _Candidate:
        """Swap two codes, and keep the swap if the count is no worse."""
        used, total = len(self.symbols), len(current.codes)
        for _ in range(swaps):
            if not self._has_work_left():
                break
            reach = total if self.random.random() < 0.5 else min(total, used + 4)
            one, other = self.random.randrange(1, used), self.random.randrange(1, reach)
            codes = current.codes.copy()
            codes[one], codes[other] = codes[other], codes[one]
            if (swapped := self._scored(codes)).states <= current.states:
                current = swapped
        return current

    def _scored(self, codes: list[Row]) -> _Candidate:
        in_use = self._in_use(codes)
        self.work += len(in_use)
        if in_use not in self.counts:
            table = in_cells(self.draft, dict(zip(self.symbols, in_use, strict=True)))
            self.counts[in_use] = count = len(greedy_cover(Behaviour(table)))
            self.work += len(table) + len(table) * count // 100
            self.best = min(self.best or count, count)
        return _Candidate(self.counts[in_use], codes)

    def _in_use(self, codes: list[Row]) -> tuple[Row, ...]:
        return tuple(codes[: len(self.symbols)])

    def _has_work_left(self) -> bool:
        return self.work < self.work_allowed(self.best)
