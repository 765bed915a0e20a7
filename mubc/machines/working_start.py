"""Giving the start state rules, for formats that know a state only by its rules."""

from dataclasses import replace

from mubc.machines.state_naming import EditableRules
from mubc.model.machine import Machine, Move, Rule


def with_working_start(machine: Machine) -> Machine:
    if machine.rules[machine.start]:
        return machine
    rules = EditableRules(machine.rules)
    halt = {symbol: Rule(symbol, Move.STAY, machine.start) for symbol in machine.symbols}
    return replace(machine, start=rules.helper("start", halt), rules=rules)
