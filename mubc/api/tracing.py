"""A run in words: each step, and how it ends."""

from collections.abc import Callable, Iterator
from itertools import islice

from mubc.decks.playing import Result
from mubc.engine.stepping import Stepper
from mubc.model.deck import SHAPES_AS_SYMBOLS, Deck
from mubc.model.machine import Machine
from mubc.model.shapes import SHAPES, spaced
from mubc.text.errors import counted
from mubc.text.spelling import SHOWN_CELLS, show_tape


def result_fields(result: Result) -> dict[str, object]:
    names = ("halted", "steps", "state", "outcome", "tape", "blank", "never_ends")
    fields = {name: getattr(result, name) for name in names}
    return fields if result.row is None else fields | {"row": spaced(result.row)}


def ending(result: Result, was_interrupted: bool, limit_is_default: bool) -> str:
    steps = counted(result.steps, "step")
    where = f"stack {result.state}" if result.row else f"state {result.state}"
    if result.halted:
        names_state = not result.row and str(result.state).removeprefix("halt ") != result.outcome
        return f"halted after {steps}{f', in {where}' * names_state}: {result.outcome}"
    if was_interrupted:
        return f"interrupted after {steps}, in {where}"
    if repeat := result.repeat or result.simulated_repeat:
        side = "right" if repeat.drift > 0 else "left"
        how = f"{counted(abs(repeat.drift), 'cell')} further {side}" if repeat.drift else "in place"
        every = "step" if repeat.period == 1 else counted(repeat.period, "step")
        what = "it" if result.repeat else "the machine that it simulates"
        return f"never ends: {what} repeats every {every}, {how}; stopped after {steps}, in {where}"
    advice = "; --max-steps sets another" if limit_is_default else ""
    return f"still running at the limit of {steps}, in {where}{advice}"


def tape_lines(subject: Machine | Deck, result: Result) -> Iterator[str]:
    if result.row is not None:
        yield f"row:  {show_tape(result.row, SHAPES, None if result.halted else result.ring)}"
    if isinstance(subject, Deck) and subject.legend == SHAPES_AS_SYMBOLS:
        return
    if result.tape is None:
        yield "tape: cannot be read from the row" + ("" if result.halted else " at this step")
        return
    written = len(result.tape) - result.tape.count(result.blank)
    size = f"  ({len(result.tape):,} cells, {written:,} not blank)"
    shown = show_tape(result.tape, subject.symbols, None if result.halted else result.head)
    yield f"tape: {shown}{size if len(result.tape) > SHOWN_CELLS else ''}"


def trace(
    subject: Machine | Deck,
    limit: int,
    write: Callable[[str], None],
    interrupted: Callable[[], bool],
) -> int:
    machine = subject.machine if isinstance(subject, Deck) else subject
    run = Stepper(machine, machine.tape)
    heading = "stack" if isinstance(subject, Deck) else "state"
    width = min(24, max(len(heading), *(len(machine.label(state)) for state in machine.rules)))

    def show() -> None:
        first = max(run.low, min(run.head - SHOWN_CELLS // 2, run.high + 1 - SHOWN_CELLS))
        last = min(run.high, first + SHOWN_CELLS - 1)
        cells = show_tape(
            [run.cells[at] for at in range(first, last + 1)], machine.symbols, run.head - first
        )
        cells = "... " * (first > run.low) + cells + " ..." * (last < run.high)
        write(f"{run.steps:>6}  {machine.label(run.state):<{width}}  {cells}")

    write(f"{'step':>6}  {heading:<{width}}  {'row' if isinstance(subject, Deck) else 'tape'}")
    show()
    for _ in islice(run, limit):
        show()
        if interrupted():
            break
    return run.steps
