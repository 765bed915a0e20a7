"""The names of files: making a safe one, and telling a format by its ending."""

import re
from pathlib import PurePath

from mubc.text.errors import MubcError, Place
from mubc.wording import Message

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_NAME = 50


def file_name(name: str) -> str:
    """A user's name for something, made into one safe part of a path."""
    safe = re.sub(r"[^\w]+", "-", name)[:_LONGEST_NAME].strip("-") or "machine"
    return f"{safe}-machine" if _WINDOWS_DEVICE.fullmatch(safe) else safe


def check_suffix(path: PurePath, known: tuple[str, ...]) -> str:
    if (suffix := path.suffix.lower()) not in known:
        raise MubcError(Message("files.unknown_suffix", suffixes=known), Place(str(path)))
    return suffix
