"""The one walk that builds every derived machine, from a start and a `follow` function.

Parameter expansion, stay removal, cell codes, folding and minimization all say what one state
does, and leave finding and numbering the states to `crawl`. The verifier has a walk of its own.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, Generic, TypeVar

from mubc.model.machine import (
    FOREVER,
    HALT,
    MISTAKE,
    Halt,
    Machine,
    Move,
    Rule,
    State,
    Symbol,
)

Key = TypeVar("Key", bound=Hashable)


# What is written, where the head goes, and what comes next: a key before crawling, a number after.
Step = tuple[Symbol, Move, Key | Halt]


@dataclass(frozen=True)
class Table(Generic[Key]):
    """A machine with numbered states, 0 the start. Halts are explicit; a missing step is free."""

    keys: list[Key]
    rows: list[dict[Symbol, Step[int]]]

    def __len__(self) -> int:
        return len(self.rows)

    def to_machine(self, symbols: Iterable[Symbol], **details: Any) -> Machine:
        """A machine whose states are named by number. A free step ends the run with 'mistake'."""
        rules: dict[State, dict[Symbol, Rule]] = {}
        outcomes = {str(number): MISTAKE for number in range(len(self))}
        for number, row in enumerate(self.rows):
            rules[str(number)] = by_symbol = {}
            for symbol, (write, move, target) in row.items():
                by_symbol[symbol] = Rule(write, move, state := _state_name(target))
                if isinstance(target, Halt):
                    outcomes[state] = target.outcome
        rules |= {state: {} for state in outcomes if state not in rules}
        return Machine("", tuple(symbols), "0", rules, outcomes=outcomes, **details)


def _state_name(target: int | Halt) -> State:
    return f"{HALT} {target.outcome}" if isinstance(target, Halt) else str(target)


def crawl(start: Key, follow: Callable[[Key], Iterable[tuple[Symbol, Step[Key]]]]) -> Table[Key]:
    """Number the states that `follow` leads to from `start`, in the order that they are met.

    The newest is followed first, so a walk without end runs deep, where its limits are.
    """
    keys = [start]
    rows: list[dict[Symbol, Step[int]]] = [{}]
    numbers = {start: 0}
    waiting = [0]
    while waiting:
        current = waiting.pop()
        row = rows[current]
        for symbol, (write, move, target) in follow(keys[current]):
            if isinstance(target, Halt):
                row[symbol] = write, move, target
                continue
            number = numbers.setdefault(target, len(keys))
            if number == len(keys):
                keys.append(target)
                rows.append({})
                waiting.append(number)
            row[symbol] = write, move, number
    return Table(keys, rows)


def cell_visit(machine: Machine, state: State, symbol: Symbol) -> Step[State] | None:
    """What a machine does to one cell until it leaves it or halts; None if it meets `never`."""
    seen = set()
    while (state, symbol) not in seen:
        seen.add((state, symbol))
        if (state, symbol) in machine.never:
            return None
        if symbol not in machine.rules[state]:
            return symbol, Move.STAY, Halt(machine.outcome(state))
        symbol, move, state = machine.rules[state][symbol]
        if machine.is_halting(state):
            return symbol, move, Halt(machine.outcome(state))
        if move:
            return symbol, move, state
    return symbol, Move.STAY, Halt(FOREVER)


def mirrored(table: Table[Key]) -> Table[Key]:
    rows = [{read: (w, m.opposite, n) for read, (w, m, n) in row.items()} for row in table.rows]
    return Table(table.keys, rows)


def reachable_states(machine: Machine) -> list[State]:
    """The states that the start leads to, in the order of the source."""
    found = set(crawl(machine.start, lambda state: machine.rules[state].items()).keys)
    return [state for state in machine.rules if state in found]


def fresh_name(wanted: str, taken: Collection[str]) -> str:
    # After a few tries the numbers jump, so that thousands of namesakes do not take quadratic time.
    numbers = chain(range(2, 10), count(len(taken)))
    candidates = chain([wanted], (f"{wanted}_{number}" for number in numbers))
    return next(name for name in candidates if name not in taken)
