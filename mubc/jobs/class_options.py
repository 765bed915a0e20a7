"""Options that are given for a whole class, and apply only to the files that need them."""

from contextlib import suppress
from typing import Any

from mubc.jobs.reading import read
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.text.errors import MubcError
from mubc.text.source import Source


def read_submission(source: Source, blank: str | None = None, **options: Any) -> Subject:
    """A class spells its blanks in several ways, so `blank` is for the tables that have it."""
    if blank is not None:
        with suppress(MubcError):
            own = read(Source(source.name, source.whole_text), **options)
            is_table = not isinstance(own, Deck) and own.origin.format == "table"
            blank = blank if is_table and blank in own.symbols else None
    return read(source, blank=blank, **options)
