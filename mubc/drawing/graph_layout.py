"""Laying out a graph with Graphviz, which is given only sizes and so needs no fonts."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Any, NamedTuple

from graphviz import Digraph

from mubc.drawing.graph_geometry import Leg, Plan, Spot, curves_through
from mubc.drawing.graphviz import LayoutProgram
from mubc.drawing.picture import Point

POINTS_PER_INCH = 72
# With more arrows than this, a careful layout takes minutes and is no easier to read.
TANGLED_FROM = 70


class Outline(NamedTuple):
    """The size and shape of a box."""

    size: Point
    is_round: bool = False


class Edge(NamedTuple):
    """An arrow to lay out. `tail` and `head` index the boxes, and `label` is a size."""

    tail: int
    head: int
    label: Point | None = None


class Graph(NamedTuple):
    """A graph to lay out, as sizes only.

    A label is a box that its arrow runs through, so that it cannot seem another's. Textbook
    diagrams have `labels_beside` instead, and only they have arrows from a box to itself.
    """

    boxes: Sequence[Outline]
    links: Sequence[Edge]
    labels_beside: bool = False

    @property
    def is_tangled(self) -> bool:
        return len(self.links) > TANGLED_FROM


class Flow(NamedTuple):
    """A layout's direction, and each box's place along it. `spacing` multiplies the gaps."""

    downwards: bool
    order: Mapping[int, int]
    spacing: float = 1


def plan_of(graph: Graph, flow: Flow, program: LayoutProgram) -> Plan:
    laid = json.loads(program(_dot(graph, flow)))
    centres = {node["name"]: _point(node["pos"]) for node in laid["objects"]}
    edges = laid.get("edges", [])
    centres |= {f"label{edge['id']}": _point(edge["lp"]) for edge in edges if "lp" in edge}
    legs = (_leg(edge) for edge in edges if edge.get("pos"))
    return Plan(
        {n: Spot(centres[str(n)], box.size) for n, box in enumerate(graph.boxes)},
        {
            n: Spot(centres[f"label{n}"], link.label)
            for n, link in enumerate(graph.links)
            if link.label and f"label{n}" in centres
        },
        tuple(sorted(legs, key=lambda leg: (leg.link, leg.tip is not None))),
    ).at_origin()


def _dot(graph: Graph, flow: Flow) -> str:
    within, between = (0.26, 0.24) if graph.labels_beside else (0.2, 0.22)
    dot = Digraph(
        graph_attr={
            "rankdir": "TB" if flow.downwards else "LR",
            "nodesep": f"{within * flow.spacing:.2f}",
            "ranksep": f"{between * flow.spacing:.2f}",
            "nslimit": "20",
        },
        node_attr={"shape": "box", "fixedsize": "true", "label": ""},
        edge_attr={"arrowsize": "0.75"},
    )
    if graph.is_tangled:
        dot.attr(nslimit="2", mclimit="0.3")
    for number, box in enumerate(graph.boxes):
        dot.node(str(number), shape="ellipse" if box.is_round else None, **_inches(box.size))
    natural = flow_order(graph)
    for number, link in enumerate(graph.links):
        # An arrow that goes back is given turned, which keeps its label between its ends.
        goes_back = flow.order[link.head] < flow.order[link.tail]
        look = {
            "id": str(number),
            "weight": "1" if natural[link.head] < natural[link.tail] else "2",
        }
        stops = [str(link.tail), str(link.head)]
        if link.label and graph.labels_beside:
            look["label"] = _empty_label(link.label)
        elif link.label:
            stops.insert(1, f"label{number}")
            dot.node(stops[1], **_inches(link.label))
        for tail, head in pairwise(stops):
            tip = "normal" if head == stops[-1] else "none"
            if goes_back:
                dot.edge(head, tail, dir="back", arrowtail=tip, **look)
            else:
                dot.edge(tail, head, arrowhead=tip, **look)
    return str(dot.source)


def _inches(size: Point) -> dict[str, str]:
    width, height = (f"{side / POINTS_PER_INCH:.3f}" for side in size)
    return {"width": width, "height": height}


def _empty_label(size: Point) -> str:
    room = f'fixedsize="true" width="{ceil(size[0])}" height="{ceil(size[1])}"'
    return f'<<table border="0" {room}><tr><td></td></tr></table>>'


def _point(text: str) -> Point:
    # For Graphviz, y runs up.
    x, y = map(float, text.split(",")[-2:])
    return x, -y


def _leg(edge: dict[str, Any]) -> Leg:
    # Before the curve may come a tip: `e,x,y` for its end, or `s,x,y` for its start.
    words = edge["pos"].split()
    tip = _point(words[0]) if words[0][0] in "se" else None
    points = [_point(word) for word in words if word[0] not in "se"]
    if edge.get("dir") == "back":
        points.reverse()
    return Leg(int(edge["id"]), curves_through(points), tip)


def flow_order(graph: Graph) -> dict[int, int]:
    """Each box's place in an order in which an arrow to an earlier box goes back.

    Depth first, only arrows that close a loop do, which reads best. A tangle would come out as one
    long chain that way, so there boxes are ordered by their distance from the first.
    """
    successors: list[list[int]] = [[] for _ in graph.boxes]
    for link in graph.links:
        successors[link.tail].append(link.head)
    ordered = (_breadth_first if graph.is_tangled else _depth_first)(successors)
    return {box: place for place, box in enumerate(ordered)}


def _breadth_first(successors: list[list[int]]) -> list[int]:
    found = [0]
    for box in found:
        found += [each for each in successors[box] if each not in found]
    return list(dict.fromkeys([*found, *range(len(successors))]))


def _depth_first(successors: list[list[int]]) -> list[int]:
    """The boxes, each before all that it leads to, except round a loop."""
    seen: set[int] = set()

    def finished(boxes: Iterable[int]) -> Iterator[int]:
        for box in boxes:
            if box not in seen:
                seen.add(box)
                yield from finished(successors[box])
                yield box

    return list(finished(range(len(successors))))[::-1]
