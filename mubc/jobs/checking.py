"""Checking that machines do what their authors meant."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mubc.checking.counterexample import Counterexample
from mubc.checking.examples import example_runner
from mubc.checking.input_words import Words
from mubc.checking.judging import FAILS, PASSES, UNDECIDED, Judgement, Share, judge
from mubc.checking.longer_inputs import shrink, with_longer_inputs, wrong_at_unused_rule
from mubc.checking.runner import STEP_LIMIT, Runner
from mubc.checking.tasks import BLANK, Case, Compare, Task
from mubc.checking.unread_inputs import idleness
from mubc.decks.playing import DEFAULT_LIMIT
from mubc.engine.ending import Stop
from mubc.jobs.machine_kinds import kind_of, on_alphabet_of, ordinary
from mubc.jobs.task_options import (
    TaskOptions,
    extend_alphabet,
    machine_to_check,
    shared_input_form,
    task_of,
)
from mubc.machines.reachability import reach_of
from mubc.model.deck import Deck, Scope
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import HALT, Machine, State, Symbol
from mubc.text.errors import MubcError, Place, Progress, ignore, located
from mubc.text.source import is_text, one_line
from mubc.verifier.machine_properties import assurances
from mubc.verifier.two_machines import are_proved_equal
from mubc.wording import Message

# For the closed sets of one machine: when it is checked alone, and among others.
REACH_WORK_ALONE = 150_000
REACH_WORK_IN_CLASS = 5_000


class Submission(NamedTuple):
    """A file to be checked: what it holds, and the machine that is run for it."""

    file: str
    subject: Subject
    machine: AnyMachine

    @classmethod
    def of(cls, file: str, subject: Subject) -> "Submission":
        """A deck that cannot be checked is refused."""
        return cls(file, subject, machine_to_check(subject))


class Unreadable(NamedTuple):
    """A file that could not be checked, and why."""

    file: str
    error: MubcError


def submission(file: str, load: Callable[[str], Subject]) -> Submission | Unreadable:
    """One of a class's files, whose faults must not stop the marking of the others."""
    name = file if is_text(file) else one_line(file)
    try:
        with located(Place(name)):
            return Submission.of(name, load(file))
    except MubcError as error:
        return Unreadable(name, error)


@dataclass(frozen=True)
class ProvedOfMatches:
    """What is proved of every match of a pattern. False says only that there is no such claim."""

    pattern: str
    # The symbols of the matches, if the pattern leaves them open.
    symbols: Sequence[Symbol] | None
    reaches_no_never: bool
    never_gets_stuck: bool
    unusable_rules: Sequence[tuple[State, Symbol]]


@dataclass(frozen=True)
class Finding:
    """The result of checking one machine against a task.

    `example` is the judgement's failure or else its doubt, in the machine's own symbols, and `stop`
    is where the run on it stands. `is_proved` speaks of every tape. `names` are the machine's for
    the task's symbols. `idle` says why the runs tried nothing, if so.
    """

    submission: Submission
    machine: AnyMachine
    task: Task
    judgement: Judgement
    example: Counterexample | None
    stop: Stop | None
    unused_rules: Sequence[tuple[State, Symbol]]
    is_proved: bool
    names: Mapping[Symbol, Symbol]
    idle: Message | None
    every_match: ProvedOfMatches | None = None

    @property
    def verdict(self) -> str:
        if self.idle and self.judgement.verdict != FAILS:
            return UNDECIDED
        return PASSES if self.is_proved else self.judgement.verdict

    @property
    def right(self) -> int:
        """On how many inputs it is known to be right. A proof covers the runs that were cut off."""
        return self.judgement.tried if self.is_proved else self.judgement.right

    @property
    def is_shortest(self) -> bool:
        """Whether the machine is known to be right on every input shorter than its failure."""
        failure, doubt, words = self.judgement.failure, self.judgement.doubt, self.task.words
        if failure is None or (doubt and len(doubt.input.cells) < len(failure.input.cells)):
            return False
        return words is None or words.has_all_shorter_than(len(failure.input.cells))

    @property
    def by_answer(self) -> Mapping[str, Share]:
        """`right` for each expected answer, or for the one key 'tape' where tapes are compared."""
        return {
            answer: Share(share.inputs, share.inputs) if self.is_proved else share
            for answer, share in self.judgement.by_answer.items()
        }

    @property
    def score(self) -> float:
        """The lowest share of `by_answer`, so that always giving one answer earns nothing."""
        return min((right / inputs for right, inputs in self.by_answer.values()), default=0.0)


class Check(NamedTuple):
    """The findings for all the files. `task` is the last that a machine was held against."""

    options: TaskOptions
    task: Task | None
    findings: list[Finding | Unreadable]


def check(
    entries: Sequence[Submission | Unreadable], options: TaskOptions, progress: Progress = ignore
) -> Check:
    if not entries:
        raise MubcError(Message("check.no_machine"))
    machines = [each.machine for each in entries if isinstance(each, Submission)]
    if options.is_examples and machines and not any(each.outline.examples for each in machines):
        raise MubcError(Message("check.no_task"))
    if len(entries) == len(machines) == 1:
        options = replace(options, known_symbols=machines[0].symbols)
    # Cases are read in each machine's own symbols, so that no one's file changes another's mark.
    is_shared = options.judges_any_input and machines
    shared = _grown_task(options, machines, progress) if is_shared else None
    task, findings = shared, list[Finding | Unreadable]()
    is_alone = len(machines) == 1
    for each in entries:
        if isinstance(each, Unreadable):
            findings.append(each)
            continue
        task = shared or task_of(options, [each.machine])
        if shared and options.expect and not is_alone and BLANK in each.machine.symbols[1:]:
            task = _grown_task(options, [each.machine], progress, shared.words)
        try:
            found = finding_of(each, task, options, progress)
        except MubcError as error:
            if len(entries) == 1:
                raise
            findings.append(Unreadable(each.file, error))
            continue
        work = REACH_WORK_ALONE if is_alone else REACH_WORK_IN_CLASS
        findings.append(replace(found, every_match=_every_match(found, options, work)))
    return Check(options, task, findings)


def is_tailored(subject: Subject | None) -> bool:
    return isinstance(subject, Deck) and (subject.is_row or subject.scope is Scope.LISTED_INPUTS)


def _grown_task(
    options: TaskOptions,
    machines: Sequence[AnyMachine],
    progress: Progress,
    words: Words | None = None,
) -> Task:
    task = task_of(options, machines, progress, words)
    return with_longer_inputs(task) if options.up_to is None else task


def finding_of(entry: Submission, task: Task, options: TaskOptions, progress: Progress) -> Finding:
    names, symbols = task.names_in(entry.machine), task.symbols
    machine = extend_alphabet(entry.machine, symbols, names)
    machine = replace(machine, origin=replace(machine.origin, file=entry.file))
    if options.is_examples and options.max_steps is None:
        runner = example_runner(machine.outline)
    else:
        usual_limit = DEFAULT_LIMIT if task.words is None else STEP_LIMIT
        runner = Runner(kind_of(machine).batch(), names, options.max_steps, usual_limit)
    judgement = judge(runner, task, progress, tries_all=True)
    idle = None
    if judgement.tried and not options.is_examples:
        idle = idleness(entry.machine, runner, symbols, task.answers) or task.idle
    is_open = judgement.tried > 0 and not (judgement.failure or idle)
    is_proved = is_open and _is_proved(entry, task, options.like)
    is_all_right = is_open and not is_proved and judgement.right == len(task.cases)
    if is_all_right and task.longer and (case := wrong_at_unused_rule(runner, task)):
        task = replace(task, cases=[*task.cases, case])
        judgement = judge(runner, task, progress, tries_all=True)
    if judgement.failure and task.longer:
        judgement = replace(judgement, failure=_shrunk(judgement.failure, runner, task))
    example = stop = None
    if not is_proved and (found := judgement.failure or judgement.doubt):
        example = _in_own_symbols(found, runner)
        expected, got = found.sides
        if expected.outcome is not None or expected.tape is not None:
            stop = runner.stop(found.input, got.steps)
    unused = runner.unused_rules()
    return Finding(entry, machine, task, judgement, example, stop, unused, is_proved, names, idle)


def _every_match(found: Finding, options: TaskOptions, work: int) -> ProvedOfMatches | None:
    """What is proved for the task's pattern, or else the machine's own. A deck gets no claim."""
    if found.verdict != PASSES or (source := ordinary(found.submission.subject)) is None:
        return None
    machine, words, symbols = found.machine.outline, found.task.words, None
    if words and words.pattern:
        pattern, unread = words.pattern.text, words.unread(found.names, machine.blank)
        if words.pattern.has_wildcards or options.alphabet is not None:
            symbols = words.symbols
    elif form := shared_input_form([source]):
        machine, pattern, unread = source, form.pattern, form.unread
    else:
        return None
    proved = assurances(machine, unread, reach_of(machine, unread, work).proof)
    return ProvedOfMatches(pattern, symbols, *proved) if any(proved) else None


def _shrunk(failure: Counterexample, runner: Runner, task: Task) -> Counterexample:
    expected, _ = failure.sides
    case = Case(failure.input, expected.outcome, expected.tape)
    if (shorter := shrink(case, runner, task)) is case:
        return failure
    return judge(runner, replace(task, cases=[shorter])).failure or failure


def _in_own_symbols(found: Counterexample, runner: Runner) -> Counterexample:
    """The counterexample in the machine's symbols, with only the tapes that were compared."""
    (expected, got), wanted, left = found.sides, None, None
    if expected.tape is not None:
        wanted, left = runner.comparable(expected.tape, got.cells or ())
        left = None if got.cells is None else left
    endings = replace(expected, tape=wanted), replace(got, tape=left, tapes=None)
    return replace(found, input=runner.own(found.input), endings=endings)


def _is_proved(entry: Submission, task: Task, like: Subject | None) -> bool:
    """Whether the proof by pairs shows that it answers as the reference does, on every tape."""
    if like is None or is_tailored(entry.subject) or is_tailored(like):
        return False
    reference = ordinary(extend_alphabet(machine_to_check(like), task.ordinary, {}))
    if reference is None or (machine := ordinary(entry.machine)) is None:
        return False
    names_matter = task.compare is not Compare.TAPE

    def answering(each: Machine) -> Machine:
        answers = {s: task.answers[each.outcome(s)] if names_matter else HALT for s in each.rules}
        return replace(each, outcomes=answers)

    return are_proved_equal(answering(reference), answering(on_alphabet_of(reference, machine)))
