"""Finding the cards at fault.

A card that calls for the wrong stack only shows some steps later, on a card that is right. So the
cards at fault are a few whose change makes the whole proof go through. Any such change must touch
a card on the way to the first fault, which keeps the search narrow.
"""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from mubc.model.deck import Card
from mubc.model.machine import RESERVED_OUTCOMES, Halt, Outcome
from mubc.model.shapes import SHAPES
from mubc.verifier.cell_semantics import RuleSide, ShapeSide
from mubc.verifier.product_machine import FAULT, JointStep, Lockstep, Pair, Situations
from mubc.verifier.verdict import Repair

# Counted in steps of the pairs.
REPAIR_WORK = 400_000
# A right change opens the way to further faults, and must still come out ahead.
MATCH_WORTH = 3

# What each changed card of the deck has become.
_Changes = Mapping[Card, Card]


class _Trial(NamedTuple):
    """The score of a set of changes. `badness` falls as faults go and more rules are matched."""

    badness: int
    has_faults: bool
    suspects: list[Card]


def find_repairs(
    source: RuleSide, cards: ShapeSide, within: Situations | None = None, work: int = REPAIR_WORK
) -> list[Repair]:
    """A few card changes that make the proof hold, in the deck's order. Empty if none is found."""
    return _RepairSearch(source, cards, within, work).run()


class _RepairSearch:
    def __init__(
        self, source: RuleSide, cards: ShapeSide, within: Situations | None, work: int
    ) -> None:
        self.source = source
        self.cards = cards
        self.within = within
        self.work_left = work
        machine = source.machine
        self.outcomes = [*dict.fromkeys([*map(machine.outcome, machine.rules), *RESERVED_OUTCOMES])]

    def run(self) -> list[Repair]:
        """Search best first: the changes that have mended the most are taken further."""
        order = count()
        waiting: list[tuple[int, int, _Changes, list[Card]]] = [(0, -1, {}, self._try({}).suspects)]
        tried = set()
        while waiting and self.work_left > 0:
            *_, changes, suspects = heappop(waiting)
            for further in self._extensions(changes, suspects):
                if (key := frozenset(further.values())) in tried or self.work_left <= 0:
                    continue
                tried.add(key)
                trial = self._try(further)
                if not trial.has_faults:
                    return self._minimal_repairs(further)
                priority = trial.badness + len(further)
                heappush(waiting, (priority, next(order), further, trial.suspects))
        return []

    def _extensions(self, changes: _Changes, suspects: list[Card]) -> Iterator[_Changes]:
        for card in suspects:
            for changed in _variants(
                changes.get(card, card), self.cards.deck.stacks, self.outcomes
            ):
                if changed != card:
                    yield {**changes, card: changed}

    def _minimal_repairs(self, changes: _Changes) -> list[Repair]:
        for card in list(changes):
            without = {old: new for old, new in changes.items() if old != card}
            changes = changes if self._try(without).has_faults else without
        return [Repair(card, changes[card]) for card in self.cards.deck.cards if card in changes]

    def _try(self, changes: _Changes) -> _Trial:
        cards = self.cards.with_cards(*changes.values())
        lockstep = Lockstep(self.source, cards, self.source.machine.symbols)
        links = list(lockstep.links(self.within))
        self.work_left -= len(links)
        faults = [link for link in links if link.target == FAULT]
        matched = {(link.pair.source, link.symbol) for link in links if link.target != FAULT}
        played = _played_before(faults[0], links) if faults else ()
        suspects = dict.fromkeys(cards.deck.card(int(stack), shape) for stack, shape in played)
        badness = sum(map(_wrong_fields, faults)) - MATCH_WORTH * len(matched)
        return _Trial(badness, bool(faults), list(suspects))


def _played_before(fault: JointStep, links: list[JointStep]) -> Iterator[tuple[str, str]]:
    """The cards on a shortest way to the fault, the last visit's first."""
    way_in: dict[Pair | Halt, JointStep | None] = {link.target: link for link in reversed(links)}
    way_in[links[0].pair] = None
    link: JointStep | None = fault
    while link:
        yield from link.other.played if link.other else ()
        link = way_in[link.pair]


def _wrong_fields(fault: JointStep) -> int:
    """How many fields differ at a fault, so that mending one of two is seen to help."""
    source, other = fault.source, fault.other
    if source is None or other is None or source.write == other.write:
        return 1
    halts = isinstance(source.target, Halt) or isinstance(other.target, Halt)
    return 2 + (source.target != other.target if halts else source.move is not other.move)


def _variants(card: Card, stacks: int, outcomes: list[Outcome]) -> Iterator[Card]:
    yield from (card._replace(write=shape) for shape in SHAPES)
    yield card._replace(move=card.move.opposite)
    yield from (card._replace(next=0, outcome=outcome) for outcome in outcomes)
    yield from (card._replace(next=stack, outcome=None) for stack in range(1, stacks + 1))
