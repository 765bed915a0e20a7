"""Many runs of one machine with several tapes, each given as one row of cells with bars."""

from collections import deque
from functools import cache
from itertools import islice

from mubc.engine.ending import Ending, Stop
from mubc.engine.multi_run import MULTI_LIMIT, MultiRun
from mubc.model.machine import State, Symbol, Tape
from mubc.model.multitape import MultiMachine
from mubc.model.tape_lanes import BAR, parted
from mubc.text.errors import MubcError
from mubc.text.tape_spelling import visible
from mubc.wording import Message

# A step on several tapes takes about as long as this many plain ones.
STEP_WORK = 20
SHORT_RUN = 2_000


class MultiBatch:
    """A `Batch` for several tapes. `met` has pairs of the machine's outline."""

    def __init__(self, machine: MultiMachine) -> None:
        self.machine = machine
        self.work = 0
        self.met: set[tuple[State, Symbol]] = set()
        self._find = cache(machine.rule_for)

    def run(self, tape: Tape, limit: int, until_repeat: bool = True) -> Ending:
        run = self.start(tape).advance(min(limit, MULTI_LIMIT), until_repeat)
        self.work += STEP_WORK * run.steps if run.steps > SHORT_RUN else 0
        self.met.update((state, rule.reads) for state, rule in run.met)
        tapes, repeat = run.contents(), run.repeat if until_repeat else None
        return Ending(run.steps, run.outcome, tapes[0], repeat, tapes=tapes)

    def stop(self, tape: Tape, steps: int) -> Stop:
        run = self.start(tape)
        last = deque(islice(run.pairs(), steps), 1)
        seen = BAR.join(visible(symbol, self.machine.symbols) for symbol in run.symbols)
        rule = self._find(run.state, run.symbols)
        return Stop(steps, run.state, rule.reads if rule else seen, last[0] if last else None)

    def start(self, tape: Tape) -> MultiRun:
        machine = self.machine
        # An input that a pattern made has plain bars.
        bars = {BAR, "|"} - set(machine.symbols)
        parts = parted(tuple(BAR if cell in bars else cell for cell in tape.cells))
        if len(parts) > machine.tapes or tape.head:
            raise MubcError(Message("dance.unfit_input", name=machine.name, tapes=machine.tapes))
        empty = [()] * (machine.tapes - len(parts))
        return MultiRun(machine, (*parts, *empty), self._find)
