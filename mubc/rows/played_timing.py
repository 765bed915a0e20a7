"""The steps that any universal deck takes on a row, found by playing it."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from mubc.engine.stepping import Stepper
from mubc.model.deck import Deck
from mubc.model.row_program import UNMARKED
from mubc.model.shapes import BLANK, MARK, Row
from mubc.rows.minsky_timing import Cycle
from mubc.rows.quintuple_steps import Meaning


def played_cycles(row: Deck, most_steps: int) -> Iterator[Cycle]:
    """The row's cycles. One ends once the tape and the condition show its quintuple's result."""
    dance, meaning = Stepper(row.machine, row.machine.tape), Meaning(row)
    steps = islice(dance, most_steps)
    # Only a change in the front that is more than a mark can bring that about.
    first_star = len(row.program.tape.cells) + len(row.program.state) + 2
    changes = (
        None
        for _, shape, rule in steps
        if shape != rule.write
        and shape.translate(UNMARKED) != rule.write.translate(UNMARKED)
        and dance.head <= first_star
    )
    for number, stage in enumerate(meaning):
        if not stage.distance:
            yield Cycle(dance.steps, stage.source_moves, head_is_on_wall=True)
            return
        wanted = meaning.front + MARK
        if number and not any(_front(dance, first_star) == wanted for _ in changes):
            return
        yield Cycle(dance.steps, stage.source_moves)
    deque(steps, maxlen=0)
    if row.machine.is_halting(dance.state):
        yield Cycle(dance.steps, stage.source_moves, halted=True)


def _front(dance: Stepper, last: int) -> Row:
    shapes = "".join(map(dance.cells.__getitem__, range(dance.low, last + 1)))
    return shapes.translate(UNMARKED).lstrip(BLANK)
