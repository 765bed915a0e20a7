"""mubc compile"""

from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of, write_or_print
from mubc.jobs.building import Build
from mubc.report.build_report import compile_report


@click.command("compile", short_help="Compile a machine to a deck file.")
@click.argument("source")
@options.output("The deck file to write. Without it, the deck is printed.")
@options.compiling
@options.reading
@options.own_deck
@options.pace
@options.as_json
def command(source: str, as_json: bool, **flags: Any) -> None:
    """Compile a machine to the smallest deck that can be found.

    The first of these that fits the game is made: a deck for every tape, or for every input that
    matches a pattern; a deck tailored to the listed inputs; or a row for the universal deck.

    \b
    Examples:
      mubc compile examples/palindrome.mub -o palindrome.deck.yaml
      mubc compile examples/increment.mub --matching "1[01]*"
      mubc compile examples/palindrome.mub --tailor --input abba
      mubc compile examples/palindrome.mub --explain -o palindrome.deck.yaml
      mubc compile examples/count.mub --target row
    """
    files = Files(flags)
    machine, settings = files.load_main(source), files.settings()
    destination = destination_of(files, files.output_path)
    with progress() as status:
        build = Build(machine, settings, status)
        report = compile_report(build, WORDS)
    if path := files.output_path:
        destination.write({path: build.deck_file})
        show(report, as_json, f"wrote {path}")
    elif as_json:
        show(report, as_json)
    else:
        write_or_print(destination, build.deck_file)
        tell(report.summary, *report.cautions)
