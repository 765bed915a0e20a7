"""mubc build"""

from pathlib import Path
from typing import Any

import click

from mubc.api import summary
from mubc.api.pictures import diagram_file, run_picture
from mubc.api.verdicts import example_errors, verdict_fields, verdict_lines
from mubc.api.verifying import verify
from mubc.cli import options
from mubc.cli.compile import compile_source
from mubc.cli.console import progress, report, tell
from mubc.cli.kit import kit_pdf, performance_of
from mubc.cli.loading import Files, Settings
from mubc.drawing.diagram import diagram_of
from mubc.drawing.states import TooLargeToDrawError
from mubc.formats import Request, deck_reader
from mubc.formats.deck_writer import deck_text
from mubc.kit.performance import Performance
from mubc.kit.player import player_html
from mubc.model.machine import Machine
from mubc.storage.writing import file_name
from mubc.text.errors import warning
from mubc.text.source import Source


@click.command("build", short_help="Compile, verify, and write the deck, graphs and game kit.")
@click.argument("source")
@options.output("The folder to write to. Without it, the machine's name is used.")
@options.compiling
@options.reading
@options.own_deck
@options.performing
@options.printing
@options.as_json
def command(source: str, as_json: bool, **settings: Any) -> int:
    """Do it all: compile a machine, prove the deck right, and write the deck, the state diagrams,
    the cards and sheets to print, a player for the browser, and a picture of the dance.

    SOURCE is a .mub file, a file of turingmachine.io, Morphett's simulator, JFLAP or
    turingmachinesimulator.com, a bbchallenge string, or a universal row.

    \b
    Examples:
      mubc build examples/increment.mub
      mubc build homework.jff --input aabb --input abab -o class
      mubc build examples/count.mub --target row --lang es
    """
    files = Files(settings)
    machine, compiled = compile_source(files, source)
    text, pace = deck_text(compiled.deck), settings["pace"]
    with progress() as show:
        show("verifying")
        # What is proved and printed is the deck as its file gives it.
        deck = deck_reader.read(Source("the deck", text), Request())
        verdict = verify(machine, deck)
        performance = performance_of(deck, settings)
        cost = performance.whole
    lines = [*summary.what_was_made(machine, compiled), *verdict_lines(verdict, machine, deck)]
    fields = summary.fields(compiled, cost, pace) | verdict_fields(verdict, machine)
    if not verdict:
        report([*lines, "nothing was written"], fields | {"files": []}, as_json)
        tell(*example_errors(verdict, source))
        return 1

    name = file_name(machine.name)
    folder = settings["output"] or Path(name)
    made = {folder / f"{name}.deck.yaml": text, **_kit(folder, machine, performance, settings)}
    files.write(made)
    first, *others = made
    lines += summary.what_it_costs(cost, pace)
    lines.append(f"wrote {', '.join([str(first), *(path.name for path in others)])}")
    report(lines, fields | {"files": list(map(str, made))}, as_json)
    tell(*summary.cautions(machine, deck, cost, pace))
    return 0


def _kit(
    folder: Path, machine: Machine, performance: Performance, settings: Settings
) -> dict[Path, str | bytes]:
    deck, font, words = performance.deck, settings["font"], performance.words
    made: dict[Path, str | bytes] = {
        folder / "cards.pdf": kit_pdf(performance, settings),
        folder / "play.html": player_html(performance),
    }
    try:
        made |= diagram_file([diagram_of(machine)], folder / "machine.svg", font, words)
    except TooLargeToDrawError as error:
        tell(warning(f"{error.diagnostics[0].message}, so machine.dot is written instead"))
        made |= diagram_file([diagram_of(machine)], folder / "machine.dot", font)
    made |= diagram_file([diagram_of(deck)], folder / "deck.svg", font, words)
    made[folder / "dance.png"] = run_picture(deck, performance.covered.end.steps, font)
    return made
