"""A universal deck as a value. Nothing else knows how any deck numbers its stacks."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, takewhile
from math import inf

from mubc.model.deck import Card, Deck, RowKey, Stack
from mubc.model.row_program import ring_by_the_rules
from mubc.model.shapes import ONE, SHAPES, ZERO, Row, Shape
from mubc.rows.minsky_timing import Cycle, minskys_cycles
from mubc.rows.played_timing import played_cycles
from mubc.rows.shipped_decks import MINSKY, NAMES, Design, Slot, design

# In plain steps: the usual work for following a row, and what one cycle on the clock takes.
FOLLOWING_EFFORT = 3_000_000
CYCLE_WORK = 10
# Following by play is this much slower than the engine's plain steps.
PLAYING_WORK = 3


@dataclass(frozen=True)
class UniversalDeck:
    """The cards that play a row, and the shipped `design` that they equal where rows reach.

    Without a design nothing is known but the cards, so rows are read only at the halt.
    """

    cards: tuple[Card, ...]
    design: Design | None
    # As `Design.phases`. During any other card, the phase of the card before goes on.
    phases: Mapping[Slot, str] = field(compare=False)

    @classmethod
    def of(cls, deck: Deck) -> "UniversalDeck":
        return _recognised(deck.cards)

    @property
    def has_clock(self) -> bool:
        """Whether its steps can be worked out, far beyond what could be played."""
        return self.design is not None and self.design.name == MINSKY

    @property
    def is_reconstruction(self) -> bool:
        """Whether these are our own guess at the game's cards, as opposed to a group's."""
        return [card[:5] for card in self.cards] == [c[:5] for c in design(MINSKY).deck.cards]

    def can_read(self, stack: Stack, shape: Shape) -> bool:
        """Whether a row's tape and condition are true while this card is the next to be played."""
        return self.phases.get((stack, shape)) == "find"

    def cycles(self, row: Deck, effort: int = FOLLOWING_EFFORT) -> Iterator[Cycle]:
        """The cycles of a row that has these cards, from step 0 and as far as the effort goes."""
        if self.has_clock:
            return islice(minskys_cycles(row), effort // CYCLE_WORK)
        return played_cycles(row, effort // PLAYING_WORK)

    def last_cycle(
        self, row: Deck, effort: int = FOLLOWING_EFFORT, most_steps: float = inf
    ) -> Cycle:
        within = takewhile(lambda cycle: cycle.steps <= most_steps, self.cycles(row, effort))
        return deque(within, maxlen=1)[0]

    def steps_on(self, row: Deck) -> int | None:
        """The steps that the row takes, or None if it is not seen to halt."""
        last = self.last_cycle(row)
        return last.steps if last.halted else None


def row_deck(name: str, row: Row, universal: Deck | None = None) -> Deck:
    """A row as it is published, in bits. Without a deck of its own it gets Minsky's."""
    cards = universal or design(MINSKY).deck
    ring, legend = ring_by_the_rules(row) or 0, {"0": ZERO, "1": ONE}
    return on_own_deck(Deck(name, cards.cards, row, ring, legend, key=RowKey()), cards)


def on_own_deck(row: Deck, own: Deck | None) -> Deck:
    """The row, to be played with another universal deck."""
    if own is None:
        return row
    return replace(row, cards=own.cards, stack_names=own.stack_names, activities=own.activities)


@lru_cache(maxsize=64)
def _recognised(cards: tuple[Card, ...]) -> UniversalDeck:
    for known in map(design, NAMES):
        if (twins := _matching_cards(known, Deck("", cards))) is not None:
            phases = {own: known.phases.get(theirs, "") for theirs, own in twins}
            # One of its cards may stand for several of the shipped deck's, of different phases.
            mixed = {own for theirs, own in twins if known.phases.get(theirs) != phases[own]}
            return UniversalDeck(cards, known, {k: v for k, v in phases.items() if k not in mixed})
    return UniversalDeck(cards, None, {})


def _matching_cards(known: Design, deck: Deck) -> list[tuple[Slot, Slot]] | None:
    """Each card that rows reach, with the deck's that is played in its place, if all are alike."""
    stacks, twins = [(1, 1)], []
    for theirs, own in stacks:
        for shape in (shape for shape in SHAPES if (theirs, shape) in known.reached):
            model, card = known.deck.card(theirs, shape), deck.card(own, shape)
            if card.write != model.write or bool(card.next) != bool(model.next):
                return None
            if card.next and card.move is not model.move:
                return None
            twins.append(((theirs, shape), (own, shape)))
            if card.next and (model.next, card.next) not in stacks:
                stacks.append((model.next, card.next))
    return twins
