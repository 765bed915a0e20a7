"""Showing that the pairs meet no fault on one input, and that a row's head keeps off its ▽."""

from mubc.engine.budget import SHORT_EFFORT, Budget
from mubc.engine.simulation import Simulation
from mubc.model.machine import Move, Tape
from mubc.verifier.product_machine import FAULT
from mubc.verifier.product_run import WALL, Product

WIDEST_MARGIN = 4
WINDOW_WORK = 400_000


def holds_on(product: Product, tape: Tape, wall: Move | None, budget: Budget) -> bool:
    """Whether the run is shown to meet no fault. `wall` is the side on which a ▽ lies, if any."""
    if product.is_faultless and wall is None:
        return True
    cells, head = tape
    if wall is None:
        run = Simulation(product, tape.trimmed(product.blank))
    elif wall is Move.RIGHT:
        run = Simulation(product, Tape((*cells, WALL), head))
    else:
        run = Simulation(product, Tape((WALL, *cells), head + 1))
    for each in (Budget(SHORT_EFFORT), budget):
        if each.spend_on(run).is_settled:
            return run.outcome != FAULT.outcome
        if wall and product.is_faultless and _avoids_wall(product, run, wall, len(cells)):
            return True
    return False


def _avoids_wall(product: Product, run: Simulation, side: Move, length: int) -> bool:
    """Whether the cells at the wall keep off a run that never settles, such as a counter's."""
    wall = length if side is Move.RIGHT else 0
    inwards = (run.symbol_at(wall - side * distance) for distance in range(1, length + 1))
    blanks = next((count for count, symbol in enumerate(inwards) if symbol != product.blank), 0)
    margins = range(1, WIDEST_MARGIN + 1)
    widths = dict.fromkeys([*margins, *(blanks + margin for margin in margins)])
    return any(_is_window_safe(product, run, side, wall, width) for width in widths)


def _is_window_safe(product: Product, run: Simulation, side: Move, wall: int, width: int) -> bool:
    """Whether the head never crosses this window, in whatever state it comes back from outside."""
    first = wall - side * width
    window = tuple(run.symbol_at(first + side * at) for at in range(width))
    returning = product.entered_by[side]
    at = (run.head - first) * side
    views = [(state, max(at, 0), window) for state in (returning if at < 0 else [run.state])]
    seen, work = set(views), 0
    for state, at, cells in views:
        if at == width or work > WINDOW_WORK:
            return False
        if rule := product.rules[state].get(cells[at]):
            written, at = (*cells[:at], rule.write, *cells[at + 1 :]), at + rule.move * side
            following = [(s, max(at, 0), written) for s in (returning if at < 0 else [rule.next])]
            views += [view for view in following if view not in seen]
            seen.update(following)
            work += width * len(following)
    return True
