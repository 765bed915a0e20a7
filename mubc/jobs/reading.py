"""From a text to a machine or a deck."""

from collections.abc import Iterable

from mubc import formats
from mubc.decks.inputs import with_inputs
from mubc.jobs import arguments
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.room import Room
from mubc.text.errors import MubcError, Warn
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

FORMATS = tuple(formats.FORMATS)


def read(
    source: Source,
    format: str | None = None,
    inputs: Iterable[str] = (),
    start: str | None = None,
    columns: str | Iterable[str] | None = None,
    blank: str | None = None,
) -> Subject:
    arguments.require_type(start, str | None, "start")
    arguments.require_type(blank, str | None, "blank")
    format = None if format is None else arguments.require_choice(format, FORMATS, "format")
    order = None if columns is None else ",".join(arguments.to_texts(columns, "columns"))
    request = Request(arguments.to_texts(inputs, "inputs"), start, columns=order, blank=blank)
    loaded = formats.read(source, request, format)
    if isinstance(loaded, Deck) and start is not None:
        raise MubcError(Message("arguments.start_of_deck"), source.place())
    return loaded


def read_room(source: Source) -> Room:
    from mubc.formats import room_file

    return room_file.read_room(source)


def on_inputs(subject: Subject, inputs: str | Iterable[str], warn: Warn | None = None) -> Subject:
    """The subject as if it had been read with these inputs."""
    request = Request(arguments.to_texts(inputs, "input"))
    if isinstance(subject := arguments.require_subject(subject), Deck):
        return with_inputs(subject, request)
    return formats.reread(subject, request, warn) if request.inputs else subject


def description_of(subject: Subject, source: Source | None = None) -> str:
    """The comment that its file opens with. A deck does not keep its text, so it needs `source`."""
    from mubc.kit.opening_comment import opening_comment

    if isinstance(subject, Deck):
        return opening_comment(source.text) if source else ""
    format = formats.FORMATS.get(subject.origin.format)
    mark = format and format.comment_mark
    return opening_comment(subject.origin.text, mark) if mark else ""
