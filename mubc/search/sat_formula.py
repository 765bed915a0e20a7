"""A rule table as variables of a SAT formula, with one unrolled run for each goal."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, auto
from itertools import combinations, product
from typing import NamedTuple

from mubc.model.machine import STUCK
from mubc.search.candidates import Pair, Table
from mubc.search.encoded_problem import Goal, Problem

Literal = int
# One literal for each value, of which exactly one is true.
Choice = list[Literal]

TRUE = 1
FALSE = -TRUE


class Family(IntEnum):
    """Narrow families of tables. Textbook machines lie in them, and are found there far sooner."""

    FREE = auto()
    # Each state is always entered from the same side, and writes nothing while it repeats.
    SWEEPING = auto()
    # As that, and it turns round at blanks, and either passes over a letter or crosses it out.
    CROSSING_OUT = auto()


class Bound(NamedTuple):
    """The `steps` that a run on n cells may take, and its `room` in cells on each side."""

    steps: Callable[[int], int]
    room: int
    formula: str


class Choices(NamedTuple):
    """The literals for the write, move and next state of one rule, or of one step."""

    write: Choice
    move: Choice
    next: Choice


class Formula:
    """A CNF formula for the tables of at most `size` states that meet the unrolled goals."""

    def __init__(self, problem: Problem, size: int, bound: Bound, family: Family) -> None:
        self.problem = problem
        self.size = size
        self.bound = bound
        self._clauses: list[Sequence[Literal]] = [[TRUE]]
        self._variables = TRUE
        self._symbols = range(len(problem.symbols))
        self._moves = (-1, 1, 0) if problem.has_stays else (-1, 1)
        self._targets = [*range(size), *(~ending for ending in range(len(problem.endings)))]
        self._rules = {pair: self._rule(pair) for pair in product(range(size), self._symbols)}
        self._free = {p: rule for p, rule in self._rules.items() if p not in problem.fixed}
        self._keep_halts_plain()
        # For each new state: whether a step that is unrolled so far has entered it.
        self._entered: dict[int, Literal] = {}
        if family is not Family.FREE:
            self._require_sweeping(crosses_out=family is Family.CROSSING_OUT)

    @property
    def variables(self) -> range:
        return range(TRUE + 1, self._variables + 1)

    def new_clauses(self) -> list[Sequence[Literal]]:
        clauses, self._clauses = self._clauses, []
        return clauses

    def table(self, true: set[Literal]) -> Table:
        def value(choice: Choice) -> int:
            return next(number for number, literal in enumerate(choice) if literal in true)

        entries = dict(self.problem.fixed)
        for pair, (write, move, next_state) in self._free.items():
            target = self._targets[value(next_state)]
            entries[pair] = value(write), self._moves[value(move)] * (target >= 0), target
        return [[entries[state, read] for read in self._symbols] for state in range(self.size)]

    def forbid(self, table: Table, pairs: Iterable[Pair]) -> None:
        """Rule out every table that has all these rules of this one."""
        clause = [FALSE]
        for state, read in filter(self._free.__contains__, pairs):
            (write, move, target), rule = table[state][read], self._free[state, read]
            clause += [-rule.write[write], -rule.next[self._targets.index(target)]]
            clause += [-rule.move[self._moves.index(move)]] if target >= 0 else []
        self._clauses.append(clause)

    def steps(self, goal: Goal) -> int:
        return self.bound.steps(goal.size) if goal.case.after is None else goal.case.after

    def clauses_needed(self, goal: Goal) -> int:
        """An estimate of the clauses that unrolling the goal would add."""
        symbols = len(self._symbols)
        for_rules = len(self._free) * (symbols + self.size + 6) + len(self.problem.fixed) * 6
        return self.steps(goal) * (for_rules + 4 * symbols * len(self._window(goal)))

    def unroll(self, goal: Goal) -> list[Literal]:
        """Require the goal, and give for each number of steps the literal 'has halted'."""
        start = dict(enumerate(goal.start))
        cells = {p: _constant(start.get(p, 0), len(self._symbols)) for p in self._window(goal)}
        # One more state stands for having halted. There is then no head.
        heads, state = {goal.head: TRUE}, _constant(0, self.size + 1)
        halted = [FALSE]
        for _ in range(self.steps(goal)):
            read = self._choice(len(self._symbols))
            write, move, state = self._step(state, read, goal)
            for place, head in heads.items():
                cells[place] = self._written(cells[place], head, read, write)
            heads = self._moved(heads, move, state[-1], cells)
            halted.append(state[-1])
            self._number_in_order(state)
        if goal.case.after is None or goal.case.outcome:
            self._clauses.append([halted[-1]])
        if goal.tape is not None:
            self._require_tape(list(cells.values()), goal.tape)
        return halted

    def _window(self, goal: Goal) -> range:
        """The cells that a run may use. A result longer than its input may grow on either side."""
        room = self.bound.room + max(0, goal.size - len(goal.start))
        return range(-room, len(goal.start) + room)

    def _step(self, state: Choice, read: Choice, goal: Goal) -> Choices:
        add = self._add
        step = Choices(*map(self._choice, (len(read), len(self._moves), len(state))))
        # A run that has halted makes the same empty step ever after, so there is nothing to guess.
        for idle in (read[0], step.write[0], step.next[-1]):
            add(-state[-1], idle)
        add(-step.next[-1], step.move[0])
        halts = [step.next[-1] if ~to in goal.endings else FALSE for to in self._targets if to < 0]
        effects = [*step.write, *step.move, *step.next[:-1], *halts]
        for (number, symbol), rule in self._rules.items():
            if state[number] == FALSE:
                continue
            applies = self._variable()
            add(-state[number], -read[symbol], applies)
            add(-applies, state[number])
            add(-applies, read[symbol])
            causes = zip([*rule.write, *rule.move, *rule.next], effects, strict=True)
            self._clauses += [(-applies, -cause, it) for cause, it in causes if cause != FALSE]
        return step

    def _written(self, cell: Choice, head: Literal, read: Choice, write: Choice) -> Choice:
        after = [self._variable() for _ in cell]
        for old, new, seen, put in zip(cell, after, read, write, strict=True):
            self._clauses += [
                *((-head, -old, seen), (-head, old, -seen)),
                *((-head, -put, new), (-head, put, -new)),
                *((head, -old, new), (head, old, -new)),
            ]
        return after

    def _moved(
        self, heads: dict[int, Literal], move: Choice, halted: Literal, window: dict[int, Choice]
    ) -> dict[int, Literal]:
        """The head's literals after a move, only for the places that it can have reached."""
        reached = sorted({place + by for place in heads for by in self._moves} & window.keys())
        after = {place: self._variable() for place in reached}
        for by, moves in zip(self._moves, move, strict=True):
            for place, head in heads.items():
                self._add(-head, halted, -moves, after.get(place + by, FALSE))
            for place, head in after.items():
                self._add(-head, -moves, heads.get(place - by, FALSE))
        self._clauses += [(-head, -halted) for head in after.values()]
        return after

    def _require_tape(self, cells: list[Choice], tape: bytes) -> None:
        spare = len(cells) - len(tape)
        offsets = [self._variable() for _ in range(spare + 1 if tape else 1)]
        self._clauses.append(offsets)
        for offset, lies_there in enumerate(offsets):
            whole = bytes(offset) + tape + bytes(spare - offset)
            self._clauses += [(-lies_there, c[s]) for c, s in zip(cells, whole, strict=True)]

    def _rule(self, pair: Pair) -> Choices:
        if pair in self.problem.fixed:
            write, move, target = self.problem.fixed[pair]
            return Choices(
                _constant(write, len(self._symbols)),
                _constant(self._moves.index(move) if target >= 0 else 0, len(self._moves)),
                _constant(self._targets.index(target), len(self._targets)),
            )
        moves_right, free_endings = self._variable(), self.problem.free_endings
        is_open = [target >= 0 or ~target in free_endings for target in self._targets]
        chosen = iter(self._choice(sum(is_open)))
        return Choices(
            self._choice(len(self._symbols)),
            [-moves_right, moves_right, FALSE][: len(self._moves)],
            [next(chosen) if each else FALSE for each in is_open],
        )

    def _keep_halts_plain(self) -> None:
        """Let a halt write only where that can matter, and give every state at least one rule."""
        tapes_matter = any(goal.tape is not None for goal in self.problem.goals)
        stuck = self._targets.index(~self.problem.endings.index(STUCK))
        for (_, read), rule in self._free.items():
            for at in range(self.size, len(self._targets)):
                self._add(-rule.next[at], rule.move[0])
                if at == stuck or not tapes_matter:
                    self._add(-rule.next[at], rule.write[read])
        for state in range(self.size):
            self._add(*(-self._rules[state, read].next[stuck] for read in self._symbols))

    def _number_in_order(self, state: Choice) -> None:
        """Break symmetry: new states must be numbered in the order in which runs enter them."""
        for new in range(self.size - 1, len(self.problem.sketch.states), -1):
            before = self._entered.get(new - 1, FALSE)
            self._entered[new - 1] = entered = self._variable()
            self._add(-state[new], before)
            self._add(-entered, before, state[new - 1])
            self._add(entered, -before)
            self._add(entered, -state[new - 1])

    def _require_sweeping(self, crosses_out: bool) -> None:
        goes_right = [self._variable() for _ in range(self.size)]
        letters = {symbol for goal in self.problem.goals for symbol in goal.start} - {0}
        for (state, read), rule in self._free.items():
            for target, rightwards in enumerate(goes_right):
                self._add(-rule.next[target], -rightwards, rule.move[1])
                self._add(-rule.next[target], rightwards, rule.move[0])
            self._add(-rule.next[state], rule.write[read])
            if crosses_out:
                self._clauses += [[-rule.write[letter]] for letter in sorted(letters - {read})]
                for target, rightwards in enumerate(goes_right) if read == 0 else ():
                    self._add(-rule.next[target], rightwards, goes_right[state])
                    self._add(-rule.next[target], -rightwards, -goes_right[state])
                if read in letters:
                    self._add(rule.next[state], -rule.write[read], *rule.next[self.size :])

    def _choice(self, values: int) -> Choice:
        if values == 2:
            return [-(second := self._variable()), second]
        choice = [self._variable() for _ in range(values)]
        self._clauses += [choice, *((-one, -other) for one, other in combinations(choice, 2))]
        return choice

    def _variable(self) -> Literal:
        self._variables += 1
        return self._variables

    def _add(self, *literals: Literal) -> None:
        self._clauses.append(literals)


def _constant(value: int, values: int) -> Choice:
    return [TRUE if each == value else FALSE for each in range(values)]
