"""A universal row taken apart: a two-symbol machine and its tape, as the universal deck reads it.

    ▯ ◫ ▯ *   ▽   ▯ ▯   * ▯ ▯ ▯ ◫ ▯   ▽ ▯
    tape          the condition, then the quintuples

Bits are the shapes ▯ and ◫ themselves, and a state is a string of bits.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from mubc.model.machine import Move, Tape
from mubc.model.shapes import MARK, ONE, WALL, ZERO, Row, Shape

Bits = str

UNMARKED = str.maketrans("vx", ZERO + ONE)


class Layout(StrEnum):
    """How a two-way tape lies on a row, whose own tape only grows leftwards.

    A folded tape is cut at the right end of the input and bent back. It lies in threes of
    (▯, a bit left of the cut, a bit right of the cut), with one ◫ at the cut.
    """

    PLAIN = "plain"
    MIRRORED = "mirrored"
    FOLDED = "folded"

    def lay(self, bits: Tape) -> Tape:
        if self is Layout.FOLDED:
            threes = "".join(ZERO + bit + ZERO for bit in bits.cells)
            return Tape((*threes, ONE), 3 * bits.head + 1)
        return bits.mirrored() if self is Layout.MIRRORED else bits

    def lift(self, laid: Tape, width: int) -> Tape | None:
        """The bits in their own order, in whole cells of `width`, if the tape has this layout."""
        if self is not Layout.FOLDED:
            whole = laid.padded(ZERO, first=-(-len(laid.cells) % width))
            return whole.mirrored() if self is Layout.MIRRORED else whole
        cells, head = laid.padded(ZERO, first=-(-(len(laid.cells) - 1) % (3 * width)))
        near, far = cells[1::3], cells[2::3]
        three, track = divmod(head, 3)
        if cells[::3] != (ZERO,) * len(near) + (ONE,):
            return None
        return Tape(near + far[::-1], three if track < 2 else 2 * len(near) - 1 - three)


class Quintuple(NamedTuple):
    state: Bits
    symbol: Shape
    new_state: Bits
    new_symbol: Shape
    move: Move

    @property
    def condition(self) -> Bits:
        return self.state + self.symbol

    @property
    def row(self) -> Row:
        direction = ONE if self.move is Move.RIGHT else ZERO
        return MARK + self.condition + self.new_state + self.new_symbol + direction


class MalformedRowError(ValueError):
    """A row that is no program. `fault` is a key of the topic `row_file`, for the shape `index`."""

    def __init__(self, index: int, fault: str, **values: object) -> None:
        super().__init__(fault)
        self.index = index
        self.fault = fault
        self.values = values


@dataclass(frozen=True)
class Program:
    """The two-symbol machine that a universal row spells: its tape, state and quintuples."""

    tape: Tape
    state: Bits
    quintuples: tuple[Quintuple, ...]

    @cached_property
    def row(self) -> Row:
        cells, head = self.tape
        tape = "".join((*cells[:head], MARK, *cells[head + 1 :]))
        table = "".join(quintuple.row for quintuple in self.quintuples)
        return tape + WALL + self.state + cells[head] + table + WALL + ZERO

    @classmethod
    def parse(cls, row: Row) -> "Program":
        tape, condition = split_front(row)
        start = len(tape.cells) + 1 + len(condition)
        end = row.find(WALL, start)
        if end < 0:
            raise MalformedRowError(len(row) - 1, "no_closing_wall")
        _require_only(ZERO, row, end + 1, len(row), "stray_after_end")
        _require_only(ZERO + ONE + MARK, row, start, end, "stray_in_quintuple")
        quintuples = []
        for bits in row[start + 1 : end].split(MARK):
            quintuples.append(_quintuple(bits, len(condition) - 1, start))
            start += 1 + len(bits)
        return cls(tape, condition[:-1], tuple(quintuples))


def split_front(row: Row) -> tuple[Tape, Bits]:
    """The tape of a row, with the symbol under the head put back, and its condition."""
    wall = row.find(WALL)
    if wall < 0:
        raise MalformedRowError(len(row) - 1, "no_wall")
    head = row.find(MARK, 0, wall)
    if head < 0:
        raise MalformedRowError(wall, "no_head")
    if row.count(WALL) > 2:
        raise MalformedRowError(wall, "too_many_walls")
    second_head = row.find(MARK, head + 1, wall)
    end = wall if second_head < 0 else second_head
    _require_only(ZERO + ONE + MARK, row, 0, end, "stray_in_tape")
    if second_head >= 0:
        raise MalformedRowError(second_head, "second_head")
    table = row.find(MARK, wall)
    if table < 0:
        raise MalformedRowError(wall, "no_quintuples")
    if table == wall + 1:
        raise MalformedRowError(table, "no_condition")
    _require_only(ZERO + ONE, row, wall + 1, table, "stray_in_condition")
    return Tape((*row[:head], row[table - 1], *row[head + 1 : wall]), head), row[wall + 1 : table]


def ring_by_the_rules(row: Row) -> int | None:
    """The first * to the right of the leftmost ▽."""
    ring = row.find(MARK, row.index(WALL)) if WALL in row else -1
    return ring if ring >= 0 else None


def _require_only(allowed: str, row: Row, first: int, last: int, fault: str) -> None:
    if stray := re.compile(f"[^{re.escape(allowed)}]").search(row, first, last):
        raise MalformedRowError(stray.start(), fault, shape=stray[0])


def _quintuple(bits: Bits, state_bits: int, index: int) -> Quintuple:
    if len(bits) != (expected := 2 * state_bits + 3):
        raise MalformedRowError(
            index, "quintuple_length", length=len(bits), expected=expected, bits=state_bits
        )
    move = Move.RIGHT if bits[-1] == ONE else Move.LEFT
    return Quintuple(bits[:state_bits], bits[state_bits], bits[state_bits + 1 : -2], bits[-2], move)
