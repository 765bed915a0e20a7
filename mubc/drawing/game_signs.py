"""The game's shapes and Maya numerals, drawn so that no font has to hold them."""

from functools import cache
from math import radians

from mubc.drawing.picture import (
    CENTRE,
    GREY,
    INK,
    Path,
    Picture,
    Point,
    above,
    beside,
    box,
    circle,
    drawn,
    line,
    polygon,
    rule,
    turned,
)
from mubc.model.machine import Move
from mubc.model.shapes import Shape

WOOD = "#e6dcc8"
BLOCKS_FROM_SIZE = 24

# Each block of a shape, in a square of side 1: its centre, and its tilt from upright in degrees.
_BLOCKS: dict[Shape, tuple[tuple[Point, float], ...]] = {
    "▯": (((0.5, 0.5), 0),),
    "◫": (((0.39, 0.5), 0), ((0.61, 0.5), 0)),
    "v": (((0.31, 0.5), -22), ((0.69, 0.5), 22)),
    "x": (((0.5, 0.5), -40), ((0.5, 0.5), 40)),
    "*": (((0.5, 0.5), -60), ((0.5, 0.5), 60), ((0.5, 0.5), 0)),
    "▽": (((0.3, 0.55), -30), ((0.7, 0.55), 30), ((0.5, 0.19), 90)),
}
# Signs of ours in names and legends, which the built-in font lacks as it does the shapes.
OTHER_SIGNS = {
    "→": [line((0.1, 0.62), (0.9, 0.62)), line((0.65, 0.4), (0.9, 0.62), (0.65, 0.84))],
    "□": [box(0.66, 0.66, x=0.17, y=0.26)],
    "◦": [circle(0.5, 0.6, 0.17)],
}


@cache
def shape(which: Shape, size: float, colour: str = INK) -> Picture:
    """A shape's picture: when large, the blocks that it is built of, and else a plain sign."""
    paths = _as_blocks(which) if size >= BLOCKS_FROM_SIZE else _as_sign(which)
    thickness = 0.035 if size >= BLOCKS_FROM_SIZE else 0.095
    paths = [path._replace(stroke=colour, thickness=thickness) for path in paths]
    return drawn(1, 1, paths).scaled(size)._replace(role="shape", name=which)


def _as_blocks(which: Shape) -> list[Path]:
    across = 0.11 if which in "▯◫" else 0.075
    along = 0.41 if which == "▽" else 0.44
    corners = [(-across, -along), (across, -along), (across, along), (-across, along)]
    return [polygon(turned(corners, radians(tilt), at), WOOD) for at, tilt in _BLOCKS[which]]


def _as_sign(which: Shape) -> list[Path]:
    spokes = [(0, -0.42), (0, 0.42)]
    return {
        "▯": [box(0.4, 0.8, x=0.3, y=0.1)],
        "◫": [box(0.72, 0.8, x=0.14, y=0.1), line((0.5, 0.1), (0.5, 0.9))],
        "v": [line((0.17, 0.12), (0.5, 0.88), (0.83, 0.12))],
        "x": [line((0.18, 0.12), (0.82, 0.88)), line((0.82, 0.12), (0.18, 0.88))],
        "*": [line(*turned(spokes, radians(tilt), (0.5, 0.5))) for tilt in (0, 60, 120)],
        "▽": [polygon([(0.08, 0.14), (0.92, 0.14), (0.5, 0.88)], None)],
        **OTHER_SIGNS,
    }[which]


@cache
def numeral(number: int, width: float, colour: str = INK) -> Picture:
    """A Maya numeral: dots are ones, bars fives, the shell zero, and the level above twenties."""
    twenties, units = divmod(number, 20)
    levels = [_digit(units, colour)]
    if twenties:
        levels[:0] = [_digit(twenties, colour), rule(1, GREY, 0.015)]
    return above(levels, 0.13, CENTRE).scaled(width)._replace(role="numeral", name=str(number))


def _digit(value: int, colour: str) -> Picture:
    if not value:
        return _shell(colour)
    bars, dots = divmod(value, 5)
    dot = drawn(0.21, 0.21, [circle(0.105, 0.105, 0.105).solid(colour)])
    bar = drawn(1, 0.16, [box(1, 0.16, 0.05).solid(colour)])
    top = [beside([dot] * dots, 0.053)] if dots else []
    return above(top + [bar] * bars, 0.08, CENTRE)


def _shell(colour: str) -> Picture:
    outline = (((0.2, -0.07), (0.8, -0.07), (1, 0.27)), ((0.8, 0.61), (0.2, 0.61), (0, 0.27)))
    paths = [
        Path((0, 0.27), outline, closed=True),
        Path((0.03, 0.27), (((0.3, 0.37), (0.7, 0.37), (0.97, 0.27)),)),
        *(line((0.5 + 0.17 * n, 0.04), (0.5 + 0.2 * n, 0.33)) for n in (-1, 0, 1)),
    ]
    return drawn(1, 0.54, (path._replace(stroke=colour, thickness=0.055) for path in paths))


@cache
def arrow(move: Move, width: float, colour: str = INK) -> Picture:
    """A solid arrow for a move, which cannot be taken for a shape."""
    half = [(-0.5, 0.1), (0.02, 0.1), (0.02, 0.32), (0.5, 0)]
    outline = [*half, *((x, -y) for x, y in reversed(half[:-1]))]
    points = [(0.5 + x * move, 0.32 + y) for x, y in outline]
    sign = drawn(1, 0.64, [polygon(points, colour)])
    return sign.scaled(width)._replace(role="move", name=move.word)


@cache
def becomes(width: float) -> Picture:
    strokes = [line((0.1, 0.3), (0.9, 0.3)), line((0.62, 0.08), (0.9, 0.3), (0.62, 0.52))]
    paths = (path._replace(stroke=GREY, thickness=0.08) for path in strokes)
    return drawn(1, 0.6, paths).scaled(width)
