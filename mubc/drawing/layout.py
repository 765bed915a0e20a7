"""Laying out boxes and arrows with Graphviz. It sees only their sizes, so it needs no fonts."""

import json
from collections.abc import Iterable, Iterator, Sequence
from math import atan2
from typing import NamedTuple

from graphviz import Digraph

from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.drawing.picture import GREY, Path, Picture, Placed, Point, drawn, polygon, turned

POINTS_PER_INCH = 72
# With more arrows than this, a careful layout takes minutes and is no easier to read.
TANGLED_FROM = 70
ARROWHEAD = [(0.0, 0.0), (-8.5, 3.4), (-8.5, -3.4)]


class Arrow(NamedTuple):
    """`tail` and `head` index the boxes."""

    tail: int
    head: int
    label: Picture | None = None
    colour: str = GREY
    thickness: float = 1.1


def lay_out(
    boxes: Sequence[Picture], arrows: Sequence[Arrow], page: Point, program: LayoutProgram = run_dot
) -> Picture:
    """Across if that fits the page, else across or downwards, whichever has to shrink less."""
    directions = ("LR", "TB") if len(arrows) <= TANGLED_FROM else ("LR",)
    found = [_laid_out(boxes, arrows, direction, program) for direction in directions]
    return min(found, key=lambda each: max(1, each.width / page[0], each.height / page[1]))


def _laid_out(
    boxes: Sequence[Picture], arrows: Sequence[Arrow], direction: str, program: LayoutProgram
) -> Picture:
    """A label is a box of its own that its arrow runs through, so it cannot seem another's."""
    graph = Digraph(
        graph_attr={"rankdir": direction, "nodesep": "0.24", "ranksep": "0.28", "nslimit": "20"},
        node_attr={"shape": "box", "fixedsize": "true", "label": ""},
        edge_attr={"arrowsize": "0.75"},
    )
    if len(arrows) > TANGLED_FROM:
        graph.attr(nslimit="2", mclimit="0.3")
    nodes, order = list(boxes), _flow_order(len(boxes), arrows)
    legs: list[tuple[Arrow, int, int]] = []
    for arrow in arrows:
        if arrow.label:
            legs += [(arrow, arrow.tail, len(nodes)), (arrow, len(nodes), arrow.head)]
            nodes.append(arrow.label)
        else:
            legs.append((arrow, arrow.tail, arrow.head))
    for number, node in enumerate(nodes):
        size = {"width": node.width, "height": node.height}
        graph.node(str(number), **{side: f"{size[side] / POINTS_PER_INCH:.3f}" for side in size})
    for number, (arrow, tail, head) in enumerate(legs):
        # Both legs of an arrow that goes back are turned, which keeps its label between its ends.
        goes_back = order[arrow.head] < order[arrow.tail]
        tips = "none" if head != arrow.head else "back" if goes_back else "forward"
        ends = (head, tail) if goes_back else (tail, head)
        graph.edge(*map(str, ends), id=str(number), dir=tips, weight="1" if goes_back else "2")
    laid = json.loads(program(graph.source))
    _, _, width, height = map(float, laid["bb"].split(","))

    def point(text: str) -> Point:
        x, y = map(float, text.split(",")[-2:])
        return x, height - y

    parts: list[Placed | Picture] = []
    for edge in laid.get("edges", []):
        words = edge.get("pos", "").split()
        if curve := [point(word) for word in words if word[0] not in "se"]:
            tip = point(words[0]) if len(curve) < len(words) else None
            curve = curve[::-1] if words[0][0] == "s" else curve
            parts.append(_leg(legs[int(edge["id"])][0], curve, tip))
    parts += [nodes[int(node["name"])].centred_on(*point(node["pos"])) for node in laid["objects"]]
    return drawn(width, height, parts)


def _flow_order(boxes: int, arrows: Sequence[Arrow]) -> dict[int, int]:
    """An arrow to an earlier box goes back.

    Depth first, only arrows that close a loop do, which reads best. A tangle would come out as one
    long chain that way, so there boxes are ordered by their distance from the first.
    """
    successors: list[list[int]] = [[] for _ in range(boxes)]
    for arrow in arrows:
        successors[arrow.tail].append(arrow.head)
    ordered = (_breadth_first if len(arrows) > TANGLED_FROM else _depth_first)(successors)
    return {box: place for place, box in enumerate(ordered)}


def _breadth_first(successors: list[list[int]]) -> list[int]:
    found = [0]
    for box in found:
        found += [each for each in successors[box] if each not in found]
    return list(dict.fromkeys([*found, *range(len(successors))]))


def _depth_first(successors: list[list[int]]) -> list[int]:
    """Each box before all that it leads to, except round a loop."""
    seen: set[int] = set()

    def finished(boxes: Iterable[int]) -> Iterator[int]:
        for box in boxes:
            if box not in seen:
                seen.add(box)
                yield from finished(successors[box])
                yield box

    return list(finished(range(len(successors))))[::-1]


def _leg(arrow: Arrow, curve: list[Point], tip: Point | None) -> Picture:
    segments = tuple(tuple(curve[at : at + 3]) for at in range(1, len(curve) - 2, 3))
    shaft = Path(curve[0], segments, arrow.colour, thickness=arrow.thickness)
    if tip is None:
        return drawn(0, 0, [shaft])
    angle = atan2(tip[1] - curve[-1][1], tip[0] - curve[-1][0])
    head = polygon(turned(ARROWHEAD, angle, tip), arrow.colour)
    return drawn(0, 0, [shaft, head])._replace(role="edge", name=f"{arrow.tail} {arrow.head}")
