"""Opening what a user names: a file, standard input, or a short machine given in its place."""

import os
import sys
from pathlib import Path

from mubc.formats import inline_format
from mubc.rows.shipped_decks import NAMES, design
from mubc.text.errors import MubcError, Place, Warn, nearest
from mubc.text.source import MAX_BYTES, Source
from mubc.wording import Message


def open_file(path: str | os.PathLike[str], warn: Warn | None = None) -> Source:
    """The file's text, or standard input's for `-`."""
    source = _decoded(path, warn)
    source.warn_of_text_left_out()
    return source


def _decoded(path: str | os.PathLike[str], warn: Warn | None) -> Source:
    name = "<stdin>" if path == "-" else os.fspath(path)
    return Source.decoded(name, _read_bytes(path if isinstance(path, str) else Path(path)), warn)


def open_machine(given: str | os.PathLike[str], warn: Warn | None = None) -> Source:
    """A file, a row or a bbchallenge string itself, or the name of a shipped universal deck."""
    # `build` makes a folder named after a machine, and that must not hide a shipped deck.
    if isinstance(given, str) and given.lower() in NAMES and not Path(given).is_file():
        from mubc.formats.deck_file.deck_writer import deck_text

        return Source(f"<{given}>", deck_text(design(given.lower()).deck))
    if isinstance(given, str) and (kind := pasted_format(given)):
        return Source(f"<{kind}>", given.strip(), warn)
    return _decoded(given, warn)


def pasted_format(argument: str) -> str | None:
    return None if os.path.lexists(argument) else inline_format(argument)


def _read_bytes(path: str | Path) -> bytes:
    if path == "-" and sys.stdin is None:
        raise _unreadable(path, Message("files.stdin_closed"))
    try:
        if path == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        hint = nearest(str(path), map(str, Path(path).parent.glob("*")))
        raise MubcError(Message("files.missing"), Place(str(path)), hint) from None
    except OSError as error:
        raise _unreadable(path, error.strerror) from None
    except ValueError:
        raise _unreadable(path, Message("files.impossible_name")) from None


def _unreadable(path: str | Path, cause: Message | str | None) -> MubcError:
    return MubcError(Message("files.unreadable", cause=cause), Place(str(path)[:200]))
