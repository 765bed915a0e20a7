"""Turning each `never` into a halt, for formats that cannot say it."""

from dataclasses import replace

from mubc.machines.state_naming import EditableRules
from mubc.model.machine import MISTAKE, Machine, Move, Rule

NEVER_STATE = f"halt-{MISTAKE}"


def without_never(machine: Machine) -> Machine:
    rules = EditableRules(machine.rules)
    for state, symbol in sorted(machine.never):
        rules[state][symbol] = Rule(symbol, Move.RIGHT, rules.helper(NEVER_STATE, {}))
    return replace(machine, rules=rules, never=frozenset())
