"""Writing files whole or not at all."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from pathlib import Path

from mubc.text.errors import MubcError, Place

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_NAME = 50


def write_files(contents: Mapping[Path, str | bytes]) -> None:
    """Write every file, or none if one cannot be written."""
    staged_for: dict[Path, Path] = {}
    try:
        for target, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            if target.exists() and not target.is_file():
                # A device or a pipe must not be replaced; a folder fails here.
                target.write_bytes(data)
                continue
            final = target.resolve()
            staged_for[final] = final.with_name(f".mubc-{os.getpid()}-{len(staged_for)}.staged")
            _stage(staged_for[final], final, data)
        for target, staged in staged_for.items():
            staged.replace(target)
            _flush_folder(target.parent)
    except OSError as error:
        message = f"cannot write it: {error.strerror}"
        raise MubcError(message, Place(str(target)), "choose another place for it") from None
    finally:
        for staged in staged_for.values():
            with suppress(OSError):
                staged.unlink()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other mubc processes from changing a file, on the systems that can lock its folder."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            from fcntl import LOCK_EX, flock

            flock(stack.enter_context(_opened(path.resolve().parent)), LOCK_EX)
        yield


def file_name(name: str, fallback: str = "machine") -> str:
    """A user's name for something, made into one harmless part of a path."""
    safe = re.sub(r"[^\w]+", "-", name)[:_LONGEST_NAME].strip("-") or fallback
    return f"{safe}-{fallback}" if _WINDOWS_DEVICE.fullmatch(safe) else safe


def protect_inputs(outputs: Iterable[Path], inputs: Iterable[str | Path]) -> None:
    for output, given in product(outputs, inputs):
        with suppress(OSError):
            if output.samefile(given):
                message = "the output would replace its own input"
                raise MubcError(message, Place(str(output)), "give the output another name")


def _stage(staged: Path, final: Path, data: bytes) -> None:
    staged.parent.mkdir(parents=True, exist_ok=True)
    with staged.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if final.exists():
        staged.chmod(final.stat().st_mode)


def _flush_folder(folder: Path) -> None:
    """So that the new name survives a power cut, on the systems that can promise it."""
    with suppress(OSError), _opened(folder) as descriptor:
        os.fsync(descriptor)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
