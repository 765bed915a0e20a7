"""The verdict on a nondeterministic source, whose deck must dance an accepting path of each input.

Nothing is searched for, and nothing is known of the compiler's path. The deck is followed from cell
to cell, beside all the states in which the source could have done the same.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from mubc.checking.counterexample import Counterexample
from mubc.decks.inputs import starting_on
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.model.deck import STEPS_FOR_MARKS, Deck, Scope
from mubc.model.machine import Halt, Move, State, Symbol, Tape
from mubc.model.nondeterministic import ACCEPT, NondeterministicMachine
from mubc.rows.universal_deck import UniversalDeck
from mubc.text.tape_spelling import spell_input
from mubc.verifier.actual_endings import deck_ending
from mubc.verifier.cell_semantics import ShapeSide, Visit
from mubc.verifier.deck_claims import false_claim, inputs_to_check, with_legend_for
from mubc.verifier.proof import MARKS_STAY, SECOND_OPINION_EFFORT, WALLS
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED, Verdict
from mubc.wording import Message

MOST_VISITS = 2_000_000


class _Dance(NamedTuple):
    """An accepting path that a deck dances, and the outermost places that it comes to."""

    cells: tuple[Symbol, ...]
    low: int
    high: int
    looks_first: bool


class _Departure(NamedTuple):
    """The visit after which no path did as the deck does, and the deck's steps by its end."""

    visit: Visit
    step: int


def verify_paths(source: NondeterministicMachine, deck: Deck) -> Verdict:
    deck = with_legend_for(source, deck)
    if claim := false_claim(source, deck):
        return _differs(claim[0], Counterexample(claim[1]))
    shapes, paths = ShapeSide.of(deck), _Paths(source)
    if (marks := shapes.on_marks) and marks.target is None:
        return _differs(MARKS_STAY, Counterexample(source.tape))

    doubt, looks_first, budget = None, False, Budget(SECOND_OPINION_EFFORT)
    for tape in inputs_to_check(source, deck) or [Tape()]:
        laid, text = starting_on(deck, tape), spell_input(source, tape.trimmed(source.blank))
        input = Message("verify.the_input", input=text)
        input = input if set(tape.cells) - {source.blank} else Message("phrases.empty_tape")
        dance = paths.follow(shapes, laid.tape or tape)
        if isinstance(dance, _Departure):
            return _departure_verdict(deck, tape, input, dance)
        if dance is None:
            doubt = doubt or Message("verify.dance_goes_on", input=input)
            continue
        looks_first |= dance.looks_first
        played = deck_ending(laid, budget)
        if played.is_settled and played.result != (ACCEPT, dance.cells):
            endings = Ending(0, ACCEPT, dance.cells), played
            return _differs(_proof_gap(laid, dance), Counterexample(tape, endings=endings))
        doubt = doubt or (None if played.is_settled else _proof_gap(laid, dance))
    if doubt:
        return Verdict(UNPROVED, Scope.LISTED_INPUTS, doubt)
    danced = Message("verify.look_and_path" if looks_first else "verify.path")
    return Verdict(PROVED, Scope.LISTED_INPUTS, danced=danced)


def _differs(cause: Message | None, found: Counterexample) -> Verdict:
    return Verdict(DIFFERS, Scope.LISTED_INPUTS, cause, found)


def _departure_verdict(deck: Deck, tape: Tape, input: Message, departure: _Departure) -> Verdict:
    if deck.is_row or not departure.visit.played:
        return _differs(Message("verify.no_path", input=input), Counterexample(tape))
    stack, shape = departure.visit.played[-1]
    card = deck.card(int(stack), shape)
    step = departure.step + (STEPS_FOR_MARKS if deck.has_marks else 0)
    cause = Message("verify.leaves_paths", input=input, step=step, card=str(card))
    return _differs(cause, Counterexample(tape, step, card))


def _proof_gap(deck: Deck, dance: _Dance) -> Message | None:
    """Why a universal row might not do what its quintuples say, if it might not."""
    if not deck.is_row:
        return None
    if not UniversalDeck.of(deck).design:
        return Message("verify.strange_cards")
    outermost = {Move.LEFT: dance.low, Move.RIGHT: dance.high}
    wall, cells = WALLS.get(deck.layout), (deck.tape or Tape()).cells
    return Message("verify.lacks_room") if wall and not 0 <= outermost[wall] < len(cells) else None


class _Paths:
    """A follower of all the source's paths that agree with a deck's dance so far."""

    def __init__(self, source: NondeterministicMachine) -> None:
        self.source = source
        self._after = cache(self._states_after)

    def follow(self, shapes: ShapeSide, tape: Tape) -> _Dance | _Departure | None:
        """The accepting path that the deck dances, its departure, or None if it does not end.

        Until it changes a cell, it may only be looking: the path may start whenever it is back.
        """
        blank, start = self.source.blank, frozenset[State | None]([self.source.start])
        cells = defaultdict(lambda: blank, enumerate(tape.cells))
        entry, at, steps = shapes.start, tape.head, 0
        from_first, from_any, is_unchanged, departure = start, start, True, None
        for _ in range(MOST_VISITS):
            if is_unchanged and at == tape.head:
                from_any |= start
            read = cells[at]
            visit = shapes.visit(entry, read)
            cells[at], steps = visit.write, steps + len(visit.played)
            move = None if isinstance(visit.target, Halt) else visit.move
            departure = _Departure(visit, steps) if from_any or not departure else departure
            from_first = self._after(from_first, read, visit.write, move)
            from_any = self._after(from_any, read, visit.write, move)
            is_unchanged &= visit.write == read
            if move is None and from_any and visit.target == Halt(ACCEPT):
                places = sorted(cells)
                last = Tape(tuple(cells[place] for place in places)).trimmed(blank)
                return _Dance(last.cells, places[0], places[-1], not from_first)
            if move is None or not (from_any or is_unchanged):
                return departure
            assert isinstance(visit.target, type(entry))
            entry, at = visit.target, at + move
        return None

    def _states_after(
        self, states: frozenset[State | None], read: Symbol, write: Symbol, move: Move | None
    ) -> frozenset[State | None]:
        """Where the source can be once it has left `write` in the cell, by any stays and `move`.

        The state None has accepted, and the move None is a halt. Which way the head goes on
        accepting is no part of a result, and a universal row halts only after that move.
        """
        after: set[State | None] = set()
        if move is None and write == read and None in states:
            after.add(None)
        seen = {(state, read) for state in states if state is not None}
        waiting = list(seen)
        while waiting:
            state, symbol = waiting.pop()
            if state in self.source.accepting and symbol == write:
                after.add(None)
            for reads, (writes, moves, target), _ in self.source.rules[state]:
                if reads != symbol:
                    continue
                if moves is Move.STAY or target in self.source.accepting:
                    waiting += {(target, writes)} - seen
                    seen.add((target, writes))
                elif (writes, moves) == (write, move):
                    after.add(target)
        return frozenset(after)
