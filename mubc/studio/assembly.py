"""Assembling a page in which mubc runs: what the studio and the live board share."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from importlib import metadata
from pathlib import Path, PurePath
from string import Template

from mubc.studio.credits import all_credits
from mubc.studio.downloading import archives
from mubc.studio.libraries import python_files
from mubc.studio.parts import PinnedPackage, Unpacked
from mubc.text.errors import Progress, Warn
from mubc.text.source import MAX_BYTES, Source
from mubc.wording import Message

WEB = Path(__file__).with_name("web")


@dataclass(frozen=True, kw_only=True)
class Page:
    """What a page is assembled from. `data` is for its scripts, and `markup` for its template."""

    template: Path
    styles: Iterable[Path]
    scripts: Iterable[Path]
    parts: list[PinnedPackage]
    libraries: tuple[str, ...]
    own_files: tuple[str, ...] = ("mubc/",)
    words: Mapping[str, Mapping[str, str]]
    given: Source | None
    data: Mapping[str, object]
    markup: Mapping[str, str]


def assemble(page: Page, progress: Progress, warn: Warn) -> bytes:
    """One HTML file that needs no network."""
    parts = [(part, part.unpack(each)) for part, each in archives(page.parts, progress, warn)]
    progress(Message("parts.making_page"))
    site = python_files(page.libraries, page.own_files)
    index, pack = _packed(dict(_worker_files(parts, site)))
    given = page.given
    data = {
        **page.data,
        "words": page.words,
        "given": given and {"name": PurePath(given.name).name, "text": given.whole_text},
        "largestFile": MAX_BYTES,
        "worker": _module_address(_read(WEB / "worker.js")),
        "index": index,
    }
    html = Template(_read(page.template)).substitute(
        page.markup,
        style="".join(map(_read, page.styles)),
        not_started="".join(
            f'<p lang="{lang}">{escape(words["not_started"])}</p>'
            for lang, words in page.words.items()
        ),
        version=escape(metadata.version("mubc")),
        credits="\n".join(credit.html() for credit in all_credits(parts, page.libraries)),
        data=_script_json(data),
        imports=_script_json({"imports": dict(_modules(parts, page.scripts))}),
        pack=pack,
    )
    return html.encode()


def _worker_files(parts: Unpacked, site: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Those that Python imports are under site/."""
    for part, files in parts:
        yield from ((PurePath(name).name, files[name]) for name in part.files)
        if part.wheel:
            site = site | {name: each for name, each in files.items() if _is_library_code(name)}
    yield from ((f"site/{name}", content) for name, content in site.items())


def _is_library_code(name: str) -> bool:
    return name.endswith((".py", ".so")) and not re.search(r"\.data/|/examples/", name)


def _packed(files: Mapping[str, bytes]) -> tuple[list[tuple[str, int]], str]:
    """The names and sizes, and the contents end to end, as gzip in base64."""
    index = [(name, len(content)) for name, content in files.items()]
    return index, b64encode(gzip.compress(b"".join(files.values()), 6, mtime=0)).decode()


def _modules(parts: Unpacked, scripts: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """The import map's entries. A module at a data: address cannot import by relative path."""
    for part, files in parts:
        if part.module:
            yield part.name, _module_address(files[part.module].decode())
    for path in scripts:
        folder = path.parent.name
        code = _read(path).replace(' "./', f' "{folder}/').replace(' "../', ' "')
        yield f"{folder}/{path.name}", _module_address(code)


def _module_address(code: str) -> str:
    return f"data:text/javascript;charset=utf-8;base64,{b64encode(code.encode()).decode()}"


def _script_json(value: object) -> str:
    """JSON without "<", which alone could end its script element early."""
    return json.dumps(value).replace("<", "\\u003c")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
