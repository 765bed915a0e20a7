"""Several tapes as people type them: with bars between, as in `aa | b`."""

from collections.abc import Collection, Sequence

from mubc.model.lanes import Contents
from mubc.model.machine import Symbol, Tape
from mubc.text.errors import MubcError, counted, quoted
from mubc.text.spelling import spell_tape

BAR = " | "


def split_tapes(text: str, tapes: int, symbols: Collection[Symbol]) -> list[str]:
    """One text for each tape. Where | is a symbol, only one between spaces parts them."""
    parts = [part.strip() for part in text.split(BAR if "|" in symbols else "|")]
    if len(parts) > tapes:
        message = f"the input {quoted(text)} has {len(parts)} parts, for {counted(tapes, 'tape')}"
        raise MubcError(message, hint="put one bar between two tapes, as in 'aa | b'")
    return parts + [""] * (tapes - len(parts))


def spell_contents(contents: Contents, symbols: Sequence[Symbol], literal: bool = False) -> str:
    """Empty tapes at the end are left out. `literal` is as the machine's tool takes it."""
    parts = ["".join(cells) if literal else spell_tape(Tape(cells), symbols) for cells in contents]
    while parts and not parts[-1]:
        parts.pop()
    return BAR.join(parts)
