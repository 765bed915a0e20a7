"""Where the boxes, labels and arrows of a graph lie."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import atan2, ceil, dist
from typing import NamedTuple

from mubc.drawing.picture import Point, turned

Curve = tuple[Point, Point, Point, Point]

ARROWHEAD = [(0.0, 0.0), (-8.5, 3.4), (-8.5, -3.4)]
# A step along an arrow that is short enough to measure it by.
COARSE = 20


class Spot(NamedTuple):
    """The rectangle that a box or a label takes up."""

    centre: Point
    size: Point

    @property
    def corners(self) -> tuple[Point, Point]:
        (x, y), (width, height) = self
        return (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)


class Leg(NamedTuple):
    """An arrow, or the part of it on one side of its label. The last leg has the `tip`."""

    link: int
    curves: tuple[Curve, ...]
    tip: Point | None

    def trace(self, step: float) -> list[Point]:
        """Points about `step` apart, from the leg's start to its tip."""
        points = [self.curves[0][0]]
        for curve in self.curves:
            count = ceil(sum(dist(*side) for side in pairwise(curve)) / step)
            points += [_point_on(curve, (n + 1) / count) for n in range(count)]
        return [*points, self.tip] if self.tip else points

    @property
    def arrowhead(self) -> list[Point]:
        """The corners of the arrowhead, if this leg has the tip."""
        if not self.tip:
            return []
        x, y = self.curves[-1][3]
        return turned(ARROWHEAD, atan2(self.tip[1] - y, self.tip[0] - x), self.tip)


class Plan(NamedTuple):
    """A laid-out graph. `boxes` are keyed by their number, and `labels` by their link's."""

    boxes: Mapping[int, Spot]
    labels: Mapping[int, Spot]
    legs: tuple[Leg, ...]

    @property
    def size(self) -> Point:
        """The width and height of a plan that is `at_origin`."""
        xs, ys = zip(*self._outline(), strict=True)
        return max(xs), max(ys)

    def scale_on(self, page: Point) -> float:
        width, height = self.size
        return min(page[0] / width, page[1] / height)

    def at_origin(self) -> "Plan":
        left, top = map(min, zip(*self._outline(), strict=True))

        def move(point: Point) -> Point:
            return point[0] - left, point[1] - top

        def spots(old: Mapping[int, Spot]) -> dict[int, Spot]:
            return {key: Spot(move(centre), size) for key, (centre, size) in old.items()}

        def moved(leg: Leg) -> Leg:
            curves = tuple((move(a), move(b), move(c), move(d)) for a, b, c, d in leg.curves)
            return Leg(leg.link, curves, leg.tip and move(leg.tip))

        return Plan(spots(self.boxes), spots(self.labels), tuple(map(moved, self.legs)))

    def _outline(self) -> Iterator[Point]:
        for spot in (*self.boxes.values(), *self.labels.values()):
            yield from spot.corners
        for leg in self.legs:
            yield from leg.trace(COARSE)


def between(one: Point, other: Point, part: float) -> Point:
    return one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part


def curves_through(points: Sequence[Point]) -> tuple[Curve, ...]:
    """The curves of a spline, in which every third point is the end of one."""
    return tuple(zip(points[::3], points[1::3], points[2::3], points[3::3], strict=False))


def _point_on(curve: Curve, part: float) -> Point:
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = curve
    rest = 1 - part
    a, b, c, d = rest**3, 3 * rest * rest * part, 3 * rest * part * part, part**3
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy
