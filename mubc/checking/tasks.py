"""What a machine is meant to do: inputs, and the result that each should give."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import NoneType
from typing import NamedTuple

from mubc.checking.input_words import Words
from mubc.checking.runner import Runner
from mubc.machines.common_alphabet import primed
from mubc.machines.outcome_synonyms import ACCEPT, REJECT, Answers
from mubc.model.kinds import AnyMachine
from mubc.model.machine import FOREVER, MISTAKE, Example, Machine, Outcome, Symbol, Tape
from mubc.model.tape_lanes import BAR, joined
from mubc.text.errors import MubcError, Progress
from mubc.text.tape_spelling import characters
from mubc.wording import Message

# How a task spells the blank where no machine has said.
BLANK = "_"
EXAMPLES = Message("check.its_examples")

_COMPLAINT = re.compile("err|invalid|malformed|overflow")
_YES_OR_NO = (bool, re.Match, NoneType)


class Compare(StrEnum):
    OUTCOME = "outcome"
    TAPE = "tape"
    BOTH = "both"


class Case(NamedTuple):
    """An input and its expected result. A part that is None is not asked for.

    With neither part, the reference did not finish this input. The outcome 'forever' stands for a
    run that never ends. `line` is where the case is written.
    """

    input: Tape
    outcome: Outcome | None = None
    tape: tuple[Symbol, ...] | None = None
    after: int | None = None
    line: int = 0


@dataclass(frozen=True)
class Task:
    """The cases that a machine must get right, with the `authority` that their answers come from.

    Inputs that are not listed come from `words`. `ordinary` symbols are known not to be the blank.
    Unless they are among those, `_` and a machine's own name for the blank mean the same as
    `blank`. `idle` says why the answers show nothing, if the reference could not read the inputs.
    """

    cases: Sequence[Case]
    authority: Message | str
    words: Words | None = None
    blank: Symbol = BLANK
    answers: Answers = field(default_factory=Answers)
    ordinary: Collection[Symbol] = ()
    idle: Message | None = None

    @property
    def compare(self) -> Compare:
        if not any(case.tape is not None for case in self.cases):
            return Compare.OUTCOME
        has_outcomes = any(case.outcome not in (None, FOREVER) for case in self.cases)
        return Compare.BOTH if has_outcomes else Compare.TAPE

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        """The symbols of the task's inputs."""
        if self.words is not None:
            return self.words.symbols
        return tuple(
            dict.fromkeys(cell for case in self.cases for cell in case.input.cells if cell != BAR)
        )

    def names_in(self, machine: AnyMachine) -> dict[Symbol, Symbol]:
        """What the machine calls those symbols of the task that it spells another way."""
        blanks = {self.blank, BLANK} - {*self.ordinary, machine.blank}
        names = dict.fromkeys(blanks, machine.blank)
        if machine.blank in self.ordinary:
            names[machine.blank] = primed(machine.blank, {*self.ordinary, *machine.symbols})
        return names

    def narrowed(self, compare: Compare | None) -> "Task":
        """The task, asking only for that part of each result."""
        if compare in (None, Compare.BOTH):
            return self
        if compare is Compare.OUTCOME:
            cases = [case._replace(tape=None) for case in self.cases if case.outcome is not None]
        else:
            cases = [case._replace(outcome=None) for case in self.cases if case.tape is not None]
        if not cases:
            raise MubcError(Message(f"check.no_{compare}_to_compare", authority=self.authority))
        return replace(self, cases=cases)


def of_examples(machine: Machine, answers: Answers) -> Task:
    cases = shortest_first(map(example_case, machine.examples))
    return Task(cases, EXAMPLES, None, machine.blank, answers, machine.symbols[1:])


def example_case(example: Example) -> Case:
    return Case(example.input, example.outcome, example.tape, example.after, example.line)


def of_function(
    expect: Callable[[str], object], words: Words, answers: Answers, blank: Symbol = BLANK
) -> Task:
    """The task that a function defines. It gets each input as text, spaced if symbols are long."""
    gap = " " if any(len(symbol) > 1 for symbol in words.symbols) else ""

    def case(tape: Tape) -> Case:
        word = gap.join(tape.cells)
        try:
            result = expect(word)
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            raise MubcError(Message("check.expression_fails", word=word, cause=cause)) from error
        if isinstance(result, _YES_OR_NO):
            return Case(tape, ACCEPT if result else REJECT)
        if isinstance(result, str):
            parts = result.split(BAR)
            cells = (_cells(part, gap, blank) for part in parts)
            return Case(tape, tape=joined(cells))
        raise MubcError(Message("check.expression_type", kind=type(result).__name__, word=word))

    return Task(list(map(case, words)), Message("check.the_expression"), words, blank, answers)


def of_reference(
    reference: Runner, words: Words, compare: Compare | None, answers: Answers, progress: Progress
) -> Task:
    """The task that a reference machine defines. It is run once, however many are checked.

    It is a decider if it can halt with two answers, or can accept and does reject some input, or
    gives two answers and changes no tape.
    """
    machine = reference.machine.outline
    if compare is None and (reference.machine.only_decides or _has_two_answers(machine, answers)):
        compare = Compare.OUTCOME
    cases = list(_results(reference, words, compare is not Compare.OUTCOME, progress))
    if compare is None:
        given = {answers[case.outcome] for case in cases if case.outcome}
        may_accept = ACCEPT in (answers[machine.outcome(state)] for state in machine.rules)
        only_reads = all(
            case.tape in (None, case.input.cells)
            or case.tape == reference.as_result(case.input.cells)
            for case in cases
        )
        decides = (may_accept and REJECT in given) or (only_reads and len(given - {FOREVER}) > 1)
        compare = Compare.OUTCOME if decides else Compare.TAPE
        if compare is Compare.OUTCOME:
            cases = [case._replace(tape=None) for case in cases]
    if compare is Compare.TAPE:
        cases = [case if case.tape is None else case._replace(outcome=None) for case in cases]
    name, ordinary = machine.origin.file or machine.name, reference.machine.symbols[1:]
    return Task(cases, name, words, machine.blank, answers, ordinary)


def shortest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: len(case.input.cells))


def _cells(text: str, gap: str, blank: Symbol) -> tuple[Symbol, ...]:
    cells = text.split() if gap else characters(text)
    return tuple(blank if cell == " " else cell for cell in cells)


def _results(
    reference: Runner, words: Words, with_tapes: bool, progress: Progress
) -> Iterator[Case]:
    """The reference's result on each word, leaving out those on which it reaches a `never`."""
    for number, tape in enumerate(words):
        if number % 1000 == 0:
            progress(Message("check.running_reference", done=number))
        end = reference.run(tape) if with_tapes else reference.decide(tape)
        if end.outcome is None:
            yield Case(tape, FOREVER if end.never_ends else None)
        elif end.outcome != MISTAKE:
            yield Case(tape, end.outcome, end.cells if with_tapes else None)


def _has_two_answers(machine: Machine, answers: Answers) -> bool:
    """Whether the machine can halt with two answers, not counting complaints of bad input."""
    halts = {
        answers[machine.outcome(state)] for state in machine.rules if machine.is_halting(state)
    }
    return sum(not _COMPLAINT.search(answer) for answer in halts) > 1
