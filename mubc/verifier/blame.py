"""Finding the card at fault.

A card that calls for the wrong stack only shows some steps later, on a card that is right. So the
card at fault is one whose change, in a single field, makes the whole proof go through.
"""

from collections.abc import Iterable, Iterator

from mubc.machines.walk import Step, crawl
from mubc.model.deck import Card, Deck
from mubc.model.machine import RESERVED_OUTCOMES, Halt, Outcome, Symbol
from mubc.model.shapes import SHAPES
from mubc.verifier.product import FAULT, Comparison, Pair, Product

REPAIR_WORK = 400_000


class _FaultRemainsError(Exception):
    pass


def find_repair(paired: Product, deck: Deck, suspects: Iterable[Card]) -> tuple[Card, Card] | None:
    """The first of the suspects that can be put right, and what it should be."""
    known = paired.comparison
    source = known.machine
    outcomes = list(dict.fromkeys([*map(source.outcome, source.rules), *RESERVED_OUTCOMES]))
    work = 0
    for card in suspects:
        for changed in _changes(card, deck.stacks, outcomes):
            stack = str(card.stack)
            steps = {**known.steps, stack: {**known.steps[stack], card.shape: _step(changed)}}
            trial = Comparison(source, steps, known.legend, known.met)
            if _is_faultless(trial, paired):
                return card, changed
            if (work := work + trial.crossings) > REPAIR_WORK:
                return None
    return None


def _is_faultless(trial: Comparison, paired: Product) -> bool:
    def follow(pair: Pair) -> Iterator[tuple[Symbol, Step[Pair]]]:
        for symbol, step in trial.follow(pair):
            if step[2] == FAULT:
                raise _FaultRemainsError
            yield symbol, step

    try:
        crawl(paired.start, follow)
    except _FaultRemainsError:
        return False
    return True


def _changes(card: Card, stacks: int, outcomes: list[Outcome]) -> Iterator[Card]:
    yield from (card._replace(write=shape) for shape in SHAPES)
    yield card._replace(move=card.move.opposite)
    yield from (card._replace(next=0, outcome=outcome) for outcome in outcomes)
    yield from (card._replace(next=stack, outcome=None) for stack in range(1, stacks + 1))


def _step(card: Card) -> Step[str]:
    return card.write, card.move, str(card.next) if card.outcome is None else Halt(card.outcome)
