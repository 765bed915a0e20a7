"""The verifier's own reading of what rules, cards and quintuples do to one cell.

The compiler has another, in `machines.walk`. They are written apart on purpose: a slip in one
makes the proof fail, where a slip in a shared one would be proved.
"""

from collections.abc import Hashable
from functools import cache
from typing import Any, NamedTuple, Protocol

from mubc.decks.readback import CellEntrance, Steps, after_marks, cross, cross_marks
from mubc.model.deck import Card, Deck
from mubc.model.machine import FOREVER, MISTAKE, STUCK, Halt, Machine, Move, State, Symbol
from mubc.model.row_program import Layout
from mubc.model.shapes import ONE, ZERO, Shape, spaced
from mubc.rows.unfolding import unfolded

# No symbol or outcome of a user's can start with this character.
UNSPELLED = "\0"


class Visit(NamedTuple):
    """The effect of one stay in a cell, up to leaving it or halting, and the cards `played`."""

    write: Symbol
    move: Move
    target: Hashable | Halt
    played: tuple[tuple[State, Shape], ...] = ()


class Side(Protocol):
    """One of the two things that are compared."""

    @property
    def start(self) -> Hashable: ...

    def visit(self, state: Any, symbol: Symbol, /) -> Visit | None:
        """The visit to a cell with this symbol, or None where it is declared `never`."""


class RuleSide:
    """A machine's rules, as they act on whole cells."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.start = machine.start
        self.visit = cache(self._visit)
        self._working = {state for state, rules in machine.rules.items() if rules}
        self._working.update(state for state, _ in machine.never)

    def _visit(self, state: State, symbol: Symbol) -> Visit | None:
        stays: set[tuple[State, Symbol]] = set()
        while (state, symbol) not in stays:
            stays.add((state, symbol))
            if (state, symbol) in self.machine.never:
                return None
            rule = self.machine.rules[state].get(symbol)
            if rule is None:
                return Visit(symbol, Move.STAY, self._halt(state))
            if rule.next not in self._working:
                return Visit(rule.write, rule.move, self._halt(rule.next))
            if rule.move is not Move.STAY:
                return Visit(rule.write, rule.move, rule.next)
            state, symbol = rule.next, rule.write
        return Visit(symbol, Move.STAY, Halt(FOREVER))

    def _halt(self, state: State) -> Halt:
        return Halt(self.machine.outcomes.get(state, STUCK if state in self._working else state))


class ShapeSide:
    """Cards, or a row's quintuples, as they act on whole cells of the legend."""

    def __init__(self, deck: Deck, steps: Steps, start: State) -> None:
        self.deck = deck
        self.steps = steps
        self.start = CellEntrance(start, 0)

    @classmethod
    def of(cls, deck: Deck) -> "ShapeSide":
        if not deck.is_row:
            steps = cls(deck, {}, "1").with_cards(*deck.cards).steps
            entry = after_marks(cross_marks(steps)) if deck.has_marks else None
            return cls(deck, steps, entry.state if entry else "1")
        if deck.layout is not Layout.FOLDED:
            return cls(deck, _quintuple_steps(deck), deck.program.state)
        flat = unfolded(deck.inner_machine)
        return cls(deck, _bit_steps(flat), flat.start)

    @property
    def on_marks(self) -> Visit | None:
        """What the first cards do to a row's marks. Its target is None unless they are right."""
        if not self.deck.has_marks:
            return None
        crossing = cross_marks(self.steps)
        return Visit(crossing.code, crossing.move, after_marks(crossing), crossing.played)

    def with_cards(self, *cards: Card) -> "ShapeSide":
        steps = dict(self.steps)
        for stack, shape, following, write, move, outcome in cards:
            target = str(following) if outcome is None else Halt(outcome)
            steps[str(stack)] = {**steps.get(str(stack), {}), shape: (write, move, target)}
        return ShapeSide(self.deck, steps, self.start.state)

    def visit(self, entry: CellEntrance, symbol: Symbol) -> Visit:
        if symbol not in self.deck.legend:
            return Visit(UNSPELLED, Move.STAY, Halt(UNSPELLED))
        code, move, target, played = cross(self.steps, entry, self.deck.legend[symbol])
        written = self.deck.symbol_of.get(code)
        return Visit(written or f"{UNSPELLED}({spaced(code)})", move, target, played)


def _quintuple_steps(deck: Deck) -> Steps:
    """A row's steps. It halts by finding no quintuple, and of two alike it finds the first."""
    program = deck.program
    states = {program.state, *(each.new_state for each in program.quintuples)}
    steps: dict[State, dict[Shape, tuple[Shape, Move, State | Halt]]] = {
        state: {bit: (bit, Move.STAY, Halt(deck.row_outcome(state + bit))) for bit in ZERO + ONE}
        for state in states
    }
    for state, bit, new_state, new_bit, move in reversed(program.quintuples):
        if state in steps:
            turned = move.opposite if deck.layout is Layout.MIRRORED else move
            steps[state][bit] = new_bit, turned, new_state
    return steps


def _bit_steps(flat: Machine) -> Steps:
    side = RuleSide(flat)

    def step(state: State, bit: Shape) -> tuple[Shape, Move, State | Halt]:
        write, move, target, _ = side.visit(state, bit) or Visit(bit, Move.STAY, Halt(MISTAKE))
        assert isinstance(target, str | Halt)
        return write, move, target

    return {state: {bit: step(state, bit) for bit in ZERO + ONE} for state in flat.rules}
