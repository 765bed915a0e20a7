"""What a machine is meant to do: inputs, and the result that each should give."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import inf
from time import process_time
from types import NoneType
from typing import NamedTuple

from mubc.checking.input_words import Words
from mubc.checking.runner import Runner
from mubc.engine.ending import Ending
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
# What the answer to one longer input may cost: in steps, in cells, and in a function's seconds.
COSTLIEST_RUN = 10_000
LONGEST_RESULT = 1_000
SLOWEST_CALL = 0.1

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

    @property
    def is_known(self) -> bool:
        return self.outcome is not None or self.tape is not None


@dataclass(frozen=True)
class Task:
    """The cases that a machine must get right, with the `authority` that their answers come from.

    Inputs that are not listed come from `words`. `ordinary` symbols are known not to be the blank.
    Unless they are among those, `_` and a machine's own name for the blank mean the same as
    `blank`. `idle` says why the answers show nothing, if the reference could not read the inputs.
    `ask` gives the case of a further input: None if it has no answer, and one that is not known if
    the answer costs too much.
    """

    cases: Sequence[Case]
    authority: Message | str
    words: Words | None = None
    blank: Symbol = BLANK
    answers: Answers = field(default_factory=Answers)
    ordinary: Collection[Symbol] = ()
    idle: Message | None = None
    ask: Callable[[Tape], Case | None] = lambda _: None
    reference: Runner | None = None

    @property
    def longer(self) -> list[Case]:
        """The cases that follow those of `words`."""
        up_to = inf if self.words is None else self.words.up_to
        return [case for case in self.cases if len(case.input.cells) > up_to]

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

        def narrow(case: Case | None) -> Case | None:
            if case is None or not case.is_known:
                return case
            part = (
                case._replace(tape=None)
                if compare is Compare.OUTCOME
                else case._replace(outcome=None)
            )
            return part if part.is_known else None

        if not (cases := list(filter(None, map(narrow, self.cases)))):
            raise MubcError(Message(f"check.no_{compare}_to_compare", authority=self.authority))
        return replace(self, cases=cases, ask=lambda tape: narrow(self.ask(tape)))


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

    def ask(tape: Tape) -> Case | None:
        # Only the clock can tell that a function, such as a test for primes, would soon take hours.
        started = process_time()
        try:
            found = case(tape)
        except MubcError:  # such as a table of answers, which has none for longer inputs
            return None
        is_slow = process_time() - started > SLOWEST_CALL
        return Case(tape) if is_slow or len(found.tape or ()) > LONGEST_RESULT else found

    cases = list(map(case, words))
    return Task(cases, Message("check.the_expression"), words, blank, answers, ask=ask)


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
    cases = [_compared_part(case, compare) for case in cases]

    def ask(tape: Tape) -> Case | None:
        end = reference.run_within(tape, COSTLIEST_RUN)
        case = (
            Case(tape)
            if end.effort > COSTLIEST_RUN
            else _result(tape, end, compare is not Compare.OUTCOME)
        )
        return case and _compared_part(case, compare)

    name, ordinary = machine.origin.file or machine.name, reference.machine.symbols[1:]
    return Task(cases, name, words, machine.blank, answers, ordinary, None, ask, reference)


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
        if case := _result(tape, end, with_tapes):
            yield case


def _result(tape: Tape, end: Ending, with_tape: bool) -> Case | None:
    if end.outcome is None:
        return Case(tape, FOREVER if end.never_ends else None)
    return (
        None
        if end.outcome == MISTAKE
        else Case(tape, end.outcome, end.cells if with_tape else None)
    )


def _compared_part(case: Case, compare: Compare | None) -> Case:
    """The case without what is not compared. A run that never ends has only its outcome."""
    if case.tape is None or compare is Compare.BOTH:
        return case
    return (
        Case(case.input, tape=case.tape)
        if compare is Compare.TAPE
        else Case(case.input, case.outcome)
    )


def _has_two_answers(machine: Machine, answers: Answers) -> bool:
    """Whether the machine can halt with two answers, not counting complaints of bad input."""
    halts = {
        answers[machine.outcome(state)] for state in machine.rules if machine.is_halting(state)
    }
    return sum(not _COMPLAINT.search(answer) for answer in halts) > 1
