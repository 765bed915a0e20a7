"""A deterministic Turing machine with one tape, unbounded both ways."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum
from typing import ClassVar, NamedTuple

from mubc.model.frozen import Frozen, require
from mubc.model.table_reading import TableReading

State = str
Symbol = str
Outcome = str

HALT = "halt"
STUCK = "stuck"
FOREVER = "forever"
MISTAKE = "mistake"
RESERVED_OUTCOMES = (STUCK, FOREVER, MISTAKE)


class Move(IntEnum):
    LEFT = -1
    STAY = 0
    RIGHT = 1

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> "Move":
        return Move(-self)


class Rule(NamedTuple):
    write: Symbol
    move: Move
    next: State


class Situation(NamedTuple):
    """A state and the symbol that it meets, and the move that brought the head there."""

    state: State
    arrival: Move
    symbol: Symbol


class TapeAction(NamedTuple):
    """What a rule does on one tape. None reads any symbol, or leaves it as it is."""

    read: Symbol | None
    write: Symbol | None
    move: Move


@dataclass(frozen=True, slots=True)
class Halt:
    """A halt with its outcome, which stands in place of a next state."""

    outcome: Outcome


class Tape(NamedTuple):
    """A stretch of tape with blanks all around. `head` indexes `cells`, and may lie outside."""

    cells: tuple[Symbol, ...] = ()
    head: int = 0

    def trimmed(self, blank: Symbol) -> "Tape":
        """The tape without outer blanks, so that tapes that mean the same are equal."""
        written = [index for index, cell in enumerate(self.cells) if cell != blank]
        if not written:
            return Tape()
        return Tape(self.cells[written[0] : written[-1] + 1], self.head - written[0])

    def padded(self, blank: Symbol, first: int = 0, last: int = 0) -> "Tape":
        """The tape with blanks added, to cover the head and the indexes `first` to `last`."""
        before = max(0, -first, -self.head)
        after = max(0, max(last, self.head) + 1 - len(self.cells))
        return Tape((blank,) * before + self.cells + (blank,) * after, self.head + before)

    def mirrored(self) -> "Tape":
        return Tape(self.cells[::-1], len(self.cells) - 1 - self.head)


@dataclass(frozen=True)
class Example:
    """An input and its expected result, at the halt or `after` so many steps."""

    input: Tape
    tape: tuple[Symbol, ...] | None = None
    outcome: Outcome | None = None
    after: int | None = None
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class InputTerms:
    """The terms on which a machine takes inputs: which it accepts, and how they are typed."""

    # The listed inputs were given apart from the source, in place of its own.
    are_given: bool = False
    # What it does on any other input is accidental, as for one read back from a tailored deck.
    listed_only: bool = False
    # An input may bring symbols that no rule names, and the source is then read again.
    takes_new_symbols: bool = False
    # Its source has wildcards, which also have rules for such symbols.
    has_wildcards: bool = False
    # Each character of an input is a cell, and `head_mark`, if there is one, goes before the head.
    is_literal: bool = False
    head_mark: str = ""


@dataclass(frozen=True)
class Origin(Frozen):
    """The text that a machine was read from, for messages that point there and to read it again."""

    file: str = ""
    text: str = ""
    format: str = ""
    start: State | None = None
    given_inputs: tuple[str, ...] = ()
    columns: str | None = None
    blank: str | None = None
    # What the source calls a state, where reading it took a new name to tell states apart.
    labels: Mapping[State, str] = field(default_factory=dict)
    # The source's states that reading it left out, as the start does not lead to them.
    left_out: tuple[State, ...] = ()
    # The line of `text` that each rule stands on, where that is known.
    lines: Mapping[tuple[State, Symbol], int] = field(default_factory=dict)
    # How it was understood, if it is a table, a grid or δ lines.
    reading: TableReading | None = None
    # For the verifier's own reading: the text's syntax tree, and the machine that was made of it.
    syntax: object = field(default=None, compare=False, repr=False)
    as_read: "Machine | None" = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class BaseMachine(Frozen):
    """What every kind of machine has. The first symbol is the blank."""

    only_decides: ClassVar[bool] = False

    name: str
    symbols: tuple[Symbol, ...]
    start: State
    _: KW_ONLY
    input_terms: InputTerms = field(default=InputTerms(), compare=False, repr=False)
    origin: Origin = field(default_factory=Origin, compare=False, repr=False)

    @property
    def blank(self) -> Symbol:
        return self.symbols[0]


@dataclass(frozen=True)
class OneTapeMachine(BaseMachine):
    tapes: ClassVar[int] = 1

    inputs: tuple[Tape, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        known = set(self.symbols)
        require(0 < len(known) == len(self.symbols), "symbols must differ, and include a blank")
        for tape in self.inputs:
            require(known.issuperset(tape.cells), "an input has an unknown symbol")

    @property
    def tape(self) -> Tape:
        """The first listed input, or the empty tape."""
        return self.inputs[0] if self.inputs else Tape()

    @property
    def listed_tapes(self) -> tuple[Tape, ...]:
        return self.inputs


@dataclass(frozen=True)
class Machine(OneTapeMachine):
    """A deterministic machine with one tape. `rules` has every state, in the source's order."""

    rules: Mapping[State, Mapping[Symbol, Rule]]
    never: frozenset[tuple[State, Symbol]] = frozenset()
    # What stopping in a state is called, where that is neither its name nor 'stuck'.
    outcomes: Mapping[State, Outcome] = field(default_factory=dict)
    _: KW_ONLY
    # What its author says of it. None of this changes what it does.
    matching: str | None = None  # The pattern of the inputs that it is for.
    examples: tuple[Example, ...] = ()
    pinned_shapes: Mapping[Symbol, str] = field(default_factory=dict)
    activities: Mapping[State, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        known = set(self.symbols)
        require(self.start in self.rules, "the start must be a state")
        for _, symbol, rule in self.each_rule():
            require(symbol in known and rule.write in known, "a rule has an unknown symbol")
            require(rule.next in self.rules, "a rule leads to an unknown state")
        for state, symbol in self.never:
            require(state in self.rules and symbol in known, "'never' has an unknown pair")
            require(symbol not in self.rules[state], "a pair has both a rule and 'never'")
        for example in self.examples:
            require(known.issuperset(example.input.cells), "an input has an unknown symbol")

    @property
    def outline(self) -> "Machine":
        return self

    def actions(self, state: State, symbol: Symbol) -> tuple[TapeAction, ...]:
        return (TapeAction(symbol, *self.rules[state][symbol][:2]),)

    @property
    def working_states(self) -> list[State]:
        return [state for state in self.rules if not self.is_halting(state)]

    def each_rule(self) -> Iterator[tuple[State, Symbol, Rule]]:
        for state, rules in self.rules.items():
            for symbol, rule in rules.items():
                yield state, symbol, rule

    def is_halting(self, state: State) -> bool:
        if self.rules[state]:
            return False
        return not (self.never and any((state, symbol) in self.never for symbol in self.symbols))

    def outcome(self, state: State, symbol: Symbol | None = None) -> Outcome:
        """The outcome when the machine stops in `state`, on `symbol`."""
        if (state, symbol) in self.never:
            return MISTAKE
        return self.outcomes.get(state, state if self.is_halting(state) else STUCK)

    def label(self, state: State) -> str:
        return self.origin.labels.get(state, state)
