"""Checking a source against its own `example` lines."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mubc.checking.judging import judge
from mubc.checking.runner import Runner
from mubc.checking.tasks import example_case, of_examples
from mubc.engine.batch import Batch
from mubc.engine.budget import RUN_EFFORT, Budget
from mubc.engine.ending import Ending, Stop
from mubc.machines.outcome_synonyms import Answers
from mubc.model.limits import MAX_STEPS
from mubc.model.machine import Example, Machine

EXAMPLE_EFFORT = 5 * RUN_EFFORT


class FailedExample(NamedTuple):
    """An example and what was `got` instead. `stop` is None if the run did not get that far."""

    example: Example
    got: Ending
    stop: Stop | None


def example_runner(machine: Machine) -> Runner:
    """A runner that is bounded by work and not by steps, since an example may take very many."""
    return Runner(Batch(machine, Budget(EXAMPLE_EFFORT)), {}, MAX_STEPS)


def failed_examples(machine: Machine) -> Iterator[FailedExample]:
    runner, task = example_runner(machine), of_examples(machine, Answers())
    for example in machine.examples:
        judgement = judge(runner, replace(task, cases=[example_case(example)]))
        if found := judgement.failure or judgement.doubt:
            _, got = found.sides
            was_followed = judgement.failure and not got.never_ends
            stop = runner.stop(example.input, got.steps) if was_followed else None
            yield FailedExample(example, got, stop)
