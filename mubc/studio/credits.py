"""The licences that the page must carry, since it is a copy of other people's programs."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from importlib import metadata
from pathlib import Path
from typing import Any

from mubc.studio.libraries import LIBRARIES
from mubc.studio.parts import Unpacked

LICENCES = Path(__file__).with_name("licences")


@dataclass(frozen=True)
class Credit:
    """The licence notice of one program, with those of the programs that it includes."""

    name: str
    licence: str
    source: str
    text: str
    includes: tuple["Credit", ...] = ()

    def html(self) -> str:
        source = escape(self.source)
        return (
            f"<details><summary>{escape(self.name)} <small>{escape(self.licence)}</small></summary>"
            f'<p><a href="{source}" target="_blank" rel="noreferrer">{source}</a></p>'
            f"{''.join(each.html() for each in self.includes)}"
            f"<pre>{escape(self.text)}</pre></details>"
        )


def licence_index() -> dict[str, Any]:
    return tomllib.loads((LICENCES / "index.toml").read_text(encoding="utf-8"))


def all_credits(parts: Unpacked, libraries: Iterable[str] = LIBRARIES) -> Iterator[Credit]:
    index = licence_index()
    for part, files in parts:
        texts = [content for name, content in files.items() if _is_licence(name)]
        name = f"{part.name} {part.version}"
        yield _credit(name, part.licence, part.home, texts, index.get(part.name, {}))
    for name in libraries:
        installed, (_, licence) = metadata.distribution(name), LIBRARIES[name]
        texts = [path.read_binary() for path in installed.files or () if _is_licence(path.name)]
        home = f"https://pypi.org/project/{name}/{installed.version}/"
        yield _credit(f"{name} {installed.version}", licence, home, texts, index.get(name, {}))


def _credit(
    name: str, licence: str, home: str, texts: list[bytes], indexed: Mapping[str, Any]
) -> Credit:
    source = indexed.get("source", home)
    includes = tuple(
        Credit(each["name"], each["licence"], each.get("source", source), _text(each["text"]))
        for each in indexed.get("includes", ())
    )
    shipped = b"\n\n".join(texts).decode(errors="replace")
    text = _text(indexed["text"]) if "text" in indexed else shipped
    return Credit(name, licence, source, text, includes)


def _text(name: str) -> str:
    return (LICENCES / f"{name}.txt").read_text(encoding="utf-8")


def _is_licence(name: str) -> bool:
    return "license" in name.lower() and not name.endswith((".py", ".pyc"))
