"""Quicker ways to dance a universal row that is too long for a lesson."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mubc.decks.cost import LONGEST_DANCE_STEPS, Cost, measure
from mubc.model.deck import Deck
from mubc.rows.quicker_rows import quicker_rows

LESSON_MINUTES = 45


class Saving(NamedTuple):
    """Settings that shorten a dance, and its steps with them: in all, or for each source step."""

    settings: Mapping[str, str]
    steps: float
    is_whole_dance: bool


def savings(deck: Deck, cost: Cost, pace: float) -> list[Saving]:
    """The quickest way to dance this row, if it is too long and there is a quicker one."""
    return sorted(_savings(deck, cost, pace), key=lambda each: each.steps)[:1]


def _savings(deck: Deck, cost: Cost, pace: float) -> Iterator[Saving]:
    whole = None if cost.is_cut_short else cost.steps
    if not deck.is_row or (whole is not None and whole * pace <= LESSON_MINUTES * 60):
        return
    for settings, row in quicker_rows(deck):
        if whole is None:
            each = measure(row, cost.steps or LONGEST_DANCE_STEPS).steps_per_source_step or 0
            if 0 < each < (cost.steps_per_source_step or 0):
                yield Saving(settings, each, is_whole_dance=False)
        elif (steps := measure(row).steps) is not None and steps < whole:
            yield Saving(settings, steps, is_whole_dance=True)
