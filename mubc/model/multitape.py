"""A deterministic Turing machine with several tapes, each unbounded both ways."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from mubc.model.frozen import require
from mubc.model.machine import (
    BaseMachine,
    Machine,
    Move,
    Outcome,
    Rule,
    State,
    Symbol,
    Tape,
    TapeAction,
)
from mubc.model.tape_lanes import BAR, Contents, joined

MAX_TAPES = 10
ANY = "~"


class MultiRule(NamedTuple):
    actions: tuple[TapeAction, ...]
    next: State
    line: int = 0

    @property
    def reads(self) -> str:
        """The symbols read, as in 'a | _ | ~'. No two rules of a state have the same."""
        return BAR.join(ANY if action.read is None else action.read for action in self.actions)


@dataclass(frozen=True)
class MultiMachine(BaseMachine):
    """A machine with several tapes. Rules that match the same symbols do the same there."""

    tapes: int
    rules: Mapping[State, tuple[MultiRule, ...]]
    # What stopping in each state is called.
    outcomes: Mapping[State, Outcome]
    inputs: tuple[Contents, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        known = {*self.symbols, None}
        require(2 <= self.tapes <= MAX_TAPES, f"there are 2 to {MAX_TAPES} tapes")
        require(self.start in self.rules, "the start must be a state")
        require(self.rules.keys() == self.outcomes.keys(), "each state has an outcome")
        for actions, target, _ in (rule for rules in self.rules.values() for rule in rules):
            require(len(actions) == self.tapes, "a rule acts on every tape")
            require(all(known.issuperset(each[:2]) for each in actions), "a symbol is unknown")
            require(target in self.rules, "a rule leads to an unknown state")
        for contents in self.inputs:
            require(len(contents) == self.tapes, "an input fills every tape")
            require(all(map(known.issuperset, contents)), "an input has an unknown symbol")

    @property
    def input(self) -> Contents:
        """The first listed input, or empty tapes."""
        return self.inputs[0] if self.inputs else ((),) * self.tapes

    @property
    def tape(self) -> Tape:
        return Tape(joined(self.input))

    @property
    def listed_tapes(self) -> tuple[Tape, ...]:
        return tuple(Tape(joined(contents)) for contents in self.inputs)

    def actions(self, state: State, reads: Symbol) -> tuple[TapeAction, ...]:
        return self._actions[state, reads]

    @cached_property
    def _actions(self) -> dict[tuple[State, Symbol], tuple[TapeAction, ...]]:
        return {(state, r.reads): r.actions for state, own in self.rules.items() for r in own}

    def rule_for(self, state: State, symbols: tuple[Symbol, ...]) -> MultiRule | None:
        for rule in self.rules[state]:
            if all(each.read in (None, s) for each, s in zip(rule.actions, symbols, strict=True)):
                return rule
        return None

    @cached_property
    def outline(self) -> Machine:
        """A machine with the same states and arrows, for naming and drawing but not for running.

        Each rule's `reads` stands for a symbol.
        """
        rules = {
            state: {rule.reads: Rule(rule.reads, Move.STAY, rule.next) for rule in own}
            for state, own in self.rules.items()
        }
        lines = {(state, r.reads): r.line for state, own in self.rules.items() for r in own}
        symbols = dict.fromkeys([self.blank, *(reads for _, reads in lines)])
        origin = replace(self.origin, lines=lines)
        return Machine(
            self.name,
            tuple(symbols),
            self.start,
            rules,
            outcomes=self.outcomes,
            input_terms=self.input_terms,
            origin=origin,
        )
