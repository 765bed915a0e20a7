"""Options that several commands share."""

import re
from collections.abc import Callable
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import click

from mubc.jobs.arguments import DEFAULT_PACE
from mubc.jobs.reading import FORMATS
from mubc.jobs.settings import CHOICES, SHIPPED_DECKS
from mubc.model.limits import MAX_STEPS
from mubc.model.room import SLOWEST_PACE
from mubc.wording import LANGUAGES

Function = TypeVar("Function", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)


def _read_steps(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
    """A count, also as people write large ones: 1,000,000 or 1e6."""
    if text is None:
        return None
    plain = re.sub(r"[,_ ](?=\d{3}(\D|$))", "", text.strip().lower())
    match = re.fullmatch(r"([0-9]{1,19})(?:e([0-9]{1,2}))?", plain)
    steps: int = int(match[1]) * 10 ** int(match[2] or 0) if match else -1
    if not 0 <= steps <= MAX_STEPS:
        raise click.BadParameter(f"{text!r} is not a whole number from 0 to 1e18")
    return steps


def _check_pace(_: click.Context, __: click.Parameter, pace: float) -> float:
    if not (isfinite(pace) and 0 < pace <= SLOWEST_PACE):
        raise click.BadParameter(f"give seconds, more than 0 and at most {SLOWEST_PACE}")
    return pace


def together(*options: Callable[[Function], Function]) -> Callable[[Function], Function]:
    def apply(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


force = click.option("--force", is_flag=True, help="Replace a file even if it is your own work.")


def output(help: str, metavar: str | None = None) -> Callable[[Function], Function]:
    return together(click.option("-o", "--output", type=PATH, metavar=metavar, help=help), force)


def max_steps(help: str) -> Callable[[Function], Function]:
    return click.option("--max-steps", callback=_read_steps, metavar="N", help=help)


parsing = together(
    click.option(
        "--start",
        metavar="STATE",
        help="Start in this state. Of several machines, 2: picks the second.",
    ),
    click.option(
        "--from",
        "format",
        type=choice(*FORMATS),
        metavar="FORMAT",
        help=f"Read as this format, instead of telling it by content: {', '.join(FORMATS)}.",
    ),
    click.option(
        "--columns",
        metavar="NAMES",
        help="The order of a table without a header, as in: state,read,write,move,next.",
    ),
    click.option("--blank", metavar="SYMBOL", help="The blank of a table."),
)
reading = together(
    click.option(
        "--input",
        "inputs",
        multiple=True,
        metavar="TEXT",
        help="Start on this tape. May be repeated.",
    ),
    parsing,
)
own_deck = click.option(
    "--deck",
    metavar="DECK",
    help=f"The universal deck for a row: a file, or one of {', '.join(SHIPPED_DECKS)}.",
)
source_steps = click.option(
    "--source-steps",
    callback=_read_steps,
    metavar="N",
    help="End a row's dance after N whole steps of its machine.",
)
lang = click.option(
    "--lang",
    type=choice(*LANGUAGES),
    default="en",
    help="The language of what is drawn or explained.",
)
state_bits = click.option(
    "--state-bits", type=int, metavar="N", help="Write a row, with N bits for a state."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
pace = click.option(
    "--pace",
    type=float,
    default=DEFAULT_PACE,
    callback=_check_pace,
    metavar="SECONDS",
    help=f"How long a step takes to dance ({DEFAULT_PACE:g}).",
)
room = click.option(
    "--room", metavar="FILE", help="A .room.yaml file: your time, blocks, floor and pace."
)
font = click.option(
    "--font", type=PATH, help="A TrueType font, for letters that the usual one lacks."
)
compiling = together(
    click.option(
        "--target",
        type=choice(*CHOICES["target"]),
        default="auto",
        help="A deck of the machine's own, a row for the universal deck, or the first that fits.",
    ),
    click.option(
        "--matching",
        metavar="PATTERN",
        help='Keep only what the inputs of this form need, as in "1+x1+".',
    ),
    click.option("--tailor", is_flag=True, help="Keep only what the listed inputs need."),
    state_bits,
    click.option(
        "--ring",
        type=choice(*CHOICES["ring"]),
        default="marked",
        help="The ring starts where the sheet marks it, or by the game's own rule.",
    ),
    click.option("--explain", is_flag=True, help="Say what became of each state, and tell a row."),
)


class Grouped(click.Command):
    """A command whose help lists its options under headings, the unnamed ones under the last."""

    def __init__(self, *arguments: Any, groups: dict[str, str], **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.groups = groups

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        flags = (each for each in self.get_params(ctx) if isinstance(each, click.Option))
        rest = {each.name: record for each in flags if (record := each.get_help_record(ctx))}
        for heading, names in self.groups.items():
            with formatter.section(heading):
                formatter.write_dl([rest.pop(name) for name in names.split() or list(rest)])
