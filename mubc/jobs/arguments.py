"""Checking what a caller hands in, so that a slip in a script is reported like any other."""

from collections.abc import Collection, Iterable
from math import isfinite
from operator import index
from typing import Any, SupportsIndex, get_args

from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.limits import MAX_STEPS
from mubc.model.machine import Machine
from mubc.model.room import SLOWEST_PACE
from mubc.text.errors import MubcError, Warn, nearest
from mubc.text.source import Source
from mubc.wording import Message, Setting

DEFAULT_PACE = 10.0


def require_type(value: object, kind: Any, name: str) -> None:
    if not isinstance(value, kind):
        kinds = [each.__name__.removesuffix("Type") for each in get_args(kind) or [kind]]
        got = type(value).__name__
        raise MubcError(Message("arguments.type", setting=Setting(name), kinds=kinds, got=got))


def require_subject(value: Subject) -> Subject:
    if not isinstance(value, Subject):
        raise MubcError(Message("arguments.no_subject", got=type(value).__name__))
    return value


def require_machine_or_deck(value: Subject) -> Machine | Deck:
    """For a job that takes only an ordinary machine or a deck."""
    if not isinstance(found := require_subject(value), Machine | Deck):
        raise MubcError(
            Message(
                "arguments.several_tapes" if found.tapes > 1 else "arguments.nondeterministic",
                name=found.name,
                tapes=found.tapes,
            )
        )
    return found


def require_deck(value: Subject) -> Deck:
    if not isinstance(found := require_subject(value), Deck):
        raise MubcError(Message("arguments.no_deck"))
    return found


def to_source(text: str | bytes | Source, name: str, warn: Warn | None = None) -> Source:
    """Bytes are decoded as a file's would be."""
    if isinstance(text, Source):
        return text
    require_type(text, str | bytes, "text")
    return Source.decoded(name, text, warn) if isinstance(text, bytes) else Source(name, text, warn)


def to_texts(values: str | Iterable[str], name: str) -> tuple[str, ...]:
    """One text stands for a list of one."""
    require_type(values, str | Iterable, name)
    found = (values,) if isinstance(values, str) else tuple(values)
    for each in found:
        if not isinstance(each, str):
            got = type(each).__name__
            raise MubcError(Message("arguments.no_text", setting=Setting(name), got=got))
    return found


def require_choice(value: str, choices: Collection[str], name: str) -> str:
    require_type(value, str, name)
    if value.lower() not in choices:
        message = Message("arguments.choice", setting=Setting(name), value=value, choices=choices)
        raise MubcError(message, hint=nearest(value, choices))
    return value.lower()


def require_whole_number(value: object, name: str, least: int = 0, most: int = MAX_STEPS) -> int:
    """1e6 will do for a million."""
    number = int(value) if isinstance(value, float) and value.is_integer() else value
    if not (isinstance(number, SupportsIndex) and least <= index(number) <= most):
        bounds = {"least": least, "most": most, "got": repr(value)}
        raise MubcError(Message("arguments.whole_number", setting=Setting(name), **bounds))
    return index(number)


def require_pace(seconds: float) -> float:
    if not (isinstance(seconds, int | float) and isfinite(seconds) and 0 < seconds <= SLOWEST_PACE):
        raise MubcError(Message("arguments.pace", most=SLOWEST_PACE))
    return seconds
