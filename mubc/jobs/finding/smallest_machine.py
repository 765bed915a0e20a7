"""Finding the machine with the fewest states for a task."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from string import ascii_letters

from mubc.checking.examples import failed_examples
from mubc.checking.judging import PASSES, judge
from mubc.checking.longer_inputs import with_longer_inputs
from mubc.checking.runner import Runner
from mubc.checking.tasks import Compare, Task
from mubc.engine.batch import Batch
from mubc.jobs import arguments
from mubc.jobs.finding import sketches
from mubc.jobs.finding.results import MachineFile, NoMachine, NoRoom, SmallestMachine, WrongSketch
from mubc.jobs.finding.search_options import SearchOptions
from mubc.jobs.task_options import TaskOptions, task_of
from mubc.kit.opening_comment import opening_comment
from mubc.machines.outcome_synonyms import known_answer
from mubc.machines.walk import reachable_states
from mubc.model.deck import MAX_STACKS
from mubc.model.kinds import Subject
from mubc.model.machine import Example, Machine
from mubc.search.attempt_kinds import TRIANGLE
from mubc.search.encoded_problem import Goal, Problem
from mubc.search.example_choice import example_goals
from mubc.search.machine_search import MachineSearch, Solution
from mubc.text.errors import Diagnostic, MubcError, warning
from mubc.text.source import Source
from mubc.wording import Message, Setting

# Without `states`: this many more than the sketch has.
MORE_STATES = 11
SCRATCH_SYMBOLS = f"xyz{ascii_letters}"
LONGEST_PATTERN = 200


def find_machine(
    options: SearchOptions,
    task: TaskOptions,
    sketch: Machine | Source | str | bytes | None = None,
    leaves: str | None = None,
    symbols: str | Iterable[str] | None = None,
    states: int | None = None,
    name: str | None = None,
    purpose: Message | str | None = None,
) -> SmallestMachine | NoMachine | WrongSketch | NoRoom:
    begun, named = sketches.sketch_of(sketch, name), sketches.symbols_of(symbols)
    known = replace(begun.machine, symbols=tuple(dict.fromkeys([*begun.machine.symbols, *named])))
    tasks = _tasks(task if leaves is None else _task_of_leaving(leaves, task), known, options)
    problem = Problem(sketches.with_symbols(begun, sketch is not None, tasks, named), tasks)
    comment = opening_comment(known.origin.text) or purpose or _purpose(leaves, task.like)
    warnings = (*task.warnings, *_guessed_outcomes(task, tasks, known))
    sizes, examples = _sizes(len(begun.states), states), example_goals(problem)
    confirm = partial(_is_right, known.examples, tasks)
    is_open = sketch is None and not named and states is None
    roomier = partial(_with_scratch, problem, tasks) if is_open else None
    search = MachineSearch(
        problem, roomier, sizes, examples, confirm, options.seed, options.effort, options.progress
    )
    if fault := search.fault_of_sketch():
        return WrongSketch(fault.case, problem.symbols)

    def result(solution: Solution) -> SmallestMachine:
        machine = _with_examples(solution.machine, problem, examples)
        size, reached = len(machine.working_states), reachable_states(machine)
        return SmallestMachine(
            file=MachineFile.of(machine, options.settings),
            purpose=comment,
            problem=problem,
            words=tasks[0].words if tasks else None,
            learnt_from=solution.learnt_from,
            is_least=size <= sizes.start,
            bound=search.ruled_out(size - 1),
            unused_states=[state for state in begun.states if state not in reached],
            warnings=warnings,
        )

    best, short = None, None
    for solution in search.solutions():
        if (found := result(solution)).file.build.shortages:
            short = found.file.build.shortages
            continue
        best = solution
        if options.so_far:
            options.so_far(found)
    if best:
        return result(best)
    if short:
        return NoRoom(short)
    return NoMachine(
        states=sizes[-1],
        ruled_out=max(filter(search.ruled_out, sizes), default=None),
        bound=TRIANGLE,
        warnings=warnings,
        symbols=problem.symbols,
        has_named_symbols=bool(named),
        has_sketch=sketch is not None,
        effort=options.effort,
    )


def _with_scratch(problem: Problem, tasks: list[Task]) -> Problem:
    scratch = next(each for each in SCRATCH_SYMBOLS if each not in problem.symbols)
    machine = replace(problem.sketch.machine, symbols=(*problem.symbols, scratch))
    return Problem(problem.sketch._replace(machine=machine), tasks)


def _task_of_leaving(leaves: str, task: TaskOptions) -> TaskOptions:
    arguments.require_type(leaves, str, "leaves")
    if not task.is_examples:
        raise MubcError(Message("search.two_tasks"))
    if len(text := Source(Setting("leaves"), leaves).text) > LONGEST_PATTERN:
        raise MubcError(Message("search.long_pattern", most=LONGEST_PATTERN))
    return replace(task, cases=[("", text)], compare=Compare.TAPE)


def _tasks(asked: TaskOptions, sketch: Machine, options: SearchOptions) -> list[Task]:
    """The task, if there is one besides the sketch's examples, and the same on longer inputs."""
    if asked.is_examples:
        if sketch.examples:
            return []
        raise MubcError(Message("search.no_task"))
    task = task_of(asked, [sketch], options.progress)
    if task.idle:
        raise MubcError(task.idle, hint=Message("search.readable_inputs"))
    if not any(case.is_known for case in task.cases):
        raise MubcError(Message("search.no_answers", authority=task.authority))
    if task.words is None:
        return [task]
    # Every candidate is run on them, so they stop well short of the length that `check` goes to.
    longer = with_longer_inputs(task, max(12, task.words.up_to + 8)).longer
    # Without `words`, the judge tries all of them however slow the machine is.
    return [task, replace(task, cases=longer, words=None)] if longer else [task]


def _guessed_outcomes(
    asked: TaskOptions, tasks: list[Task], sketch: Machine
) -> Iterator[Diagnostic]:
    """Warns of answers taken for outcomes: no machine exists yet to show that they are tapes."""
    if asked.cases is not None and asked.compare is None:
        given = dict.fromkeys(case.outcome for case in tasks[0].cases if case.outcome)
        known = {sketch.outcome(state) for state in sketch.rules}
        if names := [name for name in given if name not in known and not known_answer(name)]:
            yield warning(Message("search.taken_for_outcomes", names=names))


def _purpose(leaves: str | None, like: Subject | None) -> Message:
    if leaves is not None:
        return Message("found.purpose_leaves", tape=leaves)
    if like is not None:
        return Message("found.purpose_like", name=like.name)
    return Message("found.purpose_examples")


def _sizes(least: int, most: int | None) -> range:
    if most is None:
        return range(least, least + MORE_STATES + 1)
    if (most := arguments.require_whole_number(most, "states", 1, least + MAX_STACKS)) < least:
        raise MubcError(Message("search.large_sketch", states=least))
    return range(least, most + 1)


def _is_right(examples: tuple[Example, ...], tasks: list[Task], machine: Machine) -> bool:
    """Whether the engine and the judge of `check` agree. They share no code with the search."""

    def passes(task: Task) -> bool:
        # Inputs on which the reference did not finish say nothing.
        known = [case for case in task.cases if case.is_known]
        runner = Runner(Batch(machine), task.names_in(machine), None)
        return not known or judge(runner, replace(task, cases=known)).verdict == PASSES

    return not any(failed_examples(replace(machine, examples=examples))) and all(map(passes, tasks))


def _with_examples(machine: Machine, problem: Problem, goals: list[Goal]) -> Machine:
    """The machine with the goals as examples. The first is its tape, unless the sketch has one."""
    sketch, batch = problem.sketch.machine, Batch(machine)
    examples = list(sketch.examples)
    for case in (goal.case for goal in goals if goal not in problem.examples):
        outcome = case.outcome and batch.run(case.input, 10**6).outcome
        examples.append(Example(case.input, case.tape, outcome))
    has_tape = sketch.examples or sketch.tape.cells or not examples
    tape = sketch.tape if has_tape else examples[0].input
    return replace(machine, inputs=(tape,), matching=sketch.matching, examples=tuple(examples))
