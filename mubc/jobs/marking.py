"""A check, with what can be said of why each file does not pass."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mubc.checking.judging import PASSES
from mubc.checking.plain_slips import expects_accept, plain_slips
from mubc.checking.rule_repair import Repair, find_repair
from mubc.checking.tasks import Task
from mubc.jobs.checking import Check, Finding, Submission, Unreadable, check, finding_of
from mubc.jobs.class_options import UnknownBlankError, other_readings
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.task_options import TaskOptions, task_of
from mubc.machines.outcome_synonyms import ACCEPT, Answers, known_answer
from mubc.model.machine import Outcome, Symbol
from mubc.text.errors import MubcError, Progress, ignore
from mubc.wording import Message

HALTS_TRIED = 3


class Diagnosis(NamedTuple):
    """Why a file does not pass. With the options `blank` and `accept`, if any is here, it does."""

    slips: Sequence[Message] = ()
    repair: Repair | None = None
    blank: Symbol | None = None
    accept: Outcome | None = None


class Marking(NamedTuple):
    """A check, and a diagnosis for each of its findings."""

    check: Check
    diagnoses: list[Diagnosis]


def mark(
    entries: Sequence[Submission | Unreadable], options: TaskOptions, progress: Progress = ignore
) -> Marking:
    checked = check(entries, options, progress)
    if len(entries) > 1:
        checked = checked._replace(findings=[_by_own_names(f, options) for f in checked.findings])
    return Marking(checked, [_diagnosis(each, checked, progress) for each in checked.findings])


def _by_own_names(found: Finding | Unreadable, options: TaskOptions) -> Finding | Unreadable:
    """One student's name for accepting may be another's for failing, which must not fail them."""
    if isinstance(found, Finding) and found.verdict != PASSES and options.accept:
        task = replace(found.task, answers=Answers([ACCEPT]))
        if any(found.task.answers[each] == ACCEPT for each in _unknown_halts(found.submission)):
            again = finding_of(found.submission, task, options, ignore)
            return again if again.verdict == PASSES else found
    return found


def _diagnosis(found: Finding | Unreadable, checked: Check, progress: Progress) -> Diagnosis:
    if isinstance(found, Unreadable):
        readings = found.error.readings if isinstance(found.error, UnknownBlankError) else []
        entries = [Submission.of(found.file, each) for each in readings]
        return _wanted_options(entries, checked.task, checked.options)
    if found.verdict == PASSES or found.idle or not (found.example and found.stop):
        return Diagnosis()
    entry, task = found.submission, found.task
    progress(Message("check.seeking_slip", name=entry.file))
    entries = [Submission.of(entry.file, each) for each in other_readings(entry.subject)]
    wanted = _wanted_options(entries, task, checked.options, entry)
    # A deck's rules are read back from its cards, and stand on no line.
    machine = ordinary(entry.subject) and ordinary(found.machine)
    is_settled = wanted.blank or wanted.accept
    repair = find_repair(machine, task, found.names) if machine and not is_settled else None
    return wanted._replace(slips=plain_slips(entry.machine, task), repair=repair)


def _wanted_options(
    readings: list[Submission],
    task: Task | None,
    options: TaskOptions,
    own: Submission | None = None,
) -> Diagnosis:
    """The options that make a file pass: as it was read, or as one of its other `readings`."""
    for entry in [own, *readings] if own else readings:
        blank = None if entry is own else entry.machine.blank
        with suppress(MubcError):
            asked = task if task and options.judges_any_input else task_of(options, [entry.machine])
            halts = _unknown_halts(entry)[:HALTS_TRIED] if expects_accept(asked) else []
            # Naming any halt as accepting makes those of unknown names reject.
            halts += [ACCEPT] if halts else []
            for accept in [None, *halts] if blank else halts:
                answers = Answers([*asked.answers.accepting, *([accept] if accept else [])])
                again = finding_of(entry, replace(asked, answers=answers), options, ignore)
                if again.verdict == PASSES:
                    return Diagnosis(blank=blank, accept=accept)
    return Diagnosis()


def _unknown_halts(entry: Submission) -> list[Outcome]:
    """Its outcomes whose names say neither yes nor no."""
    outline = entry.machine.outline
    outcomes = dict.fromkeys(map(outline.outcome, outline.rules))
    return [each for each in outcomes if not known_answer(each)]
