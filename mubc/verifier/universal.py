"""Right quintuples are not enough for a row: its cards must be a universal deck's."""

from dataclasses import replace
from functools import cached_property

from mubc.model.deck import Deck
from mubc.model.machine import HALT
from mubc.rows.universal import universal_machine
from mubc.verifier.blame import find_repairs
from mubc.verifier.explaining import explain
from mubc.verifier.pairs import Lockstep
from mubc.verifier.product import Product
from mubc.verifier.sides import RuleSide, ShapeSide
from mubc.verifier.verdict import Counterexample, Repair


class CardsOfRow:
    def __init__(self, row: Deck) -> None:
        # A row's outcome is read from the row, so what its halting card is called does not matter.
        cards = tuple(card if card.next else card._replace(outcome=HALT) for card in row.cards)
        self.cards = ShapeSide.of(Deck(row.name, cards))
        self.known = RuleSide(universal_machine())
        self.product = Product(Lockstep(self.known, self.cards, self.known.machine.symbols))

    @property
    def are_universal(self) -> bool:
        return self.product.is_faultless

    @cached_property
    def repairs(self) -> tuple[Repair, ...]:
        return tuple(find_repairs(self.known, self.cards, None))

    def explain(self, row: Deck) -> Counterexample:
        deck = replace(self.cards.deck, row=row.row, ring=row.ring)
        return replace(explain(self.product, deck.machine.tape, deck, self.repairs), rule=None)
