"""mubc lesson"""

from pathlib import Path
from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of
from mubc.jobs.lessons.pack import pack_files
from mubc.jobs.lessons.planning import NoLesson, plan_lesson
from mubc.jobs.outputs import LESSON, PLAYER
from mubc.jobs.settings import CHOICES
from mubc.report.lesson_report import lesson_report
from mubc.text.errors import Diagnostic
from mubc.text.file_names import file_name


@click.command("lesson", short_help="Plan a lesson, and write all that there is to print.")
@click.argument("source", required=False)
@click.option("--people", type=int, metavar="N", help="How many take part.")
@click.option("--minutes", type=float, metavar="N", help="The whole lesson, with setting up.")
@options.pace
@click.option(
    "--blocks", type=int, metavar="N", help="The blocks in the box, or 0 to cut out paper."
)
@options.room
@click.option("--seed", type=int, default=0, help="Another number gives another lesson.")
@click.option(
    "--input",
    "inputs",
    multiple=True,
    metavar="TEXT",
    help="A group's input, in place of those that would be found. May be repeated.",
)
@click.option("--matching", metavar="PATTERN", help='Find inputs of this form, as in "1+x1+".')
@click.option(
    "--lang", type=options.choice(*CHOICES["lang"]), default="en", help="The pack's language."
)
@click.option(
    "--paper", type=options.choice(*CHOICES["paper"]), default="a4", help="The paper size (a4)."
)
@options.output("The folder to write to (NAME-lesson).")
@options.as_json
def command(
    source: str | None, people: int | None, minutes: float | None, as_json: bool, **flags: Any
) -> int:
    """Split a class into groups, give each an input that fits the time, and write one PDF to
    print, with a player beside it.

    SOURCE is anything that `mubc build` takes. Without it, one of the examples is picked.

    \b
    Examples:
      mubc lesson examples/palindrome.mub --people 28 --minutes 45
      mubc lesson --room class.room.yaml
    """
    files, warnings = Files(flags), list[Diagnostic]()
    subject, settings = (
        (None, files.settings()) if source is None else files.load_with_settings(source)
    )
    destination = destination_of(files)
    if folder := flags["output"] or (subject and _usual_folder(subject.name)):
        destination.check([folder / LESSON, folder / PLAYER])
    with progress() as status:
        lesson = plan_lesson(
            subject, settings, people, minutes, flags["inputs"], status, flags["blocks"]
        )
        pack = pack_files(lesson, warnings.append)
        report = lesson_report(lesson, warnings, WORDS)
    if isinstance(lesson, NoLesson) or not pack:
        show(report, as_json, files=[])
        tell("nothing was written")
        return 1
    folder = folder or _usual_folder(lesson.build.deck.name)
    destination.write(made := {folder / name: content for name, content in pack})
    show(report, as_json, f"wrote {', '.join(map(str, made))}", files=list(map(str, made)))
    return 0


def _usual_folder(name: str) -> Path:
    return Path(f"{file_name(name)}-lesson")
