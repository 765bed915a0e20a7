"""Proving that a run never ends, because it repeats in place or while drifting (Lin's test)."""

from typing import NamedTuple

from mubc.engine.numbered_rules import BLANK, FRESH, Position, Rules


class Repeat(NamedTuple):
    """A cycle: from step `since`, every `period` steps repeat, `drift` cells to the right.

    `low` and `high` are the outermost places that the run has held by the end of one period.
    """

    since: int
    period: int
    drift: int
    low: int
    high: int


def find_repeat(rules: Rules, position: Position, since: int, window: int) -> Repeat | None:
    """Look `window` steps ahead, on a copy, for a return to `position`.

    A run repeats once it is in the same state and sees the same cells as before, where "sees"
    runs from the furthest that it has stepped back to the blank end that it is drifting towards.
    """
    margin = [FRESH] * (window + 1)
    before = [*margin, *position.cells, *margin]
    cells, entries, state = before.copy(), rules.entries, position.state
    start = head = low = high = len(margin) + position.head
    first, last = len(margin), len(margin) + len(position.cells) - 1
    first_state, first_cell = state, before[start] or BLANK
    for step in range(1, window + 1):
        entry = entries[state + cells[head]]
        if entry is None and rules.fill(state, cells[head]):
            entry = entries[state + cells[head]]
        if entry is None:
            return None
        cells[head], move, state = entry
        head += move
        if head > high:
            high = head
        elif head < low:
            low = head
        if state != first_state or (cells[head] or BLANK) != first_cell:
            continue
        drift = head - start
        if drift == 0:
            seen = range(low, high + 1)
        elif drift > 0 and high == last + drift:
            seen = range(low, last + 1)
        elif drift < 0 and low == first + drift:
            seen = range(high, first - 1, -1)
        else:
            continue
        if all((before[at] or BLANK) == (cells[at + drift] or BLANK) for at in seen):
            origin = position.first - first
            return Repeat(since, step, drift, origin + min(low, first), origin + max(high, last))
    return None
