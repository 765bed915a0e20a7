"""mubc run"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mubc.cli import INTERRUPTED, options
from mubc.cli.console import WORDS, answer, answer_json, deferred_interrupt, progress, show, tell
from mubc.cli.loading import Files, place_of, tell_of
from mubc.cli.saving import destination_of
from mubc.jobs import arguments, running
from mubc.jobs.reading import on_inputs
from mubc.jobs.running import DEFAULT_LIMIT, STATS_LIMIT, TRACE_LIMIT, Ending
from mubc.jobs.settings import Settings
from mubc.model.kinds import Subject
from mubc.report import Report, lines_of
from mubc.report.run_report import headline, path_notes, run_fields, tape_lines
from mubc.report.shared_phrases import deck_notes
from mubc.text.errors import MubcError, located
from mubc.text.file_names import check_suffix
from mubc.wording import Message, quoted

if TYPE_CHECKING:
    from mubc.jobs.explaining import RowAccount


@click.command("run", short_help="Run a machine, a deck or a row.")
@click.argument("file")
@options.max_steps(
    f"Stop here ({DEFAULT_LIMIT:,}; with --trace, {TRACE_LIMIT:,}; with --stats, {STATS_LIMIT:,})."
)
@options.source_steps
@click.option("--trace", is_flag=True, help="Show every step, and the rule that it applies.")
@click.option("--stats", is_flag=True, help="Count the steps of each state, rule and hold.")
@click.option(
    "--explain", is_flag=True, help="Take a row apart, and tell each step of its machine."
)
@options.pace
@click.option("--picture", type=options.PATH, metavar="FILE.png", help="Draw the first run.")
@options.force
@options.reading
@options.own_deck
@options.lang
@options.font
@options.as_json
def command(file: str, picture: Path | None, **flags: Any) -> int:
    """Run a machine, a deck or a universal row, and show how it ends.

    FILE is a path, - for standard input, or a row or a bbchallenge string itself. Rows are played
    on a reconstruction of the game's deck, unless --deck gives yours.

    \b
    Examples:
      mubc run examples/increment.mub --input 111 --trace
      mubc run "▯ ◫ ▯ ▯ ▯ ▯ * ▽ ▯ ▯ * ▯ ▯ ▯ ◫ ▯ ▽ ▯" --explain
      mubc run 1RB1LB_1LA0LC_1RZ1LD_1RD0RA --picture beaver.png
    """
    files, inputs = Files(flags), flags["inputs"]
    loaded, settings = files.load_main(file), files.settings()
    each = [on_inputs(loaded, text) for text in inputs] if len(inputs) > 1 else [loaded]
    with located(place_of(file)):
        subjects = [_prepared(subject, file, settings, flags["as_json"]) for subject in each]
    if picture:
        check_suffix(picture, (".png",))
        pictured = arguments.require_machine_or_deck(subjects[0])
    destination = destination_of(files, picture)
    runs: list[tuple[Ending, dict[str, object]]] = []
    with deferred_interrupt() as interrupted:
        for number, subject in enumerate(subjects):
            if len(subjects) > 1 and not flags["as_json"]:
                answer(*([""] if number else []), f"input {quoted(inputs[number], 200)}:")
            runs.append(_run(subject, settings, flags, interrupted))
            if interrupted():
                break
    if flags["as_json"]:
        named = [{"input": text, **run[1]} for text, run in zip(inputs, runs, strict=False)]
        answer_json(runs[0][1] | ({"runs": named} if len(inputs) > 1 else {}))
    tell(*deck_notes(subjects[0]))
    if interrupted():
        return INTERRUPTED
    if picture:
        from mubc.jobs.pictures import run_picture

        steps = running.steps_to_picture(runs[0][0], settings)
        destination.write({picture: run_picture(pictured, steps, settings, tell)})
        tell(f"wrote {picture}")
    return 0


def _prepared(subject: Subject, file: str, settings: Settings, as_json: bool) -> Subject:
    """A row that is refused is still explained, since that shows how it goes wrong."""
    try:
        return running.prepare(subject, settings, lambda found: tell_of(file, [found]))
    except MubcError:
        if settings.explain:
            _, report = _explained(subject, settings)
            show(report, as_json)
        raise


def _explained(subject: Subject, settings: Settings) -> tuple["RowAccount", Report]:
    from mubc.jobs.explaining import explain_row
    from mubc.report.row_report import row_report

    account = explain_row(subject, settings)
    return account, row_report(account, settings.pace, replace(WORDS, language=settings.lang))


def _run(
    subject: Subject, settings: Settings, flags: Mapping[str, Any], interrupted: Callable[[], bool]
) -> tuple[Ending, dict[str, object]]:
    limit, told = running.step_limit(subject, settings), Report(lines=())
    as_json, limit_is_default = flags["as_json"], limit is None
    if settings.explain:
        account, told = _explained(subject, settings)
        (tell if as_json else answer)(*told.lines)
        if limit_is_default and account.ending == "repeats":
            limit = account.danced
    if flags["trace"]:
        from mubc.report.steps_report import trace_lines

        limit = running.steps_to_follow(subject, limit, TRACE_LIMIT)
        for step, line in enumerate(trace_lines(subject, running.trace(subject, limit), WORDS), -1):
            (tell if as_json else answer)(line)
            if step >= 0 and interrupted():
                limit = step
                break
    elif flags["stats"]:
        limit = running.steps_to_follow(subject, limit, STATS_LIMIT)
    with progress("running") as status:
        ending = running.run(
            subject, limit, lambda n: status(Message("run.so_far", steps=n)) or interrupted()
        )
        stats = running.count_steps(subject, ending) if flags["stats"] else None
    first = headline(ending, interrupted(), limit_is_default)
    lines, fields = [first, *tape_lines(subject, ending, WORDS)], run_fields(subject, ending)
    lines += path_notes(ending) if flags["trace"] or stats else []
    if not as_json:
        answer(*lines_of(lines, WORDS))
    elif not ending.halted:
        tell(first)
    if stats:
        from mubc.report.steps_report import stats_report

        report = stats_report(subject, stats, WORDS)
        fields["stats"] = report.fields
        answer(*([] if as_json else [report.summary]))
    return ending, {**fields, **told.fields}
