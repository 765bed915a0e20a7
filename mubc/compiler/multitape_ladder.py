"""The ladder for a machine with several tapes: a tailored deck, or else a row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations

from mubc.compiler.ladder import Compilation, Options, first_fit, non_halting_note
from mubc.compiler.own_decks import Fit, own_deck
from mubc.compiler.tape_merging import on_one_tape
from mubc.engine.budget import Budget
from mubc.engine.ending import Ending
from mubc.engine.multi_run import MultiRun
from mubc.engine.survey import Survey, situations
from mubc.model.deck import Scope
from mubc.model.machine import Machine, Symbol
from mubc.model.multitape import MultiMachine
from mubc.model.shapes import SHAPES, START_MARKS
from mubc.model.tape_lanes import Contents, Lane, Lanes
from mubc.text.errors import DoesNotFitError, Progress, ignore
from mubc.text.several_tapes import spell_contents
from mubc.wording import Message

SOURCE_STEPS = 200_000
MOST_ORDERS = 6
MARKS = "•◦¤§¶†‡°±÷"


def compile_tapes(
    source: MultiMachine, options: Options, progress: Progress = ignore
) -> Compilation:
    """The best deck over several orders of lanes and choices of marks, or else a row."""
    source = replace(source, inputs=source.inputs or (source.input,))
    progress(Message("compile.running_inputs"))
    runs = [_halting_run(source, each) for each in source.inputs]
    ways = [
        (on_one_tape(source, lanes), lanes)
        for lanes in _layouts(source, runs, options.by_ring_rule)
    ]
    ways.sort(key=lambda way: (_symbols_used(way[0]) > len(SHAPES), len(way[0].rules)))
    # Searching two-shape codes takes seconds, so of those ways only the likeliest is tried.
    quick = [way for way in ways if _symbols_used(way[0]) <= len(SHAPES)]
    fits = []
    for machine, lanes in () if options.is_about_rows else quick:
        progress(Message("compile.laying_tapes"))
        surveys = [Survey(machine, tape, Budget()) for tape in machine.inputs]
        fit = own_deck(
            machine, Scope.LISTED_INPUTS, situations(surveys), options.by_ring_rule, ignore
        )
        if isinstance(fit, Fit):
            fits.append((fit.deck.stacks, sum(each.ending.steps for each in surveys), fit, lanes))
    if fits:
        *_, best, lanes = min(fits, key=lambda fit: fit[:2])
        return Compilation(replace(best.deck, lanes=lanes), provenance=best.provenance)
    machine, lanes = ways[0]
    found = first_fit(machine, options, progress)
    return replace(found, deck=replace(found.deck, lanes=lanes), is_minimal=False)


def _halting_run(source: MultiMachine, contents: Contents) -> MultiRun:
    run = MultiRun(source, contents).advance(SOURCE_STEPS, until_repeat=True)
    if not run.halted:
        text = spell_contents(contents, source.symbols)
        how = non_halting_note(Ending(run.steps, None, repeat=run.repeat))
        raise DoesNotFitError(Message("compile.tapes_need_halts", text=text, how=how))
    return run


def _layouts(source: MultiMachine, runs: Sequence[MultiRun], has_marks: bool) -> Iterator[Lanes]:
    """The arrangements of lanes to try. With start marks, the first tape lies first, with room."""
    tapes = range(source.tapes)
    spare = (*MARKS, *map(chr, range(0x2460, 0x2460 + len(source.symbols))))
    marks = list(islice((mark for mark in spare if mark not in source.symbols), source.tapes))
    orders = islice(permutations(tapes), MOST_ORDERS)
    for order in (each for each in orders if each[0] == 0 or not has_marks):
        for own_marks in ([marks[0]] * source.tapes, marks):
            lanes, first = {}, 0
            for tape in order:
                room = len(START_MARKS) if has_marks and tape == 0 else 0
                lanes[tape] = _lane(source, runs, tape, first, own_marks[tape], room)
                first = lanes[tape].last + 1
            yield Lanes(tuple(lanes[tape] for tape in tapes))


def _lane(
    source: MultiMachine, runs: Sequence[MultiRun], tape: int, first: int, mark: Symbol, room: int
) -> Lane:
    """A lane wide enough for every run. Its mark starts on a blank, as the start state assumes."""
    is_early = tape > 0 and any(
        each[tape][:1] not in ((), (source.blank,)) for each in source.inputs
    )
    places = [-is_early, -room, *(bound(run.cells[tape]) for run in runs for bound in (min, max))]
    input_at = first - min(places)
    return Lane(
        first, input_at + max(places), input_at, mark, input_at - is_early if tape else None
    )


def _symbols_used(machine: Machine) -> int:
    met = situations([Survey(machine, tape, Budget()) for tape in machine.inputs]) or ()
    written = (machine.rules[state][s].write for state, _, s in met if s in machine.rules[state])
    laid = (cell for tape in machine.inputs for cell in tape.cells)
    return len({machine.blank, *written, *laid})
