"""Marking a class's files, by typed cases or else by the open machine."""

import io
from base64 import b64decode, b64encode
from functools import lru_cache, partial
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from mubc.jobs import arguments
from mubc.jobs.checking import Check, Finding, check, submission
from mubc.jobs.reading import read
from mubc.jobs.task_options import TaskOptions
from mubc.model.kinds import Subject
from mubc.report import lines_of
from mubc.report.check_report import check_report, tally, task_lines
from mubc.report.reading_report import reading_line
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work
from mubc.wording import Wording


def table(**form: Any) -> dict[str, object]:
    checked, words = _check_of(**form), HOST.words
    report = check_report(checked, words)
    return {
        "rows": [
            {
                "file": each.file,
                "verdict": each.verdict,
                "right": words.number(each.right),
                "inputs": words.number(each.inputs),
                # In the page's words, a wrong answer takes two lines.
                "notes": each.notes[: 2 if each.counterexample else 1],
                "howRead": words(reading_line(found.submission.subject))
                if isinstance(found, Finding)
                else "",
            }
            for each, found in zip(report.machines, checked.findings, strict=True)
        ],
        "tally": words(tally(report.machines)),
        "lines": [*lines_of(task_lines(checked), words), *words.line_warnings(report.cautions)],
        "csv": check_report(checked, Wording(words.language)).csv,
    }


def pages(**form: Any) -> str:
    """A zip file, in base64."""
    from mubc.report.feedback_pages import feedback_pages

    made = feedback_pages(_check_of(**form), HOST.words.language, HOST.layout, HOST.progress)
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in made.items():
            archive.writestr(name, content)
    return b64encode(packed.getvalue()).decode()


def _check_of(files: list[list[str]], cases: str, alphabet: str, **fields: Any) -> Check:
    """Each of the `files` is a name, and a content in base64."""
    return _check(tuple(map(tuple, files)), cases, alphabet, Work(**fields))


@lru_cache(maxsize=1)
def _check(files: tuple[tuple[str, str], ...], cases: str, alphabet: str, work: Work) -> Check:
    if cases.strip():
        options = TaskOptions(cases=cases)
    else:
        options = TaskOptions(like=work.reading.subject, alphabet=alphabet or None)
    entries = [submission(name, partial(_read, b64decode(content))) for name, content in files]
    return check(entries, options, HOST.progress)


def _read(content: bytes, name: str) -> Subject:
    return read(arguments.to_source(content, name))
