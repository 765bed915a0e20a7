"""mubc print"""

from typing import Any

import click

from mubc.api.printing import printed_kit, selection_of
from mubc.cli import options
from mubc.cli.console import progress, tell
from mubc.cli.loading import Files
from mubc.cli.performing import load_performance, performing, printing


@click.command("print", short_help="Write a deck's cards and sheets as a PDF.")
@click.argument("deck_file", metavar="DECK")
@options.output("The PDF to write. Without it, the deck's name is used.")
@printing
@performing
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
    performance = load_performance(files, deck_file)
    path = files.output_named_after(performance.deck.name, ".pdf")
    selection = selection_of(settings["paper"], settings["only"], settings["stacks"])
    with progress("making the kit"):
        pages = printed_kit(performance, selection, files.look())
    files.write({path: pages})
    tell(f"wrote {path}; print it at 100%, on one side")
