"""Making a machine ready to be compiled for the inputs that match a pattern."""

from dataclasses import replace

from mubc import formats
from mubc.jobs.machine_kinds import ordinary
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine, Tape
from mubc.text.errors import MubcError, Warn, warning
from mubc.text.input_pattern import InputForm
from mubc.text.read_request import Request
from mubc.text.tape_spelling import spell_input
from mubc.wording import Message


def for_pattern(source: AnyMachine, pattern: str | None, warn: Warn) -> AnyMachine:
    """With `pattern` in place of its own, if one is given, and listed inputs that all match."""
    if (pattern := source.outline.matching if pattern is None else pattern) is None:
        return source
    if (machine := ordinary(source)) is None:
        raise MubcError(Message("compile.pattern_for_tapes"))
    is_open = machine.input_terms.takes_new_symbols
    if is_open and (new := InputForm(pattern, machine.symbols).strangers):
        warn(warning(Message("compile.pattern_adds_symbols", symbols=new)))
        machine = formats.reread(machine, Request(further_symbols=tuple(new)))
    form = InputForm.checked(pattern, machine.symbols)
    if not machine.inputs:
        machine = replace(machine, inputs=(form.examples[-1],))
    elif not is_open and _lists_nothing(machine) and not form.allows(Tape()):
        machine = formats.reread(machine, Request(inputs=(form.shown[-1],)))
    for tape in machine.inputs:
        if not form.allows(tape):
            hint = Message("compile.give_a_match", like=form.shown, first=form.shown[0])
            raise MubcError(form.refusal(spell_input(machine, tape)), hint=hint)
    return replace(machine, matching=pattern)


def _lists_nothing(machine: Machine) -> bool:
    """A .mub file with no tape and no example starts on the empty tape."""
    return machine.inputs == (Tape(),) and not (machine.examples or machine.input_terms.are_given)
