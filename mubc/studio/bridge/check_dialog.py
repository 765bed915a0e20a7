"""Holding the machine against cases, against a model, or against a deck file."""

from typing import Any

from mubc.jobs.building import Build
from mubc.jobs.checking import Finding, Submission
from mubc.jobs.marking import mark
from mubc.jobs.reading import read
from mubc.jobs.task_options import TaskOptions
from mubc.report.check_report import check_report
from mubc.report.reading_report import reading_line
from mubc.report.slip_notes import percent
from mubc.report.studio_report import proof_box, verdict_box
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work
from mubc.text.source import Source
from mubc.wording import Message


def on_cases(cases: str, **fields: Any) -> dict[str, object]:
    return _checked(Work(**fields), TaskOptions(cases=cases))


def like(other_name: str, other_text: str, alphabet: str, **fields: Any) -> dict[str, object]:
    model = read(Source(other_name, other_text))
    box = _checked(Work(**fields), TaskOptions(like=model, alphabet=alphabet or None))
    return box | {"howRead": HOST.words(reading_line(model))}


def compare(other_name: str, other_text: str, **fields: Any) -> dict[str, object]:
    work, other = Work(**fields), read(Source(other_name, other_text))
    proof = Build(work.reading.subject).proof_of(other)
    box, found = proof_box(proof, HOST.words), proof.verdict.counterexample
    box["howRead"] = HOST.words(reading_line(other))
    return box | {"input": work.line_for(proof.machine, found.input)} if found else box


def _checked(work: Work, options: TaskOptions) -> dict[str, object]:
    entry, words = Submission.of(work.name, work.reading.subject), HOST.words
    checked = mark([entry], options, HOST.progress)
    report, (found,) = check_report(checked, words), checked.check.findings
    (own,) = report.machines
    scored = Message("check.scored", score=percent(own.score), shares=own.shares)
    notes = [*own.notes, words(scored)] if own.counterexample else own.notes
    lines = [*notes, *words.line_warnings(report.cautions)]
    box = verdict_box(report.verdict, lines, words)
    if isinstance(found, Finding) and found.example and not report:
        box["input"] = work.line_for(found.machine, found.example.input)
    return box
