"""A fixed set of well-formed rows on which to try a deck, and what each must come to.

They have 0 to 5 state bits, both directions, tapes that grow, halts early and late, and repeated
conditions. The tests show that they play every card of the shipped decks that any row does, and
that no harmful change to one such card gets past them.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from mubc.model.machine import Move, Tape
from mubc.model.row_program import UNMARKED, Program, Quintuple
from mubc.model.shapes import BLANK, ONE, ZERO, Row

STATE_BITS = range(6)
# At most, for each number of state bits and each number of quintuples carried out before the halt.
ROWS_OF_A_KIND = 12
CYCLES = range(6)
DRAWS = 1_200
MOVES = (Move.LEFT, Move.RIGHT)


class Trial(NamedTuple):
    """A test row and its expected `last_row`, less marks and outer blanks, which may differ."""

    row: Row
    cycles: int
    last_row: Row


@cache
def trials() -> list[Trial]:
    """All trial rows, the shortest first."""
    random = Random(0)
    found = list(filter(None, map(_trial, _smallest())))
    for bits in STATE_BITS:
        drawn = list(filter(None, (_trial(_drawn(random, bits)) for _ in range(DRAWS))))
        for cycles in CYCLES:
            found += [each for each in drawn if each.cycles == cycles][:ROWS_OF_A_KIND]
    return sorted(dict.fromkeys(found), key=lambda trial: (len(trial.row), trial.cycles))


def plain(row: Row) -> Row:
    return row.translate(UNMARKED).strip(BLANK)


def _smallest() -> Iterator[Program]:
    """Every program with no state bits, one quintuple, and one or two cells."""
    for read, write, move, length in product(ZERO + ONE, ZERO + ONE, MOVES, (1, 2)):
        for cells, head in product(product(ZERO + ONE, repeat=length), range(length)):
            yield Program(Tape(cells, head), "", (Quintuple("", read, "", write, move),))


def _drawn(random: Random, state_bits: int) -> Program:
    # Only `random()` is promised to give the same numbers in every Python.
    def below(bound: int) -> int:
        return int(random.random() * bound)

    def bits(count: int) -> str:
        return "".join((ZERO, ONE)[below(2)] for _ in range(count))

    states = [bits(state_bits) for _ in range(3)]
    quintuples = tuple(
        Quintuple(states[below(3)], bits(1), states[below(3)], bits(1), MOVES[below(2)])
        for _ in range(1 + below(5))
    )
    cells = tuple(bits(1 + below(7)))
    return Program(Tape(cells, below(len(cells))), states[0], quintuples)


def _trial(program: Program) -> Trial | None:
    """The program as a trial, or None unless it halts soon and its head keeps off the ▽."""
    first = {each.condition: each for each in reversed(program.quintuples)}
    (cells, head), state = program.tape, program.state
    for cycles in CYCLES:
        if (found := first.get(state + cells[head])) is None:
            last = Program(Tape(cells, head), state, program.quintuples)
            return Trial(program.row, cycles, plain(last.row))
        written = (*cells[:head], found.new_symbol, *cells[head + 1 :])
        if head + found.move == len(cells):
            break
        (cells, head), state = Tape(written, head + found.move).padded(ZERO), found.new_state
    return None
