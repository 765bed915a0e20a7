"""What the searches return, and what they pass to `so_far` on the way."""

from collections.abc import Sequence
from typing import NamedTuple

from mubc import formats
from mubc.checking.input_words import Words
from mubc.checking.tasks import Case
from mubc.decks.activity_score import Hold, deck_score
from mubc.decks.shortages import Shortage
from mubc.jobs.building import Build
from mubc.jobs.finding.time_range import TimeRange
from mubc.jobs.reading import read
from mubc.jobs.settings import Settings
from mubc.model.machine import Machine, State, Symbol, Tape
from mubc.model.shapes import Row
from mubc.model.wanted_hold import WantedHold
from mubc.search.dance_search import Limits
from mubc.search.encoded_problem import Problem
from mubc.search.sat_formula import Bound
from mubc.text.errors import Diagnostic, ignore
from mubc.text.source import Source
from mubc.wording import Message


class MachineFile(NamedTuple):
    """A found machine, its .mub text, and the build of that text as it reads back."""

    machine: Machine
    text: str
    build: Build

    @classmethod
    def of(cls, machine: Machine, settings: Settings) -> "MachineFile":
        text = formats.write(machine, "mub", ignore)
        return cls(machine, text, Build(read(Source(machine.name, text), "mub"), settings))

    @property
    def holds(self) -> tuple[Hold, ...]:
        deck = self.build.deck
        return deck_score(deck, deck.activities, self.build.cost.end).holds


class SmallestMachine(NamedTuple):
    """The machine with the fewest states that was found for a task.

    Either the sketch allows no fewer (`is_least`), or no machine has fewer within `bound`, or that
    is not known. `words` are the task's inputs, if it judges any input. `learnt_from` is the length
    of the longest input that the solver saw.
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
    """A failed search of up to `states`. No machine of up to `ruled_out` exists within `bound`.

    The last four fields say what was tried, so that it is not advised.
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
    """A sketch whose own rules already fail the task. `case` is the shortest that shows it."""

    case: Case
    symbols: Sequence[Symbol]


class Dances(NamedTuple):
    """The machines that were found to dance for a given time or `score`, the best first.

    `longest` is how far any dance got, in steps, or in holds of the score. A score that is longer
    than the room's time has that as `short`.
    """

    time: TimeRange
    limits: Limits
    found: Sequence[MachineFile]
    wanted: int
    longest: int
    score: Sequence[WantedHold] = ()
    short: Sequence[Shortage] = ()


class FoundRow(NamedTuple):
    """A universal row and the tape that it leaves. `quicker` is a faster spelling of it, if any."""

    build: Build
    last_tape: Row
    quicker: Build | None


class FoundRows(NamedTuple):
    """The rows that were found for a given time. `wanted` is None where any number will do."""

    time: TimeRange
    found: Sequence[FoundRow]
    wanted: int | None = None


class NearestRow(NamedTuple):
    """The row nearest to a given time, and a machine that does the same with its `own` deck.

    If the row is too slow, it has `steps_per_move`, and perhaps a shipped `quicker_deck`.
    """

    row: FoundRow
    own: MachineFile
    steps_per_move: float | None
    quicker_deck: str | None = None


class NoRow(NamedTuple):
    """A failed search for a row that takes a given time, and perhaps `leaves` a given tape."""

    time: TimeRange
    leaves: str | None
    nearest: NearestRow | None


class DancedInput(NamedTuple):
    """An input, how it is typed, the machine's answer to it, and the build of its dance."""

    tape: Tape
    text: str
    answer: str
    build: Build


class TakenForm(NamedTuple):
    """The form of a file's own inputs, taken for want of a pattern. None if no form is clear."""

    pattern: str | None


class Inputs(NamedTuple):
    """The inputs that were found for a given time. `short` is what the room lacks for more."""

    time: TimeRange
    found: Sequence[DancedInput]
    wanted: int
    short: Sequence[Shortage] = ()
    # The pattern that took the place of the machine's own, and must do so in a build.
    matching: str | None = None
    form: TakenForm | None = None


class NoInput(NamedTuple):
    """A failed search for inputs. `nearest` is the text and the steps of the closest miss."""

    time: TimeRange
    tried: int
    nearest: tuple[str, int] | None
    any_halted: bool
    minutes_followed: float
    form: TakenForm | None = None


class NoRoom(NamedTuple):
    """A search whose results do not fit the room. `short` is what the closest miss lacked."""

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
