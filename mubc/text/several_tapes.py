"""Several tapes as people type them: with bars between, as in `aa | b`."""

from collections.abc import Collection, Sequence

from mubc.model.kinds import AnyMachine
from mubc.model.machine import Symbol, Tape
from mubc.model.tape_lanes import BAR, Contents, parted
from mubc.text.errors import MubcError
from mubc.text.tape_spelling import spell_input, spell_tape
from mubc.wording import Message


def split_tapes(text: str, tapes: int, symbols: Collection[Symbol]) -> list[str]:
    """One text for each tape. Where | is a symbol, only one between spaces parts them."""
    parts = [part.strip() for part in text.split(BAR if "|" in symbols else "|")]
    if len(parts) > tapes:
        raise MubcError(Message("tapes.extra_parts", input=text, parts=len(parts), tapes=tapes))
    return parts + [""] * (tapes - len(parts))


def spell_contents(contents: Contents, symbols: Sequence[Symbol], literal: bool = False) -> str:
    """The tapes with bars between, less empty ones at the end. `literal` only joins cells."""
    parts = ["".join(cells) if literal else spell_tape(Tape(cells), symbols) for cells in contents]
    while parts and not parts[-1]:
        parts.pop()
    return BAR.join(parts)


def spell_tapes(tape: Tape, symbols: Sequence[Symbol]) -> str:
    """One tape or several, in our own spelling. It may have symbols besides `symbols`."""
    known = list(dict.fromkeys([*symbols, *tape.cells]))
    if BAR not in tape.cells:
        return spell_tape(tape, known)
    return BAR.join(spell_tape(Tape(cells), known) for cells in parted(tape.cells))


def spell_as_input(machine: AnyMachine, tape: Tape) -> str:
    """One tape or several, as an input is typed for the machine's file."""
    if machine.tapes == 1:
        return spell_input(machine, tape)
    return spell_contents(parted(tape.cells), machine.symbols, literal=True)
