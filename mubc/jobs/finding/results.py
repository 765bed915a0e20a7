"""What the searches return, and what they pass to `so_far` on the way."""

from collections.abc import Sequence
from typing import NamedTuple

from mubc import formats
from mubc.checking.input_words import Words
from mubc.checking.tasks import Case
from mubc.decks.shortages import Shortage
from mubc.jobs.building import Build
from mubc.jobs.finding.time_range import TimeRange
from mubc.jobs.reading import read
from mubc.jobs.settings import Settings
from mubc.model.machine import Machine, State, Symbol, Tape
from mubc.model.shapes import Row
from mubc.search.dance_search import Limits
from mubc.search.encoded_problem import Problem
from mubc.search.sat_formula import Bound
from mubc.text.errors import Diagnostic, ignore
from mubc.text.source import Source
from mubc.wording import Message


class MachineFile(NamedTuple):
    """`build` is of `text` as it is read back, so all that is said of it is true of the file."""

    machine: Machine
    text: str
    build: Build

    @classmethod
    def of(cls, machine: Machine, settings: Settings) -> "MachineFile":
        text = formats.write(machine, "mub", ignore)
        return cls(machine, text, Build(read(Source(machine.name, text), "mub"), settings))


class SmallestMachine(NamedTuple):
    """`words` are the task's inputs, if it judges any input.

    Either the sketch allows no fewer states (`is_least`), or no machine has fewer within `bound`,
    or that is not known. `learnt_from` is the length of the longest input that the solver saw.
    """

    file: MachineFile
    purpose: Message | str
    problem: Problem
    words: Words | None
    learnt_from: int
    is_least: bool
    bound: Bound | None
    unused_states: Sequence[State]
    warnings: tuple[Diagnostic, ...]


class NoMachine(NamedTuple):
    """None was found of up to `states`, and none of up to `ruled_out` exists within `bound`.

    The last four say what was tried, so that it is not advised.
    """

    states: int
    ruled_out: int | None
    bound: Bound
    warnings: tuple[Diagnostic, ...]
    symbols: Sequence[Symbol]
    has_named_symbols: bool
    has_sketch: bool
    effort: float


class WrongSketch(NamedTuple):
    """`case` is the shortest on which the sketch's own rules go wrong."""

    case: Case
    symbols: Sequence[Symbol]


class Dances(NamedTuple):
    time: TimeRange
    limits: Limits
    found: Sequence[MachineFile]
    wanted: int
    longest_steps: int


class FoundRow(NamedTuple):
    """`quicker` is given if the row is only a slower spelling of it."""

    build: Build
    last_tape: Row
    quicker: Build | None


class FoundRows(NamedTuple):
    """`wanted` is None where it is no shortfall to have few."""

    time: TimeRange
    found: Sequence[FoundRow]
    wanted: int | None = None


class NearestRow(NamedTuple):
    """`own` does the same with a deck of its own. `steps_per_move` is given if it is too slow."""

    row: FoundRow
    own: MachineFile
    steps_per_move: float | None
    is_brisk_quicker: bool


class NoRow(NamedTuple):
    time: TimeRange
    leaves: str | None
    nearest: NearestRow | None


class DancedInput(NamedTuple):
    tape: Tape
    text: str
    answer: str
    build: Build


class Inputs(NamedTuple):
    """`short` is what the room lacks for more of them."""

    time: TimeRange
    found: Sequence[DancedInput]
    wanted: int
    short: Sequence[Shortage] = ()
    # The pattern that took the place of the machine's own, and must do so in a build.
    matching: str | None = None


class NoInput(NamedTuple):
    """`nearest` is an input and its steps. Runs were followed for `minutes_followed`."""

    time: TimeRange
    tried: int
    nearest: tuple[str, int] | None
    any_halted: bool
    minutes_followed: float


class NoRoom(NamedTuple):
    """Nothing that was found fits the room. `short` is of what came nearest."""

    short: Sequence[Shortage]


Result = (
    SmallestMachine
    | NoMachine
    | WrongSketch
    | Dances
    | FoundRows
    | NoRow
    | Inputs
    | NoInput
    | NoRoom
)
