"""Tables as people type them or spreadsheets save them, and CSV that stays text in one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.text.tape_spelling import unquote
from mubc.wording import Message

ARROW, SPACES = "->", " "
SEPARATORS = ("\t", "|", ";", ",", SPACES)

_DECLARED = re.compile(r'\s*"?sep=(.)"?\s*$', re.IGNORECASE)
_COMMENT = re.compile(r"\s*#+(\s|$)")
_PROSE = re.compile(r"\s*#+ [^,;\t|>]*[^\W\d_]{2}")
_MARKDOWN_RULE = re.compile(r"[\s|:+]*+-{3}[\s|:+-]*|\s*\|[\s|:]*+-[\s|:-]*")
_ARROW = re.compile(r"[-–—=]>|→")
_STYLED = re.compile(r"^\s*(?:`(.*)`|\*\*(\w+)\*\*)\s*$")
_WORD = re.compile(r'"(?:[^"]|"")*"(?!\S)|“[^“”]*”|\S+')
_QUOTED = re.compile(r'"(?:[^"]|"")*"|“[^”]*”')
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)[a-z]{0,7}"
# What a spreadsheet would take for a formula, or change as a number, a date or a truth value.
# It is slow to compile, and every command imports this file.
_CHANGED = (
    r"(?is)'*(?:\s*[=+\-@＝＋－＠].*|\s.*|0\d+|\d{12,}|[\d.,]+(?:e[+-]?\d+|%)|\d*[-/.:,][\d/.:,-]*\d|true|false"
    rf"|{_MONTH}[ ./-]*\d[\d ,./-]*|\d+[ ./-]*{_MONTH}[\d ./-]*)"
)


class Aside(Enum):
    """Why a line is no row of the table."""

    COMMENT = auto()
    RULE = auto()
    EMPTY = auto()
    INSIDE_QUOTES = auto()


class SheetRow(NamedTuple):
    line: int
    cells: list[str]


class Spreadsheet(NamedTuple):
    """A table's rows and separator. `asides` are its other non-blank lines, split likewise."""

    rows: list[SheetRow]
    asides: list[tuple[Aside, SheetRow]]
    separator: str


def read_sheet(source: Source, columns: int) -> Spreadsheet:
    """A table that should have at least so many columns. Cells keep a leading apostrophe.

    Cells lie between tabs, bars, arrows, semicolons, commas or spaces: whichever gives most rows
    that many, the earlier if several do. A line of `# ` and words is a comment.
    """
    records = _records(source)
    declared = _DECLARED.match(source.text.lstrip().partition("\n")[0])
    separators = [declared[1]] if declared else ["\t", "|", ARROW, ";", ",", SPACES]
    plain = (t for _, t in records if not (_COMMENT.match(t) or _MARKDOWN_RULE.fullmatch(t)))
    sample = list(islice(plain, 200))

    def fitting_rows(separator: str) -> int:
        # Spaces also stand inside cells and after other separators, so they must fit exactly.
        counts = [len(_cells(text, separator)) for text in sample]
        return sum(n == columns if separator == SPACES else n >= columns for n in counts)

    sheet = Spreadsheet([], [], max(separators, key=fitting_rows))
    for number, text in records:
        row = SheetRow(number, _cells(text, sheet.separator))
        if _MARKDOWN_RULE.fullmatch(text):
            sheet.asides.append((Aside.RULE, row))
        elif _PROSE.match(text) or (_COMMENT.match(text) and len(row.cells) < columns):
            sheet.asides.append((Aside.COMMENT, row))
        elif not any(row.cells):
            sheet.asides.append((Aside.EMPTY, row))
        else:
            sheet.rows.append(row)
        for later, line in enumerate(text.split("\n")[1:], number + 1):
            inner = SheetRow(later, _cells(line.replace('"', ""), sheet.separator))
            sheet.asides.append((Aside.INSIDE_QUOTES, inner))
    return sheet


def sheet_lines(source: Source) -> list[tuple[int, str]]:
    """The numbered rows, but for those that only lay the table out. A row may span lines."""
    return [(n, text) for n, text in _records(source) if not _MARKDOWN_RULE.fullmatch(text)]


def _records(source: Source) -> list[tuple[int, str]]:
    """Each row's first line and its text, which has line breaks where a quoted cell has them."""
    records = list(enumerate(source.lines, 1))
    if '"' in source.text:
        readings = (list(_csv_records(source.lines, each)) for each in ",;\t")
        records = min(readings, key=len)
    records = [(number, text) for number, text in records if text.strip()]
    for number, text in records:
        if len(text) > csv.field_size_limit():
            message = Message("text.long_line", limit=csv.field_size_limit())
            raise MubcError(message, source.place(number))
    return records[1:] if records and _DECLARED.match(records[0][1]) else records


def _csv_records(lines: list[str], separator: str) -> Iterator[tuple[int, str]]:
    """Lines are joined only where they are strict CSV, so a stray quote takes no other line."""
    start = 0
    while start < len(lines):
        end = start + 1
        if '"' in lines[start] and not _COMMENT.match(lines[start]):
            rest = (lines[at] + "\n" for at in range(start, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                broken = [cell.strip(" ") for cell in next(reader) if "\n" in cell]
            except csv.Error:
                broken = []
            end = start + reader.line_num
            # A quote that stands alone between separators is a symbol.
            if not broken or any(separator in (cell[0], cell[-1]) for cell in broken):
                # Only the last line is tried again, which keeps the time linear.
                end = max(start + 1, end - 1)
                yield from enumerate(lines[start:end], start + 1)
                start = end
                continue
        yield start + 1, "\n".join(lines[start:end])
        start = end


def sheet_text(rows: Iterable[Sequence[object]]) -> str:
    """The rows as CSV that a spreadsheet opens unchanged.

    A text that it would change gets an apostrophe, which `split_row` takes off.
    The byte order mark is what makes Excel read UTF-8.
    """
    text = io.StringIO()
    csv.writer(text).writerows([_escaped(cell) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _escaped(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and re.fullmatch(_CHANGED, cell) else cell


def split_row(line: str, separator: str) -> list[str]:
    """The cells, without the apostrophes that `sheet_text` adds."""
    return [
        cell[1:] if cell.startswith("'") and re.fullmatch(_CHANGED, cell[1:]) else cell
        for cell in _cells(line, separator)
    ]


def _cells(line: str, separator: str) -> list[str]:
    line = line[: csv.field_size_limit()]
    if separator == SPACES:
        cells = _WORD.findall(line)
    elif separator == ARROW:
        cells = _ARROW.split(line)
    elif separator == "|":
        is_markdown = line.strip().startswith("|") and line.strip().endswith("|")
        cells = re.split(r"(?<!\\)\|", line.strip()[1:-1]) if is_markdown else [line]
        cells = [_STYLED.sub(r"\1\2", cell).replace("\\|", "|") for cell in cells]
    else:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:  # a line break, which only another separator puts inside quotes
            cells = [line]
    return [_unquoted(cell.strip()) for cell in cells]


def _unquoted(cell: str) -> str:
    text = cell.removeprefix("=")
    return unquote(text) if _QUOTED.fullmatch(text) else cell
