"""Removing stay moves, for formats in which every rule moves. Results are kept."""

from dataclasses import replace

from mubc.machines.state_naming import EditableRules
from mubc.machines.walk import cell_visit
from mubc.model.machine import Machine, Move, Rule


def without_stays(machine: Machine) -> Machine:
    """The machine with each chain of stays as one rule, or else as a step right and back."""
    rules = EditableRules(machine.rules)
    for state, symbol, (write, move, target) in machine.each_rule():
        if move:
            continue
        step = cell_visit(machine, state, symbol)
        assert step
        last_write, last_move, end = step
        if isinstance(end, str):
            rules[state][symbol] = Rule(last_write, last_move, end)
        elif end.outcome in machine.rules and machine.is_halting(end.outcome):
            rules[state][symbol] = Rule(last_write, last_move or Move.RIGHT, end.outcome)
        else:
            back = {each: Rule(each, Move.LEFT, target) for each in machine.symbols}
            rules[state][symbol] = Rule(write, Move.RIGHT, rules.helper(f"back_to_{target}", back))
    return replace(machine, rules=rules)
