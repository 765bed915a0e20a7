"""The options that describe a task, for `check` and `find`."""

import math
import re
from collections.abc import Callable

import click

from mubc.cli import options
from mubc.cli.loading import Files
from mubc.jobs.task_options import COMPARISONS, TaskOptions
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source

listing_inputs = options.together(
    click.option("--alphabet", metavar="ab", help="The inputs are all words over these symbols."),
    click.option(
        "--matching", metavar="PATTERN", help='The inputs are its matches, as in "1+x1+".'
    ),
    click.option("--up-to", type=click.IntRange(0), metavar="N", help="The longest input."),
)
describing_a_task = options.together(
    click.option("--like", metavar="FILE", help="A machine that gives the right answers."),
    click.option("--cases", metavar="FILE", help="An input and its answer on each line."),
    click.option(
        "--expect",
        metavar="EXPRESSION",
        help="Python over the input w: True or False, or the last tape as text.",
    ),
    listing_inputs,
    click.option("--compare", type=options.choice(*COMPARISONS), help="What has to agree."),
    click.option("--accept", multiple=True, metavar="NAME", help="An outcome that means yes."),
)


def task_options(files: Files) -> TaskOptions:
    flags = files.flags
    return TaskOptions(
        like=None if flags["like"] is None else files.load_companion(flags["like"]),
        cases=files.text("cases"),
        expect=None if flags["expect"] is None else _function(flags["expect"]),
        **{name: flags[name] for name in ("alphabet", "matching", "up_to", "compare", "accept")},
        max_steps=flags.get("max_steps"),
    )


def _function(expression: str) -> Callable[[str], object]:
    """The one place where text becomes code, and only text that the user typed as an option."""
    text = Source("--expect", expression).text.strip()
    try:
        code = compile(text, "--expect", "eval")
    except (SyntaxError, RecursionError, MemoryError) as error:
        place = Place("--expect", 1, getattr(error, "offset", 0) or 0, text=text.split("\n")[0])
        hint = "write one Python expression over the input w, in quotes, as in 'w == w[::-1]'"
        raise MubcError("this is not a Python expression", place, hint) from None
    return lambda word: eval(code, {"w": word, "re": re, "math": math})
