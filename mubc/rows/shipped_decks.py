"""The universal decks that mubc ships: a reconstruction of Minsky's, and quicker ones.

Each is a `.cards` file in this folder.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mubc.model.deck import Card, Deck, Stack
from mubc.model.machine import Move
from mubc.model.shapes import Shape

MINSKY = "minsky"
NAMES = (MINSKY, *sorted({path.stem for path in Path(__file__).parent.glob("*.cards")} - {MINSKY}))

# A card, by its stack and its active shape.
Slot = tuple[Stack, Shape]


@dataclass(frozen=True)
class Design:
    """A shipped universal deck, with what is known of its cards.

    Well-formed rows play only the `reached` cards. `phases` has those of them that belong to one
    phase alone: "find" (the quintuple), "copy" (the state) or "move" (the head).
    """

    deck: Deck
    reached: frozenset[Slot]
    phases: Mapping[Slot, str]

    @property
    def name(self) -> str:
        return self.deck.name


@cache
def design(name: str) -> Design:
    names, cards, phases = [], [], {}
    for line in Path(__file__).with_name(f"{name}.cards").read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["stack", *words]:
                names.append(" ".join(words))
            case [stack, shape, target, write, move, phase, *outcome] if stack.isdigit():
                card = Card(int(stack), shape, int(target), write, Move[move.upper()], *outcome)
                cards.append(card)
                phases[card.stack, shape] = phase
    return Design(
        Deck(name, tuple(cards), stack_names=dict(enumerate(names, 1)), has_row=False),
        frozenset(slot for slot, phase in phases.items() if phase != "none"),
        {slot: phase for slot, phase in phases.items() if phase in ("find", "copy", "move")},
    )
