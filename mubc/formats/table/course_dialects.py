"""Two dialects of courses, which declare things by their place in the file."""

from collections.abc import Sequence
from typing import NamedTuple

from mubc.formats.table.declarations import Declaration
from mubc.formats.table.markdown_lines import Line, cells_of
from mubc.formats.table.rows import Rows
from mubc.formats.table.table_columns import ROLES
from mubc.text.spreadsheets import SPACES


class CourseFile(NamedTuple):
    rows: Rows
    lines: Sequence[Line]
    declarations: list[Declaration]


def course_in(lines: Sequence[Line]) -> CourseFile | None:
    return _seven_lines(lines) or _sections(lines)


def _seven_lines(lines: Sequence[Line]) -> CourseFile | None:
    """Name, states, input symbols, tape symbols, start, accept and reject; then the rules."""
    rows = Rows(("state", "read", "next", "write", "move"), ",")
    if len(lines) < 8 or any(not rows.fault(line.text) for line in lines[4:7]):
        return None
    start, accept, reject = (list(filter(None, cells_of(each.text, ","))) for each in lines[4:7])
    if len(start) != 1 or len(reject) != 1 or len(reject[0]) == 1:
        return None
    rules = [rule for line in lines[7:] for rule in rows.rules(0, line.text) or ()]
    working, targets = {rule.state for rule in rules}, {rule.next for rule in rules}
    if start[0] not in working or reject[0] in working or targets.isdisjoint(accept):
        return None
    declared = [
        Declaration(lines[4].number, "start", start[0], (start[0],)),
        Declaration(lines[5].number, "accept", "", tuple(accept)),
        Declaration(lines[3].number, "symbols", "", tuple(cells_of(lines[3].text, ","))),
    ]
    return CourseFile(rows, lines[7:], declared)


def _sections(lines: Sequence[Line]) -> CourseFile | None:
    """Rules after `tr`, accepting states after `acc`, then `max`, and inputs after `run`."""
    texts = [line.text.strip() for line in lines]
    if texts[:1] != ["tr"] or "acc" not in texts:
        return None
    acc, limit, run = (texts.index(n) if n in texts else len(texts) for n in ("acc", "max", "run"))
    declared = [
        Declaration(lines[0].number, "start", "0", ("0",)),
        Declaration(lines[acc].number, "accept", "", tuple(texts[acc + 1 : min(limit, run)])),
        Declaration(lines[0].number, "blank", "_"),
        *(Declaration(each.number, "input", each.text.strip()) for each in lines[run + 1 :][:1]),
    ]
    return CourseFile(Rows(ROLES, SPACES), lines[1:acc], declared)
