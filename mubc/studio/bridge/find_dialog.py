"""Searches. Each better result is sent on as it is found, so that stopping loses nothing."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from mubc.jobs import arguments
from mubc.jobs.finding.dances import find_dances
from mubc.jobs.finding.inputs import find_inputs
from mubc.jobs.finding.results import Inputs, Result
from mubc.jobs.finding.rows import find_rows
from mubc.jobs.finding.search_options import SearchOptions
from mubc.jobs.finding.smallest_machine import find_machine
from mubc.jobs.finding.time_range import Minutes
from mubc.jobs.pictures import run_thumbnail
from mubc.jobs.settings import Settings
from mubc.jobs.task_options import TaskOptions
from mubc.model.shapes import BLANK, KEYS, SHAPES
from mubc.report.find_phrases import taken_form
from mubc.report.find_report import find_report
from mubc.report.search_results import Found
from mubc.report.studio_report import search_box
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.views import THUMBNAIL
from mubc.studio.bridge.work import Work, input_line, room_in
from mubc.wording.translation import found_names

STEPS_PICTURED_IF_ENDLESS = 120
SCRATCH_SYMBOLS = "xyzw"

Answer = dict[str, object]
# The fields From and To, either of which may be empty.
Bounds = list[float | None]


def pattern(shapes: str, effort: float, room: str = "") -> Answer:
    """A machine that leaves these shapes on an empty row."""
    words = HOST.words.topic("studio")
    names = {shape: KEYS[shape] for shape in SHAPES if shape in shapes} | {BLANK: "_"}
    pinned = {shape: name for shape, name in names.items() if shape != BLANK}
    sketch = [
        f"# {words['pattern_purpose'].format(shapes=' '.join(shapes.strip(BLANK)))}",
        f"machine {words['pattern_name']}",
        f"symbols _ {' '.join(pinned.values())}",
        *(f"shape {name} = {shape}" for shape, name in pinned.items()),
    ]
    leaves = "".join(names[shape] for shape in shapes)
    job = partial(find_machine, task=TaskOptions(), sketch="\n".join(sketch), leaves=leaves)
    return _search(job, _room_settings(room), effort)


def from_cases(cases: str, has_scratch: bool, effort: float, room: str = "") -> Answer:
    unused = [each for each in SCRATCH_SYMBOLS if each not in cases]
    job = partial(
        find_machine, task=TaskOptions(cases=cases), symbols=unused[:1] if has_scratch else []
    )
    return _search(job, _room_settings(room), effort, typed=cases)


def from_sketch(text: str, effort: float, room: str = "") -> Answer:
    job = partial(find_machine, task=TaskOptions(), sketch=text)
    return _search(job, _room_settings(room), effort, typed=text)


def dances(
    minutes: Bounds, stacks: int, shapes: int, seed: int, effort: float, room: str = ""
) -> Answer:
    job = partial(find_dances, minutes=_range(*minutes), stacks=stacks, shapes=shapes)
    return _search(job, _room_settings(room), effort, seed)


def to_score(score: str, seed: int, effort: float, room: str = "") -> Answer:
    return _search(partial(find_dances, score=score), _room_settings(room), effort, seed, score)


def rows(
    minutes: Bounds, leaves: str, deck: str, seed: int, effort: float, room: str = ""
) -> Answer:
    wanted = leaves.strip() or None
    job = partial(find_rows, minutes=_range(*minutes), leaves=wanted, deck=deck or None)
    return _search(job, _room_settings(room), effort, seed)


def inputs(
    minutes: Bounds,
    count: int,
    alphabet: str,
    matching: str,
    seed: int,
    effort: float,
    **fields: Any,
) -> Answer:
    work = Work(**fields)
    job = partial(
        find_inputs,
        machine=arguments.require_machine_or_deck(work.reading.subject),
        minutes=_range(*minutes),
        count=count,
        alphabet=alphabet.strip() or None,
        matching=matching.strip() or None,
    )
    return _search(job, replace(_room_settings(work.room), pace=work.settings().pace), effort, seed)


def _range(least: float | None = None, most: float | None = None) -> Minutes | None:
    """An empty bound is half or twice the other. With neither, the room gives the time."""
    if least and most:
        return min(least, most), max(least, most)
    if least:
        return least, least * 2
    return (most / 2, most) if most else None


def _room_settings(room: str) -> Settings:
    return Settings.in_room(room_in(room))


def _search(
    job: Callable[[SearchOptions], Result],
    settings: Settings,
    effort: float,
    seed: int = 0,
    typed: str = "",
) -> Answer:
    """`typed` is what the user wrote, whose names are never translated."""
    words, pace = HOST.words, settings.pace

    def answer(result: Result) -> Answer:
        search = find_report(result, pace, words)
        return {
            "found": [_tile(each, pace, typed) for each in search.found],
            "verdict": None if search else search_box(search, words),
            "notes": list(
                map(words, taken_form(result.form if isinstance(result, Inputs) else None))
            ),
            "warnings": words.problems(search.cautions),
        }

    def so_far(result: Result) -> None:
        HOST.so_far(json.dumps(answer(result)))

    return answer(job(SearchOptions(settings, seed, effort, HOST.progress, so_far)))


def _tile(found: Found, pace: float, typed: str) -> Answer:
    """A result's tile in the dialog. It holds an input, or else a file."""
    words = HOST.words
    steps = STEPS_PICTURED_IF_ENDLESS if found.steps is None else found.steps
    time = words["page.no_end_seen"] if found.steps is None else found.time(pace)
    picture = run_thumbnail(found.deck, steps, *THUMBNAIL).decode()
    blocks = words.count(found.blocks, "block")
    if found.input is not None:
        empty = words["page.empty"]
        about = words.say("page.gives", answer=found.answer or empty)
        caption = {"title": found.input or empty, "about": about, "size": f"{time} · {blocks}"}
        return {"input": input_line(found.input), "picture": picture, "caption": caption}
    size = f"{words.count(found.stacks, 'stack')} · {blocks}"
    about = " ".join([*(found.program or ())[:1], *found.slower_caption(pace)])
    if found.holds:
        about = words.say("found.hold_steps", steps=[str(steps) for _, steps in found.holds])
    return {
        "name": found_names(found.name, typed, words) + (".mub" if found.machine else ".row"),
        "text": found_names(found.text, typed, words),
        "picture": picture,
        "caption": {"title": time, "about": about, "size": size},
    }
