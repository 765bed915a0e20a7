"""Telling by a file's content whether mubc made it, and whether it is a machine's source.

The marks are those that every release has left. A writer that changes its own needs another here.
"""

import re
from contextlib import suppress
from html import unescape
from io import BytesIO
from pathlib import Path

from mubc import formats
from mubc.formats.deck_file.deck_writer import is_untouched
from mubc.formats.recognition import recognise
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import MAX_BYTES, Source

_PAGE = r"(?i:<!doctype html>)\n(?:<.*\n){3,6}"
_POLICY = r'<meta http-equiv="Content-Security-Policy" content="default-src \'none\';.*\n'
_PLAYER = rf"{_PAGE}{_POLICY}<link .*\n<title>(.*) · m\.u\.b\.</title>"
_DOT_LINE = (
    r'\t\t(?:graph|start_\d|n\d_\d+)(?: -> n\d_\d+)?(?: \[label=(?:"(?:\\.|[^"\\])*"|[^\s\]]+)'
    r'(?: shape=plaintext| style=filled| pe(?:ripheries|nwidth)=2| \w*color="#\w{6}")*\])?\n'
)
_OUTPUTS = (
    _PLAYER,
    rf"{_PAGE}{_POLICY}<title>(?:m\.u\.b\.|glyphmachine)</title>",
    rf'{_PAGE}<meta name="generator" content="mubc">',
    r'<svg xmlns=.*\n<rect .*\n<g font-family="\'DejaVu Sans\',\'Bitstream Vera Sans\',Verdana,',
    # A reader's notes come after the first end mark.
    r"%PDF.*\n%.* ReportLab (?s:(?=.*/Creator \(mubc\))(?>.*?\n%%EOF))\s*\Z",
    # People lay these out by hand, so every line must be one that mubc writes.
    r"digraph \{\n\tgraph \[rankdir=LR\]\n(?:\tsize=.*\n)?"
    r"\tnode \[shape=(?:box style=rounded|circle)\]\n(?:\tsize=.*\n)?"
    rf"(?:\tsubgraph cluster_\d \{{\n(?:{_DOT_LINE})*+\t\}}\n)+\}}\n\Z",
    "% For another document, copy the tikzpicture",
    "\ufeff?file,verdict,inputs,",
)
_FOUND_SOURCES = (r"# A dance of .*, found by mubc\.\n", r"(?:# .*\n)+- .* \(row-\d+\)\n\Z")
# Markup, arrows and commas make any such file look like some format of machines.
_LOOKALIKES = (".svg", ".html", ".htm", ".dot", ".gv", ".tex", ".csv")


def is_own_output(path: Path) -> bool:
    """Whether it is a diagram, a PDF, a page, marks, or an unedited deck or row of mubc's."""
    if (data := _content(path)).startswith(b"\x89PNG"):
        return _is_run_picture(data)
    text = _text(data)
    return is_untouched(text) or any(re.match(mark, text) for mark in _OUTPUTS)


def is_found_source(path: Path) -> bool:
    """Whether it is a dance or a row that a search wrote."""
    text = _text(_content(path))
    return any(re.match(mark, text) for mark in _FOUND_SOURCES)


def deck_name_in_player(path: Path) -> str | None:
    title = re.match(_PLAYER, _text(_content(path)))
    return unescape(title[1]) if title else None


def source_format(path: Path) -> str | None:
    """The format of the machine that the file holds, even one with mistakes in it."""
    signatures = {name: each.signature for name, each in formats.FORMATS.items()}
    suffix = path.suffix.lower()
    with suppress(MubcError):
        source = formats.machine_source(Source.decoded(path.name, _content(path)))
        format = recognise(source, signatures)
        if suffix in _LOOKALIKES and format != "table":
            formats.read(source, Request())
        return format
    return "mub" if suffix == ".mub" and _content(path).strip() else None


def _is_run_picture(data: bytes) -> bool:
    """It has no text to mark it, but mubc's exact colours, and none of an editor's metadata."""
    from PIL import Image

    from mubc.drawing.colours import channels
    from mubc.drawing.picture import ALARM, PAPER

    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        image = Image.open(BytesIO(data))
        counts = image.getcolors(100_000) if image.mode == "RGB" and not image.info else None
        colours = [colour for _, colour in counts or ()]
        return all(tuple(channels(each)) in colours for each in (PAPER, ALARM))
    return False


def _content(path: Path) -> bytes:
    """It is empty for what is not a file that can be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
    return b""


def _text(data: bytes) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
