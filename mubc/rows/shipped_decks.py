"""The universal decks that mubc ships: a reconstruction of Minsky's, and a quicker one."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mubc.model.deck import Card, Deck, Stack
from mubc.model.machine import Move
from mubc.model.shapes import Shape

MINSKY = "minsky"
BRISK = "brisk"
NAMES = (MINSKY, BRISK)

# A card, by its stack and its active shape.
Slot = tuple[Stack, Shape]


@dataclass(frozen=True)
class Design:
    """A shipped universal deck, with what is known of its cards.

    Well-formed rows play only the `reached` cards. Before a `readable` one, the row shows the true
    tape.
    """

    deck: Deck
    reached: frozenset[Slot]
    readable: frozenset[Slot]

    @property
    def name(self) -> str:
        return self.deck.name


@cache
def design(name: str) -> Design:
    names, cards, kinds = [], [], {}
    for line in Path(__file__).with_name(f"{name}.cards").read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["stack", *words]:
                names.append(" ".join(words))
            case [stack, shape, target, write, move, kind, *outcome] if stack.isdigit():
                card = Card(int(stack), shape, int(target), write, Move[move.upper()], *outcome)
                cards.append(card)
                kinds[card.stack, shape] = kind
    return Design(
        Deck(name, tuple(cards), stack_names=dict(enumerate(names, 1)), has_row=False),
        frozenset(slot for slot, kind in kinds.items() if kind != "unreached"),
        frozenset(slot for slot, kind in kinds.items() if kind == "readable"),
    )
