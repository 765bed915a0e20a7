"""Looking for a short tape on which two sides end differently."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count, islice, product

from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.model.closed_views import BLANKS, Beyond, Side
from mubc.model.machine import MISTAKE, Halt, Symbol, Tape
from mubc.text.input_pattern import InputForm
from mubc.verifier.actual_endings import are_seen_to_differ
from mubc.verifier.product_machine import FAULT, JointStep, Lockstep, Pair

SEARCH_WORK = 300_000
STEPS_ON_KNOWN_CELLS = 300
TAPES_PER_SEARCH = 40
LONGEST_ADDITION = 4
ENDINGS_TRIED = 12
TRIED_TAPES = 1_500
TRIAL_EFFORT = 3_000
TRIALS_IN_DEPTH = 3
DEEP_EFFORT = 2_000_000

Endings = tuple[Ending, Ending]


def find_witness(
    lockstep: Lockstep,
    endings_on: Callable[[Tape, Budget], Endings],
    form: InputForm | None = None,
) -> tuple[Tape, Endings] | None:
    """Many tapes get a short run each, and a few whose runs were cut short get a long one."""
    doubtful = []
    tapes = _candidate_matches(lockstep, form) if form else _candidate_tapes(lockstep)
    for tape in islice(tapes, TRIED_TAPES):
        source, other = endings_on(tape, Budget(TRIAL_EFFORT))
        if are_seen_to_differ(source, other):
            return tape, (source, other)
        if source.result != other.result and source.outcome != MISTAKE:
            doubtful.append(tape)
    for tape in doubtful[:TRIALS_IN_DEPTH]:
        if are_seen_to_differ(*(endings := endings_on(tape, Budget(DEEP_EFFORT)))):
            return tape, endings
    return None


def _candidate_tapes(lockstep: Lockstep) -> Iterator[Tape]:
    """Tapes that reach a fault, then the same with more around them, which may make it matter."""
    symbols = lockstep.symbols
    # Most tools can only start on an input's first cell, so such tapes come first.
    anything = {0: [(symbol, 0) for symbol in symbols]}
    faulting = [
        *_tapes_to_faults(lockstep, symbols[:1], anything),
        *_tapes_to_faults(lockstep, symbols, anything),
    ]
    found = list(dict.fromkeys(tape for tape, _ in faulting))
    yield from (tape.trimmed(symbols[0]).padded(symbols[0]) for tape in found)
    for length in range(1, LONGEST_ADDITION + 1):
        for added in product(symbols, repeat=length):
            for cells, head in found[: max(1, 8 // length)]:
                yield Tape(cells + added, head)
                yield Tape(added + cells, head + length)


def _candidate_matches(lockstep: Lockstep, form: InputForm) -> Iterator[Tape]:
    """Beginnings that reach a fault, each with a few endings, and then the shortest inputs."""
    for (cells, head), side in _tapes_to_faults(lockstep, [form.blank], form.unread):
        for rest in [()] if side == BLANKS else islice(form.rests(side), ENDINGS_TRIED):
            yield Tape(cells[head:] + rest).trimmed(form.blank).padded(form.blank)
    yield from map(Tape, form.rests())


def _tapes_to_faults(
    lockstep: Lockstep, on_the_left: Sequence[Symbol], on_the_right: Beyond
) -> list[tuple[Tape, Side]]:
    """Run on a tape whose cells are chosen as the head first meets them, from side 0 on.

    The pairs that have been seen least go first, so faults far from the start are reached too.
    """
    link = cache(lockstep.link)
    order, seen = count(1), Counter[Pair]()
    waiting = [(0, 0, 0, lockstep.start, Tape(), Tape(), 0)]
    found: list[tuple[Tape, Side]] = []
    work = 0
    while waiting and work < SEARCH_WORK and len(found) < TAPES_PER_SEARCH:
        *_, pair, chosen, now, side = heappop(waiting)
        leftwards = now.head < 0
        for symbol, rest in [(s, side) for s in on_the_left] if leftwards else on_the_right[side]:
            tape = _extended(chosen, symbol, leftwards)
            end, after, steps = _run_to_edge(link, pair, _extended(now, symbol, leftwards))
            work += steps + len(tape.cells)
            if end == FAULT:
                found.append((tape, rest))
            elif isinstance(end, Pair):
                seen[end] += 1
                heappush(waiting, (seen[end], len(tape.cells), next(order), end, tape, after, rest))
    return sorted(found, key=lambda each: len(each[0].cells))


def _extended(tape: Tape, symbol: Symbol, leftwards: bool) -> Tape:
    cells, head = tape
    return Tape((symbol, *cells), head + 1) if leftwards else Tape((*cells, symbol), head)


def _run_to_edge(
    link: Callable[[Pair, Symbol], JointStep], pair: Pair, tape: Tape
) -> tuple[Pair | Halt | None, Tape, int]:
    """The pair in which the head leaves the tape, or the halt, or None; the tape; the steps."""
    cells, head = list(tape.cells), tape.head
    for steps in range(1, STEPS_ON_KNOWN_CELLS):
        _, _, source, _, move, target = link(pair, cells[head])
        if source is None:
            break
        cells[head] = source.write
        head += move
        if isinstance(target, Halt) or not 0 <= head < len(cells):
            return target, Tape(tuple(cells), head), steps
        pair = target
    return None, tape, steps
