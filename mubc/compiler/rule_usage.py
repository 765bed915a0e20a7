"""How often a table's steps are used on the listed inputs, from a bounded sample of the runs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from mubc.compiler.normalization import Draft
from mubc.engine.stepping import Stepper
from mubc.model.machine import Symbol, Tape

SAMPLE_STEPS = 20_000


def usage(
    draft: Draft, symbols: Iterable[Symbol], tapes: Sequence[Tape]
) -> Counter[tuple[int, Symbol]]:
    machine = draft.to_machine(symbols)
    runs = (islice(Stepper(machine, tape), SAMPLE_STEPS // len(tapes) + 1) for tape in tapes)
    return Counter((int(state), symbol) for run in runs for state, symbol, _ in run)


def symbols_in(draft: Draft, symbols: Sequence[Symbol], tapes: Iterable[Tape]) -> list[Symbol]:
    """The blank, and those that the table or the tapes have."""
    used = {each for row in draft.rows for read, step in row.items() for each in (read, step[0])}
    used.update(*(tape.cells for tape in tapes))
    return [symbols[0], *(symbol for symbol in symbols[1:] if symbol in used)]
