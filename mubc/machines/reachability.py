"""What a machine can meet on the inputs of a form, however long: closed sets of local views.

Each search follows all the inputs at once, and remembers only a little of the cells that the head
has left. So it finds all that can happen, and perhaps more. Each takes as given what the earlier
ones ruled out. The verifier checks the sets, and trusts nothing here.
"""

from collections import defaultdict, deque
from collections.abc import Hashable
from functools import cache, partial
from itertools import starmap
from typing import NamedTuple

from mubc.machines.walk import cell_visit
from mubc.model.closed_views import BLANKS, Beyond, ClosedSet, Side, View
from mubc.model.machine import Halt, Machine, Move, Situation, State, Symbol

# A view costs one for each way that leads to it.
WORK_PER_SEARCH = 150_000
WORK = 500_000

Cells = tuple[Hashable, ...]


class Memory(NamedTuple):
    """What is remembered of a side: its nearest `cells`, each with its writer if `is_tagged`.

    Only the first `exact` are sure to be neighbours. Further off, a cell is left out if it is like
    one that is nearer, so that a few cells say in what order the row's stretches lie.
    """

    cells: int
    exact: int
    is_tagged: bool = False

    def after(self, cells: Cells, symbol: Symbol, writer: State) -> Cells:
        cells = ((symbol, writer) if self.is_tagged else symbol, *cells)
        return (*cells[: self.exact], *dict.fromkeys(cells[self.exact :]))[: self.cells]


MEMORIES = (
    Memory(0, 0),
    Memory(1, 1),
    Memory(1, 1, is_tagged=True),
    Memory(6, 0),
    Memory(2, 2),
    Memory(2, 2, is_tagged=True),
    Memory(3, 3),
    Memory(6, 0, is_tagged=True),
    Memory(6, 1),
    Memory(4, 4),
    Memory(3, 3, is_tagged=True),
)


class Reach(NamedTuple):
    """The `situations` that a machine may meet, and their `proof`. None if no search finished."""

    situations: set[Situation] | None
    proof: list[ClosedSet]


def reach_of(machine: Machine, unread: Beyond, most_work: int | None = None) -> Reach:
    """The machine's reach on the inputs that `unread` describes, whose side 0 is a whole input."""
    possible, proof, work = None, [], WORK if most_work is None else most_work
    for memory in MEMORIES:
        search = _ViewSearch(machine, unread, memory, possible)
        if search.narrows(min(work, WORK_PER_SEARCH)):
            possible = set(starmap(Situation, search.met))
            proof.append(ClosedSet(search.views, search.beyond))
        work -= search.work
    return Reach(possible, proof)


class _ViewSearch:
    def __init__(
        self, machine: Machine, unread: Beyond, memory: Memory, possible: set[Situation] | None
    ) -> None:
        self.machine = machine
        self.memory = memory
        self.possible = possible
        self.met: set[tuple[State, Move, Symbol]] = set()
        self.views: set[View] = set()
        self.beyond = defaultdict(dict, {side: dict.fromkeys(own) for side, own in unread.items()})
        self.work = 0
        self._visit = cache(partial(cell_visit, machine))
        self._waiting = deque[View]()
        # For each side: the state, move and side behind of each way in which the head steps on it.
        self._entries = defaultdict[Side, dict[tuple[State, Move, Side], None]](dict)
        self._sides: dict[tuple[Move, Cells], Side] = {}
        self._cells: dict[Side, Cells] = {BLANKS: (BLANKS,)}

    def narrows(self, most_work: int) -> bool:
        """Whether the search closes its set and rules out more than the earlier ones did."""
        self._step_on(0, (self.machine.start, Move.RIGHT, BLANKS))
        while self.work <= most_work and self.met != self.possible:
            if not self._waiting:
                return True
            state, left, symbol, right = self._waiting.popleft()
            step = self._visit(state, symbol)
            if step and not isinstance(following := step[2], Halt):
                write, move, _ = step
                behind, ahead = (left, right) if move is Move.RIGHT else (right, left)
                self._step_on(ahead, (following, move, self._leave(write, state, move, behind)))
        return False

    def _leave(self, symbol: Symbol, writer: State, move: Move, behind: Side) -> Side:
        """The side that is behind the head once it has left this symbol."""
        if behind == BLANKS and symbol == self.machine.blank:
            return BLANKS
        cells = self.memory.after(self._cells.get(behind, (behind,)), symbol, writer)
        side = self._sides.setdefault((move, cells), BLANKS - 1 - len(self._sides))
        self._cells[side] = cells
        if (symbol, behind) not in self.beyond[side]:
            self.beyond[side][symbol, behind] = None
            for entry in self._entries[side]:
                self._see(*entry, symbol, behind)
        return side

    def _step_on(self, side: Side, entry: tuple[State, Move, Side]) -> None:
        if entry not in self._entries[side]:
            self._entries[side][entry] = None
            for symbol, further in self.beyond[side]:
                self._see(*entry, symbol, further)

    def _see(self, state: State, move: Move, behind: Side, symbol: Symbol, ahead: Side) -> None:
        self.work += 1
        if self.possible is None or (state, move, symbol) in self.possible:
            self.met.add((state, move, symbol))
            left, right = (behind, ahead) if move is Move.RIGHT else (ahead, behind)
            if (view := (state, left, symbol, right)) not in self.views:
                self.views.add(view)
                self._waiting.append(view)
