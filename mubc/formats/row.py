"""A row for the universal deck, as it is published: `- ▯ ◫ ▯ * ▽ ... ▽ ▯ (count)`."""

import re
from collections.abc import Callable

from mubc.decks.inputs import with_inputs
from mubc.model.deck import Deck
from mubc.model.program import MalformedRowError, Program
from mubc.model.shapes import SHAPES_HINT, Row, spaced, typed_shape
from mubc.rows.universal import row_deck
from mubc.text.errors import MubcError, Place, quoted
from mubc.text.request import Request
from mubc.text.source import Source

_DECORATION = re.compile(r"#.*|^[ \t]*[-•–](?=\s)|\((?P<name>[^()\n]*)\)[ \t]*$", re.MULTILINE)


def read(source: Source, request: Request) -> Deck:
    names = [match for match in _DECORATION.finditer(source.text) if match["name"]]
    if len(names) > 1:
        place = source.place_at(names[1].start(), len(names[1][0]))
        raise MubcError("this is a second row", place, "give one row at a time")
    text = _DECORATION.sub(lambda match: " " * len(match[0]), source.text)
    row = read_shapes(text, source.place_at)

    def place_of(index: int) -> Place:
        offsets = [match.start() for match in re.finditer(r"\S", text)]
        return source.place_at(offsets[index]) if offsets else source.place()

    program = read_program(row, place_of)
    conditions = set()
    for number, quintuple in enumerate(program.quintuples, 1):
        if quintuple.condition in conditions:
            message = f"quintuple {number} is never used: an earlier one has its condition"
            source.warn(f"{message}, {spaced(quintuple.condition)}", hint="the first one wins")
        conditions.add(quintuple.condition)
    name = names[0]["name"].strip() if names else source.stem or "row"
    return with_inputs(row_deck(name, row), request)


def published(deck: Deck) -> str:
    """As the game's rules list their rows."""
    name = " ".join(re.sub(r"[()#:>`]", " ", deck.name).split())
    return f"- {spaced(deck.row)}" + f" ({name})" * bool(name) + "\n"


def read_shapes(text: str, place_at: Callable[[int], Place]) -> Row:
    shapes = {character: typed_shape(character) for character in set(text)}
    if strays := [each for each, shape in shapes.items() if not shape and not each.isspace()]:
        offset = min(map(text.index, strays))
        raise MubcError(f"{quoted(text[offset])} is not a shape", place_at(offset), SHAPES_HINT)
    return text.translate(str.maketrans(shapes))


def read_program(row: Row, place_of: Callable[[int], Place]) -> Program:
    try:
        return Program.parse(row)
    except MalformedRowError as error:
        message = f"at position {error.index + 1} of the row, {error}"
        raise MubcError(message, place_of(error.index), error.hint) from None
