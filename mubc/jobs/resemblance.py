"""Telling a machine with mistakes from a text that is no machine, such as a list or a README."""

import re
from collections import Counter
from itertools import zip_longest

from mubc.formats import FORMATS
from mubc.formats.recognition import LINES_LOOKED_AT, LONGEST_LINE_LOOKED_AT, recognise
from mubc.formats.table.rule_lines import loose_fields
from mubc.formats.table.words import is_move
from mubc.text.errors import Diagnostic, MubcError
from mubc.text.source import Source
from mubc.wording import Message

# Each of these says what the text is instead.
NO_MACHINE = (
    "formats.empty",
    "formats.unrecognised",
    "jflap.not_turing",
    "automatarium.not_turing",
    "automatarium.module",
)
# Of a machine's lines, the share that look like its format. A stray one in prose is far less.
LEAST_SHARE = 0.25
# The five, and perhaps a number and a remark.
FIELDS_OF_A_RULE = range(5, 8)

_BETWEEN_TUPLES = re.compile(r"(?<=\))\s*[,;]\s*(?=\()")


def require_resemblance(source: Source, problem: Diagnostic) -> None:
    """Refuses a text that could not be read for this problem, unless it looks like a machine."""
    if problem.code in NO_MACHINE:
        raise MubcError(problem.cause, problem.place, problem.advice)
    if not _resembles_a_machine(source, problem):
        raise MubcError(Message("page.no_machine"))


def _resembles_a_machine(source: Source, problem: Diagnostic) -> bool:
    stripped = (line.strip()[:LONGEST_LINE_LOOKED_AT] for line in source.lines[:LINES_LOOKED_AT])
    lines = [line for line in stripped if line and not line.startswith(("#", "//"))]
    rows = [loose_fields(part) for line in lines for part in _BETWEEN_TUPLES.split(line)]
    with_moves = [fields for fields in rows if any(map(is_move, fields[2:]))]
    if problem.code in ("table.unknown_columns", "table.unknown_headings"):
        rules = [fields for fields in with_moves if len(fields) in FIELDS_OF_A_RULE]
        reads_in_some_order = problem.advice is not None
        are_many = len(rules) >= LEAST_SHARE * len(lines)
        return _columns_share_a_name(rules) and (reads_in_some_order or are_many)
    if problem.code.startswith("table."):
        return True
    format = recognise(source, {name: each.signature for name, each in FORMATS.items()})
    if format == "jflap":
        return "<structure" in source.text
    if format == "turingmachinesimulator" and not with_moves:
        return False
    signature = FORMATS[format].signature
    if format != "morphett" and signature.sure:
        return True
    alike = [line for line in lines if re.match(signature.likely, line, re.IGNORECASE)]
    return len(alike) >= LEAST_SHARE * len(lines)


def _columns_share_a_name(rows: list[list[str]]) -> bool:
    """Rules lead to each other's states and write what others read. Rows of a list do not."""
    names = Counter(name for column in zip_longest(*rows) for name in set(column) if name)
    return any(columns > 1 for columns in names.values())
