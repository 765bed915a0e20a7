"""The floor: where the glyphs lie, and which are contiguous."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from mubc.text.errors import MubcError, Place, nearest
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

Glyph = str
Pair = frozenset[Glyph]

BOARD_FORMAT = "glyph-board/1"
MAX_GLYPHS = 1_000
SCHEMATIC_NAME = "schematic"
SCHEMATIC_ROWS = (9, 9, 9, 9, 9, 9, 8)


@dataclass(frozen=True)
class Board:
    """The glyphs on a floor, with their positions and the pairs that are contiguous."""

    name: str
    positions: Mapping[Glyph, tuple[float, float]]
    contiguous: frozenset[Pair]

    def pairs_in_order(self) -> list[list[Glyph]]:
        order = {glyph: number for number, glyph in enumerate(self.positions)}.__getitem__
        pairs = (sorted(pair, key=order) for pair in self.contiguous)
        return sorted(pairs, key=lambda pair: list(map(order, pair)))


def _schematic() -> Board:
    """The Cascajal block's 62 signs in its seven rows, on a grid, for want of a survey."""
    places = [(x, y) for y, length in enumerate(SCHEMATIC_ROWS) for x in range(length)]
    glyph_at = {place: str(number) for number, place in enumerate(places, 1)}
    pairs = (
        frozenset((glyph, glyph_at[beside]))
        for (x, y), glyph in glyph_at.items()
        for beside in ((x + 1, y), (x, y + 1))
        if beside in glyph_at
    )
    return Board(SCHEMATIC_NAME, {glyph: at for at, glyph in glyph_at.items()}, frozenset(pairs))


SCHEMATIC = _schematic()


class BoardBuilder:
    """Checks a board as it is read, from a board file or from the heading of a log."""

    def __init__(self) -> None:
        self.positions: dict[Glyph, tuple[float, float]] = {}
        self.contiguous: set[Pair] = set()

    def add_glyph(self, name: str, x: str, y: str, place: Place) -> None:
        name = " ".join(name.split())
        if not name or name.casefold() in map(str.casefold, self.positions):
            raise MubcError(Message("glyph.glyph_name_taken", name=name), place)
        if len(self.positions) == MAX_GLYPHS:
            raise MubcError(Message("glyph.too_many_glyphs", most=MAX_GLYPHS), place)
        if not all(re.fullmatch(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)", each) for each in (x, y)):
            raise MubcError(Message("glyph.bad_position", name=name), place)
        self.positions[name] = round(float(x), 4), round(float(y), 4)

    def add_pair(self, names: Iterable[str], place: Place) -> None:
        pair = frozenset(resolve(name, self.positions, "glyph", place) for name in names)
        if len(pair) != 2:
            raise MubcError(Message("glyph.bad_pair"), place)
        self.contiguous.add(pair)

    def board(self, name: str, place: Place) -> Board:
        if len(self.positions) < 2:
            raise MubcError(Message("glyph.too_few_glyphs"), place)
        return Board(name, self.positions, frozenset(self.contiguous))


def resolve(name: str, known: Iterable[str], kind: Literal["glyph", "player"], place: Place) -> str:
    """The known name that is meant, whatever the letter case."""
    by_folded = {each.casefold(): each for each in known}
    if (folded := " ".join(name.casefold().split())) not in by_folded:
        cause = Message(f"glyph.no_such_{kind}", name=name, known=by_folded.values())
        raise MubcError(cause, place, nearest(name, by_folded.values()))
    return by_folded[folded]


def read_board(source: Source) -> Board:
    root = read_yaml(source)
    keys = ("format", "name", "glyphs", "contiguous")
    absent = Node.absent(source)
    given = dict.fromkeys(keys, absent) | root.fields(Message("glyph.a_board"), keys)
    if given["format"].text(Message("glyph.the_format")).casefold() not in ("", BOARD_FORMAT):
        raise given["format"].error(Message("glyph.unknown_format", known=BOARD_FORMAT))
    builder = BoardBuilder()
    for name, position in given["glyphs"].pairs(Message("glyph.the_glyphs")):
        with source.recovering():
            x, y = _two_texts(position, Message("glyph.a_position"))
            builder.add_glyph(name.text(Message("glyph.a_glyph")), x, y, name.place)
    source.check()
    for pair in given["contiguous"].items(Message("glyph.the_pairs")):
        with source.recovering():
            builder.add_pair(_two_texts(pair, Message("glyph.a_pair")), pair.place)
    source.check()
    title = given["name"].text(Message("glyph.the_name")) or source.stem or "board"
    board = builder.board(title, root.place)
    if not board.contiguous:
        source.warn(Message("glyph.nothing_contiguous"))
    return board


def _two_texts(node: Node, what: Message) -> list[str]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error(Message("glyph.not_a_list_of_two", what=what))
    return [each.text(what) for each in node.value]
