"""Two sides in step, as one machine whose states are pairs of their states.

Each of its steps is a visit to one cell by both. Where they do not do the same, it halts with a
fault. If no fault can be reached, the two agree on every tape, by induction on the steps.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from mubc.model.machine import FOREVER, Halt, Move, Symbol
from mubc.verifier.cell_semantics import Side, Visit

AGREED = Halt("agreed")
# The source has reached a `never`, so nothing more is claimed.
FREE = Halt("free")
FAULT = Halt("fault")

# The source's state, the move that led to it, and the symbol that it meets.
Situations = Collection[tuple[Hashable, Move, Symbol]]


class Pair(NamedTuple):
    """A state of both sides. If one halts a step early, the other must halt and change nothing."""

    source: Hashable | Halt
    other: Hashable | Halt
    arrival: Move


class JointStep(NamedTuple):
    """A step of both sides."""

    pair: Pair
    symbol: Symbol
    source: Visit | None
    other: Visit | None
    move: Move
    target: Pair | Halt


class Lockstep:
    """The product of two sides, which visit each cell together."""

    def __init__(self, source: Side, other: Side, symbols: Sequence[Symbol]) -> None:
        self.source = source
        self.other = other
        self.symbols = symbols
        self.start = Pair(source.start, other.start, Move.RIGHT)

    def link(self, pair: Pair, symbol: Symbol) -> JointStep:
        source = _visit(self.source, pair.source, symbol)
        other = _visit(self.other, pair.other, symbol)
        if source is None or other is None:
            return JointStep(pair, symbol, source, other, Move.STAY, FAULT if source else FREE)
        move = other.move if isinstance(source.target, Halt) else source.move
        return JointStep(pair, symbol, source, other, move, _target(pair, source, other, move))

    def links(self, within: Situations | None = None) -> Iterator[JointStep]:
        """Every step that some tape may lead to, the nearest to the start first."""
        pairs, seen = [self.start], {self.start}
        for pair in pairs:
            for symbol in self.symbols:
                is_halted = isinstance(pair.source, Halt)
                if within is None or is_halted or (pair.source, pair.arrival, symbol) in within:
                    yield (link := self.link(pair, symbol))
                    if isinstance(link.target, Pair) and link.target not in seen:
                        seen.add(link.target)
                        pairs.append(link.target)

    def is_faultless(self, within: Situations | None = None) -> bool:
        return all(link.target != FAULT for link in self.links(within))


def _visit(side: Side, state: Hashable | Halt, symbol: Symbol) -> Visit | None:
    return Visit(symbol, Move.STAY, state) if isinstance(state, Halt) else side.visit(state, symbol)


def _target(pair: Pair, source: Visit, other: Visit, move: Move) -> Pair | Halt:
    if source.target == Halt(FOREVER):
        return AGREED if other.target == source.target else FAULT
    if source.write != other.write:
        return FAULT
    halts = isinstance(source.target, Halt) + isinstance(other.target, Halt)
    if halts == 2:
        return AGREED if source.target == other.target else FAULT
    has_waited = isinstance(pair.source, Halt) or isinstance(pair.other, Halt)
    if has_waited or (not halts and source.move is not other.move):
        return FAULT
    return Pair(source.target, other.target, move)
