"""mubc find"""

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from mubc.cli import INTERRUPTED, options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.loading import Files
from mubc.cli.options import Function
from mubc.cli.saving import destination_of
from mubc.cli.task_flags import describing_a_task, listing_inputs, task_options
from mubc.jobs.finding import dances, inputs, rows
from mubc.jobs.finding.results import Result
from mubc.jobs.finding.search_options import MOST_RESULTS, SearchOptions
from mubc.jobs.finding.smallest_machine import find_machine
from mubc.jobs.settings import Settings
from mubc.report.find_report import find_report
from mubc.report.search_results import Search
from mubc.storage.destination import Destination
from mubc.storage.writing import available_folder
from mubc.text.file_names import check_suffix
from mubc.wording import Message

searching = options.together(
    options.room,
    options.pace,
    click.option("--seed", type=int, default=0, metavar="N", help="Another gives other results."),
    click.option(
        "--effort", type=float, default=1, metavar="N", help="Do N times the usual work at most."
    ),
    options.as_json,
)
minutes = click.option(
    "--minutes", metavar="20-40", help="How long the dance may take, if the room does not say."
)


def number(name: str, usual: int, help: str) -> Callable[[Function], Function]:
    return click.option(name, type=int, default=usual, metavar="N", help=f"{help} ({usual}).")


def limit(name: str, help: str) -> Callable[[Function], Function]:
    return click.option(name, type=int, metavar="N", help=help)


@click.group("find", short_help="Find a machine, a dance, a row or an input.")
def command() -> None:
    """Say what you want, and let mubc search for it.

    The same --seed gives the same result. Ctrl-C keeps the best so far.

    \b
    Examples:
      mubc find machine --leaves 1_1_1 -o comb.mub
      mubc find dance --minutes 5-10 --count 2
    """


@command.command("machine", short_help="The machine with the fewest states for a task.")
@click.argument("sketch", required=False)
@describing_a_task
@click.option("--leaves", metavar="TAPE", help="The task: make this from the empty tape.")
@click.option("--symbols", metavar="x", help="Scratch symbols, or all symbols, the blank first.")
@limit("--states", "The most states to try.")
@options.output("The file to write. Without it, the machine is printed.", "FILE.mub")
@searching
def machine(sketch: str | None, as_json: bool, **flags: Any) -> int:
    """Find the machine with the fewest states that does a task.

    The task is given as for check, or with --leaves. SKETCH is a .mub file whose rules are kept
    and whose missing rules are found; one with only 'symbols' and 'example' lines will do.

    \b
    Examples:
      mubc find machine --leaves 1_1_1 -o comb.mub
      mubc find machine --expect "w.count('a') % 3 == 0" --alphabet ab -o thirds.mub
      mubc find machine examples/gallery/decrement.sketch.mub -o decrement.mub
    """
    files = Files({**flags, "sketch": sketch})
    path, text, task = files.output_path, files.text("sketch"), task_options(files)
    if path:
        check_suffix(path, (".mub",))
    destination = destination_of(files, path, format="mub")
    search, status = _search(
        find_machine,
        files,
        ("leaves", "symbols", "states"),
        task=task,
        sketch=text,
        name=path.stem if path and not text else None,
        purpose=flags["expect"] and Message("found.purpose_expect", expression=flags["expect"]),
    )
    if path or as_json or not search:
        made = {path: search.found[0].text} if path and search else {}
        destination.write(made)
        _show(search, list(made), as_json)
    else:
        sys.stdout.write(search.found[0].text)
        tell(search.summary, *search.cautions)
    return status


@command.command("dance", short_help="Small machines that dance for a time, or to a score.")
@minutes
@click.option("--score", metavar="TEXT", help="Activities in order with their minutes, or a file.")
@number("--count", dances.COUNT, "How many to find")
@limit("--stacks", f"The most stacks ({dances.STACKS}; any for a score).")
@limit("--shapes", f"The most kinds of shape, 2 to 6 ({dances.KINDS_OF_SHAPE}; any for a score).")
@limit("--floor", f"The most shapes in the row ({dances.FLOOR}).")
@options.output("The folder to write to (dances, or dances-2 if that has others).", "DIR")
@searching
def dance(score: str | None, as_json: bool, **flags: Any) -> int:
    """Find small machines that halt within a given time, or that dance your score.

    It writes each as a .mub file, and a contact sheet with their pictures to choose from.

    \b
    Examples:
      mubc find dance --minutes 20-40
      mubc find dance --minutes 10-15 --count 3 --stacks 3 --floor 12 -o small
      mubc find dance --score "stillness 2, breathe 3, walk 2:30" -o piece
    """
    names = ("minutes", "count", "stacks", "shapes", "floor")
    files = Files({**flags, "score": score})
    # Path.is_file would raise for a text that is too long for a name.
    is_file = score == "-" or os.path.isfile(score or "")  # noqa: PTH113
    given = files.text("score") if is_file else score
    destination = _folder_destination(files, "dance-{}.mub", "dances.svg")
    search, status = _search(dances.find_dances, files, names, score=given)
    made = _with_sheet(search, "dances.svg")
    folder = flags["output"] or available_folder("dances", made)
    destination.write(placed := _in_folder(made, folder))
    _show(search, list(placed), as_json)
    return status


@command.command("row", short_help="Rows for the universal deck that fit a lesson.")
@minutes
@click.option("--leaves", metavar="TAPE", help="The last tape, in 0 and 1.")
@number("--count", rows.COUNT, "How many to find")
@options.own_deck
@options.output("Also write each row, and a contact sheet, to this folder.", "DIR")
@searching
def row(as_json: bool, **flags: Any) -> int:
    """Find programs that the game's universal deck dances within a given time.

    \b
    Examples:
      mubc find row --minutes 20-60
      mubc find row --minutes 20-60 --leaves 1111 -o rows
    """
    files = Files(flags)
    names = ("minutes", "leaves", "count")
    deck = files.own_deck()
    destination = _folder_destination(files, "row-{}.row", "rows.svg")
    search, status = _search(rows.find_rows, files, names, deck=deck)
    folder = flags["output"]
    made = _in_folder(_with_sheet(search, "rows.svg"), folder) if folder else {}
    destination.write(made)
    _show(search, list(made), as_json)
    return status


@command.command("input", short_help="Inputs of equal time and differing answers.")
@click.argument("source", metavar="MACHINE")
@minutes
@number("--count", inputs.COUNT, "How many to find")
@listing_inputs
@options.parsing
@searching
def input(source: str, as_json: bool, **flags: Any) -> int:
    """Find inputs for several groups: their dances take about as long, and their answers differ.

    \b
    Examples:
      mubc find input examples/palindrome.mub --minutes 10-15 --count 4
      mubc find input examples/increment.mub --minutes 3-5 --matching "1[01]*"
    """
    files = Files(flags)
    names = ("minutes", "count", "alphabet", "matching", "up_to")
    search, status = _search(inputs.find_inputs, files, names, machine=files.load_one_tape(source))
    _show(search, [], as_json)
    return status


def _search(
    job: Callable[..., Result], files: Files, names: tuple[str, ...], **others: object
) -> tuple[Search, int]:
    """The report and the exit status. After Ctrl-C it is the best so far, if there is one."""
    flags, settings = files.flags, Settings.in_room(files.room(), **files.given("pace"))
    best: list[Result] = []
    try:
        with progress(Message("search.searching")) as status:
            shared = SearchOptions(settings, flags["seed"], flags["effort"], status, best.append)
            result = job(shared, **{name: flags[name] for name in names}, **others)
            search = find_report(result, settings.pace, WORDS)
    except KeyboardInterrupt:
        if not best:
            raise
        tell(Message("search.interrupted"))
        return find_report(best[-1], settings.pace, WORDS), INTERRUPTED
    return search, 0 if search else 1


def _folder_destination(files: Files, numbered: str, sheet: str) -> Destination:
    """It refuses the names that the results will have before the search begins."""
    destination = destination_of(files)
    if folder := files.flags["output"]:
        numbers = range(1, min(files.flags["count"], MOST_RESULTS) + 1)
        destination.check(folder / name for name in (*map(numbered.format, numbers), sheet))
    return destination


def _with_sheet(search: Search, sheet: str) -> dict[str, bytes]:
    return {**search.files, sheet: search.sheet} if search else {}


def _in_folder(files: Mapping[str, bytes], folder: Path) -> dict[Path, bytes]:
    return {folder / name: content for name, content in files.items()}


def _show(search: Search, paths: list[Path], as_json: bool) -> None:
    """`paths` has a file for each result in turn, or none, and then any contact sheet."""
    found = [each.fields for each in search.found]
    for item, path in zip(found, paths, strict=False):
        item["file"] = str(path)
    fields = {**search.fields, "found": found, "files": list(map(str, paths))}
    names = [*map(str, paths[:1]), *(path.name for path in paths[1:])]
    if len(names) > 3:
        names[:-1] = [f"{names[0]} to {names[-2]}"]
    show(search, as_json, *([f"wrote {', '.join(names)}"] if paths else []), **fields)
