"""Causes of wrong answers that are plain from a machine's rules, without running it."""

import re
from collections.abc import Iterator

from mubc.checking.tasks import Task
from mubc.machines.outcome_synonyms import ACCEPT
from mubc.machines.walk import reachable_states
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine, State
from mubc.wording import Message

BLANK_SPELLINGS = ("_", "B", "□", "⊔", "␣", "Δ")
_HALT_PREFIX = re.compile(r"^halt[-_ ](?=.)")


def plain_slips(machine: AnyMachine, task: Task) -> list[Message]:
    """Said only of a machine that is wrong, since a right one may have such traits."""
    outline = machine.outline
    decides = expects_accept(task)
    accepting = {s for s in outline.rules if decides and task.answers[outline.outcome(s)] == ACCEPT}
    slips = [*_symbol_slips(machine, task), *_state_slips(outline, accepting)]
    if decides and not accepting and not outline.origin.left_out:
        slips.append(Message("check.no_accepting_state"))
    elif decides and accepting.isdisjoint(reachable_states(outline)):
        slips.append(Message("check.accepting_unreached"))
    return slips


def expects_accept(task: Task) -> bool:
    return any(case.outcome and task.answers[case.outcome] == ACCEPT for case in task.cases)


def _symbol_slips(machine: AnyMachine, task: Task) -> Iterator[Message]:
    actions = [each for rule in machine.outline.each_rule() for each in machine.actions(*rule[:2])]
    read = {each.read for each in actions}
    written = {each.write for each in actions if each.write != each.read}
    results = {cell for case in task.cases for cell in case.tape or ()} - {task.blank}
    inputs, told = set(task.symbols) - {task.blank}, set[str]()
    for symbol in (each for each in machine.symbols[1:] if each not in inputs):
        if symbol in BLANK_SPELLINGS and symbol not in results:
            signs = symbol not in written, machine.blank not in read
            may_be_mark = symbol in task.ordinary or (symbol == "B" and "A" in machine.symbols)
            fails_to_erase = results and symbol in written - read and not may_be_mark
            if fails_to_erase or (symbol in read and (all if may_be_mark else any)(signs)):
                yield Message("check.not_the_blank", symbol=symbol)
                continue
        other = symbol.swapcase()
        if other == symbol or other in told or other not in (*machine.symbols, *inputs):
            continue
        if symbol in read - written or symbol in written - read - results:
            told.add(symbol)
            how = "read" if symbol in read else "written"
            yield Message(f"check.only_{how}", symbol=symbol, other=other)


def _state_slips(machine: Machine, accepting: set[State]) -> Iterator[Message]:
    """A mistyped state may have become a halt, such as halt-Q2, and left the real one unreached."""
    entered = {machine.start, *(rule.next for _, _, rule in machine.each_rule())}
    dead_ends = set(filter(machine.is_halting, entered)) - accepting
    spellings: dict[str, dict[str, State]] = {}
    for state in (*machine.rules, *machine.origin.left_out):
        name = _HALT_PREFIX.sub("", state)
        spellings.setdefault(name.casefold(), {}).setdefault(name, state)
    for states in (list(each.values()) for each in spellings.values() if len(each) > 1):
        ends = [each for each in states if each in dead_ends]
        unentered = [each for each in states if each not in entered]
        if odd := ends if 0 < len(ends) < len(states) else unentered:
            other = next(each for each in states if each != odd[0])
            how = "only_entered" if odd is ends else "never_entered"
            yield Message(f"check.{how}", state=machine.label(odd[0]), other=machine.label(other))
