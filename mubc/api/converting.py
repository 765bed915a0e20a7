"""Writing a machine, a deck or a row in another format."""

from mubc import formats
from mubc.api import arguments
from mubc.decks.decompiling import as_machine
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.text.errors import Warn, ignore, warning

WRITABLE = tuple(formats.WRITABLE)


def convert(subject: Machine | Deck, *, to: str, warn: Warn | None = None) -> str:
    """The text of the machine in the format `to`. A deck or a row is read back into one first."""
    machine, warn = as_machine(arguments.machine_or_deck(subject)), warn or ignore
    format = arguments.choice(to, WRITABLE, "format")
    if machine.origin.only_for_inputs:
        warn(warning("this deck is tailored, so the machine is only good for the deck's inputs"))
    if machine.origin.open_alphabet:
        hint = "to take in more symbols, name them with --input"
        warn(warning("wildcards are written out for the symbols of the rules and the input", hint))
    return formats.write(machine, format, warn)
