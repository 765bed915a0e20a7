"""What the user asks of a reader, beyond what is in the file."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from mubc.model.machine import State, Symbol, Tape
from mubc.text.errors import MubcError, Place, nearest
from mubc.text.source import Source
from mubc.text.tape_spelling import read_tape
from mubc.wording import Message, Setting

_INPUTS = Setting("inputs")


@dataclass(frozen=True)
class Request:
    """The options with which a file is read. `columns` and `blank` are for a table.

    `format` is None where it was told by content. `further_symbols` extend the alphabet of another
    tool's machine, which has no fixed one.
    """

    inputs: tuple[str, ...] = ()
    start: State | None = None
    further_symbols: tuple[Symbol, ...] = ()
    keeps_own_input: bool = True
    format: str | None = None
    columns: str | None = None
    blank: str | None = None

    def texts(self) -> list[str]:
        return [Source(_INPUTS, text).text for text in self.inputs]

    def tapes(self, symbols: Sequence[Symbol]) -> tuple[Tape, ...]:
        """The given inputs, in our own spelling."""
        places = ((text, Place(_INPUTS, 1, 1, text=text)) for text in self.texts())
        return tuple(dict.fromkeys(read_tape(text, symbols, place) for text, place in places))

    def start_among(self, states: Collection[State], source: Source) -> State:
        start = Source(Setting("start"), self.start or "").text
        if start not in states:
            message = Message("text.unknown_start", name=start, states=states)
            raise MubcError(message, source.place(), nearest(start, states))
        return start
