"""A .row file: a published row, and in comments the keys of a deck file that say how to read it.

Only the comments from `# format: mub-row/1` to `# checksum:` are read. Any other is the author's.
"""

import re

from mubc.decks.inputs import with_inputs
from mubc.formats.deck_file.deck_reader import READING_KEYS, with_reading
from mubc.formats.deck_file.deck_writer import checksum_line, reading_lines, scope_lines
from mubc.formats.row import published, read_published
from mubc.model.deck import Deck
from mubc.text.errors import MubcError
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

FORMAT = "mub-row/1"

_READING = re.compile(
    r"^[ \t]*#[ \t]*format[ \t]*:[ \t]*(?P<version>mub-row\S*)"
    r"(?s:.*?)(?=^[ \t]*#[ \t]*checksum:|\Z)",
    re.MULTILINE | re.IGNORECASE,
)


def read(source: Source, request: Request) -> Deck:
    row = read_published(source)
    if found := _READING.search(source.text):
        if found["version"].casefold() != FORMAT:
            message = Message("row_file.unknown_format", format=found["version"], known=FORMAT)
            raise MubcError(message, source.place_at(found.start("version"), len(found["version"])))
        # The keys keep their lines and columns, for messages.
        lines = (line.partition("#") for line in found[0].split("\n"))
        keys = "\n".join(" " * len(before + mark) + rest for before, mark, rest in lines)
        inner = source.inner("\n" * source.text.count("\n", 0, found.start()) + keys)
        given = read_yaml(inner).fields(Message("row_file.its_comments"), ("format", *READING_KEYS))
        row = with_reading(row, dict.fromkeys(READING_KEYS, Node.absent(inner)) | given)
    return with_inputs(row, request)


def row_text(row: Deck) -> str:
    keys = "\n".join([f"format: {FORMAT}", *scope_lines(row), *reading_lines(row)])
    text = published(row) + "".join(f"# {line}\n" for line in keys.split("\n"))
    return f"{text}# {checksum_line(text)}"
