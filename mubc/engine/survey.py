"""What the compiler learns of an input by running it: its end, its rules, and its reach.

The verifier takes none of this on trust, and has its own way to each fact.
"""

from collections.abc import Collection, Iterator

from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.simulation import Simulation
from mubc.machines.walk import cell_visit
from mubc.model.machine import FOREVER, Halt, Machine, Move, Outcome, Situation, State, Symbol, Tape

WIDEST_WINDOW = 3
WINDOW_WORK = 20_000

# A state, the head's index in the window, and the window's cells.
_View = tuple[State, int, tuple[Symbol, ...]]


class Survey:
    """A run to the halt, to a proof that there is none, or to the end of the budget.

    The run itself is not kept, since what it remembers can take 60 MB.
    """

    def __init__(self, machine: Machine, tape: Tape, budget: Budget) -> None:
        # Outer blanks are left out so that padding a tape cannot change what is found.
        tape = tape.trimmed(machine.blank)
        run = budget.spend_on(Simulation(machine, tape))
        self.ending = Ending(run.steps, _outcome(machine, run), repeat=run.repeat)
        self.met = run.met if run.is_settled else None
        self._head = tape.head
        self._edges = {side: _edge(machine, run, side) for side in (Move.LEFT, Move.RIGHT)}

    def reach(self, side: Move) -> int | None:
        """How many cells to one side of its start the head ever reads, if a bound is known."""
        edge = self._edges[side]
        return None if edge is None else (edge - self._head) * side


def situations(surveys: Collection[Survey]) -> set[Situation] | None:
    """The situations that these runs ever meet, or None if that is not known."""
    if any(each.met is None for each in surveys):
        return None
    return {situation for each in surveys for situation in each.met or ()}


def _outcome(machine: Machine, run: Simulation) -> Outcome | None:
    """The outcome as a deck would give it: 'forever' for a chain of stays that never ends."""
    if not run.repeat:
        return run.outcome
    step = cell_visit(machine, run.state, run.symbol_at(run.head))
    return FOREVER if step and step[2] == Halt(FOREVER) else None


def _edge(machine: Machine, run: Simulation, side: Move) -> int | None:
    furthest = max if side is Move.RIGHT else min
    if run.repeat:
        return furthest(run.repeat.low, run.repeat.high) if run.repeat.drift * side <= 0 else None
    if machine.is_halting(run.state):
        return furthest(run.extent())
    edge = furthest(*run.extent(), run.head)
    widths = range(1, WIDEST_WINDOW + 1)
    is_bound = run.halted or any(_stays_within(machine, run, side, edge, width) for width in widths)
    return edge if is_bound else None


def _stays_within(machine: Machine, run: Simulation, side: Move, edge: int, width: int) -> bool:
    """Whether the head stays within `edge`, judged by the last `width` cells alone.

    Beyond them anything may happen, so the head may come back in any state that moves this way.
    This is what shows that a counter, which never repeats, grows to one side only.
    """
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
