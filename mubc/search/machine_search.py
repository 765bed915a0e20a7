"""The search for the machine with the fewest states: many attempts, which take turns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from mubc.model.machine import Machine
from mubc.search.attempt_kinds import GROWN_LIKE, LONG, SQUARE, TACTICS, TRIANGLE, Tactic
from mubc.search.attempts import Attempt, NoTable, Trials
from mubc.search.candidates import Table, with_entry
from mubc.search.encoded_problem import Goal, Problem
from mubc.search.rule_growing import RuleGrowth, can_grow
from mubc.search.sat_formula import Bound, Family, Formula
from mubc.text.errors import Progress
from mubc.wording import Message

# Work is counted in propagations of the solver, of which there are some millions a second.
WORK = 160_000_000
# If the solver has found nothing by then, a machine is grown, with so many steps of work.
SOLVING_FIRST = 30_000_000
GROWING_WORK = 400_000_000
# The work to spend on a smaller machine after each find, and when only the longest runs are left.
PATIENCE = 22_000_000
LAST_WORK = 200_000
FEW_GOALS = 20
# The work to spend in each tactic on a shorter dance.
SHORTENING_WORK = 1_200_000
# The estimated work of opening an attempt.
ENTRY_WORK = 30_000


class Solution(NamedTuple):
    """A machine that was found. `learnt_from` is the longest length of input that shaped it."""

    machine: Machine
    learnt_from: int


class _Find(NamedTuple):
    """A solution, with its table and the tactic that found it."""

    tactic: Tactic
    table: Table
    solution: Solution


@dataclass
class MachineSearch:
    """A search for the smallest machine that meets a problem's goals.

    `dances` are the goals whose runs should be short, the first above all. `confirm` has the last
    word on each machine. `roomier` gives the problem with one more symbol, for a grown machine.
    """

    problem: Problem
    roomier: Callable[[], Problem] | None
    sizes: range
    dances: Sequence[Goal]
    confirm: Callable[[Machine], bool]
    seed: int
    effort: float
    progress: Progress

    def __post_init__(self) -> None:
        self.work = 0
        self._dances = [goal for goal in self.dances if goal.case.after is None and goal.endings]
        self._random = Random(self.seed)
        self._trials = Trials(self.problem.shortest_first)
        self._solvers = ExitStack()
        self._attempts: dict[tuple[Tactic, int], Attempt] = {}
        # For each tactic: the fewest states that it has not ruled out.
        self._least = dict.fromkeys(TACTICS, self.sizes.start)

    def ruled_out(self, size: int) -> Bound | None:
        """The widest bound within which no machine of that size exists, if a wide one."""
        settled = [x.bound for x in TACTICS if x.family is Family.FREE and self._least[x] > size]
        return settled[-1] if settled and settled[-1] in (TRIANGLE, SQUARE, LONG) else None

    def solutions(self) -> Iterator[Solution]:
        """Ever better solutions: each has fewer states than the last, or a shorter dance."""
        with self._solvers:
            if complete := self._complete_sketch():
                yield complete
                return
            best, below, budget = None, self.sizes.stop, WORK * self.effort
            may_grow = can_grow(self.problem)
            while self.work < budget and (turn := self._next_turn(below)):
                if may_grow and not best and self.work >= SOLVING_FIRST * self.effort:
                    found, may_grow = self._grow(), False
                else:
                    size, share = turn[1], self.work / budget
                    self.progress(
                        Message("search.trying_fewer", best=below, states=size, share=share)
                        if best
                        else Message("search.trying", best=below, states=size, share=share)
                    )
                    found = self._take_turn(*turn)
                if found:
                    best, below = found, len(found.solution.machine.working_states)
                    budget = self.work + PATIENCE * self.effort
                    yield found.solution
                elif (
                    best and self._least[turn[0]] > turn[1] and self._is_all_but_settled(below - 1)
                ):
                    budget = min(budget, self.work + LAST_WORK * self.effort)
            if best:
                yield from self._shortened(*best)

    def fault_of_sketch(self) -> Goal | None:
        """The shortest goal that the sketch's own rules get wrong, whatever others are added."""
        table, trials = self.problem.sketched, self._trials
        for goal in trials.goals if self.problem.fixed else ():
            done = trials.run(table, goal)
            is_wrong = done.ending is not None and not goal.is_met(done)
            if is_wrong and trials.pairs_used(table, [goal]).keys() <= self.problem.fixed.keys():
                return goal
        return None

    def _is_all_but_settled(self, size: int) -> bool:
        """Whether only the longest runs are left, and the goals are too many to meet by luck."""
        return self.ruled_out(size) in (SQUARE, LONG) and len(self.problem.goals) > FEW_GOALS

    def _complete_sketch(self) -> Solution | None:
        problem, table = self.problem, self.problem.sketched
        if len({state for state, _ in problem.fixed}) < len(table):
            return None
        is_whole = len(problem.fixed) == len(table) * len(problem.symbols)
        if not is_whole and self._trials.first_missed(table):
            return None
        machine = problem.machine(table, ())
        return Solution(machine, 0) if self.confirm(machine) else None

    def _grow(self) -> _Find | None:
        """Grow a machine. If it needs the extra symbol, the search starts over with that."""
        problem = self.roomier() if self.roomier else self.problem

        def is_right(table: Table) -> bool:
            return self.confirm(self._machine(problem, table))

        def report(share: float) -> None:
            self.progress(Message("search.growing", share=share))

        work = GROWING_WORK * self.effort
        if not (grown := RuleGrowth(problem, self.sizes[-1], work, is_right, report).first()):
            return None
        symbols = len(self.problem.symbols)
        table: Table = [row[:symbols] for row in grown.table]
        if any(write == symbols for row in table for write, _, _ in row):
            self._solvers.close()
            table, self.problem, self._attempts = grown.table, problem, {}
            self._least = dict.fromkeys(TACTICS, self.sizes.start)
        machine = self._machine(self.problem, table)
        return _Find(GROWN_LIKE, table, Solution(machine, grown.learnt_from))

    def _machine(self, problem: Problem, table: Table) -> Machine:
        return problem.machine(table, self._trials.pairs_used(table, self._trials.goals))

    def _next_turn(self, below: int) -> tuple[Tactic, int] | None:
        """The attempt that has had least work, weighted by how unlikely it is to pay.

        Most likely to pay are a tactic's smallest size, and one state fewer than the best has.
        """

        def due(turn: tuple[Tactic, int]) -> int:
            tactic, size = turn
            attempt, rank = self._attempts.get(turn), size - self._least[tactic]
            if below < self.sizes.stop:
                rank = min(rank + 1, below - 1 - size)
            work = (attempt.work if attempt else 0) + ENTRY_WORK
            return work * tactic.handicap * (size - self.sizes.start + 2) * (1 + rank) ** 2

        turns = ((tactic, size) for tactic in TACTICS for size in range(self._least[tactic], below))
        return min(turns, key=due, default=None)

    def _attempt(self, tactic: Tactic, size: int) -> Attempt:
        if (tactic, size) not in self._attempts:
            formula = Formula(self.problem, size, tactic.bound, tactic.family)
            attempt = Attempt(formula, self._trials, self._random)
            self._attempts[tactic, size] = self._solvers.enter_context(closing(attempt))
        return self._attempts[tactic, size]

    def _advance(self, attempt: Attempt, assuming: Sequence[int] = ()) -> Table | NoTable:
        before = attempt.work
        result = attempt.advance(assuming)
        self.work += attempt.work - before
        return result

    def _rule_out(self, tactic: Tactic, size: int) -> None:
        for other in filter(tactic.covers, TACTICS):
            self._least[other] = max(self._least[other], size + 1)
        for (other, states), attempt in self._attempts.items():
            if states < self._least[other]:
                attempt.close()

    def _take_turn(self, tactic: Tactic, size: int) -> _Find | None:
        """Give an attempt its turn."""
        attempt = self._attempt(tactic, size)
        table = self._advance(attempt)
        if table is NoTable.IMPOSSIBLE:
            self._rule_out(tactic, size)
        if isinstance(table, NoTable):
            return None
        used = self._trials.pairs_used(table, self._trials.goals)
        machine = self.problem.machine(table, used)
        if not self.confirm(machine):
            attempt.formula.forbid(table, used)
            self.work += ENTRY_WORK * 10
            return None
        return _Find(tactic, table, Solution(machine, attempt.longest_input))

    def _shortened(self, found_in: Tactic, table: Table, best: Solution) -> Iterator[Solution]:
        size = max(len(best.machine.working_states), self.sizes.start)
        learnt_from = best.learnt_from
        # A tactic of longer runs could only shorten one dance at the cost of others.
        no_slower = (x for x in TACTICS if x.bound.steps(10) <= found_in.bound.steps(10))
        for tactic in dict.fromkeys([found_in, *(x for x in no_slower if x.family is Family.FREE)]):
            if self._least[tactic] <= size:
                self.progress(Message("search.shortening", states=size))
                attempt = self._attempt(tactic, size)
                table = self._shortest(attempt, table)
                learnt_from = max(learnt_from, attempt.longest_input)
        machine = self._machine(self.problem, self._simplified(table))
        if machine != best.machine and self.confirm(machine):
            yield Solution(machine, learnt_from)

    def _shortest(self, attempt: Attempt, table: Table) -> Table:
        """The table with each dance in turn made shortest, without lengthening earlier ones."""
        budget, kept = self.work + SHORTENING_WORK * self.effort, list[int]()
        for goal in self._dances:
            if self.work >= budget or not attempt.require(goal):
                break
            halted = attempt.unrolled[goal]
            while self.work < budget:
                steps = self._trials.run(table, goal).steps
                found = self._advance(attempt, [*kept, halted[min(steps, len(halted)) - 1]])
                if found is NoTable.IMPOSSIBLE:
                    break
                if found is not NoTable.NOT_YET:
                    table = found
            kept += halted[self._trials.run(table, goal).steps :][:1]
        return table

    def _simplified(self, table: Table) -> Table:
        """The table without the writes that the task does not need."""

        def steps(candidate: Table) -> list[int]:
            return [self._trials.run(candidate, goal).steps for goal in self._dances]

        for state, read in sorted(self._trials.pairs_used(table, self._trials.goals)):
            write, move, target = table[state][read]
            if write != read and (state, read) not in self.problem.fixed:
                plainer = with_entry(table, (state, read), (read, move, target))
                if steps(plainer) <= steps(table) and not self._trials.first_missed(plainer):
                    table = plainer
        return table
