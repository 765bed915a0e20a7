"""A run step by step, as values: for a trace, and for a student's page."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from mubc.jobs.machine_kinds import Steps
from mubc.model.machine import State, Symbol


class Window(NamedTuple):
    """The cells of a tape near its head, from the place `first` on."""

    first: int
    head: int
    cells: tuple[Symbol, ...]
    is_cut_left: bool
    is_cut_right: bool


class RunFrame(NamedTuple):
    """A run after so many `steps`. `pair` is the outline's next rule, or None in the last frame."""

    steps: int
    state: State
    tapes: list[Window]
    pair: tuple[State, Symbol] | None


def frames(run: Steps, limit: int, reach: int, skipped: Container[int] = ()) -> Iterator[RunFrame]:
    """From step 0 to the halt or the `limit`, with up to `reach` cells on each side of a head."""
    pairs = run.pairs()
    for steps in range(limit + 1):
        if steps in skipped:
            next(pairs, None)
            continue
        state, tapes = run.state, [_window(*each, reach) for each in run.heads_on_cells()]
        pair = next(pairs, None) if steps < limit else None
        yield RunFrame(steps, state, tapes, pair)
        if pair is None:
            return


def _window(head: int, cells: dict[int, Symbol], reach: int) -> Window:
    near = [at for at in range(head - reach, head + reach + 1) if at in cells]
    shown = tuple(cells[at] for at in near)
    return Window(near[0], head, shown, near[0] - 1 in cells, near[-1] + 1 in cells)
