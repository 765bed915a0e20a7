"""Looking for short tapes that lead to a fault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product

from mubc.model.machine import Symbol, Tape
from mubc.verifier.product import FAULT, Product
from mubc.walk import Halt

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
    rows, symbols = paired.table.rows, paired.comparison.machine.symbols
    order, seen = count(), Counter[int]()
    waiting: list[tuple[int, int, int, int, Tape, Tape]] = [(0, 0, 0, 0, Tape(), Tape())]
    found: list[Tape] = []
    work = 0
    while waiting and work < SEARCH_WORK and len(found) < TAPES_PER_SEARCH:
        *_, at_pair, chosen, now = heappop(waiting)
        leftwards = now.head < 0
        for symbol in on_the_left if leftwards else symbols:
            if leftwards:
                tape, cells, head = (
                    Tape((symbol, *chosen.cells), chosen.head + 1),
                    [symbol, *now.cells],
                    0,
                )
            else:
                tape, cells, head = (
                    Tape((*chosen.cells, symbol), chosen.head),
                    [*now.cells, symbol],
                    now.head,
                )
            pair, work = at_pair, work + len(cells)
            for _ in range(STEPS_ON_KNOWN_CELLS):
                work += 1
                if (step := rows[pair].get(cells[head])) is None:
                    break
                cells[head], move, target = step
                if isinstance(target, Halt):
                    found += [tape] if target == FAULT else []
                    break
                pair, head = target, head + move
                if not 0 <= head < len(cells):
                    seen[pair] += 1
                    heappush(
                        waiting,
                        (seen[pair], len(cells), next(order), pair, tape, Tape(tuple(cells), head)),
                    )
                    break
    return sorted(found, key=lambda tape: len(tape.cells))
