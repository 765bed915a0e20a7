"""How long a dance may take."""

import re
from math import ceil, floor, isfinite
from typing import NamedTuple

from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import Message, Setting

# As in "20-40", (20, 40), or 30 for about half an hour.
Minutes = str | float | tuple[float, float]

MOST_STEPS = 100_000
# One figure stands for the times within this share of it.
LEEWAY = 0.1

_NUMBER = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?)"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*(?:[-–—−]|\.\.|to|a)\s*{_NUMBER})?\s*(?:m|min\w*)?", re.I)
_HINT = Message("search.how_to_write_minutes")


class TimeRange(NamedTuple):
    """The time that a dance may take: `least` to `most` minutes, at `pace` seconds a step."""

    least: float
    most: float
    pace: float

    @property
    def steps(self) -> range:
        first, last = (round(minutes * 60 / self.pace, 9) for minutes in (self.least, self.most))
        return range(max(1, ceil(first)), floor(last) + 1)

    @property
    def description(self) -> Message:
        if self.least == self.most:
            return Message("search.minutes", count=self.most)
        return Message("search.minutes_from", least=self.least, count=self.most)


def time_range(minutes: Minutes, pace: float) -> TimeRange:
    match _figures(minutes):
        case [int() | float() as about]:
            least, most = round(about * (1 - LEEWAY), 3), round(about * (1 + LEEWAY), 3)
        case [int() | float() as least, int() | float() as most]:
            pass
        case _:
            raise MubcError(Message("search.minutes_type"), hint=_HINT)
    if not (isfinite(most) and 0 <= least <= most):
        raise MubcError(Message("search.empty_range", least=least, most=most), hint=_HINT)
    if most * 60 / pace > MOST_STEPS:
        raise MubcError(Message("search.too_long", minutes=most, steps=MOST_STEPS))
    if not (time := TimeRange(least, most, pace)).steps:
        raise MubcError(Message("search.no_whole_steps", time=time.description, pace=pace))
    return time


def _figures(minutes: Minutes) -> list[object]:
    if not isinstance(minutes, str):
        return [*minutes] if isinstance(minutes, tuple | list) else [minutes]
    if not (match := _RANGE.fullmatch(Source(Setting("minutes"), minutes).text.strip())):
        raise MubcError(Message("search.bad_minutes", text=minutes), hint=_HINT)
    return [float(figure.replace(",", ".")) for figure in match.groups() if figure]
