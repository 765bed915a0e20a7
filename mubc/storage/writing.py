"""Writing files whole or not at all."""

import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, product
from pathlib import Path
from threading import current_thread, main_thread

from mubc.storage.opening import open_file
from mubc.text.errors import MubcError, Place
from mubc.wording import Message

_SERIAL_NUMBERS = count()


def write_files(contents: Mapping[Path, str | bytes], removed: Iterable[Path] = ()) -> None:
    """Write every file and delete the `removed`, or leave all as they were if one step fails."""
    with ExitStack() as signals, ExitStack() as cleanup:
        staged: dict[Path, Path | None] = dict.fromkeys(removed)
        for target, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            with _reporting_failure(target):
                if target.exists() and not target.is_file():
                    # A device or a pipe must not be replaced; a folder fails here.
                    target.write_bytes(data)
                    continue
                final = target.resolve()
                staged[final] = _stage(final, data, cleanup)
        signals.enter_context(_signals_deferred())
        _replace_all(staged, cleanup)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl-C, or a request to end, takes effect afterwards. Only the main thread hears them."""
    heard: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: heard.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
        if current_thread() is main_thread() and signal.getsignal(number) is not None
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if heard:
            signal.raise_signal(heard[0])


def _replace_all(staged: Mapping[Path, Path | None], cleanup: ExitStack) -> None:
    # New cards beside an old deck would be worse than either, so a failure undoes the rest.
    with ExitStack() as undo:
        for final, new in staged.items():
            with _reporting_failure(final):
                if len(staged) > 1:
                    old = _temporary_path(final, "old", cleanup)
                    if final.exists():
                        shutil.copy2(final, old)
                    undo.callback(_restore, final, old, new)
                if new:
                    new.replace(final)
                else:
                    final.unlink()
            _flush_folder(final.parent)
        undo.pop_all()


def _restore(final: Path, old: Path, new: Path | None) -> None:
    """Undo a replacement or a removal, if it came about."""
    with _reporting_failure(final):
        if (new or final).exists():
            return
        if old.exists():
            old.replace(final)
        else:
            final.unlink()


def _temporary_path(final: Path, kind: str, cleanup: ExitStack) -> Path:
    path = final.with_name(f".mubc-{os.getpid()}-{next(_SERIAL_NUMBERS)}.{kind}")
    cleanup.callback(_quietly, path.unlink)
    return path


def _quietly(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()


@contextmanager
def _reporting_failure(target: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", Message("files.unspellable_name"))
        may_be_open = isinstance(error, OSError) and os.path.isfile(target)  # noqa: PTH113
        hint = Message("files.close_it") if may_be_open else None
        message = Message("files.unwritable", cause=cause)
        raise MubcError(message, Place(str(target)), hint) from None


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other mubc processes from changing a file, on the systems that can lock its folder."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            from fcntl import LOCK_EX, flock

            flock(stack.enter_context(_opened(path.resolve().parent)), LOCK_EX)
        yield


def available_folder(name: str, contents: Mapping[str, bytes]) -> Path:
    """The first of `name`, `name-2` and so on where these files would overwrite nothing else."""

    def is_available(folder: Path) -> bool:
        with suppress(OSError):
            return not folder.is_file() and all(
                (folder / file).read_bytes() == data
                for file, data in contents.items()
                if (folder / file).exists()
            )
        return not os.path.lexists(folder)

    folders = (Path(f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(filter(is_available, folders))


def protect_inputs(outputs: Iterable[Path], inputs: Iterable[str | Path]) -> None:
    for output, given in product(outputs, inputs):
        with suppress(OSError, ValueError):
            if output.samefile("/dev/stdin" if given == "-" else given):
                raise MubcError(Message("files.output_is_input"), Place(str(output)))


def protect_edited_deck(path: Path) -> None:
    from mubc.formats.deck_file.deck_writer import is_edited_deck

    try:
        text = open_file(path).text if path.is_file() else ""
    except (MubcError, OSError):
        return
    if is_edited_deck(text):
        raise MubcError(Message("files.edited_deck"), Place(str(path)))


def _stage(final: Path, data: bytes, cleanup: ExitStack) -> Path:
    for folder in reversed(final.parents):
        if not folder.exists():
            # That fails once the folder has its files, so it goes only if none was written.
            cleanup.callback(_quietly, folder.rmdir)
    final.parent.mkdir(parents=True, exist_ok=True)
    staged = _temporary_path(final, "new", cleanup)
    with staged.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if final.exists():
        staged.chmod(final.stat().st_mode)
    return staged


def _flush_folder(folder: Path) -> None:
    """Make the new name survive a power cut, on the systems that can promise it."""
    with suppress(OSError), _opened(folder) as descriptor:
        os.fsync(descriptor)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
