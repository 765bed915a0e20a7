"""The guard on every writer: its text, read back, must be the machine that it meant."""

from mubc.model.machine import Machine, State
from mubc.wording import Message


def difference(meant: Machine, found: Machine) -> Message | None:
    """The first thing that is not the same, as far as a run can reach. States may be renamed."""
    if found.blank != meant.blank:
        return Message("formats.blank_differs", meant=meant.blank, found=found.blank)
    if found.tape.trimmed(found.blank) != meant.tape.trimmed(meant.blank):
        return Message("formats.input_differs")
    waiting = [(meant.start, found.start)]
    seen = set(waiting)
    while waiting:
        state, twin = waiting.pop()
        if cause := _difference_in(meant, state, found, twin):
            return cause
        pairs = ((r.next, found.rules[twin][read].next) for read, r in meant.rules[state].items())
        new = [pair for pair in pairs if pair not in seen]
        seen.update(new)
        waiting += dict.fromkeys(new)
    return None


def _difference_in(meant: Machine, state: State, found: Machine, twin: State) -> Message | None:
    rules, twins = meant.rules[state], found.rules[twin]
    for read in (*rules, *twins):
        if read not in rules or read not in twins or rules[read][:2] != twins[read][:2]:
            return Message("formats.rule_differs", state=state, symbol=read)
    for read in (symbol for symbol in meant.symbols if symbol not in rules):
        outcome, other = meant.outcome(state, read), found.outcome(twin, read)
        if outcome != other:
            return Message("formats.outcome_differs", meant=outcome, found=other)
    return None
