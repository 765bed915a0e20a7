"""Searching a nondeterministic machine's paths, breadth first, for one that accepts."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from mubc.engine.ending import Ending, Stop
from mubc.engine.simulation import Watch
from mubc.engine.stepping import Stepper
from mubc.model.machine import Move, Outcome, Rule, State, Symbol, Tape
from mubc.model.nondeterministic import ACCEPT, REJECT, NondeterministicMachine

# A search keeps at most so many configurations, of some 300 bytes each, however long the tape.
MOST_CONFIGURATIONS = 500_000
# The most rules to try for each configuration that may be kept, since repeats take time too.
TRIES_PER_CONFIGURATION = 4
WATCHED_CONFIGURATIONS = 50_000
# Many searches share one budget, and the short ones are free.
SHORT_SEARCH = 1_000

# A state, and the key that one of its rules has in the outline.
Pair = tuple[State, Symbol]
# The state, the cells left of the head, the one under it, and those to the right.
_Configuration = tuple[State, int, int, int]
_Rule = tuple[Pair, int, Move, State]


class FoundPath(NamedTuple):
    """A search's result. `path` is a shortest that accepts, or else one followed furthest.

    Without an `outcome`, all that is known is that no path of that length or less accepts.
    """

    outcome: Outcome | None
    path: list[Pair]
    configurations: int
    is_out_of_budget: bool = False


class _Stacks:
    """Stacks of cells by number. Equal stacks have one number, and 0 is endless blanks.

    So a step takes the same time and memory on any tape, and a configuration that has only
    drifted along the tape is a repeat.
    """

    def __init__(self, symbols: int) -> None:
        self._symbols = symbols
        self._codes = [0]
        self._numbers = {0: 0}

    def push(self, stack: int, cell: int) -> int:
        code = stack * self._symbols + cell
        number = self._numbers.setdefault(code, len(self._codes))
        if number == len(self._codes):
            self._codes.append(code)
        return number

    def pop(self, stack: int) -> tuple[int, int]:
        """The rest of the stack, and its top cell."""
        return divmod(self._codes[stack], self._symbols)


class PathSearch:
    """A breadth-first search. Of equally short paths, the source's earlier rules win.

    `met` are the pairs that its searches have tried.
    """

    def __init__(self, machine: NondeterministicMachine) -> None:
        self.machine = machine
        self.met: set[Pair] = set()
        self._cells = {symbol: number for number, symbol in enumerate(machine.symbols)}
        self._rules: dict[tuple[State, int], list[_Rule]] = {}
        for state, own in machine.keyed.items():
            for key, (read, (write, move, target), _) in own.items():
                rule = (state, key), self._cells[write], move, target
                self._rules.setdefault((state, self._cells[read]), []).append(rule)

    def search(
        self,
        tape: Tape,
        max_steps: int | None = None,
        budget: int = MOST_CONFIGURATIONS,
        watch: Watch | None = None,
    ) -> FoundPath:
        stacks, accepting = _Stacks(len(self._cells)), self.machine.accepting
        level = [self._start(tape, stacks)]
        came_by: dict[_Configuration, tuple[_Configuration, Pair] | None] = {level[0]: None}

        def found(
            outcome: Outcome | None, last: _Configuration, is_spent: bool = False
        ) -> FoundPath:
            path = []
            while step := came_by[last]:
                last, pair = step
                path.append(pair)
            return FoundPath(outcome, path[::-1], len(came_by), is_spent)

        if self.machine.start in accepting:
            return found(ACCEPT, level[0])
        steps, tries, next_watch = 0, budget * TRIES_PER_CONFIGURATION, WATCHED_CONFIGURATIONS
        while True:
            following = []
            for here in level:
                for pair, there in self._successors(here, stacks):
                    tries -= 1
                    if there not in came_by:
                        came_by[there] = here, pair
                        following.append(there)
                        if there[0] in accepting:
                            is_in_time = steps != max_steps
                            return found(ACCEPT, there) if is_in_time else found(None, here)
                if following and (tries < 0 or len(came_by) > budget):
                    return found(None, here, is_spent=True)
            if not following:
                stuck = (each for each in level if (each[0], each[2]) not in self._rules)
                return found(REJECT, next(stuck, level[0]))
            if steps == max_steps:
                return found(None, level[0])
            level, steps = following, steps + 1
            if watch and len(came_by) >= next_watch:
                next_watch = len(came_by) + WATCHED_CONFIGURATIONS
                if watch(steps):
                    return found(None, level[0])

    def _start(self, tape: Tape, stacks: _Stacks) -> _Configuration:
        cells, head = tape.padded(self.machine.blank)
        left = right = 0
        for symbol in cells[:head]:
            left = stacks.push(left, self._cells[symbol])
        for symbol in cells[:head:-1]:
            right = stacks.push(right, self._cells[symbol])
        return self.machine.start, left, self._cells[cells[head]], right

    def _successors(
        self, here: _Configuration, stacks: _Stacks
    ) -> Iterator[tuple[Pair, _Configuration]]:
        state, left, cell, right = here
        for pair, write, move, target in self._rules.get((state, cell), ()):
            self.met.add(pair)
            if move > 0:
                rest, top = stacks.pop(right)
                yield pair, (target, stacks.push(left, write), top, rest)
            elif move < 0:
                rest, top = stacks.pop(left)
                yield pair, (target, rest, top, stacks.push(right, write))
            else:
                yield pair, (target, left, write, right)


class PathSteps(Stepper):
    """A stepper that follows a path which a search has found."""

    def __init__(self, machine: NondeterministicMachine, tape: Tape, path: list[Pair]) -> None:
        super().__init__(machine.outline, tape)
        self._path = iter(path)

    def __iter__(self) -> Iterator[tuple[State, Symbol, Rule]]:
        for state, key in self._path:
            rule = self.machine.rules[state][key]
            self.cells[self.head], move, self.state = rule
            self.head += move
            self.steps += 1
            if self.head not in self.cells:
                self._extend_tape()
            yield state, key, rule

    def finish(self) -> Tape:
        """Take the steps that are left, and give the last tape without its outer blanks."""
        deque(self, 0)
        return self.visited().trimmed(self.machine.blank)


def ending_of(machine: NondeterministicMachine, tape: Tape, found: FoundPath) -> Ending:
    """A search's result as an ending. Only an accepted input has a last tape and state."""
    ending = Ending(
        len(found.path),
        found.outcome,
        blank=machine.blank,
        configurations=found.configurations,
        is_out_of_budget=found.is_out_of_budget,
    )
    if found.outcome == ACCEPT:
        steps = PathSteps(machine, tape, found.path)
        ending.tape, ending.head = steps.finish()
        ending.state = machine.outline.label(steps.state)
    return ending


class PathBatch:
    """A `Batch` for path searches. The budget halves each time long searches have spent one."""

    work = 0

    def __init__(self, machine: NondeterministicMachine) -> None:
        self.machine = machine
        self._search = PathSearch(machine)
        self._spent = 0
        self.met = self._search.met

    def run(self, tape: Tape, limit: int, until_repeat: bool = True) -> Ending:
        budget = max(SHORT_SEARCH, MOST_CONFIGURATIONS >> self._spent // MOST_CONFIGURATIONS)
        found = self._search.search(tape, limit, budget)
        self._spent += found.configurations if found.configurations > SHORT_SEARCH else 0
        return ending_of(self.machine, tape, found)

    def stop(self, tape: Tape, steps: int) -> Stop:
        found = self._search.search(tape, steps)
        run = PathSteps(self.machine, tape, found.path)
        run.finish()
        came_by = found.path[-1] if found.path else None
        symbol = run.cells[run.head]
        return Stop(len(found.path), run.state, symbol, came_by, found.outcome != ACCEPT)
