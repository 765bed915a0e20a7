"""State diagrams in Graphviz's own language, for people who want to lay them out themselves."""

from collections.abc import Iterable, Sequence

from graphviz import Digraph, nohtml

from mubc.drawing.diagram_content import Diagram
from mubc.drawing.diagram_text import HALT_FILL, MARK_COLOURS
from mubc.drawing.graph_layout import POINTS_PER_INCH
from mubc.drawing.labels import Label, Style, plain_text
from mubc.drawing.picture import Point
from mubc.wording import Wording

NODES = {Style.BOXES: {"shape": "box", "style": "rounded"}, Style.TEXTBOOK: {"shape": "circle"}}


def to_dot(diagrams: Sequence[Diagram], words: Wording, paper: Point | None = None) -> str:
    whole = Digraph(graph_attr={"rankdir": "LR"}, node_attr=NODES[diagrams[0].style])
    if paper:
        whole.attr(size=",".join(f"{side / POINTS_PER_INCH:.2f}" for side in paper) + "!")
    for number, diagram in enumerate(diagrams):
        whole.subgraph(_cluster(number, diagram, words))
    return str(whole.source)


def _cluster(number: int, diagram: Diagram, words: Wording) -> Digraph:
    heading = _lines([diagram.title, *diagram.notes(words)])
    graph = Digraph(f"cluster_{number}", graph_attr={"label": heading})
    nodes = {state: f"n{number}_{index}" for index, state in enumerate(diagram.boxes)}
    graph.node(f"start_{number}", words["diagrams.start"], shape="plaintext")
    for state, box in diagram.boxes.items():
        text = _lines([box.heading(words), *(plain_text(each, words) for each in box.labels)])
        look = _look(box.labels)
        if box.is_doubled(diagram.style):
            look["peripheries"] = "2"
        if box.halts and diagram.style is Style.TEXTBOOK:
            look |= {"style": "filled", "fillcolor": HALT_FILL}
        graph.node(nodes[state], text, **look)
    graph.edge(f"start_{number}", nodes[diagram.start])
    for (tail, head), labels in diagram.arrows.items():
        text = _lines(plain_text(each, words) for each in labels)
        graph.edge(nodes[tail], nodes[head], text, **_look(labels))
    return graph


def _look(labels: Sequence[Label]) -> dict[str, str]:
    colour = next((MARK_COLOURS[label.mark] for label in labels if label.mark), None)
    return {"color": colour, "fontcolor": colour, "penwidth": "2"} if colour else {}


def _lines(lines: Iterable[str]) -> str:
    # Graphviz reads backslashes and entities even in plain labels, and <...> as markup.
    escaped = (line.replace("&", "&amp;").replace("\\", "\\\\") for line in lines)
    text: str = nohtml("\\n".join(escaped))
    return text
