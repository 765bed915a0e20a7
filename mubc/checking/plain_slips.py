"""Causes of wrong answers that are plain from a machine's rules, without running it."""

from collections.abc import Iterator

from mubc.checking.tasks import Task
from mubc.machines.outcome_synonyms import ACCEPT
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine
from mubc.wording import Message

BLANK_SPELLINGS = ("_", "B", "□", "⊔", "␣", "Δ")


def plain_slips(machine: AnyMachine, task: Task) -> list[Message]:
    """Said only of a machine that is wrong, since a right one may have such traits."""
    outline = machine.outline
    slips = [*_symbol_slips(machine, task), *_state_slips(outline)]
    if expects_accept(task):
        accepting = {s for s in outline.rules if task.answers[outline.outcome(s)] == ACCEPT}
        if not accepting and not outline.origin.left_out:
            slips.append(Message("check.no_accepting_state"))
        elif accepting.isdisjoint(_reached_states(outline)):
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


def _state_slips(machine: Machine) -> Iterator[Message]:
    entered = {machine.start, *(rule.next for _, _, rule in machine.each_rule())}
    spellings: dict[str, list[str]] = {}
    for state in machine.rules:
        spellings.setdefault(state.casefold(), []).append(state)
    for states in (each for each in spellings.values() if len(each) > 1):
        dead_ends = [each for each in states if each in entered and machine.is_halting(each)]
        unentered = [each for each in states if each not in entered]
        if odd := dead_ends if 0 < len(dead_ends) < len(states) else unentered:
            other = next(each for each in states if each != odd[0])
            names = {"state": machine.label(odd[0]), "other": machine.label(other)}
            yield Message(
                "check.only_entered" if odd is dead_ends else "check.never_entered", **names
            )


def _reached_states(machine: Machine) -> set[str]:
    reached, waiting = {machine.start}, [machine.start]
    while waiting:
        waiting += (new := {rule.next for rule in machine.rules[waiting.pop()].values()} - reached)
        reached |= new
    return reached
