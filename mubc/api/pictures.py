"""The pictures that commands write, with what to do when one cannot be made."""

from collections.abc import Sequence
from pathlib import Path

from mubc.cli.console import tell
from mubc.drawing.diagram import Diagram
from mubc.drawing.dot import to_dot
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.output import PICTURE_SUFFIXES, check_suffix, render
from mubc.drawing.picture import START, Picture, beside
from mubc.drawing.spacetime import space_time
from mubc.drawing.states import POSTER, DiagramPainter
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.text.errors import warning
from mubc.wording import ENGLISH, Wording

DIAGRAM_SUFFIXES = (*PICTURE_SUFFIXES, ".dot", ".gv")


def diagram_file(
    diagrams: Sequence[Diagram], path: Path, font: Path | None, words: Wording = ENGLISH
) -> dict[Path, str | bytes]:
    """The diagrams side by side. Without Graphviz they are written as DOT, next to `path`."""

    def paint(typesetter: Typesetter) -> Picture:
        page = POSTER[0] / len(diagrams), POSTER[1]
        return beside(
            (DiagramPainter(typesetter, words).poster(each, page) for each in diagrams), 0, START
        )

    if check_suffix(path, DIAGRAM_SUFFIXES) in PICTURE_SUFFIXES:
        try:
            return {path: render(paint, path, tell, font)}
        except NoGraphvizError as error:
            path, (cause,) = path.with_suffix(".dot"), error.diagnostics
            tell(warning(f"{cause.message}, so {path} is written instead", cause.hint))
    return {path: to_dot(diagrams)}


def run_picture(subject: Machine | Deck, steps: int, font: Path | None) -> bytes:
    typesetter = Typesetter(font)
    picture = space_time(subject, steps, typesetter)
    tell(*typesetter.complaints())
    return picture
