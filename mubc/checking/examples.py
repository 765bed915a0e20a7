"""Checking a source's `example` lines."""

from collections.abc import Iterator

from mubc.checking.stopping import where_it_stopped
from mubc.engine.budget import RUN_EFFORT, Budget
from mubc.engine.simulation import Simulation
from mubc.machines.walk import cell_visit
from mubc.model.machine import FOREVER, MISTAKE, Example, Halt, Machine, Outcome, Symbol, Tape
from mubc.text.errors import quoted
from mubc.text.spelling import show_tape, spell_tape

EXAMPLE_EFFORT = 5 * RUN_EFFORT


def failed_examples(machine: Machine) -> Iterator[tuple[Example, str]]:
    """Each example that the source does not meet, and what it gives instead."""
    budget = Budget(EXAMPLE_EFFORT)
    for example in machine.examples:
        run = budget.spend_on(Simulation(machine, example.input), example.after)
        outcome = run.outcome
        if run.repeat and example.after is None:
            step = cell_visit(machine, run.state, run.symbol_at(run.head))
            outcome = FOREVER if step and step[2] == Halt(FOREVER) else None
        ended = outcome is not None or run.steps == example.after
        name = f"the example {_spelled(machine, example.input)}"
        if run.repeat and not ended:
            yield example, f"{name} never halts"
        elif not ended:
            yield example, f"{name} is still running after {run.steps:,} steps"
        elif outcome == MISTAKE != example.outcome:
            where = where_it_stopped(machine, example.input, run.steps)
            yield example, f"{name} reaches a pair that is declared 'never': {where}"
        elif example.outcome not in (None, outcome) or example.tape not in (None, run.tape().cells):
            shown = None if example.tape is None else run.tape().cells
            found = _described(machine, shown, outcome if example.outcome else None)
            wanted = _described(machine, example.tape, example.outcome)
            where = where_it_stopped(machine, example.input, run.steps)
            yield example, f"{name} gives {found or 'no outcome yet'}, not {wanted}; {where}"


def _described(machine: Machine, cells: tuple[Symbol, ...] | None, outcome: Outcome | None) -> str:
    parts = [] if cells is None else [_spelled(machine, Tape(cells))]
    return " with ".join(parts + ([] if outcome is None else [f"the outcome {quoted(outcome)}"]))


def _spelled(machine: Machine, tape: Tape) -> str:
    if tape.cells and max(map(len, machine.symbols)) > 1:
        return quoted(show_tape(tape.cells, machine.symbols, tape.head or None), 200)
    return quoted(spell_tape(tape, machine.symbols), 200)
