"""Running a machine, or playing a deck and reading its row back through the legend."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from mubc.engine.ending import Ending
from mubc.engine.simulation import SEAM, Simulation, Watch
from mubc.model.deck import STEPS_FOR_MARKS, Deck
from mubc.model.machine import Machine, Move, Outcome, Tape
from mubc.model.row_program import UNMARKED, MalformedRowError, split_front
from mubc.model.shapes import BLANK, WALL, Row
from mubc.model.tape_lanes import Lanes, stripped
from mubc.rows.quintuple_steps import cells_are_whole
from mubc.rows.universal_deck import UniversalDeck

DEFAULT_LIMIT = 100_000_000
SIMULATED_EFFORT = 100_000
# The ring has to get from the head to the end of a quintuple, and back.
SHORTEST_CYCLE = 10


def start(subject: Machine | Deck) -> Simulation:
    if isinstance(subject, Machine):
        return Simulation(subject, subject.tape)
    # A universal row's ring crosses its first ▽ only four times for each quintuple carried out.
    seam = subject.row.index(WALL) if subject.is_row else SEAM
    return Simulation(subject.machine, subject.machine.tape, seam=seam)


def run(
    subject: Machine | Deck,
    max_steps: int | None = None,
    watch: Watch | None = None,
    usual_limit: int = DEFAULT_LIMIT,
) -> Ending:
    """Without `max_steps`, a run also stops as soon as it is proved never to end."""
    limit = usual_limit if max_steps is None else max_steps
    simulation = start(subject).advance(limit, until_repeat=max_steps is None, watch=watch)
    return last_result(subject, simulation.look_further())


def last_result(subject: Machine | Deck, run: Simulation, effort: int = SIMULATED_EFFORT) -> Ending:
    """The ending of a run that goes no further. A row is endless if what it simulates is."""
    result = result_of(subject, run)
    if run.is_settled or not (isinstance(subject, Deck) and subject.is_row):
        return result
    tape = subject.program.tape
    inner = Simulation(subject.inner_machine, tape).advance(
        effort=min(effort, SIMULATED_EFFORT), until_repeat=True
    )
    has_room = inner.repeat and inner.repeat.drift <= 0 and inner.repeat.high < len(tape.cells)
    is_endless = has_room and UniversalDeck.of(subject).design
    return replace(result, simulated_repeat=inner.repeat) if is_endless else result


def round_interval(steps: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... that cuts so many steps into at most `most` stretches."""
    intervals: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(interval for interval in intervals if interval * most >= steps)


def result_of(subject: Machine | Deck, run: Simulation) -> Ending:
    if isinstance(subject, Machine):
        cells, head = run.tape()
        state = subject.label(run.state)
        return Ending(
            run.steps, run.outcome, cells, run.repeat, state=state, blank=subject.blank, head=head
        )
    shapes = run.visited()
    row, stack = "".join(shapes.cells), int(subject.machine.label(run.state))
    head = run.head
    if subject.is_row:
        tape, outcome = _read_universal_row(subject, row, shapes.head, stack, run.steps)
    elif subject.has_marks and run.steps < STEPS_FOR_MARKS and not run.halted:
        tape, outcome, head = subject.tape, None, subject.ring + 1
    else:
        tape, outcome = _read_row(subject, shapes, run), run.outcome
    whole, tape = tape, tape and tape.trimmed(subject.blank)
    result = Ending(
        run.steps,
        outcome or run.outcome,
        None if tape is None else tape.cells,
        run.repeat,
        state=stack,
        blank=subject.blank,
        head=tape.head if tape and not (run.halted or subject.is_row) else None,
        row=row,
        ring=shapes.head,
    )
    return _with_tapes(result, subject, subject.lanes, whole, head) if subject.lanes else result


def _with_tapes(result: Ending, deck: Deck, lanes: Lanes, whole: Tape | None, ring: int) -> Ending:
    """`ring` counts from the first shape of the first row."""
    marked = tapes = None
    if whole:
        # A universal row's tape ends at its ▽, and grows on the left.
        first = lanes.width - len(whole.cells) if deck.is_row else ring // deck.width - whole.head
        tapes = marked = lanes.split(whole.cells, first, deck.blank)
    if whole and not result.halted:
        at_first = None if result.steps else lanes.input_of(whole, deck.blank)
        tapes = at_first and tuple(stripped(cells, deck.blank) for cells in at_first)
    tape = tapes[0] if tapes else None
    return replace(result, tape=tape, head=None, tapes=tapes, marked_tapes=marked)


def _read_row(deck: Deck, shapes: Tape, run: Simulation) -> Tape | None:
    entered_at = 0 if run.arrival is Move.RIGHT else deck.width - 1
    if not run.halted and run.head % deck.width != entered_at:
        return None
    first = run.head - shapes.head
    return deck.decode(shapes.padded(BLANK, first=-(first % deck.width)))


def _read_universal_row(
    deck: Deck, row: Row, ring: int, stack: int, steps: int
) -> tuple[Tape | None, Outcome | None]:
    if stack and steps and not UniversalDeck.of(deck).can_read(stack, row[ring]):
        return None, None
    try:
        laid, condition = split_front(row.translate(UNMARKED))
    except MalformedRowError:
        return None, None
    if stack and not cells_are_whole(deck, laid, condition, steps // SHORTEST_CYCLE + 1):
        return None, None
    bits = deck.layout.lift(laid, deck.width)
    return bits and deck.decode(bits), None if stack else deck.row_outcome(condition)
