"""Finding the machine, the dance, the row or the input that a designer asks for.

Every search takes `progress`, and `so_far`, which is given the best result each time that there is
a better one. A caller that may be interrupted keeps the last. With a `room`, a search gives only
what fits, and `minutes` may be None. `pace` and `floor` override the room's.
"""

from collections.abc import Callable, Iterable

from mubc.api.keywords import RoomPath, as_text, room_at
from mubc.jobs import arguments
from mubc.jobs.finding import dances, inputs, rows, smallest_machine
from mubc.jobs.finding.results import Result
from mubc.jobs.finding.score_text import GivenScore
from mubc.jobs.finding.search_options import SearchOptions
from mubc.jobs.finding.time_range import Minutes
from mubc.jobs.settings import Settings
from mubc.jobs.task_options import Cases, TaskOptions
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import Machine
from mubc.report.find_report import find_report
from mubc.report.search_results import Search
from mubc.text.source import Source
from mubc.wording import ENGLISH

Progress = Callable[[str], None]
SoFar = Callable[[Search], None]


def find_machine(
    sketch: Machine | Source | str | bytes | None = None,
    *,
    like: Subject | None = None,
    cases: Cases | None = None,
    expect: Callable[[str], object] | None = None,
    leaves: str | None = None,
    alphabet: str | Iterable[str] | None = None,
    matching: str | None = None,
    up_to: int | None = None,
    compare: str | None = None,
    accept: str | Iterable[str] = (),
    symbols: str | Iterable[str] | None = None,
    states: int | None = None,
    name: str | None = None,
    purpose: str | None = None,
    room: RoomPath = None,
    pace: float | None = None,
    seed: int = 0,
    effort: float = 1,
    progress: Progress | None = None,
    so_far: SoFar | None = None,
) -> Search:
    """Do what `mubc find machine` does. The task is given as for `check`, or with `leaves`.

    `sketch` is the text of a .mub file, whose rules are kept and whose examples must hold.
    `states` is the most that the machine may have. `purpose` is its file's opening comment.
    """
    options = _options(room, pace, seed, effort, progress, so_far)
    arguments.require_type(purpose, str | None, "purpose")
    task = TaskOptions(like, cases, expect, alphabet, matching, up_to, compare, accept)
    result = smallest_machine.find_machine(
        options, task, sketch, leaves, symbols, states, name, purpose
    )
    return _report(result, options.settings)


def find_dance(
    minutes: Minutes | None = None,
    *,
    score: GivenScore | None = None,
    count: int = dances.COUNT,
    stacks: int | None = None,
    shapes: int | None = None,
    floor: int | None = None,
    room: RoomPath = None,
    pace: float | None = None,
    seed: int = 0,
    effort: float = 1,
    progress: Progress | None = None,
    so_far: SoFar | None = None,
) -> Search:
    """Do what `mubc find dance` does: find machines that halt within the time, or dance a score.

    `score` is a text such as "stillness 2, walk 2:30", or pairs of an activity and its minutes.
    Each has at most `stacks` stacks, `shapes` kinds of shape, and `floor` shapes in its row.
    """
    options = _options(room, pace, seed, effort, progress, so_far)
    result = dances.find_dances(options, minutes, count, stacks, shapes, floor, score)
    return _report(result, options.settings)


def find_row(
    minutes: Minutes | None,
    *,
    leaves: str | None = None,
    count: int = rows.COUNT,
    deck: Deck | str | None = None,
    room: RoomPath = None,
    pace: float | None = None,
    seed: int = 0,
    effort: float = 1,
    progress: Progress | None = None,
    so_far: SoFar | None = None,
) -> Search:
    """Do what `mubc find row` does: find programs that a universal deck dances within the time.

    `leaves` is the last tape, in 0 and 1. `deck` is a universal deck, or a shipped one's name.
    """
    options = _options(room, pace, seed, effort, progress, so_far)
    return _report(rows.find_rows(options, minutes, count, leaves, deck), options.settings)


def find_input(
    machine: Machine | Deck,
    minutes: Minutes | None,
    *,
    count: int = inputs.COUNT,
    alphabet: str | Iterable[str] | None = None,
    matching: str | None = None,
    up_to: int | None = None,
    room: RoomPath = None,
    pace: float | None = None,
    seed: int = 0,
    effort: float = 1,
    progress: Progress | None = None,
    so_far: SoFar | None = None,
) -> Search:
    """Do what `mubc find input` does: find inputs of about equal time and differing answers."""
    options = _options(room, pace, seed, effort, progress, so_far)
    result = inputs.find_inputs(options, machine, minutes, count, alphabet, matching, up_to)
    return _report(result, options.settings)


def _options(
    room: RoomPath,
    pace: float | None,
    seed: int,
    effort: float,
    progress: Progress | None,
    so_far: SoFar | None,
) -> SearchOptions:
    settings = Settings.in_room(room_at(room), **{} if pace is None else {"pace": pace})
    report = None if so_far is None else lambda result: so_far(_report(result, settings))
    return SearchOptions(settings, seed, effort, as_text(progress), report)


def _report(result: Result, settings: Settings) -> Search:
    return find_report(result, settings.pace, ENGLISH)
