"""Marking a class's files, by typed cases or else by the open machine."""

import io
from base64 import b64decode, b64encode
from functools import lru_cache, partial
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from mubc.jobs import arguments
from mubc.jobs.checking import Finding, submission
from mubc.jobs.class_options import read_submission
from mubc.jobs.marking import Marking, mark
from mubc.jobs.task_options import TaskOptions
from mubc.model.kinds import Subject
from mubc.report import lines_of
from mubc.report.check_report import Mark, check_report, tally, task_lines
from mubc.report.reading_report import reading_line
from mubc.report.slip_notes import percent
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
                "score": words(percent(each.score)),
                "notes": _lines(each),
                "howRead": words(reading_line(found.submission.subject))
                if isinstance(found, Finding)
                else "",
            }
            for each, found in zip(report.machines, checked.check.findings, strict=True)
        ],
        "tally": words(tally(report.machines)),
        "lines": [
            *lines_of(task_lines(checked.check), words),
            *words.line_warnings(report.cautions),
        ],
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


def _lines(row: Mark) -> list[str]:
    """Its note, without a heading that only repeats the verdict."""
    lines = [*row.note.split("\n"), *([row.shares] if row.counterexample else [])]
    verdict = HOST.words[f"studio.mark_{row.verdict}"]
    return [line[:1].upper() + line[1:] for line in lines if line.lower() != verdict]


def _check_of(
    files: list[list[str]],
    cases: str,
    alphabet: str,
    class_blank: str = "",
    class_accept: str = "",
    **fields: Any,
) -> Marking:
    """Each of the `files` is a name, and a content in base64."""
    return _check(
        tuple(map(tuple, files)), cases, alphabet, class_blank.strip(), class_accept, Work(**fields)
    )


@lru_cache(maxsize=1)
def _check(
    files: tuple[tuple[str, str], ...],
    cases: str,
    alphabet: str,
    blank: str,
    accept: str,
    work: Work,
) -> Marking:
    names = accept.replace(",", " ").split()
    if cases.strip():
        options = TaskOptions(cases=cases, accept=names)
    else:
        options = TaskOptions(like=work.reading.subject, alphabet=alphabet or None, accept=names)
    entries = [
        submission(name, partial(_read, b64decode(content), blank)) for name, content in files
    ]
    return mark(entries, options, HOST.progress)


def _read(content: bytes, blank: str, name: str) -> Subject:
    return read_submission(arguments.to_source(content, name), blank or None)
