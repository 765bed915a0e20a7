"""Making two machines comparable, where their tools spell the blank differently."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from mubc.model.machine import Machine, Symbol


def primed(symbol: Symbol, taken: Collection[Symbol]) -> Symbol:
    """A new name for an ordinary symbol that is spelled like the other side's blank."""
    while symbol in taken:
        symbol += "′"
    return symbol


def with_alphabet(
    machine: Machine, symbols: Iterable[Symbol], names: Mapping[Symbol, Symbol]
) -> Machine:
    """The machine with its symbols renamed, and with these too. It has no rule for the new ones."""

    def name(symbol: Symbol) -> Symbol:
        return names.get(symbol, symbol)

    rules = {
        state: {name(read): rule._replace(write=name(rule.write)) for read, rule in own.items()}
        for state, own in machine.rules.items()
    }
    lines = {(state, name(read)): line for (state, read), line in machine.origin.lines.items()}
    return Machine(
        machine.name,
        tuple(dict.fromkeys([*map(name, machine.symbols), *symbols])),
        machine.start,
        rules,
        frozenset((state, name(symbol)) for state, symbol in machine.never),
        machine.outcomes,
        input_terms=machine.input_terms,
        origin=replace(machine.origin, lines=lines),
    )
