"""Reading cards or quintuples back: what they do to whole cells, in the legend's symbols."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mubc.machines.walk import Step, cell_visit
from mubc.model.deck import Deck
from mubc.model.machine import Halt, Machine, Move, State
from mubc.model.row_program import Layout
from mubc.model.shapes import BLANK, START_MARKS, Row, Shape
from mubc.rows.unfolding import unfolded

# How a deck that never leaves a cell ends. No outcome can be spelled with this character.
ENDLESS = Halt("\0")

Steps = Mapping[State, Mapping[Shape, Step[State]]]


class CellEntrance(NamedTuple):
    """The state in which a cell is entered, and at which of its shapes."""

    state: State
    offset: int


class Crossing(NamedTuple):
    """One visit of the ring to a cell: the shapes left, the way out, and the rules played."""

    code: Row
    move: Move
    target: CellEntrance | Halt
    played: tuple[tuple[State, Shape], ...]


def shape_machine(deck: Deck) -> Machine:
    """The machine that works on the legend's codes: the cards, or a row's quintuples laid flat."""
    if deck.has_marks and (entry := after_marks(cross_marks(steps_of(deck.machine)))):
        return replace(deck.machine, start=entry.state)
    if not deck.is_row:
        return deck.machine
    inner = deck.inner_machine
    if deck.layout is Layout.FOLDED:
        return unfolded(inner)
    return inner if deck.layout is Layout.PLAIN else with_opposite_moves(inner)


def with_opposite_moves(machine: Machine) -> Machine:
    rules = {
        state: {symbol: rule._replace(move=rule.move.opposite) for symbol, rule in own.items()}
        for state, own in machine.rules.items()
    }
    return replace(machine, rules=rules)


def steps_of(machine: Machine) -> Steps:
    return {
        state: {s: step for s in machine.symbols if (step := cell_visit(machine, state, s))}
        for state in machine.rules
    }


def cross(steps: Steps, entry: CellEntrance, code: Row) -> Crossing:
    """Play from entering a cell that holds `code` until the ring leaves it, or the halt."""
    state, at = entry
    seen: dict[tuple[State, int, Row], tuple[State, Shape]] = {}
    while (state, at, code) not in seen:
        seen[state, at, code] = state, code[at]
        write, move, target = steps[state][code[at]]
        code = code[:at] + write + code[at + 1 :]
        at += move
        leaves = not 0 <= at < len(code)
        if isinstance(target, Halt):
            return Crossing(code, move if leaves else Move.STAY, target, tuple(seen.values()))
        if leaves:
            return Crossing(code, move, CellEntrance(target, at % len(code)), tuple(seen.values()))
        state = target
    return Crossing(code, Move.STAY, ENDLESS, tuple(seen.values()))


def cross_marks(steps: Steps) -> Crossing:
    return cross(steps, CellEntrance("1", len(START_MARKS) - 1), START_MARKS)


def after_marks(crossing: Crossing) -> CellEntrance | None:
    """How the ring enters the input, if the cards rubbed the marks out and went on to it."""
    code, move, target, _ = crossing
    is_clean = code == BLANK * len(START_MARKS) and move is Move.RIGHT
    return target if is_clean and isinstance(target, CellEntrance) else None
