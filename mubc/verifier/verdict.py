"""What the verifier answers."""

from dataclasses import dataclass
from typing import NamedTuple

from mubc.checking.counterexample import Counterexample
from mubc.model.deck import Card, Scope
from mubc.model.machine import Tape
from mubc.model.shapes import Row
from mubc.wording import Message

PROVED = "proved"
DIFFERS = "differs"
UNPROVED = "unproved"


class Repair(NamedTuple):
    card: Card
    should_be: Card


class Typo(NamedTuple):
    """Wrong shapes in a row, from a `position` counted from 1. Either side may be empty."""

    position: int
    shapes: Row
    should_be: Row


@dataclass(frozen=True)
class Verdict:
    """The result of a proof: 'proved', 'differs', or 'unproved' if no tape shows a difference.

    Mending all of `wrong_cards`, or of a row's `wrong_shapes`, makes the proof go through.
    `beyond_proof` are the listed inputs that reach a `never`. `misdanced` tells of an activity that
    the deck does not dance in its turn. `danced` says what the deck is proved to dance, where the
    source has no one run to match.
    """

    verdict: str
    scope: Scope
    cause: Message | None = None
    counterexample: Counterexample | None = None
    wrong_cards: tuple[Repair, ...] = ()
    beyond_proof: tuple[Tape, ...] = ()
    misdanced: Message | None = None
    danced: Message | None = None
    wrong_shapes: tuple[Typo, ...] = ()

    def __bool__(self) -> bool:
        return self.verdict == PROVED
