"""The verdict on a source and a deck."""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from mubc.decks.readback import shape_machine, steps_of
from mubc.engine.rules import Situation
from mubc.engine.survey import SURVEY_EFFORT, Survey, situations
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck, Scope
from mubc.model.machine import HALT, Machine, Move, Tape
from mubc.model.program import Layout
from mubc.rows.universal import has_universal_cards, universal_machine
from mubc.verifier.claims import false_claim, inputs_to_check, set_to, with_legend_for
from mubc.verifier.examples import failed_examples
from mubc.verifier.product import Comparison, Product
from mubc.verifier.search import telling_tapes
from mubc.verifier.sides import (
    deck_ending,
    explain,
    is_outside_proof,
    run_to_first_fault,
    source_ending,
)
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED, Counterexample, Ending, Verdict

PLAY_EFFORT = 3 * SURVEY_EFFORT
# When the proof stands without it, playing is only a second opinion, and gets less.
SECOND_OPINION_EFFORT = 2_000_000
TRIED_TAPES = 1_500
TRIAL_EFFORT = 3_000
TRIALS_IN_DEPTH = 3


def verify(machine: Machine, deck: Deck) -> Verdict:
    verdict = _Case(machine, with_legend_for(machine, deck)).judge()
    return replace(verdict, failed_examples=tuple(failed_examples(machine)))


class _Case:
    def __init__(self, machine: Machine, deck: Deck) -> None:
        self.machine = machine
        self.deck = deck
        self.scope = Scope.LISTED_INPUTS if deck.is_row else deck.scope

    def judge(self) -> Verdict:
        machine, deck = self.machine, self.deck
        if claim := false_claim(machine, deck):
            return Verdict(DIFFERS, self.scope, claim[0], Counterexample(claim[1]))
        surveys = {tape: Survey(machine, tape) for tape in inputs_to_check(machine, deck)}
        met = None if self.scope is Scope.EVERY_TAPE else situations(surveys.values())
        paired = _paired(machine, deck, met)
        gap = "the tables differ" if paired.faults else self._gap_in_row(paired, surveys)
        found = self._search(paired) if gap and self.scope is Scope.EVERY_TAPE else None
        if found is not None:
            return found

        all_played_out = True
        for tape, survey in surveys.items():
            source = source_ending(survey)
            if is_outside_proof(source):
                continue
            played = deck_ending(set_to(deck, tape), PLAY_EFFORT if gap else SECOND_OPINION_EFFORT)
            both_end = source.outcome is not None and played.outcome is not None
            certain = source.is_certain and played.is_certain
            if (certain and source != played) or (
                paired.faults and not both_end and run_to_first_fault(paired, tape, PLAY_EFFORT)
            ):
                reason = "" if paired.faults else gap
                return replace(self._differs(paired, tape, source, played), reason=reason)
            all_played_out &= both_end
        if gap and not (all_played_out and self.scope is Scope.LISTED_INPUTS):
            return Verdict(UNPROVED, self.scope, f"{gap}, but no tape was found that shows it")
        return Verdict(PROVED, self.scope)

    def _search(self, paired: Product) -> Verdict | None:
        """A short input with different results. One whose two runs both end is the best."""
        doubtful = []
        for tape in islice(telling_tapes(paired), TRIED_TAPES):
            if lacking := [cell for cell in tape.cells if cell not in self.deck.legend]:
                reason = f"the legend has no shape for {lacking[0]!r}"
                return Verdict(DIFFERS, self.scope, reason, Counterexample(tape))
            source, played = self._endings(tape, TRIAL_EFFORT)
            if source != played and not is_outside_proof(source):
                if source.is_certain and played.is_certain:
                    return self._differs(paired, tape, source, played)
                doubtful.append(tape)
        for tape in doubtful[:TRIALS_IN_DEPTH]:
            source, played = self._endings(tape, SECOND_OPINION_EFFORT)
            if source != played and not is_outside_proof(source):
                return self._differs(paired, tape, source, played)
        return None

    def _endings(self, tape: Tape, effort: int) -> tuple[Ending, Ending]:
        source = source_ending(Survey(self.machine, tape, effort=effort))
        return source, deck_ending(set_to(self.deck, tape), effort)

    def _differs(self, paired: Product, tape: Tape, source: Ending, played: Ending) -> Verdict:
        deck = set_to(self.deck, tape)
        found = explain(paired, deck, tape, PLAY_EFFORT)
        if deck.is_row and not found.tapes and (cards := _cards_against_universal(deck)).faults:
            as_shapes = replace(deck, key=None, legend=SHAPES_AS_SYMBOLS, inputs=())
            wrong = explain(cards, as_shapes, deck.machine.tape, PLAY_EFFORT)
            found = replace(wrong, input=tape, rule=None)
        return Verdict(DIFFERS, self.scope, "", replace(found, endings=(source, played)))

    def _gap_in_row(self, paired: Product, surveys: dict[Tape, Survey]) -> str:
        """Right quintuples are not enough: the cards must be universal, and the head needs room."""
        deck = self.deck
        if not deck.is_row:
            return ""
        if not has_universal_cards(deck) and _cards_against_universal(deck).faults:
            return "the cards are not those of the universal deck"
        if deck.layout is Layout.FOLDED:
            return ""
        side = Move.RIGHT if deck.layout is Layout.PLAIN else Move.LEFT
        for tape, survey in surveys.items():
            cells, head = set_to(deck, tape).tape or Tape()
            room = len(cells) - 1 - head if side is Move.RIGHT else head
            reach = survey.reach(side)
            if reach is None or reach + (side in paired.comparison.overshoots) > room:
                return "the head may move onto ▽"
        return ""


def _paired(machine: Machine, deck: Deck, met: Collection[Situation] | None = None) -> Product:
    shapes = shape_machine(deck)
    return Product(Comparison(machine, steps_of(shapes), deck.legend, met), shapes.start)


def _cards_against_universal(deck: Deck) -> Product:
    """A row's outcome is read from the row, so what its halting card is called does not matter."""
    cards = tuple(card if card.next else card._replace(outcome=HALT) for card in deck.cards)
    return _paired(universal_machine(), Deck(deck.name, cards))
