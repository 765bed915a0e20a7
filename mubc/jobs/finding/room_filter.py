"""Keeping a search to what fits the room."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from mubc.decks.cost import LONGEST_DANCE_MINUTES, Cost
from mubc.decks.shortages import Shortage, shortages
from mubc.jobs.finding.results import Dances, FoundRows, Inputs, NoInput, NoRoom, NoRow
from mubc.jobs.finding.time_range import Minutes, TimeRange, time_range
from mubc.jobs.settings import Settings
from mubc.model.room import Room
from mubc.text.errors import MubcError
from mubc.wording import Message

# Of the meeting, for its dance, the best first. The rest is for setting up and talking.
SHARES_OF_MEETING = ((0.4, 0.8), (0.2, 0.4), (0, 0.2))

Timed = TypeVar("Timed", bound=Dances | FoundRows | NoRow | Inputs | NoInput)


class RoomFilter:
    """A test of whether dances fit a room. `nearest` is what the closest miss was short of."""

    def __init__(self, room: Room, pace: float) -> None:
        self.room = room
        self.pace = pace
        self.nearest: tuple[Shortage, ...] = ()

    @property
    def limits_space(self) -> bool:
        return self.room.blocks is not None or self.room.floor_metres is not None

    def passes(self, costs: Iterable[Cost]) -> bool:
        """`costs` are of groups that dance at once."""
        short = shortages(self.room, costs, self.pace)
        if short and (not self.nearest or _gap(short) < _gap(self.nearest)):
            self.nearest = short
        return not short


def search_by_time(
    settings: Settings, minutes: Minutes | None, search: Callable[[TimeRange, RoomFilter], Timed]
) -> Timed | NoRoom:
    """`minutes` override the room's. Without them, shorter dances are tried until some fit."""
    room = settings.room or Room()
    sieve = RoomFilter(replace(room, minutes=None), settings.pace)
    times = (
        [time_range(minutes, settings.pace)] if minutes is not None else _times(room, sieve.pace)
    )
    misses: list[Timed] = []
    for time in times:
        result = search(time, sieve)
        if isinstance(result, Dances | FoundRows | Inputs) and result.found:
            return result
        misses.append(result)
    return NoRoom(sieve.nearest) if sieve.nearest else misses[0]


def _times(room: Room, pace: float) -> Iterator[TimeRange]:
    if room.minutes is None:
        raise MubcError(Message("search.no_minutes"))
    meeting = min(room.minutes, LONGEST_DANCE_MINUTES)
    best, *shorter = ((round(a * meeting, 1), round(b * meeting, 1)) for a, b in SHARES_OF_MEETING)
    yield time_range(best, pace)
    for minutes in shorter:
        # At a slow pace, it may hold no whole step.
        with suppress(MubcError):
            yield time_range(minutes, pace)


def _gap(short: Iterable[Shortage]) -> float:
    return sum(1 - each.available / each.needed for each in short)
