"""A quick lower bound on the states of any deck or row, for machines too large to try."""

from mubc.compiler.normalization import Draft
from mubc.model.machine import Halt, Move, Symbol


def longest_chain(draft: Draft) -> int:
    """The most steps that go one way over one symbol, and then halt.

    No two of the states that they enter can be merged, however the symbol is spelled: on a tape
    of only that symbol, one halts sooner than the other.
    """
    leading_to: dict[tuple[int, Symbol, Move], list[int]] = {}
    ends: list[tuple[int, Symbol, Move]] = []
    for state, row in enumerate(draft.rows):
        for symbol, (_, move, target) in row.items():
            if isinstance(target, Halt):
                ends += (state, symbol, Move.LEFT), (state, symbol, Move.RIGHT)
            else:
                leading_to.setdefault((target, symbol, move), []).append(state)
    steps = 0
    while ends := [(state, *end[1:]) for end in ends for state in leading_to.get(end, ())]:
        steps += 1
    return steps
