"""The "Plan a lesson" form."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from mubc.jobs.lessons.pack import pack_files
from mubc.jobs.lessons.planning import NoLesson, plan_lesson
from mubc.jobs.settings import Settings
from mubc.report.lesson_report import lesson_report
from mubc.report.studio_report import search_box, verdict_box
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work, inputs_in, room_in
from mubc.text.errors import Diagnostic
from mubc.text.file_names import file_name


def plan(
    people: int,
    minutes: float,
    paper: str,
    language: str,
    room: str,
    work: dict[str, Any] | None,
    pace: float | None = None,
    blocks: int | None = None,
) -> dict[str, object]:
    """`work` has the page's fields for the open machine. Without it, one is picked."""
    if work is None:
        source, inputs = None, []
        settings = Settings.in_room(room_in(room), paper=paper, lang=language, layout=HOST.layout)
    else:
        opened = Work(**work)
        source, inputs = opened.reading.subject, inputs_in(opened.input)
        settings = opened.settings(paper=paper, lang=language)
    if pace is not None:
        settings = replace(settings, pace=pace)
    lesson = plan_lesson(source, settings, people, minutes, inputs, HOST.progress, blocks)
    warnings: list[Diagnostic] = []
    pack, words = pack_files(lesson, warnings.append), HOST.words
    report = lesson_report(lesson, warnings, words)
    problems = words.problems(report.cautions)
    if isinstance(lesson, NoLesson) or not pack:
        return {"verdict": search_box(report, words), "files": [], "warnings": problems}
    stem = file_name(lesson.build.deck.name)
    return {
        "verdict": verdict_box("", report.lines, words),
        "files": [
            {"name": f"{stem}-{name}", "content": b64encode(content).decode()}
            for name, content in pack
        ],
        "warnings": problems,
    }
