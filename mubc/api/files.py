"""The public functions that open and save files."""

import os
from collections.abc import Iterable
from pathlib import Path

from mubc.api.functions import convert, diagram
from mubc.jobs import arguments
from mubc.jobs.reading import read
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.text.errors import MubcError, Place, Warn
from mubc.wording import Message

PICTURES = (".svg", ".png", ".pdf", ".dot", ".gv", ".tex")
MACHINES = {".mub": "mub", ".jff": "jflap", ".csv": "table"}


def load(
    source: str | os.PathLike[str],
    *,
    format: str | None = None,
    inputs: Iterable[str] = (),
    start: str | None = None,
    columns: str | Iterable[str] | None = None,
    blank: str | None = None,
    warn: Warn | None = None,
) -> Subject:
    """Read a machine, a deck or a row from a path, or a row or bbchallenge string given as text."""
    from mubc.storage.opening import open_machine, pasted_format

    arguments.require_type(source, str | os.PathLike, "source")
    if isinstance(source, str) and "\n" in source.strip() and not pasted_format(source):
        raise MubcError(Message("arguments.text_for_path"))
    return read(open_machine(source, warn), format, inputs, start, columns, blank)


def loads(
    text: str | bytes,
    *,
    name: str = "<text>",
    format: str | None = None,
    inputs: Iterable[str] = (),
    start: str | None = None,
    columns: str | Iterable[str] | None = None,
    blank: str | None = None,
    warn: Warn | None = None,
) -> Subject:
    """Read a machine, a deck or a row in any format. `name` stands for the file's, in messages."""
    arguments.require_type(name, str, "name")
    return read(arguments.to_source(text, name, warn), format, inputs, start, columns, blank)


def save(deck: Subject, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a deck file, or what the path's ending asks for: a diagram, `.mub`, `.jff` or `.csv`.

    The file that a machine was loaded from is never replaced. Without `force`, nor is a deck that
    was edited by hand, or a machine's source by another kind of file.
    """
    from mubc.storage.destination import Destination

    arguments.require_type(path, str | os.PathLike, "path")
    content = _content(arguments.require_subject(deck), target := Path(path))
    # A deck that is read back has lost its source's names and comments, and is no stand-in for it.
    format = None if isinstance(deck, Deck) else MACHINES.get(target.suffix.lower())
    Destination([deck.outline.origin.file], [target], force, format).write({target: content})


def _content(subject: Subject, path: Path) -> str | bytes:
    suffix = path.suffix.lower()
    if suffix in PICTURES:
        return diagram(subject, format=suffix[1:])
    if suffix in MACHINES:
        return convert(subject, to=MACHINES[suffix])
    if not isinstance(subject, Deck):
        raise MubcError(Message("arguments.machine_as_deck"), Place(str(path)))
    if suffix in (".html", ".htm"):
        raise MubcError(Message("arguments.deck_as_page"), Place(str(path)))
    return convert(subject, to="deck")
