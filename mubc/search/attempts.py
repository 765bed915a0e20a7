"""One attempt at a machine: guess a table, add the shortest goal that it gets wrong, and go on."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from mubc.compiler.sat import GLUCOSE, Sat
from mubc.search.candidates import Pair, Run, Table, pairs_used, run
from mubc.search.encoded_problem import LONGEST_RUN, Goal
from mubc.search.sat_formula import Formula, Literal

CONFLICTS_AT_A_TIME = 500
MOST_CLAUSES_FOR_A_GOAL = 600_000
# Work is counted in the solver's propagations. These are what other things cost beside one.
CLAUSE_WORK = 10
VARIABLE_WORK = 1
RUN_WORK = 15
GUESS_WORK = 2_000
# A candidate may take this many times the steps that the formula allows, and still be right.
LENIENCE = 8


class NoTable(Enum):
    """Why an attempt's turn gave no table."""

    NOT_YET = auto()
    IMPOSSIBLE = auto()


class Trials:
    """Runs candidates on the goals, shortest first."""

    def __init__(self, goals: Sequence[Goal]) -> None:
        self.goals = goals
        self.work = 0

    def run(self, table: Table, goal: Goal) -> Run:
        done = run(table, goal.start, goal.head, *_limits(goal))
        self.work += RUN_WORK + done.steps
        return done

    def first_missed(self, table: Table) -> Goal | None:
        return next((goal for goal in self.goals if not goal.is_met(self.run(table, goal))), None)

    def pairs_used(self, table: Table, goals: Sequence[Goal]) -> dict[Pair, None]:
        used: dict[Pair, None] = {}
        for goal in goals:
            if len(used) < len(table) * len(table[0]):
                used |= pairs_used(table, goal.start, goal.head, *_limits(goal))
        return used


def _limits(goal: Goal) -> tuple[int, int]:
    """The most steps of a run on the goal, and the most blanks on each side."""
    if (after := goal.case.after) is not None:
        return after, after + 1
    return min(LENIENCE * (goal.size + 4) ** 2, LONGEST_RUN), 2 * goal.size + 16


class Attempt:
    """A SAT search for a table of one size. The solver keeps what it learns between turns."""

    def __init__(self, formula: Formula, trials: Trials, random: Random) -> None:
        self.trials = trials
        self.work = 0
        self.formula = formula
        # For each goal that is unrolled: after each number of steps, whether it has halted.
        self.unrolled: dict[Goal, list[Literal]] = {}
        self._solver = Sat(formula.new_clauses(), GLUCOSE)
        self._solver.prefer([random.choice((-1, 1)) * each for each in formula.variables])

    @property
    def longest_input(self) -> int:
        return max((len(goal.case.input.cells) for goal in self.unrolled), default=0)

    def close(self) -> None:
        self._solver.close()

    def advance(self, assuming: Sequence[Literal] = ()) -> Table | NoTable:
        """A table that meets every goal, or else whether there may still be one."""
        clauses, before = self.formula.new_clauses(), self._solver.propagations
        self._solver.add(clauses)
        answer = self._solver.solve(CONFLICTS_AT_A_TIME, assuming)
        self.work += CLAUSE_WORK * len(clauses) + self._solver.propagations - before + GUESS_WORK
        if not answer:
            return NoTable.NOT_YET if answer is None else NoTable.IMPOSSIBLE
        true, before = self._solver.true_literals(), self.trials.work
        table = self.formula.table(true)
        missed = self.trials.first_missed(table)
        self.work += VARIABLE_WORK * len(true) + self.trials.work - before
        if missed is None:
            return table
        if missed in self.unrolled or not self.require(missed):
            self.formula.forbid(table, self.trials.pairs_used(table, [missed]))
        return NoTable.NOT_YET

    def require(self, goal: Goal) -> bool:
        """Add the goal to the formula. False if its run is endless, or too long to unroll."""
        if goal not in self.unrolled:
            if not goal.endings or self.formula.clauses_needed(goal) > MOST_CLAUSES_FOR_A_GOAL:
                return False
            self.unrolled[goal] = self.formula.unroll(goal)
        return True
