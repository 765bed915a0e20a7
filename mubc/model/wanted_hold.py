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

    @property
    def nearest(self) -> range:
        """The whole number of steps that is nearest to its time, or the two that are."""
        return range(ceil(self.steps - 0.5), floor(self.steps + 0.5) + 1)
