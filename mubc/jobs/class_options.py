"""Options that are given for a whole class, and apply only to the files that need them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from mubc.checking.plain_slips import BLANK_SPELLINGS
from mubc.jobs.reading import read
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import Symbol
from mubc.text.errors import MubcError
from mubc.text.source import Source

LIKELY_BLANKS = (*BLANK_SPELLINGS, "#")
# Morphett's rules with another blank than his are a table in this order.
MORPHETT_COLUMNS = "state,read,write,move,next"


class UnknownBlankError(MubcError):
    """A table's want of a blank, with its `readings` by each likely one."""

    def __init__(self, error: MubcError, readings: Iterable[Subject]) -> None:
        self.args, self.diagnostics, self.readings = error.args, error.diagnostics, list(readings)


def read_submission(source: Source, blank: str | None = None, **options: Any) -> Subject:
    """A class spells its blanks in several ways, so `blank` is for the tables that show none."""
    try:
        own = read(source, **options)
    except MubcError as error:
        first = error.diagnostics[0]
        symbols: Any = first.values.get("symbols") or first.values.get("blanks")
        if first.code == "morphett.other_blank":
            options |= {"columns": MORPHETT_COLUMNS}
        elif first.code != "table.unknown_blank":
            if given := next(_readings(source, [blank] if blank else [], options), None):
                return given
            raise
        likely = [each for each in LIKELY_BLANKS if each in symbols]
        if blank is None or (likely and blank not in symbols):
            raise UnknownBlankError(error, _readings(source, likely, options)) from None
        return read(Source(source.name, source.whole_text), blank=blank, **options)
    if blank is None or not _lacks_blank(own, blank):
        return own
    return next(_readings(source, [blank], options), own)


def other_readings(subject: Subject) -> Iterator[Subject]:
    """The subject with each likely blank that, given for the class, would apply to it."""
    if not isinstance(subject, Deck):
        origin = subject.origin
        likely = [each for each in LIKELY_BLANKS if _lacks_blank(subject, each)]
        options = {"format": origin.format, "start": origin.start, "columns": origin.columns}
        yield from _readings(Source(origin.file, origin.text), likely, options)


def _lacks_blank(subject: Subject, blank: Symbol) -> bool:
    """Whether it is a table that has this symbol, and neither declares nor reads another blank."""
    if isinstance(subject, Deck) or not (reading := subject.origin.reading):
        return False
    rules = subject.outline.each_rule()
    read = {each.read for rule in rules for each in subject.actions(*rule[:2])}
    return "blank" in reading.assumed and blank in subject.symbols and subject.blank not in read


def _readings(source: Source, blanks: list[Symbol], options: dict[str, Any]) -> Iterator[Subject]:
    for blank in blanks:
        with suppress(MubcError):
            yield read(Source(source.name, source.whole_text), blank=blank, **options)
