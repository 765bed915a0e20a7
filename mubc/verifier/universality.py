"""Checking that a deck is universal, without which a row's right quintuples prove nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from mubc.engine.batch import Batch
from mubc.engine.stepping import Stepper
from mubc.model.deck import Card, Deck
from mubc.model.machine import HALT, Machine, Tape
from mubc.model.row_program import ring_by_the_rules
from mubc.model.shapes import Row
from mubc.rows.shipped_decks import NAMES, Design, design
from mubc.rows.trial_rows import Trial, plain, trials
from mubc.rows.universal_deck import UniversalDeck
from mubc.verifier.blame import find_repairs
from mubc.verifier.cell_semantics import RuleSide, ShapeSide
from mubc.verifier.verdict import Repair

EQUAL = "equal"
PASSES = "passes"
FAILS = "fails"
UNDECIDED = "undecided"

# Some forty times what Minsky's deck takes on the longest trial.
STEP_LIMIT = 500_000
MOST_UNDECIDED = 10
REPAIR_WORK = 100_000
MOST_REPAIRS = 8
SUSPECTS = 3


@dataclass(frozen=True)
class Failure:
    """A trial row that a deck fails, and the cards that may be at fault.

    `last_row` is None if the deck did not halt. `step` is where the first suspect is played. With
    `repairs`, those cards set it apart from the shipped deck `near`. Otherwise the `suspects` are a
    guess: the cards that failing rows play most, and passing ones least.
    """

    trial: Trial
    last_row: Row | None
    step: int
    suspects: tuple[Card, ...]
    repairs: tuple[Repair, ...]
    near: str | None


@dataclass(frozen=True)
class Universality:
    """The verdict on a deck: true if it equals the shipped deck `like`, or passes all `rows`."""

    verdict: str
    like: str | None = None
    rows: int = 0
    failure: Failure | None = None

    def __bool__(self) -> bool:
        return self.verdict in (EQUAL, PASSES)


def verify_universal(deck: Deck) -> Universality:
    return _verified(deck.cards)


def first_failure(deck: Deck) -> tuple[int, Row | None, bool] | None:
    """The number of the first trial that it fails, its last row, and whether that is certain."""
    batch, undecided = Batch(deck.machine), list[int]()
    for number, trial in enumerate(trials()):
        end = batch.run(_laid(trial.row), STEP_LIMIT)
        if end.never_ends:
            return number, None, True
        if end.outcome is not None and plain(last_row := "".join(end.tape or ())) != trial.last_row:
            return number, last_row, True
        undecided += [] if end.halted else [number]
        if len(undecided) == MOST_UNDECIDED:
            break
    return (undecided[0], None, False) if undecided else None


def differences(deck: Deck) -> tuple[str | None, tuple[Repair, ...]]:
    """The shipped deck that a few changes would make it equal to, and those changes."""
    # A row's outcome is read from the row, so what a halting card is called does not matter.
    cards = ShapeSide.of(_without_outcomes(deck))
    by_likeness = sorted(map(design, NAMES), key=lambda d: -len({*d.deck.cards} & {*deck.cards}))
    for known in (each for each in by_likeness if each.deck.stacks <= deck.stacks):
        repairs = find_repairs(RuleSide(_as_source(known)), cards, work=REPAIR_WORK)
        if 0 < len(repairs) <= MOST_REPAIRS:
            return known.name, tuple(Repair(deck.card(*old[:2]), new) for old, new in repairs)
    return None, ()


def first_played(deck: Deck, row: Row, cards: tuple[Card, ...]) -> tuple[int, Card] | None:
    """The first step at which the row plays one of these cards."""
    played = enumerate(_played(deck, row, STEP_LIMIT), 1)
    return next(((step, card) for step, card in played if card in cards), None)


@lru_cache(maxsize=8)
def _verified(cards: tuple[Card, ...]) -> Universality:
    deck = Deck("", cards)
    if known := UniversalDeck.of(deck).design:
        return Universality(EQUAL, known.name)
    if (found := first_failure(deck)) is None:
        return Universality(PASSES, rows=len(trials()))
    number, last_row, is_certain = found
    near, repairs = differences(deck)
    suspects = tuple(card for card, _ in repairs) or _suspects(deck, number)
    likeliest = suspects if repairs else suspects[:1]
    step, first = first_played(deck, trials()[number].row, likeliest) or (1, suspects[0])
    suspects = tuple(dict.fromkeys([first, *suspects]))
    failure = Failure(trials()[number], last_row, step, suspects, repairs, near)
    return Universality(FAILS if is_certain else UNDECIDED, None, number + 1, failure)


def _suspects(deck: Deck, first: int) -> tuple[Card, ...]:
    """The likeliest faulty cards among those of the first failing row, by Ochiai's measure."""
    failing, passing = Counter[Card](), Counter[Card]()
    for trial in trials()[first:][::4] + trials()[:first]:
        batch = Batch(deck.machine)
        end = batch.run(_laid(trial.row), STEP_LIMIT // 20)
        passes = end.outcome is not None and plain("".join(end.tape or ())) == trial.last_row
        met = batch.met
        played = (card for card in deck.cards if (str(card.stack), card.shape) in met)
        (passing if passes else failing).update(played)
    candidates = dict.fromkeys(_played(deck, trials()[first].row, STEP_LIMIT // 20))

    def innocence(card: Card) -> tuple[float, bool]:
        """A card that changes nothing is the less likely to have been mistyped."""
        is_idle = (card.next, card.write) == (card.stack, card.shape)
        return -(failing[card] ** 2) / (failing[card] + passing[card] or 1), is_idle

    return tuple(sorted(candidates, key=innocence)[:SUSPECTS])


def _played(deck: Deck, row: Row, limit: int) -> Iterator[Card]:
    steps = islice(Stepper(deck.machine, _laid(row)), limit)
    return (deck.card(int(stack), shape) for stack, shape, _ in steps)


def _laid(row: Row) -> Tape:
    return Tape(tuple(row), ring_by_the_rules(row) or 0)


def _without_outcomes(deck: Deck) -> Deck:
    return Deck("", tuple(c if c.next else c._replace(outcome=HALT) for c in deck.cards))


def _as_source(known: Design) -> Machine:
    """A shipped deck as a machine, in which a card that no row reaches is a `never`."""
    whole = _without_outcomes(known.deck).machine
    never = {(str(c.stack), c.shape) for c in known.deck.cards if c[:2] not in known.reached}
    rules = {
        stack: {shape: rule for shape, rule in own.items() if (stack, shape) not in never}
        for stack, own in whole.rules.items()
    }
    return replace(whole, rules=rules, never=frozenset(never))
