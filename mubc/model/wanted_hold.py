"""One line of a choreographer's score."""

from math import ceil, floor
from typing import NamedTuple

# A hold may miss its time by this share of it, or by one step if that is more.
LEEWAY = 0.1


class WantedHold(NamedTuple):
    """An activity, and the steps that its time comes to, which need not be whole."""

    activity: str
    steps: float

    @property
    def allowed(self) -> range:
        leeway = max(1, LEEWAY * self.steps)
        least, most = round(self.steps - leeway, 9), round(self.steps + leeway, 9)
        return range(max(1, ceil(least)), floor(most) + 1)

    def miss(self, steps: int) -> int:
        """By how many steps a hold of this length could be nearer to its time."""
        return max(0, ceil(round(abs(steps - self.steps) - 0.5, 9)))
