"""Running one machine on a task's inputs, within bounds."""

from collections.abc import Mapping
from typing import Protocol

from mubc.engine.ending import Cells, Ending, Stop
from mubc.model.kinds import AnyMachine
from mubc.model.machine import STUCK, State, Symbol, Tape
from mubc.model.tape_lanes import BAR, joined, parted

STEP_LIMIT = 1_000_000
# Once its long runs have taken this much work, a machine's further runs get the short limit.
LONG_RUNS_WORK = 10_000_000
SHORT_LIMIT = 2_000
# Each run that is cut off halves the limit, down to this, or to some times the longest that halted.
LEAST_LIMIT = 128
MARGIN = 4


class Runs(Protocol):
    """Many runs of one machine of any kind, as `engine.batch.Batch` makes them."""

    work: int

    @property
    def machine(self) -> AnyMachine: ...
    @property
    def met(self) -> set[tuple[State, Symbol]]: ...
    def run(self, tape: Tape, limit: int, until_repeat: bool = True) -> Ending: ...
    def stop(self, tape: Tape, steps: int) -> Stop: ...


class Runner:
    """A runner of one machine on tapes in a task's symbols, which `names` maps to the machine's.

    The machine must know every symbol of an input. A given `max_steps` holds for every run. Where
    there are several tapes, a cell `BAR` parts them. `pioneers` are the inputs whose runs came to a
    new rule.
    """

    def __init__(
        self,
        batch: Runs,
        names: Mapping[Symbol, Symbol],
        max_steps: int | None,
        usual_limit: int = STEP_LIMIT,
    ) -> None:
        self.machine = batch.machine
        self.batch = batch
        self.names = names
        self.pioneers: list[Cells] = []
        self._pairs_met = self._longest_halt = self._cut_off = 0
        self._max_steps = max_steps
        self._usual_limit = usual_limit
        self._last: tuple[Cells, Ending] | None = None

    @property
    def limit(self) -> int:
        if self._max_steps is not None:
            return self._max_steps
        most = self._usual_limit if self.batch.work < LONG_RUNS_WORK else SHORT_LIMIT
        if not self._cut_off:
            return most
        halved = self._usual_limit >> self._cut_off
        return min(most, max(halved, LEAST_LIMIT, MARGIN * self._longest_halt))

    def run(self, tape: Tape, after: int | None = None) -> Ending:
        if after is not None:
            return self.batch.run(self.own(tape), min(after, self.limit), until_repeat=False)
        end = self.run_within(tape, self.limit)
        if end.outcome is None:
            self._cut_off += not end.repeat
        elif end.steps > self._longest_halt:
            self._longest_halt = end.steps
        return end

    def run_within(self, tape: Tape, limit: int) -> Ending:
        """A run with a limit of its own, which no other run changes."""
        end = self.batch.run(self.own(tape), min(limit, self._max_steps or limit))
        if (pairs := len(self.batch.met)) > self._pairs_met:
            self._pairs_met = pairs
            self.pioneers.append(tape.cells)
        return end

    def decide(self, tape: Tape) -> Ending:
        """A run whose last tape is not needed, and so may be that of another input.

        Most inputs are turned down by their first few cells, and those come one after another.
        """
        if self._last and not tape.head:
            beginning, end = self._last
            if tape.cells[: end.cells_read] == beginning:
                return end
        end = self.run(tape)
        self._last = (tape.cells[: end.cells_read], end) if end.cells_read else None
        return end

    def own(self, tape: Tape) -> Tape:
        cells = tape.cells
        if BAR in cells and self.machine.tapes == 1:
            cells = parted(cells)[0]
        if self.names and not self.names.keys().isdisjoint(cells):
            cells = tuple(map(self.names.get, cells, cells))
        return tape if cells is tape.cells else Tape(cells, tape.head)

    def comparable(self, wanted: Cells, got: Cells) -> tuple[Cells, Cells]:
        """Both results without outer blanks, and cut to as many tapes as both have."""
        pairs = list(zip(parted(wanted), parted(got), strict=False))
        return joined(self.as_result(cells) for cells, _ in pairs), joined(own for _, own in pairs)

    def as_result(self, cells: Cells) -> Cells:
        return self.own(Tape(cells)).trimmed(self.machine.blank).cells

    def stop(self, tape: Tape, steps: int) -> Stop:
        return self.batch.stop(self.own(tape), steps)

    def has_used_a_rule(self) -> bool:
        """Whether any run used a rule. A deck's card for being stuck does not count."""
        machine = self.machine.outline
        rules = filter(None, (machine.rules[state].get(read) for state, read in self.batch.met))
        return any(
            not machine.is_halting(rule.next) or machine.outcome(rule.next) != STUCK
            for rule in rules
        )

    def unused_rules(self) -> list[tuple[State, Symbol]]:
        """The pairs of the machine's outline that no run so far has come to."""
        met = self.batch.met
        return [rule[:2] for rule in self.machine.outline.each_rule() if rule[:2] not in met]
