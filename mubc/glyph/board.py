"""The floor: where the glyphs lie, and which are contiguous."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mubc.text.errors import MubcError, Place, listing, quoted, suggest
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml

Glyph = str
Pair = frozenset[Glyph]

BOARD_FORMAT = "glyph-board/1"
MAX_GLYPHS = 1_000
SCHEMATIC_NAME = "schematic"
SCHEMATIC_ROWS = (9, 9, 9, 9, 9, 9, 8)


@dataclass(frozen=True)
class Board:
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
            raise MubcError(f"the glyph {quoted(name)} needs a name of its own", place, "rename it")
        if len(self.positions) == MAX_GLYPHS:
            raise MubcError(f"a board has at most {MAX_GLYPHS:,} glyphs", place, "leave some out")
        if not all(re.fullmatch(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)", each) for each in (x, y)):
            hint = "give two numbers, across and down, with a point for decimals: [2.5, 0]"
            raise MubcError(f"the position of {quoted(name)} is not two numbers", place, hint)
        self.positions[name] = round(float(x), 4), round(float(y), 4)

    def add_pair(self, names: Iterable[str], place: Place) -> None:
        pair = frozenset(named(name, self.positions, "glyph", place) for name in names)
        if len(pair) != 2:
            raise MubcError(
                "a contiguous pair is two different glyphs", place, "as in: [sun, moon]"
            )
        self.contiguous.add(pair)

    def board(self, name: str, place: Place) -> Board:
        if len(self.positions) < 2:
            raise MubcError("a board needs at least two glyphs", place, "list them, with positions")
        return Board(name, self.positions, frozenset(self.contiguous))


def named(name: str, known: Iterable[str], kind: str, place: Place | None = None) -> str:
    """The known name that is meant, whatever the letter case."""
    by_folded = {each.casefold(): each for each in known}
    if (folded := " ".join(name.casefold().split())) not in by_folded:
        hint = suggest(name, by_folded.values(), f"there are {listing(by_folded.values())}")
        raise MubcError(f"there is no {kind} {quoted(name)}", place, hint)
    return by_folded[folded]


def read_board(source: Source) -> Board:
    root = read_yaml(source)
    keys = ("format", "name", "glyphs", "contiguous")
    absent = Node.absent(source)
    given = dict.fromkeys(keys, absent) | root.fields("a board", keys)
    if given["format"].text("the format").casefold() not in ("", BOARD_FORMAT):
        raise given["format"].error("this format is not known", f"this mubc reads {BOARD_FORMAT}")
    builder = BoardBuilder()
    for name, position in given["glyphs"].pairs("the glyphs"):
        with source.recovering():
            x, y = _two(position, "a position")
            builder.add_glyph(name.text("a glyph"), x, y, name.place)
    source.check()
    for pair in given["contiguous"].items("the contiguous pairs"):
        with source.recovering():
            builder.add_pair(_two(pair, "a contiguous pair"), pair.place)
    source.check()
    board = builder.board(given["name"].text("the name") or source.stem or "board", root.place)
    if not board.contiguous:
        hint = "list pairs under 'contiguous:', or every contest will be a tie"
        source.warn("no two glyphs are contiguous", hint=hint)
    return board


def _two(node: Node, what: str) -> list[str]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error(f"{what} should be a list of two", "write it in brackets: [3, 4]")
    return [each.text(what) for each in node.value]
