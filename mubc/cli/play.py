"""mubc play"""

from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.kit import kit_path, performance_of
from mubc.cli.loading import Files
from mubc.kit.player import player_html


@click.command("play", short_help="Write a page that plays a deck in a browser.")
@click.argument("deck_file", metavar="DECK")
@options.output("The HTML file to write. Without it, the deck's name is used.")
@options.performing
@options.reading
@options.own_deck
def command(deck_file: str, **settings: Any) -> None:
    """Write one HTML file, which works offline, to rehearse a deck or a row or project it.

    \b
    Examples:
      mubc play increment/increment.deck.yaml --input 111
      mubc play examples/forty-minutes.row -o wall.html --pace 5
    """
    files = Files(settings)
    deck = files.load_to_dance(deck_file)
    path = kit_path(files, deck, ".html", ".htm")
    files.write({path: player_html(performance_of(deck, settings))})
    tell(f"wrote {path}; open it in a browser")
