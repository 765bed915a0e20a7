"""The steps that Minsky's deck takes on a row, worked out without playing its cards.

Every card moves the ring by one, so the steps of a cycle are the length of the ring's path. Count
places from the first ▽, at 0. The condition has b bits, a quintuple is L = 2b + 2 shapes, the
first * is at b + 1, and the head is at -d. A cycle starts and ends with the ring at 0.

- Searching. Bit i of a quintuple whose * is at s is compared at s + i. If it agrees, the ring
  returns to 0: 2(s + i). If it differs, the ring goes on to the next * and returns: 2(s + L).
  Behind the last quintuple it finds the closing ▽ instead, steps past it, and halts.
- The quintuple that matches, at s, has each of its L - 1 bits fetched by a trip from 0 and back.
  The sum of 2(s + i) for i from 1 to L - 1 is (L - 1)(2s + L).
- Signalling. The direction is taken to the first *, and from there to the head: 2(b + 1) + d.
- Clearing. From the head to one past the quintuple, and back: 2(d + s + L + 1).
- Reporting. One step moves the head, to -d'. Its symbol goes to b, and the ring to 0: 1 + d' + 2b.

The first cycle starts at the first *, which adds b + 1.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mubc.model.deck import Deck
from mubc.model.row_program import Bits, Program
from mubc.rows.quintuple_steps import Meaning


class Cycle(NamedTuple):
    """The step counts at the end of a cycle, which carries out one quintuple or finds none."""

    steps: int
    source_moves: int
    halted: bool = False
    head_is_on_wall: bool = False


def minskys_cycles(row: Deck) -> Iterator[Cycle]:
    clock, stages = _Clock(row.program), iter(Meaning(row))
    steps, before = clock.first_star, next(stages)
    yield Cycle(0, 0)
    for stage in stages:
        if not stage.distance:
            yield Cycle(steps, stage.source_moves, head_is_on_wall=True)
            return
        steps += clock.carrying_out(before.condition, before.distance, stage.distance)
        yield Cycle(steps, stage.source_moves)
        before = stage
    yield Cycle(steps + clock.halting(before.condition), before.source_moves, halted=True)


class _Clock:
    """The step counts of one program's cycles, by the formulas above."""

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
