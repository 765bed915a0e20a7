"""A Turing machine with one tape, whose states may have several rules for a symbol."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from mubc.model.frozen import require
from mubc.model.machine import Machine, OneTapeMachine, Rule, State, Symbol, TapeAction

ACCEPT = "accept"
REJECT = "reject"


class Option(NamedTuple):
    """One of the rules that a state has for the symbol `read`."""

    read: Symbol
    rule: Rule
    line: int = 0


@dataclass(frozen=True)
class NondeterministicMachine(OneTapeMachine):
    """A machine that accepts an input if some path enters an accepting state."""

    only_decides: ClassVar[bool] = True

    rules: Mapping[State, tuple[Option, ...]]
    accepting: frozenset[State]

    def __post_init__(self) -> None:
        super().__post_init__()
        known = set(self.symbols)
        require(self.rules.keys() >= {self.start, *self.accepting}, "a state is unknown")
        require(not any(map(self.rules.get, self.accepting)), "an accepting state has a rule")
        for read, rule, _ in (option for options in self.rules.values() for option in options):
            require(read in known and rule.write in known, "a rule has an unknown symbol")
            require(rule.next in self.rules, "a rule leads to an unknown state")

    def actions(self, state: State, key: Symbol) -> tuple[TapeAction, ...]:
        read, (write, move, _), _ = self.keyed[state][key]
        return (TapeAction(read, write, move),)

    @cached_property
    def keyed(self) -> dict[State, dict[Symbol, Option]]:
        """Each rule by a key of its own: 'a' for a state's first on a, 'a (2)' for its second."""
        symbols, keyed = set(self.symbols), dict[State, dict[Symbol, Option]]()
        for state, options in self.rules.items():
            own = keyed[state] = {}
            counts = dict[Symbol, int]()
            for option in options:
                number = counts[option.read] = counts.get(option.read, 0) + 1
                key = option.read if number == 1 else f"{option.read} ({number})"
                while number > 1 and key in symbols:
                    key += "'"
                own[key] = option
        return keyed

    @cached_property
    def outline(self) -> Machine:
        """A machine with the same states and arrows, for naming and drawing but not for running.

        Each rule's key stands for a symbol.
        """
        keyed = self.keyed
        keys = (key for own in keyed.values() for key in own)
        lines = {(s, key): o.line for s in keyed for key, o in keyed[s].items() if o.line}
        return Machine(
            self.name,
            tuple(dict.fromkeys([*self.symbols, *keys])),
            self.start,
            {state: {key: each.rule for key, each in own.items()} for state, own in keyed.items()},
            outcomes={state: ACCEPT if state in self.accepting else REJECT for state in keyed},
            input_terms=self.input_terms,
            origin=replace(self.origin, lines=lines),
        )
