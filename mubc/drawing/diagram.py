"""What a state diagram says: its boxes, arrows and labels, before anything is drawn."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mubc.model.deck import Deck
from mubc.model.machine import MISTAKE, STUCK, Machine, Move, Rule, State, Symbol
from mubc.model.shapes import BLANK, SHAPES
from mubc.text.spelling import visible

ELSE_FROM = 3
MOST_ARROWS_TO_A_HALT = 4
LONGEST_NAME = 40

Marked = tuple[State, Symbol] | None


class Token(NamedTuple):
    kind: Literal["symbol", "shape", "becomes", "else", "move", "halt"]
    text: str = ""


class Label(NamedTuple):
    """One line: what is read, what it becomes, and the move."""

    tokens: tuple[Token, ...]
    marked: bool = False


@dataclass
class Box:
    """`labels` are the rules that need no arrow: loops, and halts that many states share."""

    name: str
    number: int | None = None
    halts: bool = False
    labels: list[Label] = field(default_factory=list)


@dataclass
class Diagram:
    """`start` and the keys of `arrows` index `boxes`."""

    title: str
    is_deck: bool
    boxes: list[Box]
    arrows: dict[tuple[int, int], list[Label]]
    start: int
    leaves_cards_out: bool


def diagram_of(subject: Machine | Deck, marked: Marked = None) -> Diagram:
    is_deck = isinstance(subject, Deck)
    machine = subject.machine if isinstance(subject, Deck) else subject
    rules = {state: _shown_rules(machine, state, is_deck, marked) for state in machine.rules}
    arrows_into = Counter(
        target for own in rules.values() for target in {r.next for r in own.values()}
    )
    within = {
        state
        for state, arrows in arrows_into.items()
        if machine.is_halting(state)
        and arrows > (1 if machine.outcome(state) == STUCK else MOST_ARROWS_TO_A_HALT)
    }
    boxes = {
        state: _box(subject, machine, state)
        for state in machine.rules
        if state not in within
        and (not machine.is_halting(state) or arrows_into[state] or state == machine.start)
    }
    index = {state: number for number, state in enumerate(boxes)}
    arrows = {}
    for state, box in boxes.items():
        by_target: dict[State, dict[Symbol, Rule]] = {state: {}}
        for symbol, rule in rules[state].items():
            by_target.setdefault(rule.next, {})[symbol] = rule
        is_complete = len(rules[state]) == len(machine.symbols)
        marked_symbol = marked[1] if marked and marked[0] == state else None
        for target, own in by_target.items():
            labels = list(_labels(machine, own, marked_symbol, is_complete and target == state))
            if target in within:
                halt = Token("halt", _box(subject, machine, target).name)
                box.labels += [each._replace(tokens=(*each.tokens, halt)) for each in labels]
            elif target == state:
                box.labels += labels
            else:
                arrows[index[state], index[target]] = labels
        if marked_symbol is not None and marked_symbol not in rules[state]:
            stop = _symbol(machine, marked_symbol), Token("halt", machine.outcome(state))
            box.labels.append(Label(stop, marked=True))
    return Diagram(
        _short(subject.name),
        is_deck,
        list(boxes.values()),
        arrows,
        index[machine.start],
        leaves_cards_out=any(len(rules[state]) < len(own) for state, own in machine.rules.items()),
    )


def _shown_rules(
    machine: Machine, state: State, is_deck: bool, marked: Marked
) -> dict[Symbol, Rule]:
    """A card that correct play never reaches would only be clutter."""
    rules = ((symbol, machine.rules[state].get(symbol)) for symbol in machine.symbols)
    return {
        symbol: rule
        for symbol, rule in rules
        if rule
        and (not is_deck or machine.outcomes.get(rule.next) != MISTAKE or marked == (state, symbol))
    }


def _box(subject: Machine | Deck, machine: Machine, state: State) -> Box:
    halts = machine.is_halting(state)
    if isinstance(subject, Deck):
        number = int(machine.label(state))
        name = machine.outcome(state) if halts else subject.stack_names.get(number, "")
        return Box(_short(name), number, halts)
    outcome = machine.outcome(state)
    says_more = outcome not in state and (halts or outcome == "accept")
    return Box(_short(state) + (f" ({_short(outcome)})" if says_more else ""), None, halts)


def _labels(
    machine: Machine, rules: Mapping[Symbol, Rule], marked: Symbol | None, may_say_else: bool
) -> Iterator[Label]:
    """A line for each move, and one to itself for the marked rule."""
    lines: dict[tuple[Move, bool], dict[Symbol | None, list[Symbol]]] = {}
    for symbol, (write, move, _) in rules.items():
        by_write = lines.setdefault((move, symbol == marked), {})
        by_write.setdefault(None if write == symbol else write, []).append(symbol)
    commonest = max((each.get(None, []) for each in lines.values()), key=len, default=[])
    for (move, is_marked), by_write in lines.items():
        kept = by_write.pop(None, [])
        tail = [Token("move", move.word)] if move else []
        for written, symbols in by_write.items():
            assert written is not None
            reads = (_symbol(machine, symbol) for symbol in symbols)
            yield Label((*reads, Token("becomes"), _symbol(machine, written), *tail), is_marked)
        if may_say_else and kept is commonest and len(kept) >= ELSE_FROM:
            yield Label((Token("else"), *tail))
        elif kept:
            yield Label((*(_symbol(machine, symbol) for symbol in kept), *tail), is_marked)


def is_shape(symbol: Symbol, machine: Machine) -> bool:
    """An x is a shape where the blank is ▯, and elsewhere just a letter."""
    return machine.blank == BLANK and symbol in tuple(SHAPES)


def _symbol(machine: Machine, symbol: Symbol) -> Token:
    if is_shape(symbol, machine):
        return Token("shape", symbol)
    return Token("symbol", _short(visible(symbol, machine.symbols)))


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 3] + "..."
