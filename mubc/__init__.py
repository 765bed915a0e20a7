"""Compile Turing machines to card decks for m.u.b., the game by compudanzas.

Only what `__all__` names is public. Each function imports what it needs, so that the command
line starts quickly.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.text.errors import MubcError

if TYPE_CHECKING:
    from mubc.decks.playing import Result
    from mubc.verifier.verdict import Verdict

__all__ = ["Deck", "Machine", "MubcError", "compile", "load", "run", "save", "verify"]


def load(
    source: str | os.PathLike[str],
    *,
    format: str | None = None,
    inputs: Iterable[str] = (),
    start: str | None = None,
    warn: Callable[[object], None] | None = None,
) -> Machine | Deck:
    """Read a machine, a deck or a row from a path, or a row or bbchallenge string given as text."""
    from mubc import formats

    request = formats.Request((inputs,) if isinstance(inputs, str) else tuple(inputs), start)
    return formats.read(formats.open_source(source, warn), request, format)


def compile(
    machine: Machine | Deck,
    *,
    target: str = "auto",
    tailor: bool = False,
    state_bits: int | None = None,
) -> Deck:
    """The deck from the first rung that fits. `target` is 'auto', 'deck' or 'row'."""
    from mubc.compiler.ladder import Options, first_fit
    from mubc.decks.decompiling import as_machine

    return first_fit(as_machine(machine), Options(target, tailor, state_bits)).deck


def run(subject: Machine | Deck, *, max_steps: int | None = None) -> "Result":
    """Run a machine on its tape, or play a deck on its row."""
    from mubc.decks import playing

    return playing.run(subject, max_steps)


def verify(machine: Machine | Deck, deck: Deck) -> "Verdict":
    """Prove that a deck agrees with its source. The verdict is true if it does."""
    from mubc.api import verifying
    from mubc.decks.decompiling import as_machine

    return verifying.verify(as_machine(machine), deck)


def save(deck: Deck, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a deck file. Without `force`, one that was edited by hand is not replaced."""
    from mubc.formats.deck_writer import deck_text, protect_edited_deck
    from mubc.storage.writing import write_files

    if not force:
        protect_edited_deck(Path(path))
    write_files({Path(path): deck_text(deck)})
