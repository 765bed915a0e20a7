"""mubc compile"""

from typing import Any

import click

from mubc.api import summary
from mubc.cli import options
from mubc.cli.console import progress, report, tell
from mubc.cli.loading import Files, warn_of_no_input
from mubc.compiler.ladder import Compilation, Options, first_fit
from mubc.decks.cost import measure
from mubc.decks.decompiling import as_machine
from mubc.formats.deck_writer import deck_text
from mubc.model.machine import Machine


@click.command("compile", short_help="Compile a machine to a deck file.")
@click.argument("source")
@options.output("The deck file to write. Without it, the deck is printed.")
@options.compiling
@options.reading
@options.own_deck
@options.pace
@options.as_json
def command(source: str, pace: float, as_json: bool, **settings: Any) -> None:
    """Compile a machine to the smallest deck that can be found.

    The first of these that fits the game is made: a deck for every tape, a deck tailored to the
    listed inputs, or a row for the universal deck.

    \b
    Examples:
      mubc compile examples/palindrome.mub -o palindrome.deck.yaml
      mubc compile examples/palindrome.mub --tailor --input abba
      mubc compile examples/count.mub --target row
    """
    files = Files(settings)
    machine, compiled = compile_source(files, source)
    deck = compiled.deck
    cost = measure(deck)
    lines = [*summary.what_was_made(machine, compiled), *summary.what_it_costs(cost, pace)]
    if files.output_path:
        files.write({files.output_path: deck_text(deck)})
        lines.append(f"wrote {files.output_path}")
    if files.output_path or as_json:
        report(lines, summary.fields(compiled, cost, pace), as_json)
    else:
        files.write_or_print(deck_text(deck))
        tell(*lines)
    tell(*summary.cautions(machine, deck, cost, pace))


def compile_source(files: Files, source: str) -> tuple[Machine, Compilation]:
    settings = files.settings
    wanted = Options(
        settings["target"], settings["tailor"], settings["state_bits"], files.own_deck()
    )
    machine = as_machine(files.load(source))
    if not wanted.tailor:
        warn_of_no_input(machine)
    with progress() as show:
        return machine, first_fit(machine, wanted, show)
