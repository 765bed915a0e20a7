"""mubc run"""

from pathlib import Path
from typing import Any

import click

from mubc.api import tracing
from mubc.cli import INTERRUPTED, options
from mubc.cli.console import answer, answer_json, deferred_interrupt, progress, tell
from mubc.cli.loading import Files
from mubc.decks import playing
from mubc.model.deck import Deck
from mubc.text.naming import check_suffix

TRACE_LIMIT = 10_000
PICTURED_PERIODS = 8


@click.command("run", short_help="Run a machine, a deck or a row.")
@click.argument("file")
@options.max_steps(f"Stop here ({playing.DEFAULT_LIMIT:,}; with --trace, {TRACE_LIMIT:,}).")
@click.option("--trace", is_flag=True, help="Show every step.")
@click.option("--picture", type=options.PATH, metavar="FILE.png", help="Draw the run.")
@options.reading
@options.own_deck
@options.font
@options.as_json
def command(file: str, trace: bool, picture: Path | None, as_json: bool, **settings: Any) -> int:
    """Run a machine, a deck or a universal row, and show how it ends.

    FILE is a path, - for standard input, or a row or a bbchallenge string itself. Rows are played
    on a reconstruction of the game's deck, unless --deck gives yours.

    \b
    Examples:
      mubc run examples/increment.mub --input 111 --trace
      mubc run "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯"
      mubc run 1RB1LB_1LA0LC_1RZ1LD_1RD0RA --picture beaver.png
    """
    files = Files(settings)
    subject = files.load_to_run(file)
    if picture:
        check_suffix(picture, (".png",))
    limit = settings["max_steps"]
    with deferred_interrupt() as interrupted:
        if trace:
            steps = tracing.trace(
                subject,
                TRACE_LIMIT if limit is None else limit,
                tell if as_json else answer,
                interrupted,
            )
            result = playing.run(subject, steps)
        else:
            with progress() as show:
                result = playing.run(
                    subject, limit, lambda steps: show(f"{steps:,} steps") or interrupted()
                )
        was_interrupted = interrupted()

    ending = tracing.ending(result, was_interrupted, limit is None)
    if as_json:
        answer_json(tracing.result_fields(result))
        if not result.halted:
            tell(ending)
    else:
        answer(ending, *tracing.tape_lines(subject, result))
    if isinstance(subject, Deck) and subject.is_row:
        from mubc.rows.universal import deck_note

        tell(*deck_note(subject))
    if picture and not was_interrupted:
        from mubc.api.pictures import run_picture

        steps = result.steps
        if result.repeat and limit is None:
            steps += PICTURED_PERIODS * result.repeat.period
        files.write({picture: run_picture(subject, steps, files.look())})
        tell(f"wrote {picture}")
    return INTERRUPTED if was_interrupted else 0
