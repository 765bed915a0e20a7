"""State diagrams in Graphviz's own language, for people who want to lay them out themselves."""

from collections.abc import Sequence

from graphviz import Digraph, nohtml

from mubc.drawing.diagram import Box, Diagram, Label
from mubc.drawing.picture import ALARM


def to_dot(diagrams: Sequence[Diagram]) -> str:
    whole = Digraph(graph_attr={"rankdir": "LR"}, node_attr={"shape": "box", "style": "rounded"})
    for number, diagram in enumerate(diagrams):
        graph = Digraph(f"cluster_{number}", graph_attr={"label": _lines([diagram.title])})
        graph.node(f"start_{number}", "start", shape="plaintext")
        for index, box in enumerate(diagram.boxes):
            text = _lines([_heading(box), *map(_text, box.labels)])
            look = _look(box.labels) | ({"peripheries": "2"} if box.halts else {})
            graph.node(f"n{number}_{index}", text, **look)
        graph.edge(f"start_{number}", f"n{number}_{diagram.start}")
        for (tail, head), labels in diagram.arrows.items():
            text = _lines(list(map(_text, labels)))
            graph.edge(f"n{number}_{tail}", f"n{number}_{head}", text, **_look(labels))
        whole.subgraph(graph)
    source: str = whole.source
    return source


def _heading(box: Box) -> str:
    return box.name if box.number is None else f"{box.number} {box.name}".strip()


def _text(label: Label) -> str:
    words = {"becomes": " →", "else": " else", "move": ", {}", "halt": ", halt {}"}
    return "".join(words.get(kind, " {}").format(text) for kind, text in label.tokens).strip()


def _look(labels: list[Label]) -> dict[str, str]:
    is_marked = any(label.marked for label in labels)
    return {"color": ALARM, "fontcolor": ALARM, "penwidth": "2"} if is_marked else {}


def _lines(lines: list[str]) -> str:
    """Graphviz reads backslashes and entities even in plain labels, and <...> as markup."""
    escaped = (line.replace("&", "&amp;").replace("\\", "\\\\") for line in lines)
    text: str = nohtml("\\n".join(escaped))
    return text
