"""Telling a program for Morphett's simulator from the many files that look like one."""

import re
from collections.abc import Callable, Iterator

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
from mubc.formats.table.table_reader import columns_options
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


def refuse_other_dialects(program: MorphettProgram, reads_anyway: Callable[[], bool]) -> None:
    """Raise if the file is in another dialect, which skipping lines would make another machine.

    `reads_anyway` tells whether it would be read if the user insisted on this format.
    """
    if not (found := next(_signs_of_other_dialects(program), None)):
        return
    cause, line, blank = found
    options = columns_options(program.source, Request(blank=blank))
    hint = Message("table.try_columns", **options) if options else None
    if reads_anyway():
        both = Message("table.try_columns_or_morphett", **options) if options else None
        hint = both or Message("table.try_morphett")
    raise MubcError(cause, program.source.place(line), hint)


def _signs_of_other_dialects(program: MorphettProgram) -> Iterator[tuple[Message, int, str | None]]:
    """Each with its line, and the blank that it suggests. A mere doubt is only a warning."""
    source, states, symbols = program.source, set(program.states), program.symbols
    lines = {number: source.lines[number - 1] for number in program.skipped}
    for number, line in enumerate(source.lines, 1):
        if _TURSI.match(line):
            yield Message("morphett.tursi_directive"), number, None
        if _SETS.match(line):
            yield Message("morphett.hash_headers"), number, None
    for number, line in lines.items():
        if looks_like_a_rule(line.partition(";")[0], states):
            yield Message("morphett.broken_rule", fault=program.skipped[number]), number, None
    for number, line in lines.items():
        for each in declarations_in(number, line):
            if each.is_firm and each.name in SETTING_NAMES:
                yield (
                    Message("morphett.setting_line", setting=SETTING_NAMES[each.name]),
                    number,
                    None,
                )
    if symbols & {BLANK, ANY}:
        return
    if blanks := sorted(symbols & {*USUAL_BLANKS, *([] if "A" in symbols else ["B"])}):
        yield Message("morphett.other_blank", blanks=blanks), 0, blanks[0]
    elif lines:
        yield Message("morphett.stray_line_and_no_blank"), min(lines), None
    elif likely := sorted(symbols & {"#", "$", "0", *([] if "a" in symbols else ["b"])}):
        options = columns_options(source, Request(blank=likely[0]))
        hint = Message("table.try_columns_if_blank", **options) if options else None
        source.warn(Message("morphett.no_blank"), hint=hint)
