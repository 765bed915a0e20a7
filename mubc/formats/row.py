"""A row for the universal deck, as it is published: `- ▯ ◫ ▯ * ▽ ... ▽ ▯ (count)`."""

import re
from collections.abc import Callable

from mubc.model.deck import Deck
from mubc.model.row_program import Layout, MalformedRowError, Program
from mubc.model.shapes import ONE, ZERO, Row, spaced, typed_shape
from mubc.rows.universal_deck import row_deck
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source
from mubc.wording import Message

_DECORATION = re.compile(r"#.*|^[ \t]*[-•–](?=\s)|\((?P<name>[^()\n]*)\)[ \t]*$", re.MULTILINE)


class NoProgramError(MubcError):
    """Shapes that do not have the form of a universal row."""

    row: Row


def read_published(source: Source) -> Deck:
    names = [match for match in _DECORATION.finditer(source.text) if match["name"]]
    if len(names) > 1:
        place = source.place_at(names[1].start(), len(names[1][0]))
        raise MubcError(Message("row_file.second_row"), place)
    text = _DECORATION.sub(lambda match: " " * len(match[0]), source.text)
    row = read_shapes(text, source.place_at)

    def place_of(index: int) -> Place:
        offsets = [match.start() for match in re.finditer(r"\S", text)]
        return source.place_at(offsets[index]) if offsets else source.place()

    program = read_program(row, place_of)
    conditions = set()
    for number, quintuple in enumerate(program.quintuples, 1):
        if quintuple.condition in conditions:
            condition = spaced(quintuple.condition)
            source.warn(Message("row_file.shadowed", number=number, condition=condition))
        conditions.add(quintuple.condition)
    name = names[0]["name"].strip() if names else source.stem or "row"
    return row_deck(name, row)


def published(deck: Deck) -> str:
    """The deck's row as one line, as the game's rules list theirs."""
    name = " ".join(re.sub(r"[()#:>`]", " ", deck.name).split())
    return f"- {spaced(deck.row)} ({name})\n" if name else f"- {spaced(deck.row)}\n"


def is_read_as_published(row: Deck) -> bool:
    """Whether the row needs no comments: its bits are 0 and 1, and it halts without an outcome."""
    is_plain = row.layout is Layout.PLAIN and not (row.row_outcomes or row.lanes)
    return is_plain and row.legend == {"0": ZERO, "1": ONE}


def read_shapes(text: str, place_at: Callable[[int], Place]) -> Row:
    shapes = {character: typed_shape(character) for character in set(text)}
    if strays := [each for each, shape in shapes.items() if not shape and not each.isspace()]:
        offset = min(map(text.index, strays))
        raise MubcError(Message("row_file.not_a_shape", text=text[offset]), place_at(offset))
    return text.translate(str.maketrans(shapes))


def read_program(row: Row, place_of: Callable[[int], Place]) -> Program:
    try:
        return Program.parse(row)
    except MalformedRowError as error:
        message = Message(f"row_file.{error.fault}", position=error.index + 1, **error.values)
        refusal = NoProgramError(message, place_of(error.index))
        refusal.row = row
        raise refusal from None
