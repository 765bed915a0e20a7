"""The kinds of attempt at a machine: how long its runs may be, and how narrow its family."""

from typing import NamedTuple

from mubc.search.sat_formula import Bound, Family

# What a bound allows on the very shortest inputs matters most: each step more doubles the work.
ONE_PASS = Bound(lambda n: n + 2, 1, "n+2")
TWO_PASSES = Bound(lambda n: 2 * n + 4, 1, "2n+4")
TRIANGLE = Bound(lambda n: (n + 1) * (n + 2) // 2 + 1, 1, "(n+1)(n+2)/2+1")
SQUARE = Bound(lambda n: (n + 1) ** 2 + 3, 1, "(n+1)²+3")
LONG = Bound(lambda n: 3 * (n + 2) ** 2, 3, "3(n+2)²")


class Tactic(NamedTuple):
    """A kind of attempt. A tactic with twice the `handicap` gets half the work."""

    bound: Bound
    family: Family
    handicap: int

    def covers(self, other: "Tactic") -> bool:
        own, its = self.bound, other.bound
        is_as_long = all(own.steps(n) >= its.steps(n) for n in range(10))
        return is_as_long and own.room >= its.room and self.family <= other.family


TACTICS = (
    Tactic(ONE_PASS, Family.FREE, 1),
    Tactic(TWO_PASSES, Family.FREE, 1),
    Tactic(TRIANGLE, Family.CROSSING_OUT, 1),
    Tactic(TRIANGLE, Family.SWEEPING, 1),
    Tactic(TRIANGLE, Family.FREE, 1),
    Tactic(SQUARE, Family.SWEEPING, 1),
    Tactic(SQUARE, Family.FREE, 4),
    Tactic(LONG, Family.FREE, 16),
)
# The tactic that a grown machine is most like.
GROWN_LIKE = Tactic(SQUARE, Family.SWEEPING, 1)
