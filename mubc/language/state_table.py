"""A machine as a table of states by symbols."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mubc.language.names import Names
from mubc.language.syntax import RuleLine, StateBlock, parse
from mubc.model.machine import MISTAKE, Halt, Machine, Move, State, Symbol
from mubc.text.source import Source


class TableEntry(NamedTuple):
    write: Symbol
    move: Move
    next: State | Halt


def never(symbol: Symbol) -> TableEntry:
    """The entry of a pair that is declared `never`."""
    return TableEntry(symbol, Move.STAY, Halt(MISTAKE))


def halt_of(state: State, symbol: Symbol) -> TableEntry:
    """The entry of a state with no rules, which halts with its name as the outcome."""
    return TableEntry(symbol, Move.STAY, Halt(state))


@dataclass(frozen=True)
class StateTable:
    """A machine's entries by state and symbol. A pair on which it is stuck has no entry."""

    symbols: tuple[Symbol, ...]
    start: State
    entries: Mapping[State, Mapping[Symbol, TableEntry]]
    activities: Mapping[State, str]


def table_of_machine(machine: Machine) -> StateTable:
    """The working states, as they are after any expansion."""
    entries: dict[State, dict[Symbol, TableEntry]] = {state: {} for state in machine.working_states}
    for state, symbol, (write, move, target) in machine.each_rule():
        halt = Halt(machine.outcome(target)) if machine.is_halting(target) else None
        entries[state][symbol] = TableEntry(write, move, halt or target)
    for state, symbol in machine.never:
        entries[state][symbol] = never(symbol)
    return StateTable(machine.symbols, machine.start, entries, machine.activities)


def table_as_written(text: str) -> StateTable | None:
    """The states of a sound .mub text, even those that are never reached.

    None if any takes parameters: one line then stands for many entries, and none can change alone.
    """
    source = Source("<text>", text)
    declared = parse(source)
    if any(state.parameters for state in declared.states):
        return None
    names = Names(source, declared)
    return StateTable(
        names.symbols,
        (declared.start or declared.states[0]).name.text,
        {name: dict(_entries(state, names)) for name, state in names.states.items()},
        {state.text: activity.text for state, activity in declared.activities},
    )


def symbols_read(rule: RuleLine, names: Names) -> list[Symbol]:
    """The symbols that a rule names, with its sets spelled out. An `else` names none."""
    return [each for name in rule.reads for each in names.sets.get(name.text, [name.text])]


def _entries(state: StateBlock, names: Names) -> Iterator[tuple[Symbol, TableEntry]]:
    otherwise = next((rule for rule in state.rules if not rule.reads), None)
    named = {symbol: rule for rule in state.rules for symbol in symbols_read(rule, names)}
    for symbol in names.symbols:
        if rule := named.get(symbol, otherwise):
            yield symbol, _entry(rule, state.name.text, symbol)
        elif not state.rules:
            yield symbol, halt_of(state.name.text, symbol)


def _entry(rule: RuleLine, state: State, symbol: Symbol) -> TableEntry:
    if rule.never:
        return never(symbol)
    keeps = rule.write is None or (rule.binds and rule.write.text == rule.binds.text)
    write = rule.write.text if rule.write and not keeps else symbol
    if rule.target is None:
        return TableEntry(write, rule.move, state)
    name = rule.target.name.text
    return TableEntry(write, rule.move, Halt(name) if rule.target.halts else name)
