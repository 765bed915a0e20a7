"""Running one machine on a task's inputs, within bounds."""

from collections.abc import Sequence

from mubc.engine.batch import Batch, End
from mubc.model.machine import Machine, Symbol, Tape

STEP_LIMIT = 1_000_000
# Once its long runs have taken this much work, a machine's further runs get the short limit.
LONG_RUNS_WORK = 10_000_000
SHORT_LIMIT = 2_000


class Runner:
    """It takes tapes in the task's symbols, whose `blank` stands for the machine's own.

    The machine must know every other symbol. A given `max_steps` holds for every run.
    """

    def __init__(
        self, machine: Machine, blank: Symbol, max_steps: int | None, usual_limit: int = STEP_LIMIT
    ) -> None:
        self.machine = machine
        self.batch = Batch(machine)
        self._foreign_blank = None if blank in machine.symbols else blank
        self._max_steps = max_steps
        self._usual_limit = usual_limit

    @property
    def limit(self) -> int:
        if self._max_steps is not None:
            return self._max_steps
        return self._usual_limit if self.batch.work < LONG_RUNS_WORK else SHORT_LIMIT

    def run(self, tape: Tape, after: int | None = None) -> End:
        if after is None:
            return self.batch.run(self.own(tape), self.limit)
        return self.batch.run(self.own(tape), min(after, self.limit), until_repeat=False)

    def own(self, tape: Tape) -> Tape:
        if self._foreign_blank not in tape.cells:
            return tape
        blank = self.machine.blank
        return tape._replace(
            cells=tuple(blank if c == self._foreign_blank else c for c in tape.cells)
        )

    def as_result(self, cells: Sequence[Symbol]) -> tuple[Symbol, ...]:
        return self.own(Tape(tuple(cells))).trimmed(self.machine.blank).cells
