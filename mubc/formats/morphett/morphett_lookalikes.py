"""Telling a program for Morphett's simulator from the many files that look like one."""

import re

from mubc.formats.morphett.morphett_rules import (
    ANY,
    BLANK,
    FRENCH,
    ORIGINAL,
    MorphettProgram,
    lines_of_fields,
)
from mubc.formats.table.declarations import SETTING_NAMES, declarations_in
from mubc.formats.table.rule_lines import looks_like_a_rule
from mubc.formats.table.table_reader import columns_hint
from mubc.formats.table.words import USUAL_BLANKS
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

_TURSI = re.compile(r"\s*#!\s*(?:start|end|fill|write|break|wildcard)\b")
_SETS = re.compile(r"\s*#(?:Q|S|G|q0|B|F|N)\s*=")


def is_french(source: Source) -> bool:
    """Whether it has the fork's moves, or else both the fork's start and its way of halting."""
    rules = [fields for _, fields in lines_of_fields(source) if not FRENCH.fault(fields)]
    states = {fields[0] for fields in rules}
    stops = any(FRENCH.halts(fields[4]) and not ORIGINAL.halts(fields[4]) for fields in rules)
    starts_in_q0 = FRENCH.start in states and ORIGINAL.start not in states
    return any(map(ORIGINAL.fault, rules)) or (stops and starts_in_q0)


def refuse_other_dialects(program: MorphettProgram) -> None:
    """Raise if the file is in another dialect, which skipping lines would make another machine."""
    source, states = program.source, set(program.states)
    lines = {number: source.lines[number - 1] for number in program.skipped}
    for number, line in enumerate(source.lines, 1):
        if _TURSI.match(line):
            raise _refusal(source, Message("morphett.tursi_directive"), number)
        if _SETS.match(line):
            raise _refusal(source, Message("morphett.hash_headers"), number)
    for number, line in lines.items():
        if looks_like_a_rule(line.partition(";")[0], states):
            message = Message("morphett.broken_rule", fault=program.skipped[number])
            raise _refusal(source, message, number)
    for number, line in lines.items():
        for each in declarations_in(number, line):
            if each.is_firm and each.name in SETTING_NAMES:
                message = Message("morphett.setting_line", setting=SETTING_NAMES[each.name])
                raise _refusal(source, message, number)
    if not program.symbols & {BLANK, ANY}:
        _check_blank(program, min(lines, default=0))


def _check_blank(program: MorphettProgram, first_skipped: int) -> None:
    """Raise or warn if another symbol may be meant as the blank, since no rule has Morphett's."""
    source, symbols = program.source, program.symbols
    if blanks := sorted(symbols & {*USUAL_BLANKS, *([] if "A" in symbols else ["B"])}):
        raise _refusal(source, Message("morphett.other_blank", blanks=blanks), blank=blanks[0])
    if first_skipped:
        raise _refusal(source, Message("morphett.stray_line_and_no_blank"), first_skipped)
    if likely := sorted(symbols & {"#", "$", "0", *([] if "a" in symbols else ["b"])}):
        hint = columns_hint(source, "table.try_columns_if_blank", Request(blank=likely[0]))
        source.warn(Message("morphett.no_blank"), hint=hint)


def _refusal(source: Source, cause: Message, line: int = 0, blank: str | None = None) -> MubcError:
    from mubc.formats.morphett.morphett_reader import read

    try:
        read(Source(source.name, source.text), Request(format="morphett"))
        code, hint = "table.try_columns_or_morphett", Message("table.try_morphett")
    except MubcError:
        code, hint = "table.try_columns", None
    hint = columns_hint(source, code, Request(blank=blank)) or hint
    return MubcError(cause, source.place(line), hint)
