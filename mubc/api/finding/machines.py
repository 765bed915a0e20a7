"""Finding the machine with the fewest states for a task."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from mubc.api import arguments
from mubc.api.finding import sketches, wishes
from mubc.api.finding.results import Found, Search, SoFar
from mubc.api.tasks import Cases, Wish, task_of
from mubc.checking.examples import failed_examples
from mubc.checking.judging import PASSES, judge
from mubc.checking.running import Runner
from mubc.checking.tasks import Compare, Task
from mubc.engine.batch import Batch
from mubc.kit.description import opening_comment
from mubc.model.deck import MAX_STACKS, Deck
from mubc.model.machine import Example, Machine, Tape
from mubc.search.machines import LONG, SQUARE, TRIANGLE, MachineSearch, Solution
from mubc.search.problem import Goal, Problem
from mubc.search.showing import telling_goals
from mubc.text.errors import MubcError, Progress, counted, ignore, quoted
from mubc.text.source import Source
from mubc.text.spelling import spell_tape

# Without --states: this many more than the sketch has.
MORE_STATES = 11
LONGER_INPUTS = 40
# A task whose results are already this long is not asked about longer inputs.
LONGEST_RESULT = 1_000
WIDE = (TRIANGLE, SQUARE, LONG)


def find_machine(
    sketch: Machine | Source | str | bytes | None = None,
    *,
    like: Machine | Deck | None = None,
    cases: Cases | None = None,
    expect: Callable[[str], object] | None = None,
    leaves: str | None = None,
    alphabet: str | Iterable[str] | None = None,
    matching: str | None = None,
    up_to: int | None = None,
    compare: str | None = None,
    accept: str | Iterable[str] = (),
    symbols: str | Iterable[str] | None = None,
    states: int | None = None,
    name: str | None = None,
    pace: float = arguments.DEFAULT_PACE,
    seed: int = 0,
    effort: float = 1,
    progress: Progress | None = None,
    so_far: SoFar | None = None,
) -> Search:
    """Do what `mubc find machine` does. The task is given as for `check`, or with `leaves`.

    `sketch` is the text of a .mub file, whose rules are kept and whose examples must hold.
    `states` is the most that the machine may have.
    """
    progress, pace = progress or ignore, arguments.pace(pace)
    seed, effort = wishes.seed_of(seed), wishes.effort_of(effort)
    wish = Wish(
        like=like,
        cases=cases,
        expect=expect,
        alphabet=alphabet,
        matching=matching,
        up_to=up_to,
        compare=compare,
        accept=accept,
    )
    drawn, named = sketches.sketch_of(sketch), sketches.symbols_of(symbols)
    known = replace(drawn.machine, symbols=tuple(dict.fromkeys([*drawn.machine.symbols, *named])))
    tasks = _tasks(_leaving(leaves, wish), known, seed, progress)
    drawn = sketches.with_symbols(drawn, sketch is not None, tasks, named)
    if name is not None:
        arguments.expect(name, str, "a name")
        drawn = drawn._replace(machine=replace(drawn.machine, name=name))
    problem = Problem(drawn, tasks)
    job = _Job(problem, tasks, telling_goals(problem), leaves, pace)
    sizes = _sizes(len(drawn.states), states)
    search = MachineSearch(problem, sizes, job.shown, job.confirm, seed, effort, progress)
    if fault := search.fault_of_sketch():
        return job.refuted(fault)
    best = None
    for best in search.solutions():
        if so_far:
            so_far(job.told(best, search))
    return job.told(best, search) if best else job.failed(search)


def _leaving(leaves: str | None, wish: Wish) -> Wish:
    if leaves is None:
        return wish
    arguments.expect(leaves, str, "the tape as text")
    if not wish.is_examples:
        hint = "give one of --leaves, --like, --cases and --expect"
        raise MubcError("there are two tasks", hint=hint)
    return replace(wish, cases=[("", Source("--leaves", leaves).text)], compare=Compare.TAPE)


def _tasks(wish: Wish, sketch: Machine, seed: int, progress: Progress) -> list[Task]:
    """The task, if there is one besides the sketch's examples, and the same on longer inputs."""
    if wish.is_examples:
        if sketch.examples:
            return []
        hint = "give --leaves, --expect, --cases or --like, or a sketch with 'example' lines"
        raise MubcError("there is no task, so there is nothing to find", hint=hint)
    task = task_of(wish, [sketch], progress)
    if all(case.outcome is None and case.tape is None for case in task.cases):
        raise MubcError(f"{task.judge} gives no answer for any input")
    if task.words is None or any(len(case.tape or ()) > LONGEST_RESULT for case in task.cases):
        return [task]
    up_to = task.words.up_to
    longer = range(up_to + 1, max(12, up_to + 4 + min(up_to, 16) // 4) + 1)
    # A function that fails on longer inputs, such as a table of answers, has none for them.
    with suppress(MubcError):
        words = task.words.sample(longer, LONGER_INPUTS, Random(seed))
        further = task_of(replace(wish, compare=task.compare), [sketch], progress, words)
        return [task, further] if further.cases else [task]
    return [task]


def _sizes(least: int, most: int | None) -> range:
    if most is None:
        return range(least, least + MORE_STATES + 1)
    if (most := arguments.whole_number(most, "--states", 1, least + MAX_STACKS)) < least:
        hint = "give more --states, or leave that out"
        raise MubcError(f"the sketch already has {counted(least, 'state')}", hint=hint)
    return range(least, most + 1)


@dataclass(frozen=True)
class _Job:
    """`shown` are the goals that the file has as examples. The first is its tape."""

    problem: Problem
    tasks: Sequence[Task]
    shown: Sequence[Goal]
    leaves: str | None
    pace: float

    def confirm(self, machine: Machine) -> bool:
        """By the engine and the judge of `check`, which share no code with the search."""
        sketch = self.problem.sketch.machine
        return not any(failed_examples(replace(machine, examples=sketch.examples))) and all(
            _passes(machine, task) for task in self.tasks
        )

    def told(self, solution: Solution, search: MachineSearch) -> Search:
        machine, checked = self._with_examples(solution.machine), [*self._checked(solution)]
        comments = [self._purpose(), "", f"Found by mubc. It is {checked[0]}."]
        found = Found.of_machine(machine, comments, self.pace)
        size = len(machine.working_states)
        bound = search.ruled_out(size - 1)
        if size <= search.sizes.start:
            fewest = "none can have fewer states" + " and keep the sketch" * (size > 1)
        elif bound:
            fewest = (
                f"none has fewer states within the bounds searched: these symbols, {bound.words} "
                f"for n cells, and {counted(bound.room, 'more cell')} on each side"
            )
        else:
            fewest = "these are the fewest states found; with more --effort there may be fewer"
        tape = self._spelled(machine.tape)
        dance = "its dance does not end"
        if found.steps is not None:
            dance = f"{counted(found.steps, 'step')}, about {found.time(self.pace)}"
        lines = [
            f"{machine.name}: {counted(size, 'state')}, {counted(len(machine.symbols), 'symbol')}",
            *checked,
            fewest,
            f"on {tape}: {dance}; {found.things}",
        ]
        inputs = len(self.problem.goals)
        fields = {"inputs": inputs, "fewest": size <= search.sizes.start or bound is not None}
        return Search(
            summary="\n".join(lines), fields=fields, found=(found,), title=lines[0], pace=self.pace
        )

    def failed(self, search: MachineSearch) -> Search:
        most = search.sizes[-1]
        lines = [f"found no machine of up to {counted(most, 'state')} for this task"]
        if settled := [size for size in search.sizes if search.ruled_out(size) in WIDE]:
            lines.append(
                f"there is none of up to {counted(settled[-1], 'state')} with these symbols "
                f"that takes at most {TRIANGLE.words} for n cells"
            )
        tries = [
            "a scratch symbol, as in --symbols x",
            "a sketch with the rules that you know",
            "a simpler task",
            "more --states" if most in settled else "more work, as in --effort 10",
        ]
        return Search(summary="\n".join([*lines, f"try: {'; '.join(tries)}"]), pace=self.pace)

    def refuted(self, goal: Goal) -> Search:
        line = f" (line {goal.case.line})" * bool(goal.case.line)
        summary = (
            f"found no machine: the sketch's own rules give a wrong result on "
            f"{self._spelled(goal.case.input)}{line}\n"
            "try taking out the rules that you are not sure of"
        )
        return Search(summary=summary, pace=self.pace)

    def _with_examples(self, machine: Machine) -> Machine:
        sketch, batch = self.problem.sketch.machine, Batch(machine)
        examples = list(sketch.examples)
        for goal in self.shown:
            if goal not in self.problem.examples:
                outcome = goal.case.outcome and batch.run(goal.case.input, 10**6).outcome
                examples.append(Example(goal.case.input, goal.case.tape, outcome))
        has_tape = sketch.examples or sketch.tape.cells or not examples
        tape = sketch.tape if has_tape else examples[0].input
        return replace(machine, inputs=(tape,), examples=tuple(examples))

    def _purpose(self) -> str:
        if own := opening_comment(self.problem.sketch.machine.origin.text):
            return own
        if self.leaves is not None:
            return f"Leave {quoted(self.leaves)} on the empty tape."
        return "Give the results that the examples show."

    def _checked(self, solution: Solution) -> Iterator[str]:
        if self.leaves is not None and not self.problem.examples:
            yield "right on the empty tape"
        elif not self.tasks or self.tasks[0].words is None:
            yield f"right on the {counted(len(self.problem.goals), 'example')} given"
            yield "on other inputs it may do anything: --expect or --like would judge those too"
        else:
            right = f"right on {self.tasks[0].words}"
            for goals in self.problem.asked[1:]:
                longest = max((len(goal.case.input.cells) for goal in goals), default=0)
                right += f", and on {len(goals):,} longer ones up to length {longest}"
            yield right
            if solution.learnt_from:
                yield f"it was learnt from inputs up to length {solution.learnt_from}"

    def _spelled(self, tape: Tape) -> str:
        return quoted(spell_tape(tape, self.problem.symbols)) if tape.cells else "the empty tape"


def _passes(machine: Machine, task: Task) -> bool:
    """Inputs on which the reference did not finish say nothing."""
    known = [case for case in task.cases if case.outcome is not None or case.tape is not None]
    runner = Runner(machine, task.blank, None)
    return not known or judge(runner, replace(task, cases=known)).verdict == PASSES
