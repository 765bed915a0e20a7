"""Pictures as values, and ways to put them together. Lengths are in points, and y runs down.

One description of each card, diagram and sheet serves SVG, PDF and PNG alike.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin
from typing import NamedTuple

Point = tuple[float, float]

INK = "#1d1d1f"
GREY = "#66686d"
RULE = "#b9bbc0"
TINT = "#eeeeec"
PAPER = "#ffffff"
ALARM = "#c4161c"

START, CENTRE, END = 0.0, 0.5, 1.0

_ARC = 0.5523


class Path(NamedTuple):
    """An outline from `start`. A segment is one point for a line, or three for a Bézier curve."""

    start: Point
    segments: tuple[tuple[Point, ...], ...]
    stroke: str | None = INK
    fill: str | None = None
    thickness: float = 1
    closed: bool = False

    def solid(self, colour: str) -> "Path":
        return self._replace(stroke=None, fill=colour)


class Text(NamedTuple):
    """Text in one font, on a baseline from the origin. `font` is a file, or empty for screens."""

    text: str
    size: float
    width: float
    font: str
    bold: bool
    colour: str


class Placed(NamedTuple):
    """An item at a position and a scale within a picture."""

    item: "Path | Text | Picture"
    x: float = 0
    y: float = 0
    scale: float = 1


class Picture(NamedTuple):
    """A rectangle of placed parts. `role` and `name` identify it in an SVG."""

    width: float = 0
    height: float = 0
    parts: tuple[Placed, ...] = ()
    role: str = ""
    name: str = ""

    @property
    def size(self) -> Point:
        return self.width, self.height

    def scaled(self, factor: float) -> "Picture":
        return Picture(self.width * factor, self.height * factor, (Placed(self, scale=factor),))

    def within(self, width: float, height: float = float("inf"), at_most: float = 1) -> "Picture":
        return self.scaled(min(at_most, width / (self.width or 1), height / (self.height or 1)))

    def centred_on(self, x: float, y: float) -> Placed:
        return Placed(self, x - self.width / 2, y - self.height / 2)

    def in_box(self, width: float, height: float | None = None, align: float = CENTRE) -> "Picture":
        height = self.height if height is None else height
        placed = Placed(self, (width - self.width) * align, (height - self.height) / 2)
        return Picture(width, height, (placed,))

    def padded(self, across: float, down: float | None = None) -> "Picture":
        down = across if down is None else down
        return self.in_box(self.width + 2 * across, self.height + 2 * down)

    def framed(
        self,
        stroke: str | None = INK,
        fill: str | None = None,
        radius: float = 0,
        thickness: float = 1,
    ) -> "Picture":
        frame = box(self.width, self.height, radius)._replace(
            stroke=stroke, fill=fill, thickness=thickness
        )
        return drawn(self.width, self.height, [frame, self])

    def repeated(self) -> "Picture":
        """This picture, marked for a PDF to store once however often it is drawn."""
        return Picture(self.width, self.height, (Placed(self),), "repeated")

    def flattened(self, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Placed]:
        """Every path and text, placed on the whole picture."""
        for item, left, top, factor in self.parts:
            placed = Placed(item, x + left * scale, y + top * scale, scale * factor)
            yield from item.flattened(*placed[1:]) if isinstance(item, Picture) else [placed]


def drawn(width: float, height: float, items: Iterable[Placed | Path | Picture]) -> Picture:
    parts = (item if isinstance(item, Placed) else Placed(item) for item in items)
    return Picture(width, height, tuple(parts))


def beside(pictures: Iterable[Picture], gap: float = 0, align: float = CENTRE) -> Picture:
    pictures = list(pictures)
    height, x, parts = max((each.height for each in pictures), default=0), 0.0, []
    for each in pictures:
        parts.append(Placed(each, x, (height - each.height) * align))
        x += each.width + gap
    return Picture(max(0, x - gap), height, tuple(parts))


def above(pictures: Iterable[Picture], gap: float = 0, align: float = START) -> Picture:
    pictures = list(pictures)
    width, y, parts = max((each.width for each in pictures), default=0), 0.0, []
    for each in pictures:
        parts.append(Placed(each, (width - each.width) * align, y))
        y += each.height + gap
    return Picture(width, max(0, y - gap), tuple(parts))


def in_lines(pictures: Iterable[Picture], width: float, gap: float = 0) -> list[Picture]:
    """Side by side, in as many lines as it takes."""
    lines: list[list[Picture]] = []
    x = float("inf")
    for each in pictures:
        if x + each.width > width:
            lines.append([])
            x = 0
        lines[-1].append(each)
        x += each.width + gap
    return [beside(line, gap) for line in lines]


def line(*points: Point, stroke: str | None = INK, thickness: float = 1) -> Path:
    return Path(points[0], tuple((point,) for point in points[1:]), stroke, None, thickness)


def polygon(points: Sequence[Point], fill: str | None = INK, stroke: str | None = None) -> Path:
    return line(*points, stroke=stroke)._replace(fill=fill, closed=True)


def rule(width: float, colour: str = RULE, thickness: float = 0.6) -> Picture:
    return drawn(width, thickness, [line((0, 0), (width, 0), stroke=colour, thickness=thickness)])


def box(width: float, height: float, radius: float = 0, x: float = 0, y: float = 0) -> Path:
    right, bottom = x + width, y + height
    if not radius:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)], None, INK)
    pull = radius * (1 - _ARC)
    segments = (
        ((right - radius, y),),
        ((right - pull, y), (right, y + pull), (right, y + radius)),
        ((right, bottom - radius),),
        ((right, bottom - pull), (right - pull, bottom), (right - radius, bottom)),
        ((x + radius, bottom),),
        ((x + pull, bottom), (x, bottom - pull), (x, bottom - radius)),
        ((x, y + radius),),
        ((x, y + pull), (x + pull, y), (x + radius, y)),
    )
    return Path((x + radius, y), segments, closed=True)


def circle(x: float, y: float, radius: float) -> Path:
    return box(2 * radius, 2 * radius, radius, x - radius, y - radius)


def turned(points: Iterable[Point], angle: float, centre: Point) -> list[Point]:
    """Points around the origin, turned by `angle` and moved to `centre`."""
    c, s = cos(angle), sin(angle)
    return [(centre[0] + x * c - y * s, centre[1] + x * s + y * c) for x, y in points]
