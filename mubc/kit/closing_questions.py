"""Facts for a closing talk. Each is found by playing the cards, and is worded elsewhere."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from mubc.decks.inputs import form_of, starting_on
from mubc.decks.playing import result_of, start
from mubc.engine.ending import Ending
from mubc.engine.stepping import Stepper
from mubc.kit.performance import Performance
from mubc.kit.row_meanings import has_legend, held_shapes
from mubc.machines.outcome_synonyms import Answers
from mubc.model.deck import Card, Deck, Scope, Stack
from mubc.model.machine import FOREVER, MISTAKE, Move, Tape
from mubc.model.shapes import BLANK

MOST_QUESTIONS = 4
MOST_GROUPS_TRIED = 3
FIRST_CHANGES_SHOWN = 4
MOST_CHANGES_TRIED = 60
MOST_LONGER_INPUTS_TRIED = 8
LONGEST_LONGER_INPUT = 200
# How many times the steps of the real dance a changed card, or a longer input, is followed for.
PATIENCE_WITH_A_CHANGE = 4
PATIENCE_WITH_AN_INPUT = 100


class HowItWorks(NamedTuple):
    """How does the machine do its job? `cards` are telling ones of a group's dance, by step."""

    group: int
    cards: Mapping[int, Card]


class BusiestStack(NamedTuple):
    """Which stack is danced most? `steps` are those of all groups together."""

    steps: Mapping[Stack, int]

    @property
    def stacks(self) -> list[Stack]:
        most = max(self.steps.values())
        return [stack for stack, steps in self.steps.items() if steps == most]


class LongerInput(NamedTuple):
    """How many `steps` would a group's longer `tape` take? Groups count from 1."""

    group: int
    tape: Tape
    steps: int


class ChangedCard(NamedTuple):
    """How would a group's dance `end` with one card changed?"""

    group: int
    card: Card
    changed: Card
    end: Ending


class UnplayedCards(NamedTuple):
    """Which of the `printed` rules on the mats does no group play?"""

    cards: tuple[Card, ...]
    printed: int


Question = HowItWorks | BusiestStack | LongerInput | ChangedCard | UnplayedCards


def closing_questions(
    groups: Sequence[Performance], warm_ups: Sequence[Performance] = ()
) -> list[Question]:
    """The most telling questions that these dances have an answer to."""
    return list(islice(filter(None, _questions(groups, warm_ups)), MOST_QUESTIONS))


def _questions(
    groups: Sequence[Performance], warm_ups: Sequence[Performance]
) -> Iterator[Question | None]:
    deck, played = groups[0].deck, [_cards_played(group) for group in groups]
    uses = Counter(chain(*played, *list(map(_cards_played, warm_ups)) * len(groups)))
    yield HowItWorks(1, _telling_cards(played[0]))
    if deck.stacks > 1:
        steps = Counter(card.stack for card in uses.elements())
        yield BusiestStack({stack: steps[stack] for stack in range(1, deck.stacks + 1)})
    longest_first = sorted(range(len(groups)), key=lambda at: -len(played[at]))[:MOST_GROUPS_TRIED]
    yield next(filter(None, (_longer_input(at + 1, groups[at]) for at in longest_first)), None)
    at = longest_first[0]
    yield _changed_card(at + 1, groups[at], played[at])
    shapes = held_shapes(deck)
    printed = [card for card in deck.cards if card.shape in shapes]
    yield UnplayedCards(tuple(card for card in printed if card not in uses), len(printed))


def _cards_played(group: Performance) -> list[Card]:
    deck = group.deck
    pairs = islice(Stepper(deck.machine, deck.machine.tape).pairs(), group.covered.end.steps)
    return [deck.card(int(stack), shape) for stack, shape in pairs]


def _telling_cards(played: Sequence[Card]) -> dict[int, Card]:
    """The first changes of shape, or else of stack, then one from halfway, and the last step."""
    steps = dict(enumerate(played, 1))
    changes = [step for step, card in steps.items() if card.write != card.shape]
    changes = changes or [step for step, card in steps.items() if card.next != card.stack]
    first, later = changes[:FIRST_CHANGES_SHOWN], changes[FIRST_CHANGES_SHOWN:]
    return {step: steps[step] for step in [*first, *later[len(later) // 2 :][:1], len(played)]}


def _play(deck: Deck, most_steps: int) -> Ending:
    return result_of(deck, start(deck).advance(most_steps))


def _longer_input(number: int, group: Performance) -> LongerInput | None:
    """A longer input that the cards are good for, and that ends as the group's own does."""
    deck, own = group.deck, group.covered.end
    if deck.scope is Scope.LISTED_INPUTS or not (has_legend(deck) and deck.tape and own.halted):
        return None
    form = form_of(deck)
    for tape in islice(_lengthened(deck.tape, deck.blank), MOST_LONGER_INPUTS_TRIED):
        if (form is None or form.allows(tape)) and deck.has_room_for_marks(tape):
            end = _play(starting_on(deck, tape), own.steps * PATIENCE_WITH_AN_INPUT)
            if end.outcome == own.outcome and end.steps > own.steps:
                return LongerInput(number, tape, end.steps)
    return None


def _lengthened(tape: Tape, blank: str) -> Iterator[Tape]:
    """The input with some of its symbols written twice. One that is alone may be a separator."""
    counts = Counter(cell for cell in tape.cells if cell != blank)
    several = {symbol for symbol, count in counts.items() if count > 1}
    for doubled in (several, set(counts), *({symbol} for symbol in counts)):
        parts = [(cell, cell) if cell in doubled else (cell,) for cell in tape.cells]
        cells = sum(parts, ())
        if doubled and len(cells) <= LONGEST_LONGER_INPUT:
            # A head on the last cell stays on the last.
            head = sum(map(len, parts[: tape.head + 1])) - 1 if tape.head > 0 else tape.head
            yield Tape(cells, head)


def _changed_card(number: int, group: Performance, played: Sequence[Card]) -> ChangedCard | None:
    """The change with the plainest effect: another answer, or else another row, or else no end."""
    deck, own, answers = group.deck, group.covered.end, Answers()
    limit = own.steps * PATIENCE_WITH_A_CHANGE if own.halted else own.steps
    found: dict[int, ChangedCard] = {}
    for card, changed in islice(_changes(deck, played), MOST_CHANGES_TRIED):
        cards = tuple(changed if each == card else each for each in deck.cards)
        end = _play(replace(deck, cards=cards), limit)
        if end.outcome in (None, MISTAKE, FOREVER) or end.tape is None:
            rank = 2 if end.halted else 3
        elif own.outcome is None or answers[end.outcome] != answers[own.outcome]:
            return ChangedCard(number, card, changed, end)
        else:
            rank = 1
        if (end.outcome, _last_row(end)) != (own.outcome, _last_row(own)):
            found.setdefault(rank, ChangedCard(number, card, changed, end))
    return found[min(found)] if found else None


def _changes(deck: Deck, played: Sequence[Card]) -> Iterator[tuple[Card, Card]]:
    shapes = held_shapes(deck)
    for card, _ in Counter(played).most_common():
        yield card, card._replace(move=Move(-card.move))
        yield from ((card, card._replace(write=shape)) for shape in shapes if shape != card.write)


def _last_row(end: Ending) -> str:
    return (end.row or "").strip(BLANK)
