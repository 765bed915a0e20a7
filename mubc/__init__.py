"""Compile Turing machines to card decks for m.u.b., the game by compudanzas.

Only what `__all__` names is public. A job is imported when it is first asked for, so that the
command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, get_args

from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.machine import Machine
from mubc.text.errors import MubcError

if TYPE_CHECKING:
    from mubc.api.files import load, loads, save
    from mubc.api.functions import (
        build,
        check,
        compile,
        convert,
        cost,
        diagram,
        explain,
        how_read,
        lesson,
        run,
        verify,
    )
    from mubc.api.searches import find_dance, find_input, find_machine, find_row

__all__ = [
    "Deck",
    "Machine",
    "MubcError",
    "build",
    "check",
    "compile",
    "convert",
    "cost",
    "diagram",
    "explain",
    "find_dance",
    "find_input",
    "find_machine",
    "find_row",
    "how_read",
    "lesson",
    "load",
    "loads",
    "run",
    "save",
    "verify",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mubc' has no attribute {name!r}")
        module = "files" if name in ("load", "loads", "save") else "functions"
        module = "searches" if name.startswith("find_") else module
        return getattr(import_module(f"mubc.api.{module}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _notebook_picture(subject: Subject) -> str | None:
    from mubc.api.functions import notebook_picture

    return notebook_picture(subject)


# Notebooks look for this method. The model lies below drawing, so it cannot have it itself.
for _kind in get_args(Subject):
    setattr(_kind, "_repr_svg_", _notebook_picture)  # noqa: B010
