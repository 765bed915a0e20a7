"""The game's universal deck, a reconstruction of Minsky's machine of 1967."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from mubc.model.deck import Card, Deck, Stack
from mubc.model.machine import HALT, Machine
from mubc.model.shapes import SHAPES, Shape
from mubc.text.request import Request
from mubc.text.shipped import shipped_text
from mubc.text.source import Source

# These stacks look for a quintuple. The others rewrite tape or condition.
SEARCHING_STACKS = range(1, 7)


@cache
def universal_cards() -> tuple[Card, ...]:
    machine = universal_machine()
    stack_of = {state: stack for stack, state in universal_stack_names().items()}
    return tuple(
        Card(
            stack, shape, stack_of.get(target, 0), write, move, None if target in stack_of else HALT
        )
        for state, stack in stack_of.items()
        for shape in SHAPES
        for write, move, target in [machine.rules[state][shape]]
    )


def has_universal_cards(deck: Deck) -> bool:
    return [card[:5] for card in deck.cards] == [card[:5] for card in universal_cards()]


def deck_note(deck: Deck) -> list[str]:
    note = "the universal deck is a reconstruction of Minsky's machine; --deck plays your own"
    return [note] if has_universal_cards(deck) else []


def on_own_deck(row: Deck, own: Deck | None) -> Deck:
    """The row, to be played with the user's own universal deck."""
    if own is None:
        return row
    return replace(row, cards=own.cards, stack_names=own.stack_names, activities=own.activities)


def universal_stack_names() -> Mapping[Stack, str]:
    return dict(enumerate(universal_machine().working_states, 1))


@cache
def universal_machine() -> Machine:
    # The parser takes a while to import, and most runs need no universal deck.
    from mubc.language import reader

    path = "examples/universal.mub"
    return reader.read(Source(path, shipped_text(path)), Request())


def can_read(deck: Deck, stack: Stack, shape: Shape) -> bool:
    """Whether a row's tape and condition are true while this card is the next to be played."""
    return stack in SEARCHING_STACKS and has_universal_cards(deck)
