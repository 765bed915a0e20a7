"""What `check` found: for one machine in sentences, and for several as a table or a sheet."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import islice

from mubc.checking.judging import FAILS, PASSES, UNDECIDED
from mubc.jobs.checking import Check, Finding, ProvedOfMatches, Unreadable
from mubc.jobs.marking import Diagnosis, Marking
from mubc.report import Report, lines_of
from mubc.report.counterexample_report import WordedCounterexample
from mubc.report.slip_notes import causes, percent, repair_note, shares
from mubc.report.verdict_notes import caveats, verdict_notes
from mubc.text.spreadsheets import sheet_text
from mubc.wording import Message, Wording

UNREADABLE = "unreadable"
COLUMNS = ("file", "verdict", "inputs", "input", "expected", "got", "note", "right")


@dataclass(frozen=True)
class WrongAnswer:
    """A counterexample in words. A result is an answer, a tape, both of them, or 'never ends'."""

    input: str
    expected: str
    got: str


@dataclass(frozen=True)
class Mark:
    """One machine's row of the table. Of the `inputs` tried, it got so many `right`.

    `note` has the chief of the `notes` in one line. `score` is the lowest share of `by_answer`,
    which `shares` says in words.
    """

    file: str
    verdict: str
    inputs: int
    right: int
    counterexample: WrongAnswer | None
    notes: tuple[str, ...]
    every_match: ProvedOfMatches | None = None
    note: str = ""
    score: float = 0.0
    by_answer: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    shares: str = ""


@dataclass(frozen=True, kw_only=True)
class CheckReport(Report):
    """The report of a check, which is true if all machines pass.

    Its verdict and figures are those of the first machine that does not.
    """

    machines: tuple[Mark, ...]
    csv: str = field(repr=False)
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)

    def __bool__(self) -> bool:
        return self.verdict == PASSES

    @property
    def verdict(self) -> str:
        return self._first_not_passing.verdict

    @property
    def inputs(self) -> int:
        return self._first_not_passing.inputs

    @property
    def right(self) -> int:
        return self._first_not_passing.right

    @property
    def counterexample(self) -> WrongAnswer | None:
        return self._first_not_passing.counterexample

    @property
    def _first_not_passing(self) -> Mark:
        return min(self.machines, key=lambda each: each.verdict == PASSES)


def check_report(
    marking: Marking, words: Wording, lang: str | None = None, width: int | None = None
) -> CheckReport:
    """`lang` is for the sheet's notes. A table's lines are kept within `width`, if it is given."""
    check, pairs = marking.check, list(zip(marking.check.findings, marking.diagnoses, strict=True))
    marks = noted = tuple(_mark(*each, words) for each in pairs)
    if lang and lang != words.language:
        noted = tuple(_mark(*each, replace(words, language=lang)) for each in pairs)
    heading = list(task_lines(check))
    lines = (
        [*_single_machine_lines(marks[0]), *heading]
        if len(marks) == 1
        else [*heading, *_table(marks, words, width)]
    )
    return CheckReport(
        lines=lines_of(lines, words),
        fields={"machines": list(map(asdict, marks))},
        cautions=check.options.warnings,
        csv=_sheet(marks, noted),
        machines=marks,
    )


def _sheet(marks: Sequence[Mark], noted: Sequence[Mark]) -> str:
    rows: list[Sequence[object]] = [(*COLUMNS, "score", "by_answer")]
    for each, said in zip(marks, noted, strict=True):
        wrong = asdict(each.counterexample or WrongAnswer("", "", "")).values()
        scores = each.right, round(each.score, 6), said.shares
        rows.append((each.file, each.verdict, each.inputs, *wrong, said.note, *scores))
    return sheet_text(rows)


def _mark(found: Finding | Unreadable, diagnosis: Diagnosis, words: Wording) -> Mark:
    if isinstance(found, Unreadable):
        first = found.error.diagnostics[0]
        line = first.place and first.place.line
        cause = Message("check.on_line", line=line, cause=first.cause) if line else first.cause
        hint = first.full_advice
        hints = [hint] if isinstance(hint, Message) and "blank" in words.settings_in(hint) else []
        notes = words(cause), *map(str.strip, lines_of([*causes(diagnosis)] or hints, words))
        note = words.say("check.note", parts=notes)
        return Mark(found.file, UNREADABLE, 0, 0, None, notes, note=note)
    wrong = None
    if found.verdict == FAILS and found.example:
        wrong = WrongAnswer(*map(words, WordedCounterexample(found, found.example, is_plain=True)))
    rest = verdict_notes(found)
    # What leaves a machine undecided takes two notes to say.
    count = 2 if found.verdict == UNDECIDED or found.idle else 1
    chief = [*causes(diagnosis), *islice(rest, count)]
    if diagnosis.repair:
        chief.append(repair_note(found.machine.outline, diagnosis.repair))
    return Mark(
        found.submission.file,
        found.verdict,
        found.judgement.tried,
        found.right,
        wrong,
        lines_of([*chief, *rest, *caveats(found)], words),
        found.every_match,
        words.say("check.note", parts=lines_of(chief, words)),
        found.score,
        {answer: share._asdict() for answer, share in found.by_answer.items()},
        words(shares(found)) if found.by_answer else "",
    )


def task_lines(check: Check) -> Iterator[Message]:
    options, task, _ = check
    if task is None or options.is_examples:
        return
    inputs = len(task.cases)
    if (words := task.words) is None:
        yield Message("check.listed_task", inputs=inputs, authority=task.authority)
    else:
        on, longer = words.description, task.longer
        if longer:
            length = len(longer[-1].input.cells)
            on = Message("words.and_longer", words=on, count=len(longer), length=length)
        yield Message("check.task", inputs=inputs, authority=task.authority, on=on)
        if words.pattern and not options.names_inputs:
            yield Message("check.own_pattern")
        elif options.alphabet is None and (words.pattern is None or words.pattern.has_wildcards):
            yield Message("check.listed_symbols")
        if left_out := len(words) + len(longer) - inputs:
            yield Message("check.left_out", inputs=left_out)
    was_guessed = options.like is not None and options.compare is None
    choice = Message("check.compare_changes") if was_guessed else None
    yield Message(f"check.comparing_{task.compare}", choice=choice)


def _single_machine_lines(mark: Mark) -> Iterator[Message | str]:
    yield Message(f"check.{mark.verdict}", file=mark.file, note=mark.notes[0])
    yield from (f"  {note}" for note in mark.notes[1:])
    if mark.verdict == FAILS:
        yield Message("check.score", right=mark.right, inputs=mark.inputs)
        yield Message("check.scored", score=percent(mark.score), shares=mark.shares)


def _table(marks: Sequence[Mark], words: Wording, width: int | None) -> Iterator[Message | str]:
    longest = max(len("file"), *(len(each.file) for each in marks))
    yield f"{'file':<{longest}}  {'verdict':<10}  {'right':>9}  {'inputs':>9}  score"
    for each in marks:
        counts = f"{each.right:>9,}  {each.inputs:>9,}  {words(percent(each.score)):>5}"
        figures = f"{each.file:<{longest}}  {each.verdict:<10}  {counts}"
        notes = [each.note, each.shares] if each.verdict == FAILS else [each.note]
        line = f"{figures}  {'; '.join(notes)}"
        if width is None or len(line) <= width:
            yield line
        else:
            yield figures
            yield from (f"    {part}" for note in notes for part in textwrap.wrap(note, width - 4))
    yield tally(marks)


def tally(marks: Sequence[Mark]) -> Message:
    counts = Counter(each.verdict for each in marks)
    passes = Message("check.tally_passes", count=counts.pop(PASSES, 0), of=len(marks))
    others = (Message(f"check.tally_{verdict}", count=count) for verdict, count in counts.items())
    return Message("check.tally", parts=[passes, *others])
