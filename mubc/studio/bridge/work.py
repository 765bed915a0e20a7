"""What the page is working on. Its reading and its build are kept for the next job."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mubc.jobs.input_patterns import for_pattern
from mubc.jobs.reading import description_of, read, read_room
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine, Subject
from mubc.model.machine import Tape
from mubc.model.room import Room
from mubc.rows.shipped_decks import MINSKY, NAMES
from mubc.studio.bridge.host import HOST
from mubc.text.errors import Diagnostic, MubcError, Place, ignore
from mubc.text.several_tapes import spell_as_input
from mubc.text.source import Source
from mubc.wording import Setting

if TYPE_CHECKING:
    from mubc.jobs.building import Build

QUICKER_DECKS = [name for name in NAMES if name != MINSKY]
# The settings for each choice of the page's Rung field.
RUNGS: dict[str, dict[str, Any]] = {
    "": {},
    "own": {"target": "deck"},
    "tailored": {"target": "deck", "tailor": True},
    "row": {"target": "row"},
    **{name: {"target": "row", "deck": name} for name in QUICKER_DECKS},
}


class OpenedFile(NamedTuple):
    """What was read from a file's text: its subject, its opening comment and the warnings."""

    subject: Subject
    description: str
    warnings: list[Diagnostic]


@dataclass(frozen=True)
class Work:
    """The open file and the page's fields for it. `input` has one input on each line.

    `room` is the text of a room file, whose pace is used if `pace` is None. `matching` takes the
    place of the machine's own pattern, unless it is empty.
    """

    text: str
    name: str
    rung: str = ""
    input: str = ""
    columns: str = ""
    blank: str = ""
    max_steps: int | None = None
    pace: float | None = None
    room: str = ""
    matching: str = ""
    start: str = ""
    state_bits: int | None = None

    @property
    def reading(self) -> OpenedFile:
        return _read(replace(self, rung="", state_bits=None, max_steps=None, pace=None, room=""))

    def line_for(self, machine: AnyMachine, tape: Tape) -> str | None:
        """What to list as an input to rehearse the machine's tape, if this work can start on it."""
        line = line_of(machine, tape)
        try:
            subject = replace(self, input=line).reading.subject
            if not isinstance(subject, Deck):
                for_pattern(subject, self.matching or None, ignore)
        except MubcError:
            return None
        return line

    def settings(self, **printing: Any) -> Settings:
        pace: dict[str, Any] = {} if self.pace is None else {"pace": self.pace}
        return Settings.in_room(
            room_in(self.room),
            **RUNGS[self.rung or ("" if self.state_bits is None else "row")],
            state_bits=self.state_bits,
            max_steps=self.max_steps,
            matching=self.matching or None,
            **pace,
            description=self.reading.description,
            layout=HOST.layout,
            **{"lang": HOST.words.language, **printing},
        )

    def build(self, **printing: Any) -> "Build":
        return _build(replace(self, pace=None)).restyle(self.settings(**printing))


def room_in(text: str, name: str = "") -> Room | None:
    return read_room(Source(name, text)) if text else None


def line_of(machine: AnyMachine, tape: Tape) -> str:
    return input_line(spell_as_input(machine, tape) if tape.cells else "")


def input_line(text: str) -> str:
    """The line that gives this input. Quotes keep one that is empty, or has outer spaces."""
    return text if text and text == _input_on(text.strip()) else f'"{text}"'


def inputs_in(lines: str) -> list[str]:
    return [_input_on(line.strip()) for line in lines.splitlines() if line.strip()]


def _input_on(line: str) -> str:
    return line[1:-1] if len(line) > 1 and line[0] == line[-1] == '"' else line


@lru_cache(maxsize=4)
def _read(work: Work) -> OpenedFile:
    warnings: list[Diagnostic] = []
    source = Source(work.name, work.text, warnings.append)
    options = (each or None for each in (work.start, work.columns, work.blank))
    subject = read(source, None, inputs_in(work.input), *options)
    if not isinstance(subject, Deck):
        # The build refuses a row that does not match. The table still shows it, to be mended.
        with suppress(MubcError):
            subject = for_pattern(subject, work.matching or None, warnings.append)
    return OpenedFile(subject, description_of(subject, source), warnings)


@lru_cache(maxsize=4)
def _build(work: Work) -> "Build":
    from mubc.jobs.building import Build

    build = Build.to_dance(work.reading.subject, work.settings(), HOST.progress)
    if work.matching:
        try:
            _ = build.machine
        except MubcError as error:
            problem = error.diagnostics[0]
            raise MubcError(problem.cause, Place(Setting("matching")), problem.advice) from None
    return build
