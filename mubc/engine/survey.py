"""What can be known of a run by a fixed amount of work: its end, its rules, and its reach.

The compiler relies on these facts and the verifier establishes them again, so both ask here.
"""

from collections.abc import Collection, Iterator

from mubc.engine.rules import Situation
from mubc.engine.simulation import Simulation, Watch
from mubc.machines.walk import cell_visit
from mubc.model.machine import FOREVER, Halt, Machine, Move, Outcome, State, Symbol, Tape

SURVEY_EFFORT = 10_000_000
WIDEST_WINDOW = 3
WINDOW_WORK = 20_000

# A state, the head's index in the window, and the window's cells.
_View = tuple[State, int, tuple[Symbol, ...]]


class Survey:
    """A run to the halt, to a proof that there is none, or to the end of the effort."""

    def __init__(
        self, machine: Machine, tape: Tape, watch: Watch | None = None, effort: int = SURVEY_EFFORT
    ) -> None:
        # Outer blanks are left out so that padding a tape cannot change what is found.
        self._tape = tape.trimmed(machine.blank)
        self.run = Simulation(machine, self._tape)
        self.run.advance(effort=effort, until_repeat=True, watch=watch).look_further()

    @property
    def outcome(self) -> Outcome | None:
        """As a deck would give it: 'forever' for a chain of stays that never ends."""
        run = self.run
        if not run.repeat:
            return run.outcome
        step = cell_visit(run.machine, run.state, run.symbol_at(run.head))
        return FOREVER if step and step[2] == Halt(FOREVER) else None

    def reach(self, side: Move) -> int | None:
        """How many cells to one side of its start the head ever reads, if a bound is known."""
        run, furthest = self.run, max if side is Move.RIGHT else min
        if run.repeat:
            edge, bounded = furthest(run.repeat.low, run.repeat.high), run.repeat.drift * side <= 0
        elif run.machine.is_halting(run.state):
            edge, bounded = furthest(run.extent()), True
        else:
            edge = furthest(*run.extent(), run.head)
            widths = range(1, WIDEST_WINDOW + 1)
            bounded = run.halted or any(_fenced(run, side, edge, width) for width in widths)
        return (edge - self._tape.head) * side if bounded else None


def situations(surveys: Collection[Survey]) -> set[Situation] | None:
    """All that these runs ever meet, or None if that is not known."""
    if not all(each.run.is_settled for each in surveys):
        return None
    return {situation for each in surveys for situation in each.run.met}


def _fenced(run: Simulation, side: Move, edge: int, width: int) -> bool:
    """Whether the head stays within `edge`, judged by the last `width` cells alone.

    Beyond them anything may happen, so the head may come back in any state that moves this way.
    This is what shows that a counter, which never repeats, grows to one side only.
    """
    machine = run.machine
    places = range(edge - side * (width - 1), edge + side, side)
    window = tuple(map(run.symbol_at, places))
    returning = {rule.next for _, _, rule in machine.each_rule() if rule.move is side}

    def enter(state: State, at: int, cells: tuple[Symbol, ...]) -> Iterator[_View]:
        for each in returning if at < 0 else [state]:
            yield each, max(at, 0), cells

    waiting = list(enter(run.state, (run.head - places[0]) * side, window))
    seen = set(waiting)
    work = 0
    while waiting:
        state, at, cells = waiting.pop()
        if machine.is_halting(state):
            continue
        if at >= width or work > WINDOW_WORK:
            return False
        if rule := machine.rules[state].get(cells[at]):
            written = (*cells[:at], rule.write, *cells[at + 1 :])
            for view in enter(rule.next, at + rule.move * side, written):
                work += 1
                if view not in seen:
                    seen.add(view)
                    waiting.append(view)
    return True
