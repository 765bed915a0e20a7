"""The runs of small programs, and the rows that spell one run in more or fewer steps."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from mubc.model.machine import Move, Tape
from mubc.model.row_program import Program, Quintuple
from mubc.model.shapes import ONE, ZERO
from mubc.search.candidates import Entry, Pair

_BITS = (ZERO, ONE)

# The places that hold a ◫, counted from the head's first.
Marks = frozenset[int]


class Trace(NamedTuple):
    """A run that halts for want of a rule. `path` has the head's places, the last included.

    If its last rules leave the tape as it was, `cut_short` is the run without them.
    """

    first: Marks
    last: Marks
    rules: tuple[tuple[Pair, Entry], ...]
    path: tuple[int, ...]
    cut_short: "Trace | None" = None

    @property
    def least_bits(self) -> int:
        return max(target for _, (_, _, target) in self.rules).bit_length()

    @property
    def visits_every_mark(self) -> bool:
        """Whether the head comes to every ◫ of the first tape. One that it misses is idle."""
        return self.first.issubset(self.path)

    def program(self, bits: int, blanks: int = 0) -> Program:
        """The program, on a tape with every cell visited, so that the head never meets the ▽."""
        places = [*self.first, *self.path]
        cells = range(min(places), max(places) + 1 + blanks)
        tape = Tape(tuple(_BITS[place in self.first] for place in cells), -cells.start)

        def spelled(state: int) -> str:
            return "".join(_BITS[state >> bit & 1] for bit in reversed(range(bits)))

        quintuples = (
            Quintuple(spelled(state), _BITS[read], spelled(target), _BITS[write], Move(move))
            for (state, read), (write, move, target) in self.rules
        )
        return Program(tape, spelled(0), tuple(quintuples))


class Timed(NamedTuple):
    """A program and its steps. `quicker` turns the same first tape into the same last, sooner."""

    program: Program
    steps: int
    quicker: "Timed | None" = None


def shapes_of(marks: Marks) -> str:
    """The tape, without outer blanks."""
    places = range(min(marks), max(marks) + 1) if marks else ()
    return "".join(_BITS[place in marks] for place in places)


def by_run(traces: Iterable[Trace]) -> list[list[Trace]]:
    """The traces, grouped by their tapes and moves, with the fewest bits and rules first.

    The way that the last move goes changes nothing, so a state that only decides it is idle.
    """
    runs: dict[tuple[Marks, Marks, tuple[int, ...]], dict[Trace, None]] = {}
    for trace in traces:
        short = trace.cut_short or trace
        alike = runs.setdefault((short.first, short.last, short.path[:-1]), {})
        alike[short] = alike[trace] = None
    return [sorted(alike, key=_size) for alike in runs.values()]


def quickest(run: list[Trace], timer: Callable[[Program], int | None]) -> Timed | None:
    """The quickest spelling found, over orders and namings of the run's smallest tables."""
    sizes = _size(run[0]), _size(min(run, key=lambda trace: len(trace.rules)))

    def best_of(programs: Iterable[Program]) -> Timed | None:
        timed = (Timed(each, steps) for each in programs if (steps := timer(each)))
        return min(timed, key=lambda each: each.steps, default=None)

    def improved(timed: Timed) -> Timed:
        better = best_of(_swapped(timed.program))
        return improved(better) if better and better.steps < timed.steps else timed

    plain = (best_of([each.program(each.least_bits)]) for each in run if _size(each) in sizes)
    return min(map(improved, filter(None, plain)), key=lambda each: each.steps, default=None)


def _size(trace: Trace) -> tuple[int, int]:
    return trace.least_bits, len(trace.rules)


def _swapped(program: Program) -> Iterator[Program]:
    """Each program that swaps the places of two quintuples, or the names of two states."""
    for one, other in combinations(program.quintuples, 2):
        places = {one: other, other: one}
        yield replace(program, quintuples=tuple(places.get(q, q) for q in program.quintuples))
    states = map("".join, product(_BITS, repeat=len(program.state)))
    for state, other_state in combinations(states, 2):
        name = {state: other_state, other_state: state}.get
        quintuples = (
            q._replace(state=name(q.state, q.state), new_state=name(q.new_state, q.new_state))
            for q in program.quintuples
        )
        yield Program(program.tape, name(program.state, program.state), tuple(quintuples))
