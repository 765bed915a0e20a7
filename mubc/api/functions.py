"""The public functions, but for files and searches. Each imports its job when it is called."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from mubc.api.keywords import RoomPath, as_text, room_at, takes_keywords_of
from mubc.engine.ending import Ending
from mubc.jobs import arguments, running
from mubc.jobs.reading import on_inputs
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.text.errors import Diagnostic, MubcError, Warn, ignore
from mubc.wording import ENGLISH, LANGUAGES, Wording

if TYPE_CHECKING:
    from mubc.api.returned import Built, Figures, Planned, Verified
    from mubc.jobs.task_options import Cases
    from mubc.report import Report
    from mubc.report.check_report import CheckReport

FilePath = str | os.PathLike[str]


@takes_keywords_of(Settings)
def build(
    machine: Subject,
    *,
    room: RoomPath = None,
    progress: Callable[[str], None] | None = None,
    **settings: Any,
) -> "Built":
    """Do what `mubc build` does, with its options, and give the files instead of writing them."""
    from mubc.api.returned import Built, Verified
    from mubc.jobs.building import Build
    from mubc.jobs.outputs import all_outputs
    from mubc.report.build_report import build_report

    made = Build(machine, Settings.in_room(room_at(room), **settings), as_text(progress))
    warnings: list[Diagnostic] = []
    files = {str(name): content for name, content in all_outputs(made, warnings.append)}
    report = build_report(made, warnings, ENGLISH)
    return Built(**vars(report), deck=made.deck, verdict=Verified.of(made.proof), files=files)


def lesson(
    machine: Subject | None = None,
    *,
    people: int | None = None,
    minutes: float | None = None,
    pace: float | None = None,
    blocks: int | None = None,
    room: RoomPath = None,
    seed: int = 0,
    inputs: Iterable[str] = (),
    matching: str | None = None,
    lang: str | None = None,
    paper: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> "Planned":
    """Do what `mubc lesson` does, with its options, and give the files instead of writing them."""
    from mubc.api.returned import Planned
    from mubc.jobs.lessons.pack import pack_files
    from mubc.jobs.lessons.planning import plan_lesson
    from mubc.report.lesson_report import lesson_report

    keys = {"pace": pace, "lang": lang, "paper": paper}
    given = {key: value for key, value in keys.items() if value is not None}
    settings = Settings.in_room(room_at(room), seed=seed, matching=matching, **given)
    planned = plan_lesson(machine, settings, people, minutes, inputs, as_text(progress), blocks)
    warnings: list[Diagnostic] = []
    files = {str(name): content for name, content in pack_files(planned, warnings.append)}
    return Planned(**vars(lesson_report(planned, warnings, ENGLISH)), files=files)


def compile(
    machine: Subject,
    *,
    target: str = "auto",
    tailor: bool = False,
    state_bits: int | None = None,
    deck: Deck | str | None = None,
    ring: str = "marked",
    matching: str | None = None,
) -> Deck:
    """The deck from the first rung that fits. `target` is 'auto', 'deck' or 'row'.

    With `deck`, the result is a row for that universal deck, or for the shipped one of that name.
    With `ring='game'`, the ring starts by the game's own rule. With `matching`, the deck is for
    every input that matches that pattern.
    """
    from mubc.jobs.building import compile_deck

    settings = Settings(
        target=target, tailor=tailor, state_bits=state_bits, deck=deck, ring=ring, matching=matching
    )
    return compile_deck(machine, settings)


def verify(machine: Subject, deck: Subject) -> "Verified":
    """Prove that a deck, or a second machine, agrees with a source. If so the verdict is true."""
    from mubc.api.returned import Verified
    from mubc.jobs.building import Build

    return Verified.of(Build(machine).proof_of(deck))


def check(
    machines: "Subject | FilePath | Iterable[Subject | FilePath]",
    *,
    like: Subject | None = None,
    cases: "Cases | None" = None,
    expect: Callable[[str], object] | None = None,
    alphabet: str | Iterable[str] | None = None,
    matching: str | None = None,
    up_to: int | None = None,
    compare: str | None = None,
    accept: str | Iterable[str] = (),
    blank: str | None = None,
    max_steps: int | None = None,
    feedback: bool = False,
    lang: str = "en",
    progress: Callable[[str], None] | None = None,
) -> "CheckReport":
    """Do what `mubc check` does, with its options, to machines, files or folders.

    With `feedback`, the report's `files` have a page for each student, in the language `lang`,
    as the notes of its `csv` are. `blank` is for those of the files that need it.
    """
    from mubc.jobs import checking
    from mubc.jobs.class_options import read_submission
    from mubc.jobs.marking import mark
    from mubc.jobs.task_options import TaskOptions
    from mubc.report.check_report import check_report
    from mubc.report.feedback_pages import feedback_pages
    from mubc.storage.opening import open_machine
    from mubc.storage.submissions import open_submissions

    arguments.require_type(feedback, bool, "feedback")
    arguments.require_type(blank, str | None, "blank")
    lang = arguments.require_choice(lang, LANGUAGES, "lang")
    if isinstance(machines, str) or not isinstance(machines, Iterable):
        machines = [machines]
    own_files = [] if like is None else [_file_of(arguments.require_subject(like))]
    entries: list[checking.Submission | checking.Unreadable] = []
    for each in machines:
        if isinstance(each, str | os.PathLike):
            entries += open_submissions(
                [os.fspath(each)], lambda f: read_submission(open_machine(f), blank), own_files
            )
        else:
            entries.append(checking.Submission.of(_file_of(arguments.require_subject(each)), each))
    options = TaskOptions(
        like, cases, expect, alphabet, matching, up_to, compare, accept, max_steps
    )
    checked = mark(entries, options, as_text(progress))
    files = feedback_pages(checked, lang, progress=as_text(progress)) if feedback else {}
    return replace(check_report(checked, ENGLISH, lang), files=files)


def run(
    subject: Subject,
    *,
    input: str | None = None,
    max_steps: int | None = None,
    source_steps: int | None = None,
    deck: Deck | str | None = None,
    warn: Warn | None = None,
) -> Ending:
    """Run a machine on its tape, or play a deck on its row, or either on `input`.

    With `deck`, a row is played on that universal deck, or on the shipped one of that name.
    """
    settings = Settings(max_steps=max_steps, source_steps=source_steps, deck=deck)
    subject = subject if input is None else on_inputs(subject, [input], warn)
    subject = running.prepare(subject, settings, warn or ignore)
    return running.run(subject, running.step_limit(subject, settings))


def explain(
    row: Deck,
    *,
    input: str | None = None,
    max_steps: int | None = None,
    source_steps: int | None = None,
    deck: Deck | str | None = None,
    pace: float = arguments.DEFAULT_PACE,
    lang: str = "en",
) -> "Report":
    """A universal row taken apart, and each step of its machine, as `mubc run --explain` tells."""
    from mubc.jobs.explaining import explain_row
    from mubc.report.row_report import row_report

    given = Settings(
        max_steps=max_steps, source_steps=source_steps, deck=deck, pace=pace, lang=lang
    )
    account = explain_row(row if input is None else on_inputs(row, [input]), given)
    return row_report(account, pace, given.words)


def cost(
    deck: Deck,
    *,
    input: str | None = None,
    max_steps: int | None = None,
    pace: float = arguments.DEFAULT_PACE,
    warn: Warn | None = None,
) -> "Figures":
    """What it takes to dance a deck on its row, or on `input`, at `pace` seconds a step."""
    from mubc.api.returned import Figures
    from mubc.decks.cost import measure

    settings = Settings(max_steps=max_steps, pace=pace)
    row = (
        arguments.require_deck(deck)
        if input is None
        else on_inputs(arguments.require_deck(deck), [input])
    )
    found = measure(
        arguments.require_deck(running.prepare(row, settings, warn or ignore)), settings.max_steps
    )
    return Figures(found.steps, found.minutes(pace), found.shapes, found.blocks)


def diagram(
    subject: Subject,
    *,
    format: str = "svg",
    page: str | None = None,
    style: str = "boxes",
    hide: str | Iterable[str] = (),
    lang: str = "en",
    layout: Callable[[str], str | bytes] | None = None,
    warn: Warn | None = None,
) -> bytes:
    """The state diagram as 'svg', 'png', 'pdf', 'tex' or 'dot'. A row's is that of its quintuples.

    It fills a `page` of 'a4', 'letter' or 'slide'. The `style` is 'boxes' or 'textbook'. Arrows to
    the outcomes in `hide` are left out. `layout` stands in for Graphviz: from DOT to what
    `dot -Tjson0` gives.
    """
    from mubc.jobs.pictures import DIAGRAM_SUFFIXES, draw, state_diagram

    format = arguments.require_choice(format, [suffix[1:] for suffix in DIAGRAM_SUFFIXES], "format")
    settings, warn = Settings(lang=lang, layout=layout), warn or ignore
    made = state_diagram(subject, settings, warn, style, hide)
    return draw(made, PurePath(f"diagram.{format}"), settings, warn, page)


def convert(
    subject: Subject, *, to: str, state_bits: int | None = None, warn: Warn | None = None
) -> str:
    """The text of the machine in the format `to`. A deck or a row is read back into one first.

    'row' gives a universal row as the game publishes them, and 'deck' a deck's own file.
    """
    from mubc.jobs import converting

    return converting.convert(subject, to, warn or ignore, state_bits)


def how_read(subject: Subject, *, lang: str = "en") -> str:
    """How a written machine was read, and what was assumed. It is empty for any other format."""
    from mubc.report.reading_report import reading_line

    words = Wording(arguments.require_choice(lang, LANGUAGES, "lang"))
    return words(reading_line(arguments.require_subject(subject)))


def notebook_picture(subject: Subject) -> str | None:
    """The diagram as SVG, or None, which makes a notebook show the text instead."""
    with suppress(MubcError):
        return diagram(subject).decode()
    return None


def _file_of(subject: Subject) -> str:
    file = subject.outline.origin.file
    return subject.name if not file or file.startswith("<") else file
