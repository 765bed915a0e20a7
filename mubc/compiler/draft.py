"""The first pass: every step leaves its cell or halts, and what is never reached is gone."""

from collections.abc import Collection, Iterator

from mubc.engine.rules import Situation
from mubc.machines.walk import Step, Table, cell_visit, crawl
from mubc.model.machine import FOREVER, Halt, Machine, Move, State, Symbol

# The compiler's tables are keyed by the source states that each of their states stands for.
Origins = tuple[State, ...]
Draft = Table[Origins]


def draft_of(
    machine: Machine, met: Collection[Situation] | None = None, by_arrival: bool = False
) -> Draft:
    """With `met`, all else is left free. `by_arrival` tells a state's two sides of entry apart."""
    needed: dict[tuple[State, Move], set[Symbol]] = {}
    for state, arrival, symbol in met or ():
        if arrival:
            needed.setdefault((state, arrival if by_arrival else Move.RIGHT), set()).add(symbol)

    def follow(key: tuple[State, Move]) -> Iterator[tuple[Symbol, Step[tuple[State, Move]]]]:
        for symbol in machine.symbols:
            if (met is None or symbol in needed[key]) and (
                step := cell_visit(machine, key[0], symbol)
            ):
                write, move, target = step
                if isinstance(target, Halt):
                    yield symbol, (symbol if target.outcome == FOREVER else write, move, target)
                else:
                    yield symbol, (write, move, (target, move if by_arrival else Move.RIGHT))

    table = crawl((machine.start, Move.RIGHT), follow)
    return Table([(state,) for state, _ in table.keys], table.rows)
