"""What closed sets prove of a machine itself, on all the inputs of a form."""

from collections.abc import Iterable
from typing import NamedTuple

from mubc.model.closed_views import Beyond, ClosedSet
from mubc.model.machine import MISTAKE, STUCK, Machine, Move, State, Symbol
from mubc.verifier.cell_semantics import RuleSide
from mubc.verifier.closed_set_check import NotClosedError, proved_situations

Pair = tuple[State, Symbol]


class Assurances(NamedTuple):
    """What is proved of a machine. False means unproved, or that there is nothing to prove."""

    reaches_no_never: bool = False
    never_gets_stuck: bool = False
    unusable_rules: tuple[Pair, ...] = ()


def assurances(machine: Machine, unread: Beyond, sets: Iterable[ClosedSet]) -> Assurances:
    try:
        situations = proved_situations(RuleSide(machine), unread, sets)
    except NotClosedError:
        situations = None
    if situations is None:
        return Assurances()
    met = _with_stays(machine, {(state, symbol) for state, _, symbol in situations})
    every = {(state, symbol) for state in machine.rules for symbol in machine.symbols}
    nevers, gaps = (_leading_to(outcome, machine, every) for outcome in (MISTAKE, STUCK))
    return Assurances(
        bool(nevers) and nevers.isdisjoint(met),
        bool(gaps) and gaps.isdisjoint(met),
        tuple(rule[:2] for rule in machine.each_rule() if rule[:2] not in met),
    )


def _with_stays(machine: Machine, arrivals: set[Pair]) -> set[Pair]:
    """The pairs met on arriving at a cell, and those that stay moves then lead to."""
    met: set[Pair] = set()
    for state, symbol in arrivals:
        while (state, symbol) not in met:
            met.add((state, symbol))
            if (rule := machine.rules[state].get(symbol)) and rule.move is Move.STAY:
                state, symbol = rule.next, rule.write
    return met


def _leading_to(outcome: str, machine: Machine, pairs: set[Pair]) -> set[Pair]:
    """The pairs that end the run with this outcome. A missing rule always counts as stuck."""
    halting = set(filter(machine.is_halting, machine.rules))

    def ending(state: State, symbol: Symbol) -> str | None:
        if rule := machine.rules[state].get(symbol):
            return machine.outcome(rule.next) if rule.next in halting else None
        if state in halting:
            return machine.outcome(state) if state == machine.start else None
        return MISTAKE if machine.outcome(state, symbol) == MISTAKE else STUCK

    return {pair for pair in pairs if ending(*pair) == outcome}
