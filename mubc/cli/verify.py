"""mubc verify"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from mubc.api.verdicts import example_errors, verdict_fields, verdict_lines
from mubc.api.verifying import verify
from mubc.cli import options
from mubc.cli.console import report, tell
from mubc.cli.loading import Files
from mubc.decks.decompiling import as_machine
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.verifier.verdict import Verdict


@click.command("verify", short_help="Prove that a deck agrees with its source.")
@click.argument("source")
@click.argument("deck_file", metavar="DECK")
@click.option(
    "--graph", type=options.PATH, metavar="FILE", help="Draw both, with any fault marked."
)
@options.reading
@options.own_deck
@options.font
@options.as_json
def command(source: str, deck_file: str, graph: Path | None, as_json: bool, **settings: Any) -> int:
    """Prove that a deck gives the same results as its source, and check the source's examples.

    Where they differ, it gives a short input that shows it, and the card at fault.

    \b
    Examples:
      mubc verify examples/increment.mub increment/increment.deck.yaml
      mubc verify examples/increment.mub edited.deck.yaml --graph fault.svg
    """
    files = Files(settings)
    deck = files.with_own_deck(files.load_deck(deck_file))
    machine = as_machine(files.load(source, compared_with=deck))
    verdict = verify(machine, deck)
    if graph:
        _draw(files, graph, machine, deck, verdict)
    report(list(verdict_lines(verdict, machine, deck)), verdict_fields(verdict, machine), as_json)
    tell(*example_errors(verdict, source))
    return 0 if verdict else 1


def _draw(files: Files, path: Path, machine: Machine, deck: Deck, verdict: Verdict) -> None:
    from mubc.api.pictures import diagram_file
    from mubc.drawing.diagram import diagram_of

    found = verdict.counterexample
    card = found.card if found else None
    source = diagram_of(machine, found.rule if found else None)
    cards = diagram_of(deck, (str(card.stack), card.shape) if card else None)
    both = [
        replace(source, title=f"{source.title}: source"),
        replace(cards, title=f"{cards.title}: deck"),
    ]
    files.write(made := diagram_file(both, path, files.settings["font"]))
    tell(*(f"wrote {each}" for each in made))
