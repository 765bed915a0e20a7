"""Many short runs of one machine, which share its table and start in microseconds."""

from mubc.engine.budget import Budget
from mubc.engine.ending import Ending, Stop
from mubc.engine.loop_detection import find_repeat
from mubc.engine.numbered_rules import BLANK, Position, Rules
from mubc.engine.simulation import Simulation
from mubc.model.machine import Machine, State, Symbol, Tape

# The steps after which a run is looked at for a repeat. A longer one goes to the full engine.
STAGES = (128, 2_000)
REPEAT_WINDOW = 128


class Batch:
    """Runs one machine on many tapes. `work` counts the long runs, which `budget` bounds."""

    def __init__(self, machine: Machine, budget: Budget | None = None) -> None:
        self.machine = machine
        self._budget = budget
        self.work = 0
        self._rules = Rules(machine)
        self._met: set[tuple[State, Symbol]] = set()
        self._situations_noted = 0

    @property
    def met(self) -> set[tuple[State, Symbol]]:
        """Each state and symbol that some run has come to."""
        if len(situations := self._rules.met) > self._situations_noted:
            self._situations_noted = len(situations)
            self._met.update((state, symbol) for state, _, symbol in situations)
        return self._met

    def run(self, tape: Tape, limit: int, until_repeat: bool = True) -> Ending:
        rules, entries = self._rules, self._rules.entries
        start, _, head, state = rules.start(tape)
        cells, steps = list(start), 0
        for stage in STAGES:
            stop = min(stage, limit)
            margin = [BLANK] * (stop - steps)
            cells, head = margin + cells + margin, head + len(margin)
            furthest = head
            while steps < stop:
                if entry := entries[state + cells[head]]:
                    cells[head], move, state = entry
                    head += move
                    steps += 1
                    if head > furthest:
                        furthest = head
                elif not rules.fill(state, cells[head]):
                    break
            low, high = _written(cells, rules.fit_bytes)
            spelled = tuple(map(rules.symbols.__getitem__, cells[low:high]))
            if not rules.fill(state, cells[head]):
                name, symbol = rules.meaning(state)[0], rules.symbols[cells[head]]
                read = furthest + 1 - len(margin)
                is_known = stage == STAGES[0] and not tape.head and read <= len(tape.cells)
                outcome = self.machine.outcome(name, symbol)
                return Ending(steps, outcome, spelled, None, read if is_known else None)
            low, high = (min(low, head), max(high, head + 1)) if spelled else (head, head + 1)
            cells, head = cells[low:high], head - low
            position = Position(cells, 0, head, state)
            if until_repeat and (repeat := find_repeat(rules, position, steps, REPEAT_WINDOW)):
                return Ending(steps, None, spelled, repeat)
            if steps == limit:
                return Ending(steps, None, spelled)
        return self._long_run(tape, limit, until_repeat)

    def stop(self, tape: Tape, steps: int) -> Stop:
        """Where the run on this tape stands after so many steps."""
        run = Simulation(self.machine, tape).advance(max(0, steps - 1))
        came_by = (run.state, run.symbol_at(run.head)) if steps else None
        run.advance(steps)
        return Stop(steps, run.state, run.symbol_at(run.head), came_by)

    def _long_run(self, tape: Tape, limit: int, until_repeat: bool) -> Ending:
        run = Simulation(self.machine, tape)
        if self._budget:
            self._budget.spend_on(run, None if until_repeat else limit)
        else:
            run.advance(limit, until_repeat=until_repeat)
        repeat = run.look_further(run.work).repeat if until_repeat else None
        self.work += run.work
        self._met.update((state, symbol) for state, _, symbol in run.met)
        is_wanted = run.halted or (not until_repeat and run.steps == limit)
        return Ending(run.steps, run.outcome, run.tape().cells if is_wanted else (), repeat)


def _written(cells: list[int], fit_bytes: bool) -> tuple[int, int]:
    """The bounds of the slice that leaves outer blanks out."""
    marks = bytes(cells) if fit_bytes else bytes(min(cell, BLANK + 1) for cell in cells)
    blank = bytes([BLANK])
    return len(marks) - len(marks.lstrip(blank)), len(marks.rstrip(blank))
