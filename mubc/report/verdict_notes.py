"""Why one machine passes, fails or is undecided, and what its verdict leaves open."""

from collections.abc import Iterator

from mubc.checking.counterexample import Counterexample
from mubc.checking.judging import FAILS, PASSES
from mubc.checking.tasks import EXAMPLES
from mubc.decks.inputs import form_of
from mubc.jobs.checking import Finding, is_tailored
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.deck import Deck, Scope
from mubc.model.machine import FOREVER, MISTAKE
from mubc.report.blank_notes import blank_notes
from mubc.report.counterexample_report import WordedCounterexample
from mubc.report.rule_notes import rule_notes
from mubc.report.shared_phrases import how_to_trace, where_it_stopped
from mubc.wording import Message


def verdict_notes(found: Finding) -> Iterator[Message]:
    if found.idle:
        yield found.idle
    if found.verdict == PASSES:
        yield from (_pass(found), *rule_notes(found))
    elif found.example is None:
        yield Message("check.shows_nothing" if found.idle else "check.no_input")
    elif found.verdict == FAILS:
        yield from _failure(found, found.example)
    else:
        yield from _undecided(found, found.example)


def _pass(found: Finding) -> Message:
    task = found.task
    if found.is_proved:
        return Message("check.proved", authority=task.authority)
    endless = sum(case.outcome == FOREVER for case in task.cases)
    return Message(
        "check.right",
        count=found.judgement.tried,
        source=Message("check.from_examples") if task.authority == EXAMPLES else None,
        but=Message("check.but_endless", count=endless) if endless else None,
    )


def _failure(found: Finding, example: Counterexample) -> Iterator[Message]:
    task, (expected, got) = found.task, example.sides
    input, wanted, given = WordedCounterexample(found, example)
    yield Message("check.wrong", input=input, expected=wanted, got=given)
    if found.stop:
        where = where_it_stopped(found.machine.outline, found.stop)
        yield Message("check.repeats", where=where) if got.never_ends else where
    if example.line:
        file = found.submission.file if task.authority == EXAMPLES else task.authority
        yield Message("check.case_line", line=example.line, file=file)
    if found.judgement.undecided:
        yield Message("check.undecided_before", count=found.judgement.undecided)
    if expected.outcome and got.outcome and got.outcome != MISTAKE:
        answers = {task.answers[expected.outcome], task.answers[got.outcome]}
        if len(answers & {ACCEPT, REJECT}) == 1 and FOREVER not in answers:
            yield Message("check.name_accepting")
    yield from _trace(found, example)


def _undecided(found: Finding, example: Counterexample) -> Iterator[Message]:
    input, _, _ = WordedCounterexample(found, example)
    judgement = found.judgement
    is_out_of_budget = example.sides[1].is_out_of_budget
    yield Message(
        "check.past_budget" if is_out_of_budget else "check.past_limit",
        count=judgement.undecided,
        of=judgement.tried,
        input=input,
    )
    if found.stop is None:
        yield Message("check.reference_goes_on", authority=found.task.authority)
    else:
        yield where_it_stopped(found.machine.outline, found.stop)
        yield from _trace(found, example)
    if not is_out_of_budget:
        yield Message("check.other_limit")


def _trace(found: Finding, example: Counterexample) -> Iterator[Message]:
    # `run` would refuse such a deck's input, or lay it out without room.
    if is_tailored(found.submission.subject) or _is_beyond_pattern(found):
        return
    # Nor can a symbol be typed that is spelled like the machine's blank.
    if found.names.get(found.machine.blank) not in example.input.cells:
        yield how_to_trace(found.machine, example.input)


def _is_beyond_pattern(found: Finding) -> bool:
    """Whether the input that is shown is not one that its deck was made for."""
    subject = found.submission.subject
    form = form_of(subject) if isinstance(subject, Deck) else None
    return bool(form and found.example and not form.allows(found.example.input))


def caveats(found: Finding) -> Iterator[Message]:
    (_, subject, machine), task = found.submission, found.task
    known = (*machine.symbols, "|")
    new = [each for each in task.symbols if found.names.get(each, each) not in known]
    is_said = found.idle and found.idle.code == "check.knows_no_symbol"
    if new and not machine.input_terms.has_wildcards and not is_said:
        yield Message("check.no_rule_for", symbols=new)
    yield from blank_notes(found)
    if isinstance(subject, Deck) and subject.is_row:
        yield Message("check.row_checked")
    if isinstance(subject, Deck) and subject.scope is Scope.LISTED_INPUTS:
        yield Message("check.tailored")
    if isinstance(subject, Deck) and _is_beyond_pattern(found):
        yield Message("check.beyond_pattern", pattern=subject.matching)
