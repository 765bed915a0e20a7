"""Growing a machine: run the goals, and fill in a rule only when a run first needs it.

The search is depth first. It allows so many bits for all the rules together, at the prices of
`rule_priors`, and then starts again with more. So the most usual machines are tried first.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from mubc.model.machine import STUCK
from mubc.search.candidates import BLANK, Entry, Table
from mubc.search.encoded_problem import Goal, Problem
from mubc.search.rule_priors import EARLY_HALT, GrownState, RulePriors, States

MORE_BITS = 1.3
# A goal of this size needs most of a machine's rules, and is soon run.
FIRST_SIZE = 3
# The refusals that are tried once a machine has met two other goals, and those tried after each.
SHORT_REFUSALS = 400
RECENT_MISSES = 12
# Work is counted in steps. These are what other things cost beside one.
RUN_WORK = 10
CHOICE_WORK = 25
WORK_AT_A_TIME = 2_000_000

# The head's index, the index of its state's first rule or else `~ending`, and the steps left.
_RunState = tuple[int, int, int]


class Grown(NamedTuple):
    """A grown table. `learnt_from` is the longest length of input that needed a new rule."""

    table: Table
    learnt_from: int


class _Start(NamedTuple):
    """A goal, with the cells and the place that its run starts from."""

    goal: Goal
    cells: bytearray
    place: _RunState

    @classmethod
    def of(cls, goal: Goal) -> "_Start":
        room = 3 + max(0, goal.size - len(goal.start))
        cells = bytearray(BLANK * room + goal.start + BLANK * room)
        return cls(goal, cells, (room + goal.head, 0, 2 * (goal.size + 2) ** 2))


class _OutOfWorkError(Exception):
    """The search has used up its work."""


def can_grow(problem: Problem) -> bool:
    """Whether growing applies: the sketch is empty, and there are several goals, which halt."""
    all_halt = all(goal.endings and goal.case.after is None for goal in problem.goals)
    is_bare = len(problem.sketch.states) == 1 and not problem.fixed
    return all_halt and is_bare and len(problem.goals) > 1


class RuleGrowth:
    """A depth-first search that adds a table's rules as the goals' runs need them.

    Where answers are outcomes, a missing rule gives the commonest one. So the goals with that
    answer, the refusals, need no rules of their own, and only rule machines out. `confirm` has the
    last word on a table. `report` is given the share of work done.
    """

    def __init__(
        self,
        problem: Problem,
        most_states: int,
        most_work: float,
        confirm: Callable[[Table], bool],
        report: Callable[[float], None],
    ) -> None:
        self.work = 0
        self._most_work = most_work
        self._pause = 0.0
        self._confirm = confirm
        self._report = report
        self._symbols = len(problem.symbols)
        goals = problem.shortest_first
        self._priors = RulePriors(goals, self._symbols, most_states)
        free = set(problem.free_endings)
        self._ending = {each: min(each & free or each) for each in {goal.endings for goal in goals}}
        endings = Counter(self._ending[goal.endings] for goal in goals if goal.tape is None)
        self._missing = max(endings, key=endings.__getitem__, default=problem.endings.index(STUCK))
        self._wanted: list[_Start] = []
        self._refusals: list[_Start] = []
        for goal in goals:
            is_refusal = goal.tape is None and self._missing in goal.endings
            (self._refusals if is_refusal else self._wanted).append(_Start.of(goal))
        first = next((each for each in self._wanted if each.goal.size >= FIRST_SIZE), None)
        self._wanted.sort(key=lambda each: each is not first)
        self._recent_misses: list[_Start] = []
        # By state times the number of symbols, plus the symbol. Targets are multiplied alike.
        self._rules: list[Entry | None] = [None] * (most_states * self._symbols)

    def first(self) -> Grown | None:
        """The first table that is confirmed, or None if the work ran out."""
        with suppress(_OutOfWorkError):
            for rounds in count(1) if self._wanted else ():
                # With few states a round may have little to try, and the search must still end.
                self.work += 2**rounds // WORK_AT_A_TIME
                _, cells, place = self._wanted[0]
                if found := self._resume(0, cells, place, (GrownState(1, 0),), rounds * MORE_BITS):
                    return found
        return None

    def _resume(
        self, at: int, cells: bytearray, place: _RunState, states: States, bits: float
    ) -> Grown | None:
        """Resume the run of wanted goal number `at`, and go on to the next missing rule."""
        while end := self._run(cells := cells[:], place):
            if end[1] >= 0:
                return self._choose(at, cells, end, states, bits)
            goal, at = self._wanted[at].goal, at + 1
            is_met = ~end[1] in goal.endings and goal.tape in (None, bytes(cells.strip(BLANK)))
            if not (is_met and self._refuses_rightly(at)):
                break
            if at == len(self._wanted):
                return Grown(table, 0) if self._confirm(table := self._table(states)) else None
            _, cells, place = self._wanted[at]
        return None

    def _choose(
        self, at: int, cells: bytearray, place: _RunState, states: States, bits: float
    ) -> Grown | None:
        """Try a halt, and then each rule that so many bits can pay for."""
        self.work += CHOICE_WORK
        if self.work >= self._pause:
            self._check_work()
        rules, symbols, swapped = self._rules, self._symbols, self._priors.swapped
        head, row, _ = place
        goal, state, read, found = self._wanted[at].goal, row // symbols, cells[head], None
        heading, twin = states[state]
        own, twins = row + read, twin * symbols + swapped[read]
        price = EARLY_HALT if read and goal.tape is None else 0
        if price <= bits and (write := _last_write(goal, cells, head)) is not None:
            rules[twins] = swapped[write], 0, ~self._ending[goal.endings]
            rules[own] = write, 0, ~self._ending[goal.endings]
            found = self._resume(at, cells, place, states, bits - price)
        is_at_end = not read and not any(cells[head:] if heading > 0 else cells[:head])
        options = self._priors.options(states, state, read, is_at_end)
        for price, write, move, target, twin_target, after in options:
            if found or price > bits:
                break
            rules[twins] = swapped[write], move, twin_target * symbols
            rules[own] = write, move, target * symbols
            found = self._resume(at, cells, place, after, bits - price)
        rules[own] = rules[twins] = None
        return found and Grown(found.table, max(found.learnt_from, len(goal.case.input.cells)))

    def _run(self, cells: bytearray, place: _RunState) -> _RunState | None:
        """Run to a halt or a missing rule. None if the steps or the cells run out."""
        rules, length = self._rules, len(cells)
        head, row, steps = place
        while steps and 0 <= head < length:
            if row < 0 or (rule := rules[row + cells[head]]) is None:
                self.work += RUN_WORK + place[2] - steps
                return head, row, steps
            cells[head], move, row = rule
            head += move
            steps -= 1
        self.work += RUN_WORK + place[2] - steps
        return None

    def _check_work(self) -> None:
        if self.work >= self._most_work:
            raise _OutOfWorkError
        self._report(self.work / self._most_work)
        self._pause = min(self._most_work, self.work + WORK_AT_A_TIME)

    def _refuses_rightly(self, met: int) -> bool:
        """Whether no refusal goes wrong yet. One that does would do so whatever is added."""
        if not all(map(self._is_refused, self._recent_misses)):
            return False
        if met not in (2, len(self._wanted)):
            return True
        tried = self._refusals if met == len(self._wanted) else self._refusals[:SHORT_REFUSALS]
        if wrong := next((each for each in tried if not self._is_refused(each)), None):
            self._recent_misses = [wrong, *self._recent_misses[: RECENT_MISSES - 1]]
        return wrong is None

    def _is_refused(self, start: _Start) -> bool:
        end = self._run(start.cells[:], start.place)
        return end is not None and (end[1] >= 0 or ~end[1] in start.goal.endings)

    def _table(self, states: States) -> Table:
        def entry(state: int, read: int) -> Entry:
            rule = self._rules[state * self._symbols + read]
            write, move, row = rule or (read, 0, ~self._missing)
            return write, move, row // self._symbols if row >= 0 else row

        return [[entry(s, read) for read in range(self._symbols)] for s in range(len(states))]


def _last_write(goal: Goal, cells: bytearray, head: int) -> int | None:
    """What to write under the head so that the goal's tape is left, if anything does that."""
    if (tape := goal.tape) is None:
        return cells[head]
    left, right = cells[:head].lstrip(BLANK), cells[head + 1 :].rstrip(BLANK)
    if len(left) + len(right) + 1 == len(tape):
        return tape[len(left)] if tape.startswith(left) and tape.endswith(right) else None
    return 0 if not (left and right) and (left + right).strip(BLANK) == tape else None
