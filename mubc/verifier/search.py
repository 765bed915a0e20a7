"""Looking for short tapes that lead to a fault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product

from mubc.model.machine import Halt, Symbol, Tape
from mubc.verifier.product import FAULT, Product

SEARCH_WORK = 300_000
STEPS_ON_KNOWN_CELLS = 300
TAPES_PER_SEARCH = 40
LONGEST_ADDITION = 4


def telling_tapes(paired: Product) -> Iterator[Tape]:
    """Tapes that reach a fault, then the same with more around them, which may make it matter."""
    symbols = paired.comparison.machine.symbols
    # Most tools can only start on an input's first cell, so such tapes come first.
    found = list(dict.fromkeys([*_faulting(paired, symbols[:1]), *_faulting(paired, symbols)]))
    yield from (tape.trimmed(symbols[0]).padded(symbols[0]) for tape in found)
    for length in range(1, LONGEST_ADDITION + 1):
        for added in product(symbols, repeat=length):
            for cells, head in found[: max(1, 8 // length)]:
                yield Tape(cells + added, head)
                yield Tape(added + cells, head + length)


def _faulting(paired: Product, on_the_left: Sequence[Symbol]) -> list[Tape]:
    """Run on a tape whose cells are chosen as the head first meets them.

    The pairs that have been seen least go first, so faults far from the start are reached too.
    """
    symbols = paired.comparison.machine.symbols
    order, seen = count(1), Counter[int]()
    waiting = [(0, 0, 0, 0, Tape(), Tape())]
    found: list[Tape] = []
    work = 0
    while waiting and work < SEARCH_WORK and len(found) < TAPES_PER_SEARCH:
        *_, pair, chosen, now = heappop(waiting)
        leftwards = now.head < 0
        for symbol in on_the_left if leftwards else symbols:
            tape = _extended(chosen, symbol, leftwards)
            end, after, steps = _run_off(paired, pair, _extended(now, symbol, leftwards))
            work += steps + len(tape.cells)
            if end == FAULT:
                found.append(tape)
            elif isinstance(end, int):
                seen[end] += 1
                heappush(waiting, (seen[end], len(tape.cells), next(order), end, tape, after))
    return sorted(found, key=lambda tape: len(tape.cells))


def _extended(tape: Tape, symbol: Symbol, leftwards: bool) -> Tape:
    cells, head = tape
    return Tape((symbol, *cells), head + 1) if leftwards else Tape((*cells, symbol), head)


def _run_off(paired: Product, pair: int, tape: Tape) -> tuple[int | Halt | None, Tape, int]:
    """The pair in which the head leaves the tape, or the halt, or None; the tape; the steps."""
    cells, head = list(tape.cells), tape.head
    for steps in range(1, STEPS_ON_KNOWN_CELLS):
        if (step := paired.table.rows[pair].get(cells[head])) is None:
            break
        cells[head], move, target = step
        head += move
        if isinstance(target, Halt) or not 0 <= head < len(cells):
            return target, Tape(tuple(cells), head), steps
        pair = target
    return None, tape, steps
