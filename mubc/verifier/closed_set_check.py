"""Checking closed sets of views, which someone else has found, by the verifier's own rules.

A set that holds every start, and the view after every step from a view of its own, holds a view
of every moment of every run. How its sides were chosen does not matter.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from mubc.model.closed_views import BLANKS, Beyond, ClosedSet, Side
from mubc.model.machine import Halt, Move, State, Symbol
from mubc.verifier.cell_semantics import RuleSide

Met = set[tuple[State, Move, Symbol]]


class NotClosedError(Exception):
    """A set of views that some run can leave."""


def proved_situations(source: RuleSide, unread: Beyond, sets: Iterable[ClosedSet]) -> Met | None:
    """The situations that the inputs can reach. A set may omit what earlier ones ruled out."""
    possible = None
    for views, beyond in sets:
        possible = _situations(source, ClosedSet(views, {**beyond, **unread}), possible)
    return possible


def _situations(source: RuleSide, closed: ClosedSet, possible: Met | None) -> Met:
    met: Met = set()
    standing_for = defaultdict[tuple[Symbol, Side], list[Side]](list)
    for side, cells in closed.beyond.items():
        for cell in cells:
            standing_for[cell].append(side)

    @cache
    def holds(state: State, move: Move, behind: Side, ahead: Side) -> bool:
        """Whether it has each view that the head can find as it steps on to the side `ahead`."""
        for symbol, further in closed.beyond.get(ahead, ()):
            if possible is None or (state, move, symbol) in possible:
                met.add((state, move, symbol))
                left, right = (behind, further) if move is Move.RIGHT else (further, behind)
                if (state, left, symbol, right) not in closed.views:
                    return False
        return True

    if not holds(source.start, Move.RIGHT, BLANKS, 0):
        raise NotClosedError
    for state, left, symbol, right in closed.views:
        visit = source.visit(state, symbol)
        if visit is None or isinstance(visit.target, Halt):
            continue
        behind, ahead = (left, right) if visit.move is Move.RIGHT else (right, left)
        sides = standing_for[visit.write, behind]
        if not any(holds(visit.target, visit.move, side, ahead) for side in sides):
            raise NotClosedError
    return met
