"""Telling a file's format by its content."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mubc.formats.table.markdown_lines import Line
from mubc.formats.table.markup import unmarked
from mubc.formats.table.rule_lines import DELTA_LINE, looks_like_a_rule, loose_fields, with_deltas
from mubc.formats.table.table_columns import LINES_SEARCHED, LONGEST_HEADER, has_header
from mubc.formats.table.words import is_move
from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import Message

LINES_LOOKED_AT = 2_000
LONGEST_LINE_LOOKED_AT = 300
_ENDS_SEARCHED = 500_000

_DATA_FILE = re.compile(r'\s*(?:<\?xml|<structure|\{\s*")')
_YIELDS_THREE = re.compile(r"\)[^()]{1,20}\([^,]+,[^,]+,")
_TABLE_BORDER = re.compile(r"\s*\|?[ :]*-+[ :]*\|")
_MUB_STATE = re.compile(r"\s*state\s+[^\s(]+\s*(?:\(.*\))?:\s*(?:#|$)")
_MUB_STATEMENT = r"state[ \t].{1,300}:[ \t]*(?:#|$)|[^#\n]{0,300}(?:->|→)[ \t]*write\s"
# Half a rule for four tapes or more has as many fields as a whole rule for one.
_INIT = re.compile(r"init\s*:", re.IGNORECASE)
_SEVERAL_MOVES = re.compile(r"(?:,\s*[<>-]\s*){3}(?://|$)")


class Signature(NamedTuple):
    """The patterns by which the starts of a file's lines tell its format.

    One line that matches `sure` settles the format; otherwise the most `likely` lines win. A table
    has no signature, and goes before a format that is only `nearly_sure`.
    """

    sure: str = ""
    nearly_sure: str = ""
    likely: str = ""
    # `likely` also matches the rules of many a table, by their arrows or their commas.
    is_loose: bool = False
    # Some line must match this too, since many a course's own dialect has the other patterns.
    evidence: str = ""


def recognise(source: Source, signatures: Mapping[str, Signature]) -> str:
    stripped = (line.strip()[:LONGEST_LINE_LOOKED_AT] for line in source.lines)
    lines = [line for line in stripped if line and not line.startswith("#")][:LINES_LOOKED_AT]
    if not lines:
        raise MubcError(Message("formats.empty"), source.place())
    names = list(signatures)
    signatures = {name: each for name, each in signatures.items() if _has(each.evidence, source)}
    # Notes may well have a line such as 'Table:' or an HTML comment, which is sure of nothing.
    is_notes = _is_written_in_notes(source)
    for name, signature in signatures.items():
        if not is_notes and _count_matches(signature.sure, lines):
            return name
    is_mub = "mub" in signatures and _has(_MUB_STATEMENT, source)
    if is_notes or has_header(source.lines[:LINES_SEARCHED]):
        return "table"
    if not is_mub and _is_headerless_table(source, lines):
        return "table"
    votes = {name: _count_matches(each.likely, lines) for name, each in signatures.items()}
    strict = max(votes[name] for name, each in signatures.items() if not each.is_loose)
    if not is_mub and _count_table_rules(lines) > max(2 * strict, 0.6 * max(votes.values())):
        return "table"
    for name, signature in signatures.items():
        if _count_matches(signature.nearly_sure, lines):
            return name
    if not any(votes.values()):
        raise MubcError(Message("formats.unrecognised", formats=names), source.place(1))
    return max(votes, key=votes.__getitem__)


def _is_written_in_notes(source: Source) -> bool:
    """Whether it has δ lines or a Markdown table of rules, and is not XML or JSON."""
    lines = [line[:LONGEST_HEADER] for line in source.lines[:LINES_LOOKED_AT]]
    if _DATA_FILE.match(source.text):
        return False
    if any(DELTA_LINE.match(line) and _YIELDS_THREE.search(unmarked(line)) for line in lines):
        return not any(map(_MUB_STATE.match, lines))
    borders = [at for at, line in enumerate(lines) if at and _TABLE_BORDER.match(line)]
    if has_header(lines[at - 1] for at in borders if "|" in lines[at - 1]):
        return True
    return any(_has_grid([lines[at - 1], *lines[at + 1 : at + 5]]) for at in borders)


def _is_headerless_table(source: Source, lines: list[str]) -> bool:
    from mubc.formats.table.course_dialects import course_in

    filled = [line for line in source.lines[:LINES_LOOKED_AT] if line.strip()]
    is_course = lines[0] == "tr" and "acc" in map(str.strip, source.lines)
    numbered = [Line(0, line) for line in filled]
    has_deltas = with_deltas(numbered) != numbered
    return is_course or has_deltas or bool(course_in(numbered)) or _has_grid(filled)


def _has_grid(lines: list[str]) -> bool:
    from mubc.formats.table.grids import has_grid

    return has_grid(lines)


def _has(pattern: str, source: Source) -> bool:
    """Whether a line starts so, among the first lines or the last."""
    ends = (source.text[:_ENDS_SEARCHED], source.text[-_ENDS_SEARCHED:])
    return any(re.search(rf"(?im)^[ \t]*+(?:{pattern})", text) for text in ends)


def _count_matches(pattern: str, lines: list[str]) -> int:
    return sum(map(bool, map(re.compile(pattern, re.IGNORECASE).match, lines))) if pattern else 0


def _count_table_rules(lines: list[str]) -> int:
    if any(map(_INIT.match, lines)) and any(map(_SEVERAL_MOVES.search, lines)):
        return 0
    fields = [loose_fields(line) for line in lines if looks_like_a_rule(line, ())]
    return sum(len(each) >= 5 and any(map(is_move, each[2:6])) for each in fields)
