"""Running a machine with several tapes, a step at a time."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from operator import sub

from mubc.engine.loop_detection import Repeat
from mubc.model.machine import Outcome, State, Symbol, Tape
from mubc.model.multitape import MultiMachine, MultiRule
from mubc.model.tape_lanes import Contents

# This engine has one gear, and takes about a second for each half million steps.
MULTI_LIMIT = 2_000_000
FIRST_LOOK = 16
REPEAT_WINDOW = 300

RuleFinder = Callable[[State, tuple[Symbol, ...]], MultiRule | None]


class MultiRun:
    """One run on several tapes. Places count from the first cell of each tape's input.

    `cells` are those held so far. Runs of one machine may share a `finder`, which caches rules.
    """

    def __init__(
        self, machine: MultiMachine, contents: Contents, finder: RuleFinder | None = None
    ) -> None:
        self.machine = machine
        self.state = machine.start
        self.steps = 0
        self.heads = [0] * machine.tapes
        self.cells = [dict(enumerate(own or (machine.blank,))) for own in contents]
        self.met: set[tuple[State, MultiRule]] = set()
        # The cycle, once one is found. Its `drift` is that of the head that drifts furthest.
        self.repeat: Repeat | None = None
        self._find = finder or cache(machine.rule_for)

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        """The symbols under the heads."""
        return tuple(map(dict.__getitem__, self.cells, self.heads))

    @property
    def halted(self) -> bool:
        return self._find(self.state, self.symbols) is None

    @property
    def outcome(self) -> Outcome | None:
        return self.machine.outcomes[self.state] if self.halted else None

    def __iter__(self) -> Iterator[tuple[State, MultiRule]]:
        """Take each step, and yield the state that it left and its rule."""
        heads, blank = self.heads, self.machine.blank
        while rule := self._find(state := self.state, self.symbols):
            for tape, (_, write, move) in enumerate(rule.actions):
                if write is not None:
                    self.cells[tape][heads[tape]] = write
                if move:
                    heads[tape] += move
                    self.cells[tape].setdefault(heads[tape], blank)
            self.state = rule.next
            self.steps += 1
            yield state, rule

    def pairs(self) -> Iterator[tuple[State, Symbol]]:
        """Take each step, and yield it as a pair of the machine's outline."""
        return ((state, rule.reads) for state, rule in self)

    def heads_on_cells(self) -> list[tuple[int, dict[int, Symbol]]]:
        return list(zip(self.heads, self.cells, strict=True))

    def advance(self, limit: int, until_repeat: bool = False) -> "MultiRun":
        look = FIRST_LOOK
        while self.steps < limit and not self.halted and not (until_repeat and self.repeat):
            if self.steps >= look and not self.repeat:
                self._look_for_repeat(min(REPEAT_WINDOW, limit - self.steps))
                look = 2 * self.steps
            else:
                self.met.update(
                    islice(self, (limit if self.repeat else min(look, limit)) - self.steps)
                )
        return self

    def visited(self) -> list[Tape]:
        """Every cell of each input, and every cell that its head has been on."""
        return [
            Tape(tuple(cells[at] for at in sorted(cells)), head - min(cells))
            for cells, head in zip(self.cells, self.heads, strict=True)
        ]

    def contents(self) -> Contents:
        return tuple(tape.trimmed(self.machine.blank).cells for tape in self.visited())

    def _look_for_repeat(self, window: int) -> None:
        """Lin's test, on each tape: the same state sees the same cells, in place or drifting."""
        state, since, starts = self.state, self.steps, self.heads.copy()
        before = [cells.copy() for cells in self.cells]
        ends = [(min(cells), max(cells)) for cells in before]
        lows, highs = starts.copy(), starts.copy()

        def repeats(tape: int) -> bool:
            drift, (first, last) = self.heads[tape] - starts[tape], ends[tape]
            low = min(lows[tape], first) if drift < 0 else lows[tape]
            high = max(highs[tape], last) if drift > 0 else highs[tape]
            old, new, blank = before[tape], self.cells[tape], self.machine.blank
            places = range(high, low - 1, -1) if drift < 0 else range(low, high + 1)
            return all(old.get(at, blank) == new.get(at + drift, blank) for at in places)

        for step in islice(self, window):
            self.met.add(step)
            lows, highs = [*map(min, lows, self.heads)], [*map(max, highs, self.heads)]
            if self.state == state and all(map(repeats, range(self.machine.tapes))):
                drift = max(map(sub, self.heads, starts), key=abs)
                self.repeat = Repeat(since, self.steps - since, drift, min(lows), max(highs))
                return
