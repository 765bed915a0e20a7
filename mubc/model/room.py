"""What a group has, and where it dances."""

from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from mubc.model.frozen import require

SLOWEST_PACE = 3600
SHAPE_METRES = 0.4
# The side of a paper shape: the largest of which three by four fit on both papers.
CUT_OUT_METRES = 0.066
LONGEST_ACTIVITY = 200
PAPERS = ("a4", "letter")
RING_RULES = ("marked", "game")


class NumberRange(NamedTuple):
    least: float
    most: float
    is_whole: bool = False

    def holds(self, value: float) -> bool:
        return self.least <= value <= self.most and (not self.is_whole or value == int(value))


# A room may have no blocks at all.
SPANS = {
    "people": NumberRange(1, 100_000, is_whole=True),
    "minutes": NumberRange(1, 100_000),
    "pace": NumberRange(0.1, SLOWEST_PACE),
    "blocks": NumberRange(0, 1_000_000, is_whole=True),
    "floor_metres": NumberRange(0.1, 10_000),
    "shape_metres": NumberRange(0.01, 5),
}


@dataclass(frozen=True, kw_only=True)
class Room:
    """The people, time, blocks and floor that a lesson has. A field that is None sets no limit.

    `minutes` are the whole meeting's, `blocks` are for all groups together, and `floor_metres` is
    the longest row that one group can lay.
    """

    people: int | None = None
    minutes: float | None = None
    pace: float | None = None
    blocks: int | None = None
    floor_metres: float | None = None
    shape_metres: float | None = None
    ring: str | None = None
    paper: str | None = None
    lang: str | None = None
    activities: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        for name, span in SPANS.items():
            value = getattr(self, name)
            require(value is None or span.holds(value), f"{name} is out of range")
        require(self.ring in (None, *RING_RULES), "no such ring rule")
        require(self.paper in (None, *PAPERS), "no such paper")

    @property
    def spacing(self) -> float:
        """The metres of floor for each shape."""
        return self.shape_metres or SHAPE_METRES

    @property
    def longest_row(self) -> int | None:
        """The most shapes that fit on the floor in one row."""
        if self.floor_metres is None:
            return None
        return int(round(self.floor_metres / self.spacing, 9))

    @property
    def with_cut_outs(self) -> "Room":
        """This room with paper shapes, which lie side by side unless it spaces them itself."""
        return replace(self, shape_metres=self.shape_metres or CUT_OUT_METRES)

    def metres(self, shapes: int) -> float:
        """The floor for a row, rounded up to a tenth of a metre."""
        # As floats, 15 shapes of 0.4 metres would not fit in 6.
        tenths = ceil(round(shapes * self.spacing * 10, 8))
        return tenths / 10 if tenths % 10 else tenths // 10
