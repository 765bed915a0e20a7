"""mubc check"""

import shutil
import sys
from pathlib import Path
from typing import Any

import click

from mubc.cli import options
from mubc.cli.console import WORDS, progress, show, tell
from mubc.cli.loading import Files
from mubc.cli.saving import destination_of
from mubc.cli.task_flags import describing_a_task, task_options
from mubc.jobs.checking import Unreadable
from mubc.jobs.marking import mark
from mubc.report.check_report import check_report
from mubc.storage.submissions import is_folder, open_submissions
from mubc.wording import LANGUAGES


@click.command("check", short_help="Check that a machine does what its author meant.")
@click.argument("machines", nargs=-1, required=True, metavar="MACHINE...")
@describing_a_task
@options.max_steps("A longer run is undecided.")
@click.option("--csv", type=options.PATH, metavar="FILE", help="Write the table for a spreadsheet.")
@click.option(
    "--feedback", type=options.PATH, metavar="DIR", help="Write a page for each student there."
)
@options.force
@click.option(
    "--lang", type=options.choice(*LANGUAGES), default="en", help="For pages and CSV notes."
)
@options.parsing
@options.as_json
def command(
    machines: tuple[str, ...],
    csv: Path | None,
    feedback: Path | None,
    lang: str,
    as_json: bool,
    **flags: Any,
) -> int:
    """Try machines or decks on many inputs, and give a short one on which each is wrong.

    The right answers come from --like, --cases or --expect, or else from each machine's own
    examples. Several machines, or a folder of them, give a table.

    \b
    Examples:
      mubc check examples/increment.mub
      mubc check examples/palindrome.mub --expect "w == w[::-1]" --alphabet ab
      mubc check homework.jff --like examples/palindrome.mub --csv marks.csv
      mubc check homework --like examples/palindrome.mub --feedback pages
    """
    files = Files(flags)
    task = task_options(files)
    is_class = len(machines) > 1 or is_folder(machines[0])
    load = files.load_submission if is_class else files.load_main
    entries = open_submissions(machines, load, tuple(files.paths_read))
    if not is_class and isinstance(entries[0], Unreadable):
        raise entries[0].error
    files.paths_read += [each.file for each in entries]
    destination = destination_of(files, csv)
    if feedback:
        from mubc.jobs.feedback import own_paths, page_names

        names = page_names(own_paths([each.file for each in entries]))
        destination.check(feedback / name for name in names)
    pages: dict[Path, bytes] = {}
    with progress("checking") as status:
        checked = mark(entries, task, status)
        if feedback:
            from mubc.report.feedback_pages import feedback_pages

            made = feedback_pages(checked, lang, progress=status)
            pages = {feedback / name: page for name, page in made.items()}
    width = max(40, shutil.get_terminal_size().columns) if sys.stdout.isatty() else None
    report = check_report(checked, WORDS, lang, width)
    destination.write({**pages, **({csv: report.csv.encode()} if csv else {})})
    show(report, as_json)
    if csv:
        tell(f"wrote {csv}")
    if feedback:
        tell(f"wrote a page for each file in {feedback}")
    return 0 if report else 1
