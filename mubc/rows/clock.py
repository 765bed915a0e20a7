"""Following a universal row one quintuple at a time, without playing its cards.

Every card moves the ring by one, so the steps of a cycle are the length of the ring's path. With
the first ▽ at place 0, that path is known in advance from where the quintuples stand.
"""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice, takewhile
from math import inf
from typing import NamedTuple

from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.model.program import Bits, Layout, Program


class Cycle(NamedTuple):
    """How far the dance has come when a quintuple has been carried out, or none was found."""

    steps: int
    source_moves: int
    # False while a symbol of several bits is partly rewritten.
    cells_are_whole: bool = True
    halted: bool = False
    head_is_on_wall: bool = False


def cycles(deck: Deck) -> Iterator[Cycle]:
    program, clock = deck.program, _Clock(deck.program)
    inner = Stepper(deck.inner_machine, program.tape)
    wall = len(program.tape.cells)
    cells = _Cells(deck.layout, deck.width, wall - inner.head)
    steps, whole = clock.first_star, True
    yield Cycle(0, 0)
    for state, bit, rule in inner:
        if not rule.move:
            condition = state + bit
            break
        distance = wall - inner.head
        if distance == 0:
            yield Cycle(steps, cells.moves, head_is_on_wall=True)
            return
        steps += clock.carrying_out(state + bit, distance + rule.move, distance)
        whole = cells.arrive(distance) or deck.width == 1 or (whole and rule.write == bit)
        yield Cycle(steps, cells.moves, whole)
    else:
        condition = inner.state + inner.cells[inner.head]
    yield Cycle(steps + clock.halting(condition), cells.moves, halted=True)


def last_cycle(deck: Deck, most_cycles: int | None = None, most_steps: float = inf) -> Cycle:
    """As far as the dance gets within both bounds."""
    within = takewhile(lambda cycle: cycle.steps <= most_steps, cycles(deck))
    return deque(islice(within, most_cycles), maxlen=1)[0]


def steps_per_source_step(deck: Deck, danced: int, most_cycles: int) -> float:
    """On average over the first `danced` steps, or over one step of the source if that is longer.

    Each takes longer as the tape grows, so steps that nobody dances must not be counted.
    """
    steps = moves = 0
    for cycle in islice(cycles(deck), most_cycles):
        if cycle.steps > danced and moves:
            break
        if cycle.source_moves + cycle.halted > moves:
            steps, moves = cycle.steps, cycle.source_moves + cycle.halted
    return steps / max(1, moves)


class _Clock:
    def __init__(self, program: Program) -> None:
        self.bits = len(program.state) + 1
        self.length = 2 * self.bits + 2
        self.first_star = star = self.bits + 1
        self.found: dict[Bits, tuple[int, int]] = {}
        # A quintuple that is passed over costs a trip there and back for each bit that agreed
        # before one differed, and a trip to its end.
        self.agreeing: Counter[Bits] = Counter()
        self.passing = 0
        for quintuple in program.quintuples:
            condition = quintuple.condition
            if condition not in self.found:
                self.found[condition] = star, self._searching(condition)
            for bit in range(1, self.bits + 1):
                self.agreeing[condition[:bit]] += 2 * (star + bit)
            star += self.length
            self.passing += 2 * star
        self.closing_wall = star

    def carrying_out(self, condition: Bits, head_before: int, head_after: int) -> int:
        star, searching = self.found[condition]
        comparing_and_copying = (self.length - 1) * (2 * star + self.length)
        signalling = 2 * self.first_star + head_before
        clearing = 2 * (head_before + star + self.length + 1)
        reporting = 1 + head_after + 2 * self.bits
        return searching + comparing_and_copying + signalling + clearing + reporting

    def halting(self, condition: Bits) -> int:
        return self._searching(condition) - self.closing_wall + 1

    def _searching(self, condition: Bits) -> int:
        prefixes = (condition[:bit] for bit in range(1, self.bits + 1))
        return self.passing + sum(self.agreeing[prefix] for prefix in prefixes)


class _Cells:
    """Tells, from the head's distance to the first ▽, when it reaches another source cell."""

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
