"""From a caller's keywords and callbacks to those of the jobs."""

import os
from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any, TypeVar

from mubc.jobs import arguments
from mubc.jobs.reading import read_room
from mubc.model.room import Room
from mubc.text.errors import Progress, ignore

Function = TypeVar("Function", bound=Callable[..., Any])
RoomPath = str | os.PathLike[str] | None


def takes_keywords_of(record: Callable[..., object]) -> Callable[[Function], Function]:
    """Makes `help` list the record's fields in place of the function's `**keywords`."""

    def show(function: Function) -> Function:
        own = signature(function)
        named = [p for p in own.parameters.values() if p.kind is not Parameter.VAR_KEYWORD]
        others = (p for p in signature(record).parameters.values() if p.name not in own.parameters)
        whole = own.replace(parameters=[*named, *others])
        vars(function)["__signature__"] = whole
        return function

    return show


def as_text(progress: Callable[[str], None] | None) -> Progress:
    return ignore if progress is None else lambda message: progress(str(message))


def room_at(path: RoomPath) -> Room | None:
    from mubc.storage.opening import open_file

    arguments.require_type(path, str | os.PathLike | None, "room")
    return None if path is None else read_room(open_file(path))
