"""Starting a machine on its input's first cell, for tools that cannot start inside it."""

from dataclasses import replace

from mubc.machines.state_naming import EditableRules
from mubc.model.machine import Machine, Move, Rule, Tape
from mubc.text.errors import Warn, warning
from mubc.wording import Message


def with_head_first(machine: Machine, warn: Warn) -> Machine:
    """The machine, started on the input's first cell: new first states walk to the head."""
    cells, head = machine.tape.padded(machine.blank)
    if not head:
        return machine
    warn(warning(Message("machines.walk_to_head", cells=head)))
    rules, start = EditableRules(machine.rules), machine.start
    for distance in range(1, head + 1):
        walk = {symbol: Rule(symbol, Move.RIGHT, start) for symbol in machine.symbols}
        start = rules.helper(f"skip_{distance}", walk)
    return replace(machine, start=start, rules=rules, inputs=(Tape(cells),))
