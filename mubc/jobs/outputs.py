"""The files that a build can make, by name."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import Picture, above
from mubc.drawing.state_diagram import TooLargeToDrawError
from mubc.drawing.svg import to_svg
from mubc.drawing.timeline import Timeline
from mubc.formats.row_file import row_text
from mubc.jobs import pictures
from mubc.jobs.building import Build
from mubc.jobs.pictures import File
from mubc.model.lesson import LessonPlan
from mubc.text.errors import Warn
from mubc.text.file_names import file_name
from mubc.wording import Message
from mubc.wording.translation import translated

CARDS, LESSON, PLAYER, DANCE = "cards.pdf", "lesson.pdf", "play.html", "dance.png"
# A build writes each diagram as a picture, or as DOT if it cannot be drawn.
DIAGRAMS = ("machine.svg", "machine.dot", "deck.svg", "deck.dot")


def deck_file_name(name: str) -> str:
    return f"{file_name(name)}.deck.yaml"


def row_file_name(name: str) -> str:
    return f"{file_name(name)}.row"


def _row_file(build: Build, _: Warn) -> File:
    return File(PurePath(row_file_name(build.deck.name)), row_text(build.deck).encode())


def _deck_file(build: Build, _: Warn) -> File:
    return File(PurePath(deck_file_name(build.deck.name)), build.deck_file.encode())


def _cards(build: Build, warn: Warn) -> File:
    from mubc.kit.kit_pages import Selection, kit_pages

    settings = build.settings
    selection = Selection(
        settings.paper, settings.only, list(settings.stacks), settings.style, settings.skip_unused
    )
    return _pdf(CARDS, partial(kit_pages, build.ended, selection), build, warn)


def lesson_pack(build: Build, plan: LessonPlan, warn: Warn) -> File:
    from mubc.kit.lesson_pages import lesson_pages

    pages = partial(lesson_pages, build.performance, plan, build.settings.paper)
    return _pdf(LESSON, pages, build, warn)


def lesson_player(build: Build, plan: LessonPlan) -> File:
    from mubc.kit.player import player_html

    build.progress(Message("build.making_player"))
    page = player_html(build.ended.in_lesson(plan.cuts_out_shapes), plan)
    return File(PurePath(PLAYER), page.encode())


def _pdf(name: str, pages: Callable[..., Iterable[Picture]], build: Build, warn: Warn) -> File:
    from mubc.drawing.pdf import to_pdf

    build.progress(Message("build.making_kit"))
    typesetter = Typesetter(build.settings.font_path)
    pdf = to_pdf(pages(typesetter, build.progress), build.performance.deck.name)
    for complaint in typesetter.complaints():
        warn(complaint)
    return File(PurePath(name), pdf)


def _player(build: Build, _: Warn) -> File:
    from mubc.kit.player import player_html

    build.progress(Message("build.making_player"))
    return File(PurePath(PLAYER), player_html(build.ended).encode())


def _machine_diagram(build: Build, warn: Warn) -> File:
    name, settings = PurePath("machine.svg"), build.settings
    machine = translated(build.machine, settings.words, build.performance.description)
    diagram = pictures.state_diagram(machine, settings, warn)
    obstacles = (NoGraphvizError, TooLargeToDrawError)
    return pictures.draw_or_dot(diagram, name, settings, warn, obstacles=obstacles)


def _deck_diagram(build: Build, warn: Warn) -> File:
    diagram = diagram_of(build.performance.deck)
    settings = replace(build.settings, layout=build.performance.layout)
    return pictures.draw_or_dot(diagram, PurePath("deck.svg"), settings, warn)


def _dance_picture(build: Build, warn: Warn) -> File:
    deck, steps = build.performance.deck, build.ended.covered.end.steps
    return File(PurePath(DANCE), pictures.run_picture(deck, steps, build.settings, warn))


OUTPUTS: dict[str, Callable[[Build, Warn], File]] = {
    "deck": _deck_file,
    "cards": _cards,
    "player": _player,
    "machine diagram": _machine_diagram,
    "deck diagram": _deck_diagram,
    "dance picture": _dance_picture,
}


def score_picture(build: Build, width: float) -> tuple[str, str]:
    """The timeline that the facilitator's key has for the first row: its SVG and caption."""
    dance, typesetter = build.ended, Typesetter(for_screen=True)
    timeline = Timeline(dance.score, dance.pace, width, typesetter, dance.words)
    caption = f"{timeline.caption()} {dance.words['score.help']}"
    return to_svg(above(timeline.systems(), 8)), caption


def all_outputs(build: Build, warn: Warn) -> list[File]:
    """Every file, or none if the proof or an example fails."""
    makers = [*OUTPUTS.values(), *([_row_file] if build.deck.is_row else [])]
    return [make(build, warn) for make in makers] if build.proof else []
