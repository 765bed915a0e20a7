"""Universal decks: the shipped ones by name, and whether a group's own is one."""

from collections.abc import Iterator

from mubc.jobs import arguments
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.shapes import spaced
from mubc.rows.shipped_decks import MINSKY, NAMES, design
from mubc.text.errors import DoesNotFitError
from mubc.verifier.universality import FAILS, Failure, Universality, verify_universal
from mubc.wording import Message

__all__ = ["verify_universal"]


def universal_deck(given: Subject | str) -> Deck:
    """A deck, or a shipped one's name. One that is not universal is refused."""
    deck = unchecked_deck(given)
    if failure := (found := verify_universal(deck)).failure:
        first, *others = failure_lines(deck, found, failure)
        raise DoesNotFitError(first, hint=Message("universality.details", lines=others))
    return deck


def unchecked_deck(given: Subject | str) -> Deck:
    if isinstance(given, str):
        return design(arguments.require_choice(given, NAMES, "deck")).deck
    return arguments.require_deck(given)


def shipped_title(name: str) -> Message:
    return Message("universality.minsky" if name == MINSKY else "universality.shipped", name=name)


def failure_lines(deck: Deck, found: Universality, failure: Failure) -> Iterator[Message]:
    """The row on which a deck fails, and then all that is known of why."""
    row, is_certain = spaced(failure.trial.row), found.verdict == FAILS
    yield Message(f"universality.{'fails' if is_certain else 'undecided'}", name=deck.name, row=row)
    yield Message("universality.should_be", row=spaced(failure.trial.last_row))
    if failure.last_row is None:
        yield Message(f"universality.{'never_ends' if is_certain else 'not_seen_to_end'}")
    else:
        last_row = spaced(failure.last_row) or Message("universality.empty")
        yield Message("universality.but_is", row=last_row)
    yield Message("universality.suspect", step=failure.step, card=str(failure.suspects[0]))
    if not failure.near:
        yield Message("universality.guess", cards=map(str, failure.suspects))
        return
    title = shipped_title(failure.near)
    yield Message("universality.differs", cards=len(failure.repairs), title=title)
    for card, should_be in failure.repairs:
        yield Message("universality.repair", card=str(card), should_be=str(should_be))
