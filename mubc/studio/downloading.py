"""Getting each pinned part once: from the cache, or else from its registry."""

import os
import re
import ssl
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from html import unescape
from http.client import HTTPException
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import Request, urlopen

from mubc.storage.writing import write_files
from mubc.studio.parts import Part
from mubc.studio.registries import Registry, npm_registry, python_index
from mubc.text.errors import MubcError, Progress, Warn, ignore, warning

PATIENCE_SECONDS = 60
LARGEST_DOWNLOAD = 50_000_000
_CHUNK = 1 << 16


def cache_folder() -> Path:
    if named := os.environ.get("MUBC_CACHE"):
        return Path(named)
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    setting = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return Path(os.environ.get(setting) or usual, "mubc")


def archives(
    parts: Iterable[Part], progress: Progress = ignore, warn: Warn = ignore
) -> list[tuple[Part, bytes]]:
    """Each is checked against its hash, also when it comes from the cache."""
    found = [(part, _cached(part)) for part in parts]
    missing = [part for part, archive in found if archive is None]
    fetched = {}
    for number, part in enumerate(missing, 1):
        doing = f"downloading {part.name}, part {number} of {len(missing)}"
        progress(doing)
        fetched[part.name] = _download(part, doing, progress)
        try:
            write_files({cache_folder() / part.archive_name: fetched[part.name]})
        except MubcError:
            hint = "set MUBC_CACHE to a folder that can be written"
            warn(warning(f"{part.name} could not be kept in {cache_folder()}", hint))
    return [(part, archive or fetched[part.name]) for part, archive in found]


def _cached(part: Part) -> bytes | None:
    with suppress(OSError):
        if part.matches(archive := (cache_folder() / part.archive_name).read_bytes()):
            return archive
    return None


def _download(part: Part, doing: str, progress: Progress) -> bytes:
    registry = python_index() if part.wheel else npm_registry(part.name)
    # An address may hold a password, which no message should show.
    shown = re.sub(r"//[^/]*@", "//", registry.address)
    try:
        address = _address(part, registry)
        archive = _get(address, registry, lambda size: progress(f"{doing}: {size / 1e6:.1f} MB"))
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise MubcError(
            f"the studio needs {part.name} {part.version}, which is not in the cache "
            f"and could not be downloaded from {shown} ({cause})",
            hint=f"connect to the network once, or copy another computer's cache to "
            f"{cache_folder()}; a mirror that is configured for npm and pip is used",
        ) from None
    if not part.matches(archive):
        raise MubcError(
            f"what {shown} gave for {part.name} {part.version} does not have the pinned hash, "
            "so it is not used",
            hint="try again; if this goes on, the mirror or the network is changing the file",
        )
    return archive


def _address(part: Part, registry: Registry) -> str:
    if not part.wheel:
        return f"{registry.address}{part.name}/-/{part.name.split('/')[-1]}-{part.version}.tgz"
    page = f"{registry.address}{part.name}/"
    listing = _get(page + "index.html" * page.startswith("file:"), registry, ignore)
    for link in re.findall(r"""href=["']([^"']+)""", listing.decode(errors="replace")):
        address = urldefrag(urljoin(page, unescape(link))).url
        if unquote(urlsplit(address).path).endswith(f"/{part.wheel}"):
            return address
    raise FileNotFoundError(f"it does not list {part.wheel}")


def _get(address: str, registry: Registry, received: Callable[[int], None]) -> bytes:
    split = urlsplit(address)
    user, _, host = split.netloc.rpartition("@")
    request = Request(split._replace(netloc=host).geturl(), headers={"Accept": "text/html, */*"})
    if user:
        token = b64encode(unquote(user if ":" in user else f"{user}:").encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    trust = ssl.create_default_context()
    if registry.certificates:
        trust.load_verify_locations(Path(registry.certificates).expanduser())
    content = bytearray()
    with urlopen(request, timeout=PATIENCE_SECONDS, context=trust) as reply:
        while len(content) < LARGEST_DOWNLOAD and (chunk := reply.read(_CHUNK)):
            content += chunk
            received(len(content))
    return bytes(content)
