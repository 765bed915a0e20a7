"""How a written machine was understood, for its author to hold against what they meant."""

from typing import NamedTuple


class TableReading(NamedTuple):
    """A summary of how a table, a grid or δ lines were read.

    `halting` has the states that halt without accepting. `assumed` has those of "start", "blank",
    "accept" and "halt" that nothing declared. `passed_over` has the lines that name a state or have
    a key, and were not used.
    """

    rules: int
    start: str
    blank: str
    accepting: tuple[str, ...]
    halting: tuple[str, ...]
    assumed: frozenset[str]
    passed_over: tuple[int, ...] = ()
