"""The verdict on a source and a deck."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from mubc.checking.counterexample import Counterexample
from mubc.decks.inputs import starting_on
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.simulation import Simulation
from mubc.model.closed_views import Beyond, ClosedSet
from mubc.model.deck import Deck, Scope
from mubc.model.machine import FOREVER, MISTAKE, Machine, Move, Tape
from mubc.model.row_program import Layout
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.input_pattern import InputForm
from mubc.verifier.activity_order import misdanced
from mubc.verifier.actual_endings import are_seen_to_differ, deck_ending, machine_ending
from mubc.verifier.blame import find_repairs
from mubc.verifier.cell_semantics import RuleSide, ShapeSide
from mubc.verifier.closed_set_check import NotClosedError, proved_situations
from mubc.verifier.counterexample_search import Endings, find_witness
from mubc.verifier.deck_claims import false_claim, inputs_to_check, lacks_legend, with_legend_for
from mubc.verifier.divergence import PLAY_EFFORT, explain
from mubc.verifier.product_machine import Lockstep, Situations
from mubc.verifier.product_run import Product
from mubc.verifier.source_check import misreading
from mubc.verifier.tape_margins import holds_on
from mubc.verifier.universality import differences, first_played
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED, Repair, Verdict
from mubc.wording import Message

# Where the proof stands without it, playing is only a second opinion, and gets less.
SECOND_OPINION_EFFORT = 2_000_000
WALLS = {Layout.PLAIN: Move.RIGHT, Layout.MIRRORED: Move.LEFT}
TABLES_DIFFER = Message("verify.tables_differ")
MARKS_STAY = Message("verify.marks_stay")


def verify(
    machine: Machine,
    deck: Deck,
    play: Callable[[Deck], Ending] | None = None,
    search: Callable[[Beyond], Iterable[ClosedSet]] = lambda _: (),
) -> Verdict:
    """The verdict on whether the deck agrees with the machine.

    `play` gives the second opinions, for a caller that has to play each row in any case. For a
    pattern's deck, `search` gives closed sets of the source's views. It is not trusted.
    """
    is_guessed, deck = lacks_legend(deck), with_legend_for(machine, deck)
    scope = Scope.LISTED_INPUTS if deck.is_row else deck.scope
    if doubt := misreading(machine):
        return Verdict(UNPROVED, scope, doubt)
    needed = {machine.blank, *machine.tape.cells} if deck.is_row else set(machine.symbols)
    if is_guessed and not needed <= deck.legend.keys():
        return Verdict(UNPROVED, scope, Message("verify.no_legend"))
    if claim := false_claim(machine, deck):
        return Verdict(DIFFERS, scope, claim[0], Counterexample(claim[1]))
    case = _DeckProof(machine, deck, scope, play)
    if form := case.form:
        try:
            case.reached = proved_situations(case.source, form.unread, search(form.unread))
        except NotClosedError:
            return Verdict(UNPROVED, scope, Message("verify.not_closed"))
    return case.judge()


class _DeckProof:
    def __init__(
        self, machine: Machine, deck: Deck, scope: Scope, play: Callable[[Deck], Ending] | None
    ) -> None:
        self.machine = machine
        self.deck = deck
        self.scope = scope
        self.play = play
        self.form = None if deck.matching is None else InputForm(deck.matching, machine.symbols)
        # All that the inputs of that form can lead to, once it is proved.
        self.reached: Situations | None = None
        self.source = RuleSide(machine)
        self.shapes = ShapeSide.of(deck)
        self.product = Product(Lockstep(self.source, self.shapes, machine.symbols))
        self.has_unknown_cards = deck.is_row and not UniversalDeck.of(deck).design
        self.marks = self.shapes.on_marks
        self.leaves_marks = self.marks is not None and self.marks.target is None
        self.inputs = inputs_to_check(machine, deck)
        self.product_budget = Budget(PLAY_EFFORT)
        self.playing_budget = Budget(PLAY_EFFORT)
        self.opinion_budget = Budget(SECOND_OPINION_EFFORT)

    def judge(self) -> Verdict:
        doubt: Message | None = None
        is_for_unlisted = self.scope is not Scope.LISTED_INPUTS
        if is_for_unlisted and self.leaves_marks:
            doubt = MARKS_STAY
        elif is_for_unlisted and not self._sides_agree:
            if witness := find_witness(self.product.lockstep, self._endings_on, self.form):
                return self._differs(*witness)
            doubt = TABLES_DIFFER
        beyond_proof = []
        for tape in self.inputs:
            gap = self._proof_gap(tape)
            budget = self.playing_budget
            source, played = self._endings_on(tape, budget) if gap else self._second_opinion(tape)
            if are_seen_to_differ(source, played):
                return self._differs(tape, (source, played), gap)
            if source.outcome == MISTAKE:
                beyond_proof.append(tape)
            elif gap and None in (source.outcome, played.outcome):
                doubt = doubt or gap
        if doubt:
            reason = Message("verify.no_witness", doubt=doubt)
            return Verdict(UNPROVED, self.scope, reason, wrong_cards=self._repairs)
        return Verdict(
            PROVED, self.scope, beyond_proof=tuple(beyond_proof), misdanced=self._misdanced()
        )

    @cached_property
    def _sides_agree(self) -> bool:
        """Whether the sides agree on every tape, or on every input of the deck's pattern."""
        if self.reached is None:
            return self.product.is_faultless
        return self.product.lockstep.is_faultless(self.reached)

    def _misdanced(self) -> Message | None:
        if not self.machine.activities:
            return None
        return misdanced(self.machine, self.deck, self.product.lockstep.links(self._situations()))

    def _proof_gap(self, tape: Tape) -> Message | None:
        """Why the pairs prove nothing of this input, if they do not."""
        if self.has_unknown_cards:
            return Message("verify.strange_cards")
        if self.leaves_marks:
            return MARKS_STAY
        wall = WALLS.get(self.deck.layout) if self.deck.is_row else None
        if self.scope is Scope.EVERY_TAPE or (self.form and self.form.allows(tape)):
            return None if self._sides_agree else TABLES_DIFFER
        laid = starting_on(self.deck, tape).tape or tape
        if holds_on(self.product, laid, wall, self.product_budget):
            return None
        lacks_room = wall and holds_on(self.product, tape, None, self.product_budget)
        return Message("verify.lacks_room") if lacks_room else TABLES_DIFFER

    def _second_opinion(self, tape: Tape) -> Endings:
        deck, budget = starting_on(self.deck, tape), self.opinion_budget
        played = self.play(deck) if self.play else deck_ending(deck, budget)
        if not (played.is_settled or self.machine.never):
            return played, played
        return machine_ending(self.source, tape, budget), played

    def _endings_on(self, tape: Tape, budget: Budget) -> Endings:
        source = machine_ending(self.source, tape, budget)
        if not self.deck.legend.keys() >= set(tape.cells):
            # No deck can start on it, whether the source ends there or not.
            return replace(source, outcome=source.outcome or FOREVER), Ending(0, MISTAKE)
        if not self.deck.has_room_for_marks(tape):
            return source, source
        return source, deck_ending(starting_on(self.deck, tape), budget)

    def _differs(self, tape: Tape, endings: Endings, gap: Message | None = None) -> Verdict:
        if lacking := [cell for cell in tape.cells if cell not in self.deck.legend]:
            reason = Message("verify.no_shape", symbol=lacking[0])
            return Verdict(DIFFERS, self.scope, reason, Counterexample(tape))
        deck = starting_on(self.deck, tape)
        if self.marks and self.leaves_marks:
            stack, shape = self.marks.played[-1]
            at = len(self.marks.played), deck.card(int(stack), shape)
            return Verdict(
                DIFFERS, self.scope, MARKS_STAY, Counterexample(tape, *at, endings=endings)
            )
        found = explain(self.product, tape, deck, self._repairs)
        should_be = dict(self._repairs)
        blames_cards = deck.is_row and not found.tapes
        if blames_cards and (first := first_played(deck, deck.row, (*should_be,))):
            found = Counterexample(tape, *first, should_be[first[1]])
        found = replace(found, endings=endings)
        cause = None if found.step else gap
        return Verdict(DIFFERS, self.scope, cause, found, wrong_cards=self._repairs)

    @cached_property
    def _repairs(self) -> tuple[Repair, ...]:
        if self.deck.is_row:
            return differences(self.deck)[1] if self.has_unknown_cards else ()
        if self.leaves_marks:
            return ()
        return tuple(find_repairs(self.source, self.shapes, self._situations()))

    def _situations(self) -> Situations | None:
        """The situations that the deck has cards for, or None for all."""
        if self.scope is not Scope.LISTED_INPUTS:
            return self.reached
        budget = Budget()
        runs = (budget.spend_on(Simulation(self.machine, tape)) for tape in self.inputs)
        return {situation for run in runs for situation in run.met}
