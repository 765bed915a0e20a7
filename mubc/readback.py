"""Reading cards or quintuples back: what they do to whole cells, in the legend's symbols."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from mubc.formats.lowering import with_plain_halts
from mubc.model.deck import Deck
from mubc.model.machine import MISTAKE, Machine, Move, Rule, State, Symbol, Tape
from mubc.model.program import Layout
from mubc.model.shapes import Row, Shape
from mubc.unfolding import unfolded
from mubc.walk import Halt, Step, crawl, fresh_name, stride

# How a deck that never leaves a cell ends. No outcome can be spelled with this character.
ENDLESS = Halt("\0")

Steps = Mapping[State, Mapping[Shape, Step[State]]]


class Entry(NamedTuple):
    """The state in which a cell is entered, and at which of its shapes."""

    state: State
    offset: int


class Crossing(NamedTuple):
    code: Row
    move: Move
    target: Entry | Halt
    played: tuple[tuple[State, Shape], ...]


def shape_machine(deck: Deck) -> Machine:
    """The machine that works on the legend's codes: the cards, or a row's quintuples laid flat."""
    if not deck.key:
        return deck.machine
    inner = deck.inner_machine
    if deck.key.layout is Layout.FOLDED:
        return unfolded(inner)
    if deck.key.layout is Layout.PLAIN:
        return inner
    rules = {
        state: {bit: rule._replace(move=rule.move.opposite) for bit, rule in by_bit.items()}
        for state, by_bit in inner.rules.items()
    }
    return replace(inner, rules=rules)


def steps_of(machine: Machine) -> Steps:
    return {
        state: {s: step for s in machine.symbols if (step := stride(machine, state, s))}
        for state in machine.rules
    }


def cross(steps: Steps, entry: Entry, code: Row) -> Crossing:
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
            return Crossing(code, move, Entry(target, at % len(code)), tuple(seen.values()))
        state = target
    return Crossing(code, Move.STAY, ENDLESS, tuple(seen.values()))


def as_machine(subject: Machine | Deck) -> Machine:
    """A deck as a machine of its own. One with several shapes per symbol stays in shapes."""
    if isinstance(subject, Machine):
        return subject
    deck, tape = subject, subject.tape
    if tape is None or (deck.width > 1 and not deck.key):
        machine = deck.inner_machine if deck.key else deck.machine
    else:
        machine = _in_symbols(deck, tape)
    names: dict[State, State] = {}
    taken: set[State] = set()
    for number, state in enumerate(machine.rules):
        if deck.key or not state.isdigit():
            wanted = f"q{number}"
        else:
            wanted = deck.stack_names.get(int(state), f"stack{state}")
        names[state] = fresh_name(wanted, taken)
        taken.add(names[state])
    rules = {
        names[state]: {symbol: rule._replace(next=names[rule.next]) for symbol, rule in own.items()}
        for state, own in machine.rules.items()
    }
    outcomes = {names[state]: outcome for state, outcome in machine.outcomes.items()}
    activities = {} if deck.key else {names[str(s)]: each for s, each in deck.activities.items()}
    renamed = Machine(deck.name, machine.symbols, names[machine.start], rules, outcomes=outcomes)
    return with_plain_halts(replace(renamed, inputs=machine.inputs, activities=activities))


def _in_symbols(deck: Deck, tape: Tape) -> Machine:
    shapes = shape_machine(deck)
    symbol_of = dict(deck.symbol_of)
    if not deck.key:
        for shape in sorted({card.write for card in deck.cards if card.outcome != MISTAKE}):
            symbol_of.setdefault(shape, fresh_name(shape, deck.legend))
    steps = steps_of(shapes)

    def follow(entry: Entry) -> Iterator[tuple[Symbol, Step[Entry]]]:
        for code, symbol in symbol_of.items():
            written, move, target, _ = cross(steps, entry, code)
            if written in symbol_of and target != ENDLESS:
                yield symbol, (symbol_of[written], move, target)

    symbols = (deck.blank, *(symbol for symbol in symbol_of.values() if symbol != deck.blank))
    inputs = tuple(dict.fromkeys([tape, *deck.inputs[1:]]))
    if deck.key:
        return crawl(Entry(shapes.start, 0), follow).to_machine(symbols, inputs=inputs)
    rules = {
        state: {
            symbol_of[shape]: Rule(symbol_of.get(write, symbol_of[shape]), move, target)
            for shape, (write, move, target) in own.items()
            if shape in symbol_of
        }
        for state, own in shapes.rules.items()
    }
    return replace(shapes, symbols=symbols, rules=rules, inputs=inputs)
