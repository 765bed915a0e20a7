"""A sketch and a task, in the small numbers that the search for a machine works with."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mubc.checking.runner import Runner
from mubc.checking.tasks import Case, Task
from mubc.engine.batch import Batch
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.machine import FOREVER, MISTAKE, STUCK, Machine, Outcome, State, Tape
from mubc.search.candidates import Entry, Pair, Run, Table, as_machine
from mubc.text.errors import MubcError, Place
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message, quoted

PLAIN_ENDING = "done"
LONGEST_RUN = 100_000
_USUAL_NAMES = {ACCEPT: "yes", REJECT: "no", STUCK: "no"}


class Sketch(NamedTuple):
    """A machine with rules missing. `states` are its working states, the start first."""

    machine: Machine
    states: tuple[State, ...]


class Goal(NamedTuple):
    """A case in the sketch's symbols. With no `endings`, the run must not halt."""

    case: Case
    start: bytes
    head: int
    endings: frozenset[int]
    tape: bytes | None

    @property
    def size(self) -> int:
        return max(len(self.start) if self.case.input.cells else 0, len(self.tape or b""))

    def is_met(self, run: Run) -> bool:
        if run.ending is not None:
            return run.ending in self.endings and self.tape in (None, run.cells)
        if self.case.after is None:
            return not self.endings
        is_due = run.steps == self.case.after and self.case.outcome is None
        return is_due and self.tape == run.cells


class Problem:
    """A sketch's fixed rules, and the goals that a table must meet.

    The sketch's examples name their outcomes exactly, and a task's cases by their answers.
    """

    def __init__(self, sketch: Sketch, tasks: Sequence[Task]) -> None:
        self.sketch = sketch
        machine = sketch.machine
        self.symbols = machine.symbols
        self._numbers = {symbol: number for number, symbol in enumerate(machine.symbols)}
        self.endings = _endings(sketch, tasks)
        self.fixed = dict(self._fixed())
        self.has_stays = any(not move and target >= 0 for _, move, target in self.fixed.values())
        self.examples = [
            self._goal(
                Case(e.input, e.outcome, e.tape, e.after, e.line), self._endings_named(e.outcome)
            )
            for e in machine.examples
        ]
        self._check_examples()
        self.asked = [list(self._goals(task)) for task in tasks]
        self.goals = self._distinct(tasks[0].authority if tasks else "")
        # Goals in alphabetical order teach the solver more than shuffled ones.
        self.shortest_first = sorted(self.goals, key=lambda goal: (goal.size, goal.start))

    @property
    def free_endings(self) -> list[int]:
        """The endings that a found rule may have. Being stuck is one only if an example is."""
        is_wanted = any(goal.case.outcome == STUCK for goal in self.examples)
        barred = (MISTAKE,) if is_wanted else (MISTAKE, STUCK)
        return [number for number, name in enumerate(self.endings) if name not in barred]

    @property
    def sketched(self) -> Table:
        """The sketch as a table, which is stuck wherever a rule is missing."""
        stuck, symbols = self._ending(STUCK), range(len(self.symbols))
        states = range(len(self.sketch.states))
        return [[self.fixed.get((s, read), (read, 0, stuck)) for read in symbols] for s in states]

    def machine(self, table: Table, used: Collection[Pair]) -> Machine:
        sketch = self.sketch.machine
        pairs = {*used, *self.fixed}
        # A state that the sketch leads to would halt if it were left without any rule.
        led_to = {target for _, _, target in self.fixed.values() if target >= 0}
        pairs |= {(state, 0) for state in led_to - {state for state, _ in pairs}}
        made = as_machine(table, pairs, self.symbols, self.endings, self.sketch.states)
        return replace(
            made,
            name=sketch.name,
            pinned_shapes=sketch.pinned_shapes,
            activities={s: each for s, each in sketch.activities.items() if s in made.rules},
        )

    def _fixed(self) -> Iterable[tuple[Pair, Entry]]:
        machine, numbers = self.sketch.machine, self._numbers
        states = {state: number for number, state in enumerate(self.sketch.states)}
        for state, read, (write, move, target) in machine.each_rule():
            to = states[target] if target in states else self._ending(machine.outcome(target))
            yield (states[state], numbers[read]), (numbers[write], int(move), to)
        for state, read in sorted(machine.never):
            yield (states[state], numbers[read]), (numbers[read], 0, self._ending(MISTAKE))

    def _ending(self, outcome: Outcome) -> int:
        return ~self.endings.index(outcome)

    def _endings_named(self, outcome: Outcome | None) -> frozenset[int]:
        names = {*self.endings} - {MISTAKE} if outcome is None else {outcome}
        return frozenset(number for number, name in enumerate(self.endings) if name in names)

    def _goals(self, task: Task) -> Iterable[Goal]:
        runner = Runner(Batch(self.sketch.machine), task.names_in(self.sketch.machine), None)
        answers = [task.answers[name] for name in self.endings]
        allowed: dict[Outcome | None, frozenset[int]] = {None: self._endings_named(None)}
        for case in task.cases:
            if case.outcome not in allowed:
                answer = task.answers[case.outcome or ""]
                allowed[case.outcome] = frozenset(n for n, a in enumerate(answers) if a == answer)
            if case.is_known:
                tape = None if case.tape is None else runner.as_result(case.tape)
                own = Case(runner.own(case.input), case.outcome, tape, case.after, case.line)
                yield self._goal(own, allowed[case.outcome])

    def _goal(self, case: Case, endings: frozenset[int]) -> Goal:
        blank, number = self.symbols[0], self._numbers.__getitem__
        cells, head = case.input
        if not cells or head or blank in (cells[0], cells[-1]):
            cells, head = case.input.trimmed(blank).padded(blank)
        tape = None if case.tape is None else bytes(map(number, case.tape))
        return Goal(case, bytes(map(number, cells)), head, endings, tape)

    def _check_examples(self) -> None:
        """Refuse examples that no found rule can meet: none stays in place or says 'never'."""
        stays, never = self.has_stays, self.sketch.machine.never
        for goal in self.examples:
            outcome, place = goal.case.outcome, self._place(goal)
            if (outcome == FOREVER and not stays) or (outcome == MISTAKE and not never):
                raise MubcError(Message("search.unfindable_ending", outcome=outcome), place)
            if (goal.case.after or 0) > LONGEST_RUN:
                raise MubcError(Message("search.late_example", steps=LONGEST_RUN), place)

    def _place(self, goal: Goal) -> Place | None:
        """The goal's line, if it is an example of the sketch."""
        origin, line = self.sketch.machine.origin, goal.case.line
        if not line or not any(goal is each for each in self.examples):
            return None
        return Place(origin.file, line, text="".join(origin.text.split("\n")[line - 1 : line]))

    def _distinct(self, authority: Message | str) -> list[Goal]:
        """The goals without repeats. Two that no machine could both meet are refused."""
        seen: dict[tuple[bytes, int, int | None], list[Goal]] = {}
        for goal in (*self.examples, *(goal for goals in self.asked for goal in goals)):
            alike = seen.setdefault((goal.start, goal.head, goal.case.after), [])
            for earlier in alike:
                tapes = {earlier.tape, goal.tape} - {None}
                is_shared = earlier.endings & goal.endings or earlier.endings == goal.endings
                if len(tapes) > 1 or not is_shared:
                    raise self._contradiction(earlier, goal, authority)
            if all(goal[1:] != earlier[1:] for earlier in alike):
                alike.append(goal)
        return [goal for alike in seen.values() for goal in alike]

    def _contradiction(self, first: Goal, second: Goal, authority: Message | str) -> MubcError:
        def example(goal: Goal) -> Message:
            case = goal.case
            tapes = [] if case.tape is None else [quoted(spell_tape(Tape(case.tape), self.symbols))]
            is_own = self._place(goal) is not None
            line = Message(
                "search.line" if is_own else "search.line_of", line=case.line, file=authority
            )
            return Message(
                "search.example",
                input=spell_tape(case.input, self.symbols),
                result=[*tapes, case.outcome],
                where=line if case.line else authority,
            )

        message = Message("search.contradiction", first=example(first), second=example(second))
        earlier, later = self._place(first), self._place(second)
        return MubcError(message, later or earlier, earlier=later and earlier)


def _endings(sketch: Sketch, tasks: Sequence[Task]) -> list[Outcome]:
    machine = sketch.machine
    halts = [machine.outcome(state) for state in machine.rules if state not in sketch.states]
    halts += [each.outcome for each in machine.examples if each.outcome]
    names = [name for name in dict.fromkeys(halts) if name not in (STUCK, MISTAKE, FOREVER)]
    for task in tasks:
        for outcome in dict.fromkeys(case.outcome for case in task.cases):
            if outcome is None or outcome in (MISTAKE, FOREVER):
                continue
            if task.answers[outcome] not in map(task.answers.__getitem__, names):
                usual = _USUAL_NAMES.get(outcome, outcome)
                is_same = task.answers[usual] == task.answers[outcome]
                names.append(usual if is_same else _USUAL_NAMES[task.answers[outcome]])
    return [STUCK, MISTAKE, *(names or [PLAIN_ENDING])]
