"""State diagrams and pictures of runs, as bytes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from mubc.api import arguments
from mubc.decks.decompiling import as_machine
from mubc.drawing.diagram import Diagram, diagram_of
from mubc.drawing.dot import to_dot
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import LayoutProgram, NoGraphvizError, run_dot
from mubc.drawing.output import PICTURE_SUFFIXES, render
from mubc.drawing.picture import START, Picture, beside
from mubc.drawing.states import POSTER, DiagramPainter
from mubc.drawing.svg import to_svg
from mubc.drawing.thumbnail import thumbnail
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.text.errors import MubcError, Warn, ignore, warning
from mubc.text.naming import check_suffix
from mubc.verifier.verdict import Verdict
from mubc.wording import LANGUAGES, Wording

DIAGRAM_SUFFIXES = (*PICTURE_SUFFIXES, ".dot", ".gv")


@dataclass(frozen=True)
class Look:
    """How pictures are drawn. `font` is a TrueType file, for letters that the usual one lacks."""

    lang: str = "en"
    font: Path | None = None
    layout: LayoutProgram = run_dot
    warn: Warn = ignore

    @property
    def words(self) -> Wording:
        return Wording(arguments.choice(self.lang, LANGUAGES, "language"))


def diagram(
    subject: Machine | Deck,
    *,
    format: str = "svg",
    lang: str = "en",
    layout: LayoutProgram | None = None,
    warn: Warn | None = None,
) -> bytes:
    """The state diagram as 'svg', 'png', 'pdf' or 'dot'. A row's is that of its quintuples.

    `layout` stands in for Graphviz: from DOT to what `dot -Tjson0` gives.
    """
    format = arguments.choice(format, [suffix[1:] for suffix in DIAGRAM_SUFFIXES], "picture format")
    look = Look(lang, None, layout or run_dot, warn or ignore)
    return _drawn([_diagram(subject)], PurePath(f"diagram.{format}"), look)


def notebook_picture(subject: Machine | Deck) -> str | None:
    """None makes a notebook show the text instead."""
    with suppress(MubcError):
        return diagram(subject).decode()
    return None


def diagram_file(subject: Machine | Deck, name: PurePath, look: Look) -> dict[PurePath, bytes]:
    """In the format that the name asks for."""
    return _file([_diagram(subject)], name, look)


def cards_diagram_file(deck: Deck, name: PurePath, look: Look) -> dict[PurePath, bytes]:
    """The diagram of the stacks, also for a row."""
    return _file([diagram_of(deck)], name, look)


def comparison_file(
    machine: Machine, other: Machine | Deck, verdict: Verdict, name: PurePath, look: Look
) -> dict[PurePath, bytes]:
    """Both sides of a verdict, with any fault marked."""
    found = verdict.counterexample
    card = found.card if found else None
    source = diagram_of(machine, found.rule if found else None)
    cards = diagram_of(other, (str(card.stack), card.shape) if card else None)
    if isinstance(other, Deck):
        source = replace(source, title=f"{source.title}: source")
        cards = replace(cards, title=f"{cards.title}: deck")
    return _file([source, cards], name, look)


def run_picture(subject: Machine | Deck, steps: int, look: Look) -> bytes:
    """The first `steps` steps, as PNG."""
    from mubc.drawing.spacetime import space_time

    typesetter = Typesetter(look.font)
    picture = space_time(subject, steps, typesetter)
    for complaint in typesetter.complaints():
        look.warn(complaint)
    return picture


def run_thumbnail(
    subject: Machine | Deck, steps: int, width: float = 160, height: float = 120
) -> bytes:
    """The first `steps` steps as a small SVG with no text. Its size is in points."""
    arguments.machine_or_deck(subject)
    steps = arguments.whole_number(steps, "steps")
    return to_svg(thumbnail(subject, steps, width, height)).encode()


def _diagram(subject: Machine | Deck) -> Diagram:
    arguments.machine_or_deck(subject)
    is_row = isinstance(subject, Deck) and subject.is_row
    return diagram_of(as_machine(subject) if is_row else subject)


def _file(diagrams: Sequence[Diagram], name: PurePath, look: Look) -> dict[PurePath, bytes]:
    """Without Graphviz, a .dot file takes the picture's place."""
    try:
        return {name: _drawn(diagrams, name, look)}
    except NoGraphvizError as error:
        name, (cause,) = name.with_suffix(".dot"), error.diagnostics
        look.warn(warning(f"{cause.message}, so {name} is written instead", cause.hint))
        return {name: _drawn(diagrams, name, look)}


def _drawn(diagrams: Sequence[Diagram], name: PurePath, look: Look) -> bytes:
    def paint(typesetter: Typesetter) -> Picture:
        painter = DiagramPainter(typesetter, look.words, look.layout)
        page = POSTER[0] / len(diagrams), POSTER[1]
        return beside((painter.poster(each, page) for each in diagrams), 0, START)

    if check_suffix(name, DIAGRAM_SUFFIXES) in PICTURE_SUFFIXES:
        return render(paint, name, look.warn, look.font)
    return to_dot(diagrams).encode()
