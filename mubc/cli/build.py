"""mubc build"""

from pathlib import Path
from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.kit_flags import performing, printing
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of
from mubc.jobs.building import Build
from mubc.jobs.outputs import (
    CARDS,
    DANCE,
    DIAGRAMS,
    PLAYER,
    all_outputs,
    deck_file_name,
    row_file_name,
)
from mubc.report.build_report import build_report
from mubc.storage.ownership import deck_name_in_player
from mubc.text.errors import Diagnostic
from mubc.text.file_names import file_name

GROUPS = {
    "Options": "inputs output lang paper pace",
    "The deck": "target matching tailor state_bits deck ring explain",
    "The dance": "room max_steps source_steps activities seed",
    "Printing": "style skip_unused only stacks font",
    "Reading the source": "format start columns blank",
    "Other": "",
}


@click.command(
    "build",
    cls=options.Grouped,
    groups=GROUPS,
    short_help="Compile, verify, and write the deck, graphs and game kit.",
)
@click.argument("source")
@options.output("The folder to write to. Without it, the machine's name is used.")
@options.compiling
@options.reading
@options.own_deck
@performing
@printing
@options.as_json
def command(source: str, as_json: bool, **flags: Any) -> int:
    """Do it all: compile a machine, prove the deck right, and write the deck, the state diagrams,
    the cards and sheets to print, a player for the browser, and a picture of the dance.

    SOURCE is a .mub file, a file of turingmachine.io, Morphett's simulator, JFLAP or
    turingmachinesimulator.com, a table of rules, a bbchallenge string, or a universal row.

    \b
    Examples:
      mubc build examples/increment.mub
      mubc build homework.jff --input aabb --input abab -o class
      mubc build examples/count.mub --target row --lang es
    """
    files, warnings = Files(flags), list[Diagnostic]()
    machine, settings = files.load_with_settings(source)
    destination, folder = destination_of(files), flags["output"] or Path(file_name(machine.name))
    destination.check(
        folder / name for name in (deck_file_name(machine.name), CARDS, PLAYER, DANCE)
    )
    with progress() as status:
        build = Build(machine, settings, status)
        outputs = all_outputs(build, warnings.append)
        report = build_report(build, warnings, WORDS)
    if not outputs:
        show(report, as_json, files=[])
        tell("nothing was written")
        return 1
    made = {folder / name: content for name, content in outputs}
    if destination.is_input(row_file := folder / row_file_name(machine.name)):
        made.pop(row_file, None)
    removed = destination.write(made, _of_last_build(folder))
    first, *others = made
    wrote = f"wrote {', '.join([str(first), *(path.name for path in others)])}"
    show(report, as_json, wrote, files=list(map(str, made)))
    tell(*(f"removed {path}, which an earlier build made" for path in removed))
    return 0


def _of_last_build(folder: Path) -> list[Path]:
    """The files whose names vary from build to build. The player tells which deck was the kit's."""
    name = deck_name_in_player(folder / PLAYER)
    named = [deck_file_name(name), row_file_name(name)] if name else []
    return [folder / each for each in (*DIAGRAMS, *named)]
