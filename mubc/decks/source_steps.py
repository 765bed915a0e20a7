"""Ending a dance after so many whole steps of its machine."""

from itertools import islice

from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.errors import MubcError
from mubc.wording import Message

EFFORT = 10_000_000
MOST_STEPS_PLAYED = 3_000_000


def steps_until(deck: Deck, source_steps: int) -> int | None:
    """The steps of the dance by then, or None if it ends sooner.

    A step is a move to another cell, since a deck joins each stay to the rule that follows.
    """
    if deck.lanes:
        raise MubcError(Message("dance.source_steps_of_tapes"))
    if not source_steps or (deck.width == 1 and not deck.is_row):
        return source_steps
    if deck.is_row:
        for cycle in UniversalDeck.of(deck).cycles(deck, EFFORT):
            if cycle.halted or cycle.head_is_on_wall:
                return None
            if cycle.source_moves >= source_steps:
                return cycle.steps
    else:
        dance, moves = Stepper(deck.machine, deck.machine.tape), 0
        for _, _, rule in islice(dance, MOST_STEPS_PLAYED):
            moves += (dance.head - rule.move) // deck.width != dance.head // deck.width
            if moves >= source_steps:
                return dance.steps
        if deck.machine.is_halting(dance.state):
            return None
    raise MubcError(Message("dance.not_followed", steps=source_steps))


def whole_steps_in(row: Deck, danced: int) -> int:
    """The machine's steps in so many of a row's, or else one. It is 0 if none is seen to end."""
    moves = 0
    for cycle in () if row.lanes else UniversalDeck.of(row).cycles(row):
        if moves and cycle.steps > danced:
            break
        moves = cycle.source_moves
    return moves
