"""mubc graph"""

import sys
from pathlib import Path, PurePath
from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of
from mubc.jobs.pictures import (
    DIAGRAM_SUFFIXES,
    PAGES,
    STYLES,
    draw,
    draw_or_dot,
    state_diagram,
)
from mubc.text.file_names import check_suffix


@click.command("graph", short_help="Draw the state diagram of a machine or a deck.")
@click.argument("file")
@options.output("A .svg, .png, .pdf, .tex (TikZ) or .dot file. Without it, DOT is printed.")
@click.option("--page", type=options.choice(*PAGES), help="Fill a page of this size.")
@click.option(
    "--style",
    type=options.choice(*STYLES),
    default=STYLES[0],
    help="Boxes with their loops inside, or a textbook's circles.",
)
@click.option(
    "--hide",
    multiple=True,
    metavar="OUTCOME",
    help="Leave out the arrows to this outcome. May be repeated.",
)
@options.lang
@options.reading
@options.font
def command(file: str, page: str | None, style: str, hide: tuple[str, ...], **flags: Any) -> None:
    """Draw the state diagram of a machine or a deck. For a universal row, that is the machine
    which its quintuples spell.

    \b
    Examples:
      mubc graph examples/palindrome.mub -o palindrome.svg
      mubc graph increment/increment.deck.yaml -o wall.pdf --page a4
      mubc graph examples/palindrome.mub -o notes.tex --style textbook --hide no
    """
    files = Files(flags)
    subject, settings = files.load_main(file), files.settings()
    if files.output_path:
        check_suffix(files.output_path, DIAGRAM_SUFFIXES)
    destination = destination_of(files, files.output_path)
    diagram = state_diagram(subject, settings, tell, style, hide)
    if files.output_path is None:
        sys.stdout.write(draw(diagram, PurePath("graph.dot"), settings, tell, page).decode())
    else:
        path, content = draw_or_dot(diagram, files.output_path, settings, tell, page)
        destination.write({Path(path): content})
        tell(f"wrote {path}")
