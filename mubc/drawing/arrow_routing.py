"""Keeping arrows out of boxes and labels.

Graphviz leaves room for a loop, but leads the state's other arrows through that room, and lets an
arrow cut the corner of a label beside it. So here loops and such labels move to where it is clear.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, product
from math import cos, dist, inf, pi, sin, sqrt
from typing import TypeVar

from mubc.drawing.graph_geometry import COARSE, Leg, Plan, Spot, curves_through
from mubc.drawing.graph_layout import Graph
from mubc.drawing.picture import Point, turned

FINE = 4
CELL = 32
LOOP_HEIGHTS = (19, 30, 44)
# The angles to try for a loop: above a circle, below it, and then ever further from those.
LOOP_ANGLES = tuple(
    pole + way * step * pi / 12
    for step in range(7)
    for pole in (-pi / 2, pi / 2)
    for way in ((1, -1) if 0 < step < 6 else (1,))
)
# A label nearer than this to another arrow or label might be taken to belong with it.
ELBOW_ROOM = 4
# How many places along its arrow a label may try.
MOST_PLACES = 160
# What a place costs for a fault that is less than a clash, which costs 1.
BLEMISH = 0.01

Place = TypeVar("Place")


def cleared(graph: Graph, plan: Plan) -> tuple[Plan, int]:
    """The plan with its loops and labels in clear places, and how many clashes are left."""
    grid = _Grid(graph, plan)
    if graph.labels_beside:
        for link in sorted(grid.loops, key=lambda link: -plan.labels[link].size[0]):
            grid.place_loop(link)
        for link in sorted(plan.labels.keys() - grid.loops):
            grid.place_label(link)
    legs = tuple(sorted(grid.legs, key=lambda leg: leg.link))
    return Plan(plan.boxes, grid.labels, legs).at_origin(), grid.clashes()


def crossings(plan: Plan) -> int:
    """How often one arrow crosses another."""
    cells: dict[Point, list[tuple[int, Point, Point]]] = defaultdict(list)
    found = set()
    for leg in plan.legs:
        for a, b in pairwise(leg.trace(2 * COARSE)):
            for cell in _cells(*zip(sorted((a[0], b[0])), sorted((a[1], b[1])), strict=True)):
                for link, c, d in cells[cell]:
                    if link != leg.link and _separates(a, b, c, d) and _separates(c, d, a, b):
                        found.add((a, c))
                cells[cell].append((leg.link, a, b))
    return len(found)


class _Grid:
    """A grid that indexes a plan's boxes, labels and arrows, to find what overlaps."""

    def __init__(self, graph: Graph, plan: Plan) -> None:
        self.graph = graph
        self.plan = plan
        self.loops = {n for n, link in enumerate(graph.links) if link.tail == link.head}
        self.legs: list[Leg] = []
        self.traces: dict[int, list[Point]] = {}
        self.points: dict[Point, list[tuple[int, float, float]]] = defaultdict(list)
        self.boxes_at: dict[Point, set[int]] = defaultdict(set)
        self.labels_at: dict[Point, set[int]] = defaultdict(set)
        self.labels: dict[int, Spot] = {}
        self.settled: set[int] = set()
        for box, spot in plan.boxes.items():
            for cell in _cells(*spot.corners):
                self.boxes_at[cell].add(box)
        # Until a label is settled, it has the place that Graphviz gave it.
        for link, spot in plan.labels.items():
            if link not in self.loops:
                self._put_label(link, spot)
        for leg in plan.legs:
            if leg.link not in self.loops:
                self._add_leg(leg)

    def place_loop(self, link: int) -> None:
        box = self.graph.links[link].tail

        def cost(place: tuple[Leg, Spot]) -> float:
            leg, label = place
            room = (Spot(point, (7, 7)) for point in leg.trace(2 * FINE)[1:-1])
            if (price := self._cost(link, label)) >= 1:
                return price + 1
            return price + min(1, sum(self._cost(link, each, box) for each in room))

        places = _loop_places(link, self.plan.boxes[box], self.plan.labels[link].size)
        leg, label = _cheapest(places, cost)
        self._put_label(link, label)
        self.settled.add(link)
        self._add_leg(leg)

    def place_label(self, link: int) -> None:
        def cost(spot: Spot) -> float:
            if price := self._cost(link, spot):
                return price
            around = _grown(spot, ELBOW_ROOM)
            neighbours = self._arrows_in(around) | self._labels_in(around) & self.settled
            return BLEMISH / 2 if neighbours - {link} else 0

        given = self.labels[link]
        places = _places_beside(self.traces.get(link, []), given.size)
        nearest = sorted(places, key=lambda spot: dist(spot.centre, given.centre))
        self._put_label(link, _cheapest([*nearest[:MOST_PLACES], given], cost))
        self.settled.add(link)

    def clashes(self) -> int:
        """How many arrows run through a box or a label, and how many labels overlap."""
        count = 0
        for box, spot in self.plan.boxes.items():
            arrows = self._arrows_in(spot, self.graph.boxes[box].is_round)
            count += sum(box not in self.graph.links[link][:2] for link in arrows)
        for link, spot in self.labels.items():
            if self.graph.labels_beside:
                count += int(self._cost(link, _grown(spot, -1)))
            else:
                count += len(self._arrows_in(spot) - {link})
        return count

    def _put_label(self, link: int, label: Spot) -> None:
        self.labels[link] = label
        for cell in _cells(*label.corners):
            self.labels_at[cell].add(link)

    def _labels_in(self, spot: Spot) -> set[int]:
        near = {link for cell in _cells(*spot.corners) for link in self.labels_at[cell]}
        return {link for link in near if _overlap(spot, self.labels[link])}

    def _add_leg(self, leg: Leg) -> None:
        self.legs.append(leg)
        self.traces[leg.link] = leg.trace(FINE)
        for x, y in self.traces[leg.link] + leg.arrowhead:
            self.points[x // CELL, y // CELL].append((leg.link, x, y))

    def _arrows_in(self, spot: Spot, is_round: bool = False) -> set[int]:
        (left, top), (right, bottom) = corners = spot.corners
        return {
            link
            for cell in _cells(*corners)
            for link, x, y in self.points.get(cell, ())
            if left < x < right and top < y < bottom
            if not is_round or dist((x, y), spot.centre) < spot.size[0] / 2
        }

    def _cost(self, link: int, spot: Spot, own_box: int | None = None) -> float:
        """The cost of putting part of the link here: 1 for each clash, less for a blemish."""
        labels = self._labels_in(spot) - {link}
        clashes = len(self._arrows_in(spot)) + len(labels & self.settled)
        for box in {box for cell in _cells(*spot.corners) for box in self.boxes_at[cell]}:
            other, is_round = self.plan.boxes[box], self.graph.boxes[box].is_round
            if box != own_box and _overlap(spot, other):
                clashes += not is_round or _distance_to(spot, other.centre) < other.size[0] / 2
        return clashes + BLEMISH * len(labels - self.settled)


def _cheapest(places: Iterable[Place], cost: Callable[[Place], float]) -> Place:
    """The first place that costs nothing, or else the one that costs least."""
    least = inf
    for place in places:
        if (price := cost(place)) < least:
            best, least = place, price
        if not price:
            break
    return best


def _loop_places(link: int, circle: Spot, label: Point) -> Iterator[tuple[Leg, Spot]]:
    """Loops round a circle, each with its label at its far end. The usual ones come first."""
    radius = circle.size[0] / 2
    foot = sqrt(radius**2 - 6**2)
    for height, angle in product(LOOP_HEIGHTS, LOOP_ANGLES):
        far = radius + height
        out = [(foot, -6), (foot + 9, -11), (far, -11), (far, 0)]
        back = [(far, 8), (foot + 13, 10), (foot + 7.2, 8.1), (foot, 6), (far + 1, 0)]
        *points, tip, (x, y) = turned([*out, *back], angle, circle.centre)
        leg = Leg(link, curves_through(points), tip)
        across, down = (max(-1, min(1, 2 * part)) for part in (cos(angle), sin(angle)))
        for shift in (across, across - 0.7, across + 0.7) if abs(down) == 1 else (across,):
            yield leg, Spot((x + shift * label[0] / 2, y + down * label[1] / 2), label)


def _places_beside(trace: list[Point], size: Point) -> Iterator[Spot]:
    """Places for a label that all but touch the arrow, on either side of it."""
    for (x, y), (next_x, next_y) in pairwise(trace[1:-2]):
        if length := dist((x, y), (next_x, next_y)):
            across, down = (next_y - y) / length, (x - next_x) / length
            reach = (abs(across) * size[0] + abs(down) * size[1]) / 2 + 1
            yield from (Spot((x + way * across, y + way * down), size) for way in (reach, -reach))


def _cells(low: tuple[float, ...], high: tuple[float, ...]) -> Iterator[tuple[int, int]]:
    columns = range(int(low[0] // CELL), int(high[0] // CELL) + 1)
    return product(columns, range(int(low[1] // CELL), int(high[1] // CELL) + 1))


def _grown(spot: Spot, margin: float) -> Spot:
    return Spot(spot.centre, (spot.size[0] + 2 * margin, spot.size[1] + 2 * margin))


def _overlap(one: Spot, other: Spot) -> bool:
    ((x, y), (width, height)), ((u, v), (other_width, other_height)) = one, other
    return 2 * abs(x - u) < width + other_width and 2 * abs(y - v) < height + other_height


def _distance_to(spot: Spot, point: Point) -> float:
    (left, top), (right, bottom) = spot.corners
    return dist(point, (min(max(point[0], left), right), min(max(point[1], top), bottom)))


def _separates(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line through a and b has c on one side and d on the other."""
    across, down = b[0] - a[0], b[1] - a[1]
    one = across * (c[1] - a[1]) - down * (c[0] - a[0])
    other = across * (d[1] - a[1]) - down * (d[0] - a[0])
    return one * other < 0
