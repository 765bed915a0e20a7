"""What `build`, `print` and `play` have in common."""

import re
from pathlib import Path

import click

from mubc.cli.console import progress, tell
from mubc.cli.loading import Files, place_of, tell_of
from mubc.cli.options import choice, font, max_steps, pace, room, source_steps, together
from mubc.cli.saving import destination_of
from mubc.jobs.building import Build
from mubc.jobs.outputs import OUTPUTS
from mubc.jobs.settings import CHOICES
from mubc.text.errors import Diagnostic, located


def _read_stacks(_: click.Context, __: click.Parameter, text: str | None) -> list[int]:
    """Numbers and ranges, as in 3,7,10-12."""
    stacks: list[int] = []
    for part in [] if text is None else re.split(r"[,\s]+", text.strip(", ")):
        match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise click.BadParameter(f"{part!r} is not a stack; write it like this: 3,7,10-12")
        stacks += range(int(match[1]), int(match[2] or match[1]) + 1)
    return stacks


performing = together(
    room,
    pace,
    max_steps("End the dance here; for a machine that never halts."),
    source_steps,
    click.option("--lang", type=choice(*CHOICES["lang"]), default="en", help="The kit's language."),
    click.option("--seed", type=int, default=0, help="Another number pairs other activities."),
    click.option("--activities", metavar="FILE", help="Your own activities, one on each line."),
)
printing = together(
    click.option(
        "--paper", type=choice(*CHOICES["paper"]), default="a4", help="The paper size (a4)."
    ),
    click.option(
        "--style",
        type=choice(*CHOICES["style"]),
        default="cards",
        help="Cards to cut out, or each stack as one half-page mat (cards).",
    ),
    click.option(
        "--skip-unused",
        is_flag=True,
        help="Leave out the cards for shapes that the row can never hold.",
    ),
    click.option("--only", type=choice(*CHOICES["only"]), help="Print just this part."),
    click.option(
        "--stacks",
        callback=_read_stacks,
        metavar="3,7",
        help="Print just the cards of these stacks.",
    ),
    font,
)


def write_output(files: Files, given: str, output: str, *suffixes: str) -> Path:
    """Write one output of a deck as it is written. Its name is the same in every language."""
    warnings: list[Diagnostic] = []
    with progress() as status:
        with located(place_of(given)):
            deck, settings = files.load_with_settings(given)
            build = Build(deck, settings, status, as_written=True)
            path = files.output_named_after(build.deck.name, *suffixes)
        destination = destination_of(files, files.flags["output"])
        destination.check([path])
        made = OUTPUTS[output](build, warnings.append)
    tell_of(given, build.warnings)
    tell(*warnings)
    destination.write({path: made.content})
    return path
