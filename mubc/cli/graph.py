"""mubc graph"""

from typing import Any

import click

from mubc.api.pictures import diagram, diagram_file
from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.loading import Files


@click.command("graph", short_help="Draw the state diagram of a machine or a deck.")
@click.argument("file")
@options.output("A .svg, .png, .pdf or .dot file. Without it, DOT is printed.")
@options.reading
@options.font
def command(file: str, **settings: Any) -> None:
    """Draw the state diagram of a machine or a deck. For a universal row, that is the machine
    which its quintuples spell.

    \b
    Examples:
      mubc graph examples/palindrome.mub -o palindrome.svg
      mubc graph increment/increment.deck.yaml -o wall.pdf
    """
    files = Files(settings)
    subject = files.load(file)
    if files.output_path is None:
        files.write_or_print(diagram(subject, format="dot").decode())
        return
    files.write(made := diagram_file(subject, files.output_path, files.look()))
    tell(*(f"wrote {path}" for path in made))
