"""mubc verify"""

from pathlib import Path
from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of
from mubc.jobs.building import Build
from mubc.jobs.universal_decks import unchecked_deck, verify_universal
from mubc.jobs.verifying import NoProgramError, likely_typos
from mubc.report.verify_report import typo_lines, universality_report, verify_report
from mubc.text.errors import Place, located


@click.command("verify", short_help="Prove that a deck agrees with its source.")
@click.argument("paths", nargs=-1, metavar="SOURCE DECK")
@click.option("--universal", is_flag=True, help="Give just a DECK, and ask if it is universal.")
@click.option(
    "--graph", type=options.PATH, metavar="FILE", help="Draw both, with any fault marked."
)
@options.force
@options.reading
@options.own_deck
@options.lang
@options.font
@options.as_json
def command(
    paths: tuple[str, ...], universal: bool, graph: Path | None, as_json: bool, **flags: Any
) -> int:
    """Prove that a deck gives the same results as its source, and check the source's examples.

    Where they differ, it gives a short input that shows it, and the cards at fault. DECK may also
    be a universal row, or a second machine.

    \b
    Examples:
      mubc verify examples/increment.mub increment/increment.deck.yaml
      mubc verify examples/increment.mub edited.deck.yaml --graph fault.svg
      mubc verify --universal minsky
    """
    files = Files(flags)
    if len(paths) != (1 if universal else 2) or (universal and graph):
        raise click.UsageError("give a SOURCE and a DECK, or --universal and just a DECK")
    if universal:
        with located(Place(paths[0])), progress("trying the deck on rows"):
            found = verify_universal(deck := unchecked_deck(files.load_main(paths[0])))
        show(universality_report(deck, found, WORDS), as_json)
        return 0 if found else 1
    try:
        other = files.load_companion(paths[1])
    except NoProgramError as error:
        machine = Build(files.load_main(paths[0])).machine
        tell(*error.diagnostics, *typo_lines(likely_typos(machine, error.row)))
        return error.exit_status
    source, settings = files.load_main(paths[0]), files.settings()
    destination = destination_of(files, graph)
    with progress("proving"):
        proof = Build(source, settings).proof_of(other)
    if graph:
        from mubc.jobs.pictures import comparison, draw_or_dot

        path, content = draw_or_dot(comparison(proof, settings), graph, settings, tell)
        destination.write({Path(path): content})
        tell(f"wrote {path}")
    show(verify_report(proof, WORDS), as_json)
    return 0 if proof else 1
