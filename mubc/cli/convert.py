"""mubc convert"""

from typing import Any

import click

from mubc import formats
from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.loading import Files
from mubc.decks.decompiling import as_machine
from mubc.text.errors import warning


@click.command("convert", short_help="Write a machine, a deck or a row in another format.")
@click.argument("file")
@click.option(
    "--to", type=options.choice(*formats.WRITABLE), required=True, help="The format to write."
)
@options.output("The file to write. Without it, the text is printed.")
@options.reading
def command(file: str, to: str, **settings: Any) -> None:
    """Write a machine or a deck in another format, or read a universal row back into a machine.

    \b
    Examples:
      mubc convert homework.jff --to mub -o homework.mub
      mubc convert increment/increment.deck.yaml --to turingmachine-io
      mubc convert "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯" --to mub
    """
    files = Files(settings)
    machine = as_machine(files.load(file))
    if machine.origin.only_for_inputs:
        tell(warning("this deck is tailored, so the machine is only good for the deck's inputs"))
    if machine.origin.open_alphabet:
        hint = "to take in more symbols, name them with --input"
        tell(warning("wildcards are written out for the symbols of the rules and the input", hint))
    files.write_or_print(formats.write(machine, to, tell))
