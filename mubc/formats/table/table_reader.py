"""Reading a written machine, and hinting only at options with which it was seen to read."""

import re
from dataclasses import replace
from itertools import pairwise

from mubc.formats.imported_machine import check_size
from mubc.formats.table.assembly import Assembly
from mubc.formats.table.drafts import Draft, drafts_in
from mubc.formats.table.field_order import put_actions_in_order, put_states_first
from mubc.formats.table.leftovers import Leftovers, drop_prose
from mubc.formats.table.markup import unmarked
from mubc.formats.table.resolution import QuestionError, UnsettledError
from mubc.formats.table.rows import Rows
from mubc.formats.table.rule_lines import count_roughly, guess_columns, looks_like_a_rule
from mubc.formats.table.scanning import Scan
from mubc.formats.table.table_columns import LINES_SEARCHED, given_columns, header_fault
from mubc.model.machine import Machine
from mubc.model.nondeterministic import NondeterministicMachine
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import Source, tidy
from mubc.wording import Message

MACHINES_LISTED = 12

_NUMBERED_START = re.compile(r"([1-9]\d{0,5}):(.*)")


def read(source: Source, request: Request) -> Machine | NondeterministicMachine:
    try:
        return _read(source, request)
    except UnsettledError as error:
        options = _options(request, _settled(source, request))
        is_a_pick = error.option == "machine"
        hint = options and Message(
            "table.pick_a_machine" if is_a_pick else "table.name_it", options=options
        )
        raise MubcError(error.diagnostics[0].cause, error.diagnostics[0].place, hint) from None
    except MubcError as error:
        if error.diagnostics[0].code in ("table.unknown_columns", "table.unknown_headings"):
            values = columns_options(source, request)
            hint = Message("table.try_columns", **values) if values else None
            error.diagnostics = [replace(error.diagnostics[0], advice=hint)]
        raise


def columns_options(source: Source, request: Request) -> dict[str, object] | None:
    """A hint's values, if the file reads as a table in the likeliest order of columns."""
    columns = guess_columns(source)
    request = replace(request, columns=columns, format=None)
    if not (settled := _settled(source, request)):
        return None
    scan = _scanned(source.whole(quietly=True), columns)
    rules = [rule for part in scan.parts for rule in part.rules]
    # Any text has a line or two of five words. A machine's rules lead to each other.
    if scan.notes and {rule.state for rule in rules}.isdisjoint(rule.next for rule in rules):
        return None
    return {"columns": columns, "more": _options(replace(request, blank=None), settled)}


def _read(source: Source, request: Request) -> Machine | NondeterministicMachine:
    scan = _scanned(source, request.columns)
    draft, start = _chosen(source, drafts_in(scan), request.start)
    return Assembly(source, draft, replace(request, start=start), scan.is_plain).machine()


def _scanned(source: Source, order: str | None) -> Scan:
    columns = None if order is None else given_columns(order)
    check_size(source, *count_roughly(source.lines, columns))
    scan = Scan(source, columns)
    put_states_first(scan)
    drop_prose(scan)
    put_actions_in_order(scan)
    Leftovers(scan).check()
    if scan.parts:
        return scan
    named = (each.columns for each in scan.layouts.values() if isinstance(each, Rows))
    if columns := columns or next(named, None):
        raise MubcError(Message("table.no_rules", columns=columns), source.place())
    for above, row in pairwise(scan.lines[:LINES_SEARCHED]):
        if looks_like_a_rule(row.text, ()) and (fault := header_fault(above.text)):
            raise MubcError(fault, source.place(above.number))
    raise MubcError(Message("table.unknown_columns"), source.place())


def _chosen(source: Source, drafts: list[Draft], start: str | None) -> tuple[Draft, str | None]:
    """The machine that the start picks, as 2:q0, as 2: or by a state that only it has."""
    if len(drafts) == 1:
        return drafts[0], start
    if (match := _NUMBERED_START.fullmatch(tidy(start or ""))) and int(match[1]) <= len(drafts):
        return drafts[int(match[1]) - 1], match[2] or None
    if len(having := [each for each in drafts if any(r.state == start for r in each.rules)]) == 1:
        return having[0], start
    listed = [_listed(number, each) for number, each in enumerate(drafts[:MACHINES_LISTED], 1)]
    listed += [Message("formats.and_so_on")] if drafts[MACHINES_LISTED:] else []
    message = Message("table.several_machines", count=len(drafts), machines=listed)
    raise UnsettledError(MubcError(message, source.place()), "machine", "1:")


def _listed(number: int, draft: Draft) -> Message:
    line = draft.rules[0].line
    headings = [note for note in draft.notes if note.line.level and note.line.number < line]
    if not headings:
        return Message("table.machine", number=number, line=line)
    title = unmarked(min(reversed(headings), key=lambda note: note.line.level).text.strip("# "))
    return Message("table.titled_machine", number=number, line=line, title=title)


def _settled(source: Source, request: Request, tries: int = 3) -> Request | None:
    """The request with the options that can be guessed, unless its rules cannot be read."""
    try:
        _read(source.whole(quietly=True), replace(request, inputs=()))
    except UnsettledError as error:
        if not tries or error.guess is None:
            return request if error.option == "blank" else None
        if error.option == "blank":
            return _settled(source, replace(request, blank=error.guess), tries - 1)
        machine = (
            _NUMBERED_START.fullmatch(request.start or "") if error.option == "start" else None
        )
        start = f"{machine[1]}:{error.guess}" if machine else error.guess
        return _settled(source, replace(request, start=start), tries - 1)
    except MubcError as error:
        return request if isinstance(error, QuestionError) else None
    return request


def _options(given: Request, settled: Request | None) -> Message | None:
    """The options that `settled` adds, each after a space."""
    if not settled or settled == given:
        return None
    start = (
        Message("table.and_start", start=settled.start) if settled.start != given.start else None
    )
    blank = (
        Message("table.and_blank", blank=settled.blank) if settled.blank != given.blank else None
    )
    return Message("table.options", start=start, blank=blank)
