"""The one judge of whether a machine's runs give the expected answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from operator import eq
from typing import NamedTuple

from mubc.checking.counterexample import Counterexample
from mubc.checking.runner import SHORT_LIMIT, Runner
from mubc.checking.tasks import COSTLIEST_RUN, Case, Compare, Task
from mubc.engine.ending import Ending
from mubc.model.machine import FOREVER, MISTAKE
from mubc.text.errors import Progress, ignore
from mubc.wording import Message

PASSES = "passes"
FAILS = "fails"
UNDECIDED = "undecided"
# Longer inputs stop once their slow runs have taken this effort: a right machine may need years.
SLOW_RUNS_EFFORT = 300_000


class Share(NamedTuple):
    """The number of `inputs` of one kind, and on how many of them a machine is `right`."""

    right: int
    inputs: int


@dataclass(frozen=True)
class Judgement:
    """The tally of a machine's runs on a task, with the first `failure`.

    `doubt` is the first of the `undecided` inputs before it, on which a run passed its step limit.
    `by_answer` has a share for each expected answer, or only for 'tape' where tapes are compared.
    """

    tried: int
    right: int
    failure: Counterexample | None
    undecided: int
    doubt: Counterexample | None
    by_answer: Mapping[str, Share]

    @property
    def verdict(self) -> str:
        if self.failure:
            return FAILS
        return UNDECIDED if self.undecided or not self.tried else PASSES


def judge(
    runner: Runner, task: Task, progress: Progress = ignore, tries_all: bool = False
) -> Judgement:
    """Run the machine on the task's cases, up to the first failure unless `tries_all`."""
    tried = undecided = slow_effort = 0
    missed: list[Case] = []
    failure = doubt = None
    name, total = runner.machine.name, len(task.cases)
    up_to = task.words.up_to if task.words is not None else inf
    for case in task.cases:
        if slow_effort > SLOW_RUNS_EFFORT:
            break
        if tried % 500 == 0:
            progress(Message("check.checking", name=name, done=tried, total=total))
        tried += 1
        tape, outcome, cells, after, _ = case
        end = runner.decide(tape) if cells is None and after is None else runner.run(tape, after)
        if len(tape.cells) > up_to and end.halted and end.effort > SHORT_LIMIT:
            slow_effort += end.effort
        is_plainly_right = cells is None and outcome and outcome == end.outcome
        if is_right := is_plainly_right or _is_right(end, case, runner, task):
            continue
        missed.append(case)
        if failure:
            continue
        if is_right is None:
            undecided, doubt = undecided + 1, doubt or _counterexample(case, end)
        else:
            failure = _counterexample(case, end)
            if not tries_all:
                break
    asked, wrong = _count_answers(task, task.cases[:tried]), _count_answers(task, missed)
    shares = {
        answer: Share(count - wrong[answer], count) for answer, count in sorted(asked.items())
    }
    return Judgement(tried, tried - len(missed), failure, undecided, doubt, shares)


def is_wrong(runner: Runner, task: Task, case: Case) -> bool:
    """Whether a quick run shows the machine to be wrong on this case."""
    return _is_right(runner.run_within(case.input, COSTLIEST_RUN), case, runner, task) is False


def _count_answers(task: Task, cases: Sequence[Case]) -> Counter[str]:
    if task.compare is not Compare.OUTCOME:
        return Counter(Compare.TAPE.value for _ in cases)
    return Counter(task.answers[case.outcome] for case in cases if case.outcome)


def _counterexample(case: Case, end: Ending) -> Counterexample:
    expected = Ending(case.after or 0, case.outcome, case.tape)
    return Counterexample(case.input, endings=(expected, end), line=case.line)


def _is_right(end: Ending, case: Case, runner: Runner, task: Task) -> bool | None:
    """Whether the ending is the one that the case expects, or None if that is not known."""
    if not case.is_known:
        return None
    if end.repeat:
        return case.outcome == FOREVER
    if end.outcome is None and end.steps != case.after:
        return None
    if MISTAKE in (end.outcome, case.outcome) and end.outcome != case.outcome:
        return False
    if case.outcome and task.answers[case.outcome] != (end.outcome and task.answers[end.outcome]):
        return False
    if case.tape is None or (case.tape == end.tape and runner.names.keys().isdisjoint(case.tape)):
        return True
    return end.cells is not None and bool(eq(*runner.comparable(case.tape, end.cells)))
