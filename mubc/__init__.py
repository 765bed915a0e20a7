"""Compile Turing machines to card decks for m.u.b., the game by compudanzas.

Only what `__all__` names is public. A job is imported when it is first asked for, so that the
command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.model.multitape import MultiMachine, Subject
from mubc.text.errors import MubcError

if TYPE_CHECKING:
    from mubc.api.building import build
    from mubc.api.checking import check
    from mubc.api.compiling import compile
    from mubc.api.converting import convert
    from mubc.api.finding import find_dance, find_input, find_machine, find_row
    from mubc.api.pictures import diagram
    from mubc.api.reading import loads
    from mubc.api.running import cost, run
    from mubc.api.verifying import verify
    from mubc.storage.machines import load, save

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
    "find_dance",
    "find_input",
    "find_machine",
    "find_row",
    "load",
    "loads",
    "run",
    "save",
    "verify",
]

_HOMES = {
    "build": "api.building",
    "check": "api.checking",
    "compile": "api.compiling",
    "convert": "api.converting",
    "cost": "api.running",
    "diagram": "api.pictures",
    "find_dance": "api.finding",
    "find_input": "api.finding",
    "find_machine": "api.finding",
    "find_row": "api.finding",
    "load": "storage.machines",
    "loads": "api.reading",
    "run": "api.running",
    "save": "storage.machines",
    "verify": "api.verifying",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mubc' has no attribute {name!r}")
        return getattr(import_module(f"mubc.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _notebook_picture(subject: Subject) -> str | None:
    from mubc.api.pictures import notebook_picture

    return notebook_picture(subject)


# Notebooks look for this method. The model lies below drawing, so it cannot have it itself.
for _kind in (Machine, MultiMachine, Deck):
    setattr(_kind, "_repr_svg_", _notebook_picture)  # noqa: B010
