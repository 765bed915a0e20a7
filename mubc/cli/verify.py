"""mubc verify"""

from pathlib import Path
from typing import Any

import click

from mubc.api import arguments
from mubc.api.running import with_own_deck
from mubc.api.verifying import verify_and_tell
from mubc.cli import options
from mubc.cli.console import progress, report, tell
from mubc.cli.loading import Files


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

    Where they differ, it gives a short input that shows it, and the cards at fault. DECK may also
    be a second machine.

    \b
    Examples:
      mubc verify examples/increment.mub increment/increment.deck.yaml
      mubc verify examples/increment.mub edited.deck.yaml --graph fault.svg
    """
    files = Files(settings)
    other, machine = files.load_other(deck_file), files.load(source)
    if own_deck := files.own_deck():
        other = with_own_deck(arguments.deck(other), own_deck)
    with progress("proving"):
        proof = verify_and_tell(machine, other)
    if graph:
        from mubc.api.pictures import comparison_file

        made = comparison_file(proof.machine, proof.other, proof.verdict, graph, files.look())
        files.write(made)
        tell(*(f"wrote {each}" for each in made))
    report([proof.summary], proof.fields, as_json)
    tell(*proof.cautions)
    return 0 if proof.verdict else 1
