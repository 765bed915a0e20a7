"""The ladder for a nondeterministic machine: a deck that dances an accepting path of each input.

States are split by the choices that are still to be made, and the minimizer joins what it can.
Two inputs may need different dances before their paths have read anything that tells them apart.
Then the head first looks along the tape, changing nothing, and comes back.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mubc.compiler.ladder import Compilation, Options, first_fit
from mubc.engine.path_search import Pair, PathSearch
from mubc.model.deck import BEFORE_START
from mubc.model.machine import MISTAKE, Machine, Move, Rule, State, Symbol, Tape
from mubc.model.nondeterministic import ACCEPT, REJECT, NondeterministicMachine
from mubc.text.errors import DoesNotFitError, Progress, ignore
from mubc.text.tape_spelling import spell_input
from mubc.wording import Message

MOST_SPLIT_STATES = 5_000


class _Step(NamedTuple):
    """One step of an accepting path."""

    state: State
    read: Symbol
    rule: Rule
    accepts: bool

    @property
    def danced(self) -> tuple[Symbol, Symbol, Move, bool]:
        """What an audience sees of the step. A choice of state alone does not show."""
        return self.read, self.rule.write, self.rule.move, self.accepts


class _Run(NamedTuple):
    """An input, by the places of its cells from the head, and its accepting path."""

    cells: dict[int, Symbol]
    path: list[_Step]


class _Visit(NamedTuple):
    """What one input does in a state of the new machine, which is known by what it remembers.

    `state` is the source's, or None during the look.
    """

    memory: Hashable
    state: State | None
    read: Symbol
    write: Symbol
    move: Move


def compile_paths(
    source: NondeterministicMachine, options: Options, progress: Progress = ignore
) -> Compilation:
    progress(Message("compile.running_inputs"))
    source, search = replace(source, inputs=source.inputs or (Tape(),)), PathSearch(source)
    runs = [_accepting_run(source, search, tape) for tape in source.inputs]
    notes = [Message("compile.dances_paths", count=len(runs))]
    if not _are_told_apart(runs):
        notes.append(Message("compile.looks_ahead"))
    machine, stands_for = _split_machine(source, runs)
    found = first_fit(machine, options, progress)
    provenance = found.provenance and found.provenance._replace(stands_for=stands_for)
    # Another accepting path might take fewer stacks.
    return replace(found, is_minimal=False, provenance=provenance, notes=notes)


def _accepting_run(source: NondeterministicMachine, search: PathSearch, tape: Tape) -> _Run:
    outcome, path, configurations, _ = search.search(tape)
    if outcome != ACCEPT:
        text = spell_input(source, tape)
        input = Message("verify.the_input", input=text)
        about = {
            "name": source.name,
            "input": input if tape.cells else Message("compile.empty_tape"),
        }
        if outcome == REJECT:
            raise DoesNotFitError(Message("compile.rejected", **about))
        searched = {"steps": len(path), "configurations": configurations}
        raise DoesNotFitError(Message("compile.undecided", **about, **searched))

    def step(pair: Pair) -> _Step:
        read, rule, _ = source.keyed[pair[0]][pair[1]]
        return _Step(pair[0], read, rule, rule.next in source.accepting)

    return _Run(dict(enumerate(tape.cells, -tape.head)), list(map(step, path)))


def _split_machine(
    source: NondeterministicMachine, runs: Sequence[_Run]
) -> tuple[Machine, dict[State, tuple[State, ...]]]:
    """An ordinary machine for these runs, and the source's states that each of its own is for."""
    names: dict[Hashable, State] = {}
    rules: dict[State, dict[Symbol, Rule]] = defaultdict(dict)
    states: dict[State, dict[State | None, None]] = defaultdict(dict)

    def name(memory: Hashable) -> State:
        if len(names) > MOST_SPLIT_STATES:
            message = Message("compile.too_many_choices", name=source.name, most=MOST_SPLIT_STATES)
            raise DoesNotFitError(message)
        return names.setdefault(memory, str(len(names)))

    plans = _Plans(runs)
    for number, (group, look) in enumerate(_groups(runs, source.blank)):
        for path in plans.visits(group, number):
            visits = [*look, *path]
            steps = pairwise([*(name(visit.memory) for visit in visits), ACCEPT])
            for (here, there), (_, state, read, write, move) in zip(steps, visits, strict=True):
                rules[here][read] = Rule(write, move, there)
                states[here][state] = None
    rank = {state: number for number, state in enumerate([None, *source.rules])}
    in_order = sorted(rules, key=lambda own: min(map(rank.__getitem__, states[own])))
    looking = f"{BEFORE_START} {source.start}"
    labels = {own: next(iter(states[own])) or looking for own in in_order}
    machine = Machine(
        source.name,
        source.symbols,
        next(iter(rules), ACCEPT),
        {own: rules[own] for own in in_order} | {ACCEPT: {}},
        outcomes=dict.fromkeys(rules, MISTAKE),
        inputs=source.inputs,
        input_terms=replace(source.input_terms, listed_only=True),
        origin=replace(source.origin, labels=labels, lines={}),
    )
    return machine, {own: tuple(each or source.start for each in states[own]) for own in states}


def _are_told_apart(runs: Sequence[_Run]) -> bool:
    """Whether any two of the dances part only where they read different symbols."""
    for one, other in pairwise(sorted([step.danced for step in run.path] for run in runs)):
        parting = next(((a, b) for a, b in zip(one, other, strict=False) if a != b), None)
        if parting and parting[0][0] == parting[1][0]:
            return False
    return True


def _groups(runs: Sequence[_Run], blank: Symbol) -> Iterator[tuple[list[_Run], list[_Visit]]]:
    """Runs that need no more telling apart, with the look along the tape that finds their group.

    The look goes left as far as any input does, then right as far as it must, and then back.
    """
    first = min(0, *(min(run.cells, default=0) for run in runs))
    waiting: list[tuple[list[_Run], list[_Visit], int]] = [(list(runs), [], 0)]
    looks = 0
    while waiting:
        group, look, at = waiting.pop()
        if _are_told_apart(group):
            yield group, look
            continue
        here, looks = (None, looks), looks + 1
        by_symbol = defaultdict(list)
        for run in group:
            by_symbol[run.cells.get(at, blank)].append(run)
        for symbol, part in by_symbol.items():
            if _are_told_apart(part):
                back = _way_back(part[0], at, here, blank)
                waiting.append((part, [*look, *back], 0))
            else:
                move = Move.LEFT if len(look) < -first else Move.RIGHT
                onward = _Visit(here, None, symbol, symbol, move)
                waiting.append((part, [*look, onward], at + move))


def _way_back(run: _Run, at: int, here: Hashable, blank: Symbol) -> Iterator[_Visit]:
    """The visits from the place `at` back to the first cell, over cells that the look has seen."""
    move = Move.LEFT if at > 0 else Move.RIGHT if at else Move.STAY
    told_by = run.cells.get(at, blank)
    yield _Visit(here, None, told_by, told_by, move)
    for place in range(at + move, 0, move or 1):
        symbol = run.cells.get(place, blank)
        yield _Visit((here, told_by, place), None, symbol, symbol, move)


class _Plans:
    """A numbering of the choices that are still to be made, so that equal ones share states.

    Where all the paths take the same of a state's rival rules, that is no choice.
    """

    def __init__(self, runs: Sequence[_Run]) -> None:
        taken = Counter(step[:2] for step in {step for run in runs for step in run.path})
        self._choices = {pair for pair, rules in taken.items() if rules > 1}
        self._numbers: dict[Hashable, int] = {}

    def visits(self, group: Sequence[_Run], number: int) -> Iterator[list[_Visit]]:
        """Each run's visits. While runs of different plans dance alike, states keep the past."""
        moments = [list(zip(self._pasts(r, number), self._plans(r), strict=True)) for r in group]
        plans_after = Counter(past for past, _ in {each for own in moments for each in own})
        for run, own in zip(group, moments, strict=True):
            yield [
                _Visit(past if plans_after[past] > 1 else plan, step.state, *step.danced[:3])
                for step, (past, plan) in zip(run.path, own, strict=True)
            ]

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)

    def _pasts(self, run: _Run, group: int) -> Iterator[int]:
        past = self._number(("group", group))
        for step in run.path:
            yield past
            past = self._number(("past", past, step.danced))

    def _plans(self, run: _Run) -> list[tuple[State, int]]:
        """Before each step: the state, and the choices that are left."""
        plan, plans = 0, []
        for step in reversed(run.path):
            plan = self._number(("plan", plan, step)) if step[:2] in self._choices else plan
            plans.append((step.state, plan))
        return plans[::-1]
