"""Drawing boxes and arrows where a plan puts them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mubc.drawing.graph_geometry import Leg, Plan
from mubc.drawing.graph_layout import Edge, Graph, Outline
from mubc.drawing.graphviz import run_dot
from mubc.drawing.layout_choice import best_plan
from mubc.drawing.picture import GREY, Path, Picture, Placed, Point, drawn, polygon


class Arrow(NamedTuple):
    """An arrow to draw, with its label and pen. `tail` and `head` index the boxes."""

    tail: int
    head: int
    label: Picture | None = None
    colour: str = GREY
    thickness: float = 1.1


def lay_out(boxes: Sequence[Picture], arrows: Sequence[Arrow], page: Point) -> Picture:
    links = [Edge(each.tail, each.head, each.label and each.label.size) for each in arrows]
    plan = best_plan(Graph([Outline(box.size) for box in boxes], links), page, run_dot)
    return on_plan(plan, dict(enumerate(boxes)), dict(enumerate(arrows)))


def on_plan(plan: Plan, boxes: Mapping[int, Picture], arrows: Mapping[int, Arrow]) -> Picture:
    """The picture of the graph. Places for which nothing is given stay empty."""
    strokes: dict[int, list[Path]] = {number: [] for number in arrows}
    for leg in plan.legs:
        if leg.link in arrows:
            strokes[leg.link] += _strokes(leg, arrows[leg.link])
    parts: list[Placed | Picture] = [
        drawn(0, 0, strokes[number])._replace(role="edge", name=f"{arrow.tail} {arrow.head}")
        for number, arrow in arrows.items()
    ]
    parts += [box.centred_on(*plan.boxes[number].centre) for number, box in boxes.items()]
    parts += [
        arrow.label.centred_on(*plan.labels[number].centre)
        for number, arrow in arrows.items()
        if arrow.label
    ]
    return drawn(*plan.size, parts)


def _strokes(leg: Leg, arrow: Arrow) -> Iterator[Path]:
    segments = tuple(curve[1:] for curve in leg.curves)
    yield Path(leg.curves[0][0], segments, arrow.colour, thickness=arrow.thickness)
    if leg.tip:
        outline = arrow.colour if arrow.thickness > 2 else None
        yield polygon(leg.arrowhead, arrow.colour, outline)._replace(thickness=arrow.thickness)
