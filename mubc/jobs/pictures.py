"""State diagrams and pictures of runs, as bytes."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from mubc.decks.decompiling import as_machine
from mubc.drawing.diagram_content import Diagram, diagram_of
from mubc.drawing.dot import to_dot
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError, run_dot
from mubc.drawing.labels import Style
from mubc.drawing.picture import Picture, Point
from mubc.drawing.picture_formats import PICTURE_SUFFIXES, render
from mubc.drawing.state_diagram import DiagramPainter
from mubc.drawing.svg import to_svg
from mubc.drawing.thumbnail import thumbnail
from mubc.drawing.tikz import to_tikz
from mubc.drawing.verdict_diagrams import Comparison, comparison_of
from mubc.jobs import arguments
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import Machine, Outcome
from mubc.text.errors import MubcError, Warn, nearest, warning
from mubc.text.file_names import check_suffix
from mubc.wording import Message
from mubc.wording.translation import with_game_words

if TYPE_CHECKING:
    from mubc.jobs.verifying import Proof

DIAGRAM_SUFFIXES = (*PICTURE_SUFFIXES, ".tex", ".dot", ".gv")
STYLES = tuple(style.value for style in Style)
# In points, each way that the page can be held.
PAGES: dict[str, tuple[Point, ...]] = {
    "a4": ((841.89, 595.28), (595.28, 841.89)),
    "letter": ((792, 612), (612, 792)),
    "slide": ((960, 540),),
}


class File(NamedTuple):
    """An output file, before it is written."""

    name: PurePath
    content: bytes


def state_diagram(
    subject: Subject,
    settings: Settings,
    warn: Warn,
    style: str = "boxes",
    hide: str | Iterable[str] = (),
) -> Diagram:
    """The diagram of a machine, a deck or a row's quintuples, without the outcomes in `hide`."""
    if isinstance(subject := arguments.require_subject(subject), Deck) and subject.is_row:
        subject = as_machine(subject, to_show=True)
    subject = with_game_words(subject, settings.words)
    named = arguments.to_texts(hide, "hide")
    outcomes = dict.fromkeys(_outcome(subject.outline, each) for each in named)
    chosen = Style(arguments.require_choice(style, STYLES, "style"))
    made = diagram_of(subject, None, chosen, outcomes)
    for outcome in outcomes:
        if outcome not in made.hidden:
            warn(warning(Message("pictures.nothing_to_hide", outcome=outcome)))
    return made


def comparison(proof: "Proof", settings: Settings) -> Comparison:
    """Both sides of a proof in one layout, with any fault marked."""
    if (machine := ordinary(proof.machine)) is None:
        raise MubcError(Message("pictures.no_common_layout"))
    other = with_game_words(proof.other, settings.words)
    return comparison_of(machine, other, proof.verdict, settings.words)


def draw(
    subject: Diagram | Comparison,
    name: PurePath,
    settings: Settings,
    warn: Warn,
    page: str | None = None,
) -> bytes:
    """The picture in the format that the name asks for. It fills the `page`, if one is given."""
    suffix, words = check_suffix(name, DIAGRAM_SUFFIXES), settings.words
    papers = () if page is None else PAGES[arguments.require_choice(page, PAGES, "page")]
    layout = settings.layout or run_dot

    def paint(typesetter: Typesetter) -> Picture:
        painter = DiagramPainter(typesetter, words, layout)
        return painter.paint(painter.arrange(subject, papers))

    if suffix in PICTURE_SUFFIXES:
        return render(paint, name, warn, settings.font_path)
    if suffix == ".tex":
        painter = DiagramPainter(Typesetter(for_screen=True), words, layout)
        return to_tikz(painter.arrange(subject, papers), words, warn).encode()
    diagrams = [subject] if isinstance(subject, Diagram) else subject[:2]
    return to_dot(diagrams, words, papers[0] if papers else None).encode()


def draw_or_dot(
    subject: Diagram | Comparison,
    name: PurePath,
    settings: Settings,
    warn: Warn,
    page: str | None = None,
    obstacles: tuple[type[MubcError], ...] = (NoGraphvizError,),
) -> File:
    """The picture or, if one of the `obstacles` is met, a .dot file in its place."""
    try:
        return File(name, draw(subject, name, settings, warn, page))
    except obstacles as error:
        name, (found,) = name.with_suffix(".dot"), error.diagnostics
        hint = found.full_advice if isinstance(error, NoGraphvizError) else None
        warn(warning(Message("pictures.dot_instead", cause=found.cause, name=str(name)), hint))
        return File(name, draw(subject, name, settings, warn, page))


def run_picture(subject: Machine | Deck, steps: int, settings: Settings, warn: Warn) -> bytes:
    """The first `steps` steps, as PNG."""
    from mubc.drawing.spacetime import space_time

    typesetter = Typesetter(settings.font_path)
    picture = space_time(
        with_game_words(subject, settings.words), steps, typesetter, settings.words
    )
    for complaint in typesetter.complaints():
        warn(complaint)
    return picture


def run_thumbnail(
    subject: Machine | Deck, steps: int, width: float = 160, height: float = 120
) -> bytes:
    """The first `steps` steps as a small SVG with no text. Its size is in points."""
    return to_svg(thumbnail(subject, steps, width, height)).encode()


def _outcome(machine: Machine, name: str) -> Outcome:
    """An outcome may also be given by the name of a halting state."""
    known = dict.fromkeys(map(machine.outcome, machine.rules))
    if name in known:
        return name
    if name in machine.rules and machine.is_halting(name):
        return machine.outcome(name)
    message = Message("pictures.unknown_outcome", name=name, known=known)
    raise MubcError(message, hint=nearest(name, known))
