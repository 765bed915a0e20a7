"""Writing a machine, a deck or a row in another format."""

from mubc import formats
from mubc.decks.decompiling import as_machine
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.formats.row import is_read_as_published, published
from mubc.formats.row_file import row_text
from mubc.jobs import arguments
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.text.errors import MubcError, Warn, warning
from mubc.wording import Message

WRITABLE = (*formats.WRITABLE, "row", "deck")


def convert(subject: Subject, to: str, warn: Warn, state_bits: int | None = None) -> str:
    """The text in the format `to`. For a machine's format, a deck or a row is read back first."""
    format = arguments.require_choice(to, WRITABLE, "to")
    if format == "row":
        return _as_row(subject, state_bits)
    if state_bits is not None:
        raise MubcError(Message("convert.bits_are_for_rows"))
    if format == "deck":
        return deck_text(arguments.require_deck(subject))
    machine = as_machine(arguments.require_machine_or_deck(subject))
    if machine.input_terms.listed_only:
        warn(warning(Message("convert.tailored")))
    if machine.input_terms.has_wildcards:
        warn(warning(Message("convert.wildcards")))
    if machine.matching is not None and format != "mub":
        warn(warning(Message("convert.pattern_lost", pattern=machine.matching)))
    return formats.write(machine, format, warn)


def _as_row(subject: Subject, state_bits: int | None) -> str:
    if isinstance(subject, Deck) and subject.is_row and state_bits is None:
        row = subject
    else:
        from mubc.jobs.building import compile_deck

        row = compile_deck(subject, Settings(target="row", state_bits=state_bits))
    return published(row) if is_read_as_published(row) else row_text(row)
