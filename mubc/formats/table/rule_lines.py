"""Lines that look like rules, in whatever punctuation and order."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from mubc.formats.table.markdown_lines import Line, cells_of
from mubc.formats.table.markup import unmarked
from mubc.formats.table.table_columns import LINES_SEARCHED, Columns, header_columns, likely_columns
from mubc.formats.table.words import COMMENT, is_move
from mubc.model.limits import MAX_STATES, MAX_SYMBOLS
from mubc.model.machine import State
from mubc.text.source import Source

LONGEST_RULE = 2_000

# The name of the transition function, once markup is off; and a line that starts with it.
DELTA = re.compile(r"(?<![^\W_])(?:[δ𝛿∂d]|[dD]elta)\s*(?=\([^()]*,)")
DELTA_LINE = re.compile(
    r"(?:[\s*+•|`$_&>-]|\\[(\[]|\\item|\(?\w?\d{1,3}[.):]|δ ?= ?\{){0,24}"
    r"(?:[δ𝛿∂d]|\\?[dD]elta)[\s*`]*(?:\\left)?\((?=[^()]*,)"
)
# What follows δ( in a line that gives a rule, and the dots that stand for further rules.
YIELDS_AN_ACTION = re.compile(r"[^()]*\)\s*(?:[-=]{0,2}>|[=→⟶⇒↦])\s*[({]")
ELLIPSIS = re.compile(
    r"[\s|,*-]*(?:\.{3}|[…⋮])[\s|.…⋮]*(?:(?:[(（#]|//|etc).*)?|.*\)[\s,]*(?:\.{3}|…)"
)

_NAMELESS = re.compile(
    r"(?:^|(?<=[\s`$*,;]))(?=\(([^\s,()]+), ?[^\s,()]+\)\s*"
    r"(?:[-=]{1,2}>|[=→↦])\s*\((?:[^,()]+,){2})"
)
_CLEAR_ROW = re.compile(r"q\w+ [^\s(] \(q\w+,[^,]+, ?[A-Z]\)")
_FUNCTION = re.compile(r"^\s*(?:[δ𝛿∂dtf]|\\?delta)\s*(?=\()", re.IGNORECASE)
_YIELDS = re.compile(r"[-–—=]{1,3}>|[→⟶⇒↦]|(?<=\))\s*[=:]|\s[=:]\s")
_FIELD = re.compile(r"""'[^']'|"[^"]"|[^\s,;|(){}\[\]⟨⟩]+""")


def with_deltas(lines: Sequence[Line]) -> Sequence[Line]:
    """With δ before each (q0, a) → (q1, b, R), if a state's name shows what such lines are."""
    lines = _with_rows_as_deltas(lines)
    named = {
        line: line._replace(text=text)
        for line in lines
        if not DELTA_LINE.match(line.text)
        and DELTA_LINE.match(text := _NAMELESS.sub("δ", line.text))
    }
    states = (state for line in named for state in _NAMELESS.findall(line.text))
    is_clear = any(re.fullmatch(r"[qQ]_?[\d₀-₉]+", state) for state in states)
    return [named.get(line, line) for line in lines] if is_clear else lines


def _with_rows_as_deltas(lines: Sequence[Line]) -> Sequence[Line]:
    """Every row of a table that has one like | q0 | a | (q1, b, R) |, but for its header."""
    barred = (line for line in lines if line.text.count("|") == 4)
    rows = {line: [*map(unmarked, cells_of(line.text, "|"))] for line in barred}
    tables = {line.block for line, row in rows.items() if _CLEAR_ROW.match(" ".join(row))}
    texts = {
        line: f"δ({row[0]}, {row[1].replace(', ', '/')}) = {row[2]}"
        for line, row in rows.items()
        if len(row) == 3 and line.block in tables and line.number != (line.block or None)
    }
    return [line._replace(text=texts.get(line, line.text)) for line in lines]


def loose_fields(line: str) -> list[str]:
    """The fields of a rule however it is punctuated, as in: δ(q0, a) = (q1, b, R)."""
    bare = re.sub(r"^\s*<(?=\w)(.*\w)>[\s,;]*$", r"\1", _FUNCTION.sub("", line))
    fields = _FIELD.findall(bare)
    parted = _FIELD.findall(_YIELDS.sub(" ", bare, count=1))
    return parted if len(parted) >= 5 else fields


def looks_like_a_rule(line: str, states: Collection[State]) -> bool:
    """Whether it may be meant as a rule. It errs towards yes, since other lines are skipped."""
    if COMMENT.match(line):
        return False
    fields = loose_fields(line[:LONGEST_RULE])
    if len(fields) >= 2 and fields[0] in states and (len(fields) > 2 or len(fields[1]) == 1):
        return True
    short = sum(len(field) == 1 for field in fields[1:5])
    moves = any(map(is_move, fields[2:5]))
    if len(fields) in (4, 5):
        return short >= 2 or (moves and (short >= 1 or not states or fields[-1] in states))
    return len(fields) > 5 and moves and (short >= 2 or fields[4] in states)


def count_roughly(lines: Sequence[str], columns: Columns | None) -> tuple[int, int]:
    """At least how many states and symbols a very long file has, without parsing it."""
    if len(lines) <= MAX_STATES:
        return 0, 0
    columns = columns or next(filter(None, map(header_columns, lines[:LINES_SEARCHED])), None)
    at = columns.index("state") if columns else 0
    states, symbols = set(), set()
    for line in lines:
        delta = DELTA.search(line)
        fields = _FIELD.findall(line, delta.end() if delta else 0)
        if len(fields) > max(at, 3) and not COMMENT.match(line):
            states.add(fields[at])
            symbols.add(fields[1] if delta and fields[1][0] != "q" else "")
        if len(states) > MAX_STATES + 1 or len(symbols) > MAX_SYMBOLS + 1:
            break
    return len(states) - bool(columns), len(symbols) - 1


def guess_columns(source: Source) -> str:
    """The value of the setting `columns` that would probably read the file as a table."""
    rules = (line for line in source.lines if looks_like_a_rule(line, ()))
    columns = likely_columns([loose_fields(line)[:5] for line in islice(rules, LINES_SEARCHED)])
    return ",".join(columns)
