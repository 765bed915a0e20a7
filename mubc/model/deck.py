"""A deck of cards, the row that it starts on, and what its shapes and halts mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from mubc.model.frozen import Frozen, require
from mubc.model.machine import (
    HALT,
    STUCK,
    Machine,
    Move,
    Origin,
    Outcome,
    Rule,
    State,
    Symbol,
    Tape,
)
from mubc.model.row_program import Bits, Layout, Program, ring_by_the_rules
from mubc.model.shapes import BLANK, ONE, SHAPES, START_MARKS, ZERO, Row, Shape
from mubc.model.tape_lanes import Lanes

MAX_STACKS = 23
# From the `*` to the `▽`, back, and on to the input.
STEPS_FOR_MARKS = 3
# A name such as "seek + carry" is printed in every language, so these are signs and not words.
SHARED, HALF_CELL, BEFORE_START = " + ", "(½)", "→"

Stack = int
Legend = Mapping[Symbol, Row]

SHAPES_AS_SYMBOLS: Legend = {shape: shape for shape in SHAPES}


class Scope(StrEnum):
    """The inputs for which a deck is claimed to be right."""

    EVERY_TAPE = "every-tape"
    MATCHING_INPUTS = "matching-inputs"
    LISTED_INPUTS = "listed-inputs"


class Card(NamedTuple):
    """One rule of a deck. A card whose `next` is 0 halts, and only then has an outcome."""

    stack: Stack
    shape: Shape
    next: Stack
    write: Shape
    move: Move
    outcome: Outcome | None = None

    def __str__(self) -> str:
        return f"{self.stack} {self.shape} {self.next} {self.write} {self.move.word}"


@dataclass(frozen=True)
class RowKey(Frozen):
    """What it takes, besides the legend, to read the result of a universal row."""

    layout: Layout = Layout.PLAIN
    # By the condition that matches no quintuple; any other such condition is 'stuck'.
    outcomes: Mapping[Bits, Outcome] = field(default_factory=dict)
    # What the source calls each state. One of the source's may take several of the row's.
    state_names: Mapping[Bits, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Deck(Frozen):
    """A deck's cards, in order and six a stack, with its starting row and its legend.

    `ring` indexes `row`. A universal row has a `key`.
    """

    name: str
    cards: tuple[Card, ...]
    row: Row = BLANK
    ring: int = 0
    legend: Legend = field(default_factory=lambda: SHAPES_AS_SYMBOLS)
    scope: Scope = Scope.EVERY_TAPE
    inputs: tuple[Tape, ...] = ()
    inputs_given: bool = False
    stack_names: Mapping[Stack, str] = field(default_factory=dict)
    activities: Mapping[Stack, str] = field(default_factory=dict)
    key: RowKey | None = None
    # False of a file that gives only cards. It then starts on one ▯, and claims no input.
    has_row: bool = True
    # For a machine with several tapes: where each lies. The legend then has the marks too.
    lanes: Lanes | None = None
    # `▽ *` lie in place of two blanks before the head, and the first cards rub them out.
    has_marks: bool = False
    # The pattern of the inputs that it is good for, if that is its scope.
    matching: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        stacks = range(1, self.stacks + 1)
        require(1 <= self.stacks <= MAX_STACKS, f"a deck has 1 to {MAX_STACKS} stacks")
        in_order = [(stack, shape) for stack in stacks for shape in SHAPES]
        require([card[:2] for card in self.cards] == in_order, "a stack has six cards, in order")
        for card in self.cards:
            require(card.next == 0 or card.next in stacks, "a card calls for an unknown stack")
            require(card.write in tuple(SHAPES) and card.move, "a card writes a shape and moves")
            require((card.next == 0) == (card.outcome is not None), "only halts have outcomes")
        has_pattern = self.matching is not None
        require(has_pattern == (self.scope is Scope.MATCHING_INPUTS), "a pattern is a scope")
        require(not (has_pattern and self.is_row), "a universal row is for listed inputs")
        require(set(self.row) <= set(SHAPES), "a row is made of shapes")
        require(0 <= self.ring < len(self.row), "the ring is on the row")
        codes = set(self.legend.values())
        require(len(codes) == len(self.legend), "symbols have different codes")
        require({len(code) for code in codes} == {self.width}, "codes are equally long")
        require(self.width and BLANK * self.width in codes, "the blank is all ▯")
        require(
            set("".join(codes)) <= set(ZERO + ONE if self.is_row else SHAPES), "codes are shapes"
        )
        for tape in self.inputs:
            require(self.legend.keys() >= set(tape.cells), "an input has an unknown symbol")
        if self.lanes:
            require(self.scope is Scope.LISTED_INPUTS, "a deck of several tapes is tailored")
            require(self.layout is Layout.PLAIN, "several tapes are neither mirrored nor folded")
        if self.is_row:
            require(self.program.quintuples, "a universal row has a quintuple")
            require(not self.has_marks, "a universal row needs no marks")
        elif self.has_marks:
            require(self.row[: self.ring + 1].endswith(START_MARKS), "the ring starts on the marks")
            require((self.ring + 1) % self.width == 0, "the marks end where a cell does")
        else:
            require(self.ring % self.width == 0, "the ring starts on a cell's first shape")

    @property
    def is_row(self) -> bool:
        """Whether the cards are a universal deck, and the row holds the program."""
        return self.key is not None

    @property
    def layout(self) -> Layout:
        return self.key.layout if self.key else Layout.PLAIN

    @property
    def row_outcomes(self) -> Mapping[Bits, Outcome]:
        return self.key.outcomes if self.key else {}

    @property
    def row_state_names(self) -> Mapping[Bits, str]:
        return self.key.state_names if self.key else {}

    def row_outcome(self, condition: Bits) -> Outcome:
        """The outcome when no quintuple has this condition."""
        return self.row_outcomes.get(condition, STUCK)

    @property
    def stacks(self) -> int:
        return len(self.cards) // len(SHAPES)

    @property
    def tapes(self) -> int:
        return len(self.lanes.lanes) if self.lanes else 1

    @property
    def outline(self) -> Machine:
        return self.machine

    @property
    def width(self) -> int:
        """Shapes per symbol."""
        return len(next(iter(self.legend.values()), ""))

    @cached_property
    def symbol_of(self) -> Mapping[Row, Symbol]:
        return {code: symbol for symbol, code in self.legend.items()}

    @property
    def blank(self) -> Symbol:
        return self.symbol_of[BLANK * self.width]

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return (self.blank, *(symbol for symbol in self.legend if symbol != self.blank))

    def card(self, stack: Stack, shape: Shape) -> Card:
        return self.cards[(stack - 1) * len(SHAPES) + SHAPES.index(shape)]

    @cached_property
    def machine(self) -> Machine:
        """The cards as a machine of six symbols, whose states are named by stack number."""
        rules: dict[State, dict[Symbol, Rule]] = {}
        outcomes = {}
        for card in self.cards:
            target = str(card.next or f"{HALT} {card.outcome}")
            rules.setdefault(str(card.stack), {})[card.shape] = Rule(card.write, card.move, target)
            if card.outcome is not None:
                outcomes[target] = card.outcome
        return Machine(
            self.name,
            tuple(SHAPES),
            "1",
            rules | {state: {} for state in outcomes},
            outcomes=outcomes,
            origin=Origin(labels=dict.fromkeys(outcomes, "0")),
            inputs=(Tape(tuple(self.row), self.ring),),
        )

    @cached_property
    def program(self) -> Program:
        return Program.parse(self.row)

    @cached_property
    def inner_machine(self) -> Machine:
        """The machine that a universal row's quintuples spell. Its symbols are ▯ and ◫."""
        program = self.program
        rules: dict[State, dict[Symbol, Rule]] = {program.state: {}}
        for state, symbol, new_state, new_symbol, move in program.quintuples:
            # Of two quintuples for one condition, the universal deck finds the first.
            rules.setdefault(state, {}).setdefault(symbol, Rule(new_symbol, move, new_state))
            rules.setdefault(new_state, {})
        outcomes = {}
        for state, by_symbol in rules.items():
            ends = {
                bit: self.row_outcome(state + bit) for bit in ZERO + ONE if bit not in by_symbol
            }
            if len(set(ends.values())) == 1:
                outcomes[state] = ends.popitem()[1]
                continue
            for bit, outcome in ends.items():
                by_symbol[bit] = Rule(bit, Move.STAY, f"{HALT} {outcome}")
                outcomes[f"{HALT} {outcome}"] = outcome
        rules |= {state: {} for state in outcomes if state not in rules}
        return Machine(
            self.name, (ZERO, ONE), program.state, rules, outcomes=outcomes, inputs=(program.tape,)
        )

    def lay_out(self, tape: Tape) -> tuple[Row, int]:
        """The row and the ring with which this deck starts on `tape`."""
        shapes = encode(tape.padded(self.blank), self.legend)
        if self.has_marks:
            row, head = "".join(shapes.cells), shapes.head
            before = row[: max(0, head - len(START_MARKS))] + START_MARKS
            return before + row[head:], len(before) - 1
        if not self.is_row:
            return "".join(shapes.cells), shapes.head
        row = Program(self.layout.lay(shapes), self.program.state, self.program.quintuples).row
        return row, ring_by_the_rules(row) or 0

    def has_room_for_marks(self, tape: Tape) -> bool:
        """Whether any start marks cover only blanks, and place the ring by the game's rule."""
        if not self.has_marks:
            return True
        cells, head = encode(tape.padded(self.blank), self.legend)
        row, ring = self.lay_out(tape)
        return set(cells[:head][-len(START_MARKS) :]) <= {BLANK} and ring == ring_by_the_rules(row)

    def decode(self, shapes: Tape) -> Tape | None:
        """The symbols that whole cells of shapes stand for, if the legend has them all."""
        row, width = "".join(shapes.cells), self.width
        codes = (row[at : at + width].ljust(width, BLANK) for at in range(0, len(row), width))
        try:
            return Tape(tuple(self.symbol_of[code] for code in codes), shapes.head // width)
        except KeyError:
            return None

    @cached_property
    def tape(self) -> Tape | None:
        """The input that the row spells, if it spells one."""
        if self.has_marks:
            before = self.row[: self.ring - 1]
            left = before + BLANK * len(START_MARKS) if before or self.lanes else ""
            return self.decode(Tape(tuple(left + self.row[self.ring + 1 :]), len(left)))
        if not self.is_row:
            return self.decode(Tape(tuple(self.row), self.ring))
        laid, layout = self.program.tape, self.layout
        bits = layout.lift(laid, self.width)
        on_near_track = layout is not Layout.FOLDED or (len(laid.cells) - laid.head) % 3 == 0
        return self.decode(bits) if bits and on_near_track and not bits.head % self.width else None


def encode(tape: Tape, legend: Legend) -> Tape:
    width = len(next(iter(legend.values())))
    return Tape(tuple("".join(legend[cell] for cell in tape.cells)), tape.head * width)
