"""Source and deck as one machine, whose states are pairs of a state and a stack.

Each of its steps is one crossing of a cell by both. Where they do not do the same, it halts with
a fault. If no fault can be reached, the two agree on every tape in scope, by induction on steps.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from mubc.decks.readback import Crossing, Entry, Steps, cross
from mubc.engine.rules import Situation
from mubc.machines.walk import Step, cell_visit, crawl
from mubc.model.deck import Legend
from mubc.model.machine import FOREVER, Halt, Machine, Move, Rule, State, Symbol

AGREED = Halt("agreed")
FAULT = Halt("fault")


class Pair(NamedTuple):
    state: State
    arrival: Move
    entry: Entry


class Comparison:
    """`met` limits the scope to those situations; without it, every symbol can turn up anywhere."""

    def __init__(
        self, machine: Machine, steps: Steps, legend: Legend, met: Collection[Situation] | None
    ) -> None:
        self.machine = machine
        self.steps = steps
        self.legend = legend
        self.met = met
        self.crossings = 0
        # The sides to which the deck steps out of the last cell that the source reads.
        self.overshoots: set[Move] = set()

    def follow(self, pair: Pair) -> Iterator[tuple[Symbol, Step[Pair]]]:
        for symbol, (write, move, target) in self._source_steps(pair.state, pair.arrival):
            crossing = self.crossing(pair.entry, symbol)
            if crossing is None or not self._alike(write, move, target, crossing):
                yield symbol, (symbol, Move.STAY, FAULT)
            elif isinstance(target, Halt) or isinstance(crossing.target, Halt):
                yield symbol, (write, move, AGREED)
            else:
                yield symbol, (write, move, Pair(target, move, crossing.target))

    def crossing(self, entry: Entry, symbol: Symbol) -> Crossing | None:
        self.crossings += 1
        return cross(self.steps, entry, self.legend[symbol]) if symbol in self.legend else None

    def _source_steps(self, state: State, arrival: Move) -> Iterator[tuple[Symbol, Step[State]]]:
        for symbol in self.machine.symbols:
            in_scope = self.met is None or (state, arrival, symbol) in self.met
            if in_scope and (step := cell_visit(self.machine, state, symbol)):
                yield symbol, step

    def _alike(self, write: Symbol, move: Move, target: State | Halt, deck: Crossing) -> bool:
        """One side may halt a step before the other, if that last step can change nothing."""
        if target == Halt(FOREVER):
            return deck.target == target
        if self.legend.get(write) != deck.code:
            return False
        if isinstance(target, Halt):
            self.overshoots.add(deck.move)
            if isinstance(deck.target, Halt):
                return deck.target == target
            after = ((code, cross(self.steps, deck.target, code)) for code in self.legend.values())
            return all((last.code, last.target) == (code, target) for code, last in after)
        if isinstance(deck.target, Halt):
            last_steps = self._source_steps(target, move)
            return all(
                end == deck.target and (written == read or end == Halt(FOREVER))
                for read, (written, _, end) in last_steps
            )
        return move is deck.move


class Product:
    def __init__(self, comparison: Comparison, start: State) -> None:
        self.comparison = comparison
        self.start = start_pair(comparison.machine, start)
        self.table = crawl(self.start, comparison.follow)
        self.faults = [
            (number, symbol)
            for number, row in enumerate(self.table.rows)
            for symbol, step in row.items()
            if step[2] == FAULT
        ]

    @cached_property
    def machine(self) -> Machine:
        """It takes a step for each card played, and stops in the pair where a fault comes next."""
        rules: dict[State, dict[Symbol, Rule]] = {}
        for number, (pair, row) in enumerate(zip(self.table.keys, self.table.rows, strict=True)):
            rules[str(number)] = {}
            for symbol, (write, move, target) in row.items():
                crossing = self.comparison.crossing(pair.entry, symbol)
                if crossing and isinstance(target, int):
                    states = [
                        str(number),
                        *(f"{number} {n}" for n in range(1, len(crossing.played))),
                    ]
                    _chain(rules, states, symbol, Rule(write, move, str(target)))
        return Machine("", self.comparison.machine.symbols, "0", rules)


def _chain(
    rules: dict[State, dict[Symbol, Rule]], states: Sequence[State], symbol: Symbol, last: Rule
) -> None:
    waits = [Rule(symbol, Move.STAY, state) for state in states[1:]]
    for state, rule in zip(states, [*waits, last], strict=True):
        rules.setdefault(state, {})[symbol] = rule


def start_pair(machine: Machine, start: State) -> Pair:
    return Pair(machine.start, Move.RIGHT, Entry(start, 0))
