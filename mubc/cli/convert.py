"""mubc convert"""

from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of, write_or_print
from mubc.jobs.converting import WRITABLE, convert


@click.command("convert", short_help="Write a machine, a deck or a row in another format.")
@click.argument("file")
@click.option("--to", type=options.choice(*WRITABLE), required=True, help="The format to write.")
@options.output("The file to write. Without it, the text is printed.")
@options.state_bits
@options.reading
def command(file: str, to: str, state_bits: int | None, **flags: Any) -> None:
    """Write a machine or a deck in another format, or read a universal row back into a machine.

    \b
    Examples:
      mubc convert homework.jff --to mub -o homework.mub
      mubc convert increment/increment.deck.yaml --to turingmachine-io
      mubc convert "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯" --to mub
      mubc convert examples/count.mub --to row
      mubc convert minsky --to deck -o ours.deck.yaml
    """
    files = Files(flags)
    subject = files.load_main(file)
    destination = destination_of(files, files.output_path, format=to)
    write_or_print(destination, convert(subject, to, tell, state_bits))
