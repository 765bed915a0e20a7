"""Runs that show nothing of a machine, since it could not read their inputs."""

from collections.abc import Iterable

from mubc.checking.runner import Runner
from mubc.machines.outcome_synonyms import ACCEPT, Answers
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Symbol
from mubc.wording import Message


def idleness(
    machine: AnyMachine,
    runner: Runner,
    symbols: Iterable[Symbol],
    answers: Answers,
    reference: Message | str | None = None,
) -> Message | None:
    """Why the runs so far tried nothing, if so. `reference` is its name, if it is the reference."""
    outline = machine.outline
    # To accept every input takes no rule.
    if outline.is_halting(outline.start) and answers[outline.outcome(outline.start)] == ACCEPT:
        return None
    if unknown := _unknown_symbols(machine, runner, symbols):
        if reference:
            return Message("check.reference_knows_no_symbol", authority=reference, symbols=unknown)
        return Message("check.knows_no_symbol", symbols=unknown)
    if not runner.has_used_a_rule():
        if reference:
            return Message("check.reference_used_no_rule", authority=reference)
        return Message("check.used_no_rule")
    return None


def _unknown_symbols(
    machine: AnyMachine, runner: Runner, symbols: Iterable[Symbol]
) -> list[Symbol]:
    """All of the inputs' symbols but blanks, if it has none and no wildcard reads one. Else none.

    `machine` is as it was written, and the runner's has these symbols too.
    """
    bars = () if machine.tapes == 1 else ("|",)
    own = {runner.names.get(each, each): each for each in symbols if each not in bars}
    own.pop(machine.blank, None)
    if not own.keys().isdisjoint(machine.symbols):
        return []
    pairs = (rule[:2] for rule in runner.machine.outline.each_rule())
    reads = {runner.machine.actions(*pair)[0].read for pair in pairs}
    return list(own.values()) if reads.isdisjoint({None, *own}) else []
