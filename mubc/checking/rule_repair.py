"""The search for a change of one rule that makes a wrong machine right on a task."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mubc.checking.judging import judge
from mubc.checking.runner import Runner
from mubc.checking.tasks import Case, Task
from mubc.engine.batch import Batch
from mubc.engine.ending import Ending
from mubc.model.machine import Machine, Move, Rule, State, Symbol, Tape

# Work is counted in steps, so that every computer finds the same. A run and a rule cost some too.
REPAIR_WORK = 600_000
WORK_OF_RUN, WORK_OF_RULE = 40, 10
CASES_AT_ONCE = 200


class Repair(NamedTuple):
    """A state's new `rule` for a symbol. None deletes the rule that it has."""

    state: State
    symbol: Symbol
    rule: Rule | None


class _Trial(Runner):
    """A runner that counts its work, and soon gives up a run, as many changes never end."""

    def __init__(self, machine: Machine, names: Mapping[Symbol, Symbol]) -> None:
        super().__init__(Batch(machine), names, None)
        self.spent = WORK_OF_RULE * sum(map(len, machine.rules.values()))

    def run(self, tape: Tape, after: int | None = None) -> Ending:
        self._max_steps = 500 + 30 * len(tape.cells) ** 2
        end = super().run(tape, after)
        self.spent += WORK_OF_RUN + end.steps
        return end

    def first_miss(self, task: Task, cases: Sequence[Case]) -> Case | None:
        for start in range(0, len(cases), CASES_AT_ONCE):
            some = cases[start : start + CASES_AT_ONCE]
            judgement = judge(self, replace(task, cases=some))
            if miss := judgement.failure or judgement.doubt:
                return next(case for case in some if case.input == miss.input)
        return None


def find_repair(machine: Machine, task: Task, names: Mapping[Symbol, Symbol]) -> Repair | None:
    """The smallest change found that is right on every case. None does not show that none is.

    A case that tells one change wrong is the first to be tried on the others.
    """
    cases = [case for case in task.cases if case.is_known]
    if not (wrong := _Trial(machine, names).first_miss(task, cases)):
        return None
    wrong_run, telling, spent = _Trial(machine, names), [wrong], 0
    wrong_run.run(wrong.input, wrong.after)
    for repair in _changes(machine, sorted(wrong_run.batch.met - machine.never)):
        state, symbol, rule = repair
        own = {read: new for read, new in {**machine.rules[state], symbol: rule}.items() if new}
        trial = _Trial(replace(machine, rules={**machine.rules, state: own}), names)
        if not trial.first_miss(task, telling):
            if not (miss := trial.first_miss(task, cases)):
                return repair
            telling.insert(0, miss)
        if (spent := spent + trial.spent) > REPAIR_WORK:
            break
    return None


def _changes(machine: Machine, pairs: Sequence[tuple[State, Symbol]]) -> Iterator[Repair]:
    """The likelier first: one part of a rule, then a rule too many or too few, then any rule."""
    for state, symbol in pairs:
        if old := machine.rules[state].get(symbol):
            near = [old._replace(move=move) for move in Move]
            near += (old._replace(write=write) for write in machine.symbols)
            near += (old._replace(next=target) for target in machine.rules)
            yield from (Repair(state, symbol, rule) for rule in near if rule != old)
    missing = [(state, symbol) for state, symbol in pairs if symbol not in machine.rules[state]]
    written = [pair for pair in pairs if pair not in missing]
    yield from (Repair(state, symbol, None) for state, symbol in written)
    halts_first = sorted(machine.rules, key=machine.is_halting, reverse=True)
    for state, symbol in (*missing, *written):
        writes = dict.fromkeys((symbol, *machine.symbols))
        for parts in product(writes, (Move.RIGHT, Move.LEFT, Move.STAY), halts_first):
            yield Repair(state, symbol, Rule(*parts))
