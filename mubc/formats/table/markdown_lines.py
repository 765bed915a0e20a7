"""A file's lines, the Markdown block that each is in, and a line's cells."""

import re
from typing import NamedTuple

from mubc.text.source import Source
from mubc.text.spreadsheets import sheet_lines, split_row

RUNNING_TEXT = 0

_MARKDOWN = re.compile(r"^(?: *```| *~~~|[ |:]*-+[ :]*\|| *(?:[-*+]|\d+[.)]) |#+ |<!--)", re.M)
_BOX_BARS = str.maketrans("│┃║", "|||")


class Line(NamedTuple):
    """A line of the file, and its place in the Markdown.

    `block` is the first line of the table or fence that holds it, or RUNNING_TEXT. `item` is its
    text without a list's bullet, and `level` is a heading's.
    """

    number: int
    text: str
    block: int = RUNNING_TEXT
    item: str | None = None
    level: int = 0


def lines_of(source: Source) -> list[Line]:
    """The lines that say something: no fence marks, table borders or HTML comments."""
    lines = {number: Line(number, text) for number, text in sheet_lines(source)}
    if _MARKDOWN.search(source.text):
        _mark_blocks(source.text, lines)
    return list(lines.values())


def cells_of(text: str, separator: str) -> list[str]:
    """The cells. Unlike a Markdown library, this keeps those that the header has no column for."""
    if separator == "|":
        text = "|" + text.translate(_BOX_BARS).strip().removeprefix("|").removesuffix("|") + "|"
    return split_row(text, separator)


def _mark_blocks(text: str, lines: dict[int, Line]) -> None:
    from markdown_it import MarkdownIt

    # A row may start with > for the start state, and rows are often indented.
    parser = MarkdownIt().enable("table").disable(["blockquote", "code", "lheading", "reference"])
    for token in parser.disable("inline").parse(text):
        first, end = token.map or (0, 0)
        numbers = [number for number in range(first + 1, end + 1) if number in lines]
        if token.type in ("fence", "table_open"):
            lines.update({each: lines[each]._replace(block=first + 1) for each in numbers})
            for number in {*numbers[:1], *numbers[-1:]} if token.type == "fence" else ():
                if lines[number].text.lstrip().startswith(token.markup):
                    del lines[number]
        elif token.type == "html_block" and token.content.lstrip().startswith("<!--"):
            for number in numbers:
                del lines[number]
        elif token.type == "heading_open" and numbers:
            lines[first + 1] = lines[first + 1]._replace(level=len(token.markup))
        elif token.type == "list_item_open" and first + 1 in lines:
            item = lines[first + 1].text.partition(token.markup)[2].strip()
            lines[first + 1] = lines[first + 1]._replace(item=item)
