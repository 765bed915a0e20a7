"""Getting each pinned part once: from the cache, or else from its registry."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from mubc.storage.writing import write_files
from mubc.studio.parts import PinnedPackage
from mubc.text.errors import MubcError, Progress, Warn, ignore, warning
from mubc.wording import Message


def cache_folder() -> Path:
    usual = user_cache_path("mubc", appauthor=False, opinion=False)
    return Path(os.environ.get("MUBC_CACHE") or usual)


def archives(
    parts: Iterable[PinnedPackage], progress: Progress = ignore, warn: Warn = ignore
) -> list[tuple[PinnedPackage, bytes]]:
    """Each part with its archive, whose hash is checked even when it comes from the cache."""
    cached = [(part, _cached(part)) for part in parts]
    missing = [part for part, archive in cached if archive is None]
    fetched = {}
    for number, part in enumerate(missing, 1):
        progress(Message("parts.downloading", name=part.name, number=number, total=len(missing)))
        fetched[part.name] = _download(part)
        try:
            write_files({cache_folder() / part.archive_name: fetched[part.name]})
        except MubcError:
            warn(warning(Message("parts.not_cached", name=part.name, cache=str(cache_folder()))))
    return [(part, archive or fetched[part.name]) for part, archive in cached]


def _cached(part: PinnedPackage) -> bytes | None:
    with suppress(OSError):
        if part.matches(archive := (cache_folder() / part.archive_name).read_bytes()):
            return archive
    return None


def _download(part: PinnedPackage) -> bytes:
    from mubc.studio.registries import FetchError, fetch

    try:
        archive = fetch(part)
    except FetchError as error:
        message = Message(
            "parts.unavailable",
            name=part.name,
            version=part.version,
            registry=error.registry,
            cause=error.cause,
            cache=str(cache_folder()),
        )
        raise MubcError(message) from None
    if not part.matches(archive):
        raise MubcError(Message("parts.wrong_hash", name=part.name, version=part.version))
    return archive
