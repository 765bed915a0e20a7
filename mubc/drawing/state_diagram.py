"""Drawing a state diagram, or two in one layout."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import hypot
from typing import NamedTuple

from mubc.drawing.arrows import Arrow, on_plan
from mubc.drawing.diagram_content import Box, Diagram
from mubc.drawing.diagram_text import HALT_FILL, MARK_COLOURS, Lettering
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graph_geometry import Plan
from mubc.drawing.graph_layout import Edge, Graph, Outline
from mubc.drawing.graphviz import LayoutProgram, run_dot
from mubc.drawing.labels import Label, Style, short
from mubc.drawing.layout_choice import best_plan
from mubc.drawing.picture import GREY, INK, PAPER, RULE, Picture, Point, above, beside
from mubc.drawing.verdict_diagrams import Comparison, Partners
from mubc.model.machine import State
from mubc.text.errors import DoesNotFitError
from mubc.wording import ENGLISH, Message, Wording

MOST_BOXES = 250
MOST_ARROWS = 500
SMALLEST_CIRCLE = 36
RING = 3
BOX_FILL = "#faf7f0"
# Graphviz starts from the first box, so that is the word "start", and the first link is its arrow.
START = 0

POSTER = (1100, 1050)
MARGIN = 30
TITLE_SIZE = 18
GAP = 16


class TooLargeToDrawError(DoesNotFitError):
    """A diagram has too many states or arrows to be laid out."""


class PlacedDiagram(NamedTuple):
    """A diagram, and the number that each of its boxes and arrows has in a plan."""

    diagram: Diagram
    boxes: Mapping[State, int]
    links: Mapping[tuple[State, State], int]


class Arrangement(NamedTuple):
    """One plan for one diagram or two. On a `paper`, the plan is drawn at `scale`."""

    sides: Sequence[PlacedDiagram]
    plan: Plan
    paper: Point | None = None
    scale: float = 1


class DiagramPainter:
    """Lays out state diagrams and draws them."""

    def __init__(
        self, typesetter: Typesetter, words: Wording = ENGLISH, layout: LayoutProgram = run_dot
    ) -> None:
        self.layout = cache(layout)
        self.typesetter = typesetter
        self.lettering = Lettering(typesetter, words)

    def graph(self, diagram: Diagram, page: Point) -> Picture:
        """The graph at its own size, in the shape that suits the page."""
        (side,) = sides = _sides(diagram)
        return self._graph(side, best_plan(self._sized_graph(sides), page, self.layout)).padded(3)

    def key(self, diagram: Diagram, width: float) -> Picture:
        return self.lettering.key([diagram], width)

    def arrange(
        self, subject: Diagram | Comparison, papers: Sequence[Point] = (), page: Point = POSTER
    ) -> Arrangement:
        """A layout that fills whichever paper shows it largest, or else has its own size."""
        sides = _sides(subject)
        graph = self._sized_graph(sides)

        def on(paper: Point) -> Arrangement:
            room = self._room(sides[0].diagram, paper)
            plan = best_plan(graph, room, self.layout, fills=True)
            return Arrangement(sides, plan, paper, plan.scale_on(room))

        if papers:
            return max(map(on, papers), key=lambda each: each.scale)
        return Arrangement(sides, best_plan(graph, page, self.layout))

    def paint(self, arrangement: Arrangement) -> Picture:
        """The whole page, with titles and a key."""
        sides, plan, paper, scale = arrangement
        room = self._room(sides[0].diagram, paper) if paper else plan.size
        panels = []
        for side in sides:
            title = self.typesetter.text(side.diagram.title, TITLE_SIZE, bold=True)
            graph = self._graph(side, plan).scaled(scale).in_box(*room)
            panels.append(above([title.within(max(room[0], 380)), graph], GAP))
        whole = (beside if room[0] < 1.3 * room[1] else above)(panels, 3 * GAP)
        key = self.lettering.key([side.diagram for side in sides], max(whole.width, 380))
        page = above([whole, key], GAP)
        return page.in_box(*paper) if paper else page.padded(MARGIN)

    def _room(self, diagram: Diagram, paper: Point) -> Point:
        """The size that margins, title and key leave for the graph."""
        width = paper[0] - 2 * MARGIN
        taken = self.typesetter.text("", TITLE_SIZE).height + self.key(diagram, width).height
        return width, paper[1] - 2 * MARGIN - 2 * GAP - taken

    def _sized_graph(self, sides: Sequence[PlacedDiagram]) -> Graph:
        """The graph to lay out, with each place large enough for what any side puts there."""
        is_textbook = sides[0].diagram.style is Style.TEXTBOOK
        sizes: dict[int, Point] = {START: self.lettering.start().size}
        links = {START: Edge(START, sides[0].boxes[sides[0].diagram.start])}
        for diagram, boxes, numbers in sides:
            _check_size(diagram)
            for state, box in diagram.boxes.items():
                size = self._box(box, diagram.style).size
                sizes[boxes[state]] = _larger(size, sizes.get(boxes[state]))
            for (tail, head), labels in diagram.arrows.items():
                number, size = numbers[tail, head], self._label(labels, diagram.style).size
                earlier = links[number].label if number in links else None
                links[number] = Edge(boxes[tail], boxes[head], _larger(size, earlier))
        outlines = [Outline(sizes[n], is_textbook and n != START) for n in range(len(sizes))]
        return Graph(outlines, [links[n] for n in range(len(links))], is_textbook)

    def _graph(self, side: PlacedDiagram, plan: Plan) -> Picture:
        diagram, style = side.diagram, side.diagram.style
        boxes = {START: self.lettering.start()}
        for state, number in side.boxes.items():
            boxes[number] = self._box(diagram.boxes[state], style, plan.boxes[number].size)
        arrows = {START: Arrow(START, side.boxes[diagram.start], None, INK, 1.8)}
        for (tail, head), number in side.links.items():
            labels = diagram.arrows[tail, head]
            label = self._label(labels, style, plan.labels[number].size)
            arrows[number] = Arrow(side.boxes[tail], side.boxes[head], label, *_pen(labels, style))
        return on_plan(plan, boxes, arrows)

    def _box(self, box: Box, style: Style, size: Point | None = None) -> Picture:
        body, ring = self.lettering.box(box, style), RING if box.is_doubled(style) else 0
        is_round = style is Style.TEXTBOOK
        if is_round:
            width = height = max(SMALLEST_CIRCLE, hypot(*body.size) + 6)
        else:
            width, height = body.padded(9, 6).size
        if size:
            width, height = size[0] - 2 * ring, size[1] - 2 * ring
        radius = width / 2 if is_round else 10 if box.halts else 6
        fill = HALT_FILL if box.halts else PAPER if is_round else BOX_FILL
        picture = body.in_box(width, height).framed(INK, fill, radius)
        if ring:
            picture = picture.padded(ring).framed(INK, PAPER, radius + ring)
        return picture._replace(role="node", name=node_name(box))

    def _label(self, labels: Sequence[Label], style: Style, size: Point | None = None) -> Picture:
        text = self.lettering.labels(labels)
        if style is Style.TEXTBOOK:
            # In a tangle, a label may find no place that is clear of arrows.
            return text.framed(None, PAPER).padded(4, 2)
        return text.in_box(*(size or text.padded(4, 2).size)).framed(RULE, PAPER, 3, 0.5)


def _sides(subject: Diagram | Comparison) -> list[PlacedDiagram]:
    """The diagrams, numbered so that partners share a number, as do the arrows between them."""
    box_numbers: dict[object, int] = {"start": START}
    link_numbers: dict[object, int] = {"start": START}

    def side(diagram: Diagram, partners: Partners) -> PlacedDiagram:
        def place(state: State) -> tuple[str, State]:
            return ("shared", partners[state]) if state in partners else ("own", state)

        boxes = {
            state: box_numbers.setdefault(place(state), len(box_numbers)) for state in diagram.boxes
        }
        links = {
            (tail, head): link_numbers.setdefault((boxes[tail], boxes[head]), len(link_numbers))
            for tail, head in diagram.arrows
        }
        return PlacedDiagram(diagram, boxes, links)

    if isinstance(subject, Diagram):
        return [side(subject, {})]
    first, second, partners = subject
    return [side(first, {state: state for state in first.boxes}), side(second, partners)]


def _check_size(diagram: Diagram) -> None:
    if len(diagram.boxes) > MOST_BOXES or len(diagram.arrows) > MOST_ARROWS:
        raise TooLargeToDrawError(
            Message(
                "diagrams.too_large",
                title=diagram.title,
                states=len(diagram.boxes),
                arrows=len(diagram.arrows),
                most_states=MOST_BOXES,
                most_arrows=MOST_ARROWS,
            )
        )


def _larger(size: Point, other: Point | None) -> Point:
    return (max(size[0], other[0]), max(size[1], other[1])) if other else size


def _pen(labels: Sequence[Label], style: Style) -> tuple[str, float]:
    if mark := next((label.mark for label in labels if label.mark), None):
        return MARK_COLOURS[mark], 3
    return (INK, 0.9) if style is Style.TEXTBOOK else (GREY, 1.1)


def node_name(box: Box) -> str:
    """The name by which a page finds a box. It is the same in every language."""
    if box.number is None:
        return box.name or short(box.outcome or "")
    return str(box.number or f"0 {short(box.outcome or '')}")
