"""A closed set of views: the certificate of what a machine can meet on some set of inputs.

A view is a state, the symbol under the head, and a *side* for what lies to each hand. A side is a
number that stands for many half tapes: `beyond` gives each cell that may come first, with the side
that then lies beyond it.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from mubc.model.machine import State, Symbol

# From 0 up, the states of the inputs' automaton. Below `BLANKS`, those that a search has made.
Side = int
BLANKS = -1

Beyond = Mapping[Side, Collection[tuple[Symbol, Side]]]
# The state, the left side, the head's symbol and the right side.
View = tuple[State, Side, Symbol, Side]


class ClosedSet(NamedTuple):
    """A set of views that no step leaves, with the cells that each side may begin with."""

    views: Collection[View]
    beyond: Beyond
