"""A machine's rules as numbers, filled in as a run first needs them.

Filling in late costs nothing for rules that never fire, and it leaves an exact record of the
ones that did, however many steps were skipped over.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from mubc.model.machine import Move, Outcome, Rule, Situation, State, Symbol, Tape

# A cell that the head has not written yet. It reads as a blank, and shows how far a run reached.
FRESH = 0
BLANK = 1
BYTE_VALUES = 256


class Runnable(Protocol):
    """A machine as the engine sees it. Only the states that a run enters are looked up."""

    @property
    def symbols(self) -> tuple[Symbol, ...]: ...
    @property
    def blank(self) -> Symbol: ...
    @property
    def start(self) -> State: ...
    @property
    def rules(self) -> Mapping[State, Mapping[Symbol, Rule]]: ...
    def outcome(self, state: State, symbol: Symbol | None = None) -> Outcome: ...


class Position(NamedTuple):
    """A run at one moment. `first` is the place of `cells[0]`; `head` indexes `cells`."""

    cells: Sequence[int]
    first: int
    head: int
    state: int


class Sweep(NamedTuple):
    """A state's pass in one direction, rewriting by `translation`, until one of `stops`."""

    stops: bytes
    translation: bytes | None


class Rules:
    """A flat table: `entries[state + cell]` is (write, move, next). A state is its first index."""

    def __init__(self, machine: Runnable) -> None:
        self.machine = machine
        self.symbols = (machine.blank, *machine.symbols)
        self.entries_per_state = len(self.symbols)
        self.entries: list[tuple[int, int, int] | None] = []
        self.sweeps: list[Sweep | None] = []
        self.met: set[Situation] = set()
        self._codes = {symbol: code for code, symbol in enumerate(self.symbols)}
        self._states: list[tuple[State, Move]] = []
        self._numbers: dict[tuple[State, Move], int] = {}

    @property
    def fit_bytes(self) -> bool:
        return self.entries_per_state <= BYTE_VALUES

    def start(self, tape: Tape) -> Position:
        cells, head = tape.padded(self.machine.blank)
        state = self._number(self.machine.start, Move.RIGHT)
        return Position([self._codes[cell] for cell in cells], tape.head - head, head, state)

    def meaning(self, state: int) -> tuple[State, Move]:
        """The machine's state that this number stands for, and the move that led into it."""
        return self._states[state // self.entries_per_state]

    def fill(self, state: int, cell: int) -> bool:
        """Make the entry for a pair that the run has met. False if the machine halts there."""
        if self.entries[state + cell]:
            return True
        name, arrival = self.meaning(state)
        self.met.add(Situation(name, arrival, self.symbols[cell]))
        rule = self.machine.rules[name].get(self.symbols[cell])
        if rule is None:
            return False
        target = self._number(rule.next, rule.move)
        self.entries[state + cell] = self._codes[rule.write], int(rule.move), target
        if target == state and rule.move and cell != FRESH and self.fit_bytes:
            self._note_sweep(state, rule.move)
        return True

    def _number(self, name: State, arrival: Move) -> int:
        key = name, arrival
        if key not in self._numbers:
            self._numbers[key] = len(self.entries)
            self._states.append(key)
            self.entries += [None] * self.entries_per_state
            self.sweeps += [None] * self.entries_per_state
        return self._numbers[key]

    def _note_sweep(self, state: int, move: Move) -> None:
        entries = enumerate(self.entries[state : state + self.entries_per_state])
        writes = {c: e[0] for c, e in entries if e and c != FRESH and e[1:] == (move, state)}
        translation = bytes.maketrans(bytes(writes), bytes(writes.values()))
        sweep = Sweep(
            bytes(cell for cell in reversed(range(self.entries_per_state)) if cell not in writes),
            translation if any(old != new for old, new in writes.items()) else None,
        )
        for cell in writes:
            self.sweeps[state + cell] = sweep


class RulesOnDemand(dict[State, dict[Symbol, Rule]]):
    """Rules that are made state by state when asked for, since a run enters few of the states."""

    def __init__(self, make: Callable[[State], dict[Symbol, Rule]]) -> None:
        self._make = make

    def __missing__(self, state: State) -> dict[Symbol, Rule]:
        self[state] = self._make(state)
        return self[state]
