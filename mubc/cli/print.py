"""mubc print"""

from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.kit import kit_path, kit_pdf, performance_of
from mubc.cli.loading import Files


@click.command("print", short_help="Write a deck's cards and sheets as a PDF.")
@click.argument("deck_file", metavar="DECK")
@options.output("The PDF to write. Without it, the deck's name is used.")
@options.printing
@options.performing
@options.reading
@options.own_deck
def command(deck_file: str, **settings: Any) -> None:
    """Write the kit for a deck or a row: a set-up sheet, a facilitator's sheet, and the cards.

    \b
    Examples:
      mubc print increment/increment.deck.yaml --lang es --paper letter
      mubc print increment/increment.deck.yaml --stacks 2 -o spare.pdf
      mubc print examples/forty-minutes.row --only sheets
    """
    files = Files(settings)
    deck = files.load_to_dance(deck_file)
    path = kit_path(files, deck, ".pdf")
    files.write({path: kit_pdf(performance_of(deck, settings), settings)})
    tell(f"wrote {path}; print it at 100%, on one side")
