"""The files that the page saves."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from mubc.jobs.converting import convert
from mubc.jobs.outputs import OUTPUTS
from mubc.studio.bridge import views
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work
from mubc.text.errors import Diagnostic, ignore
from mubc.text.file_names import file_name


def deck(**fields: Any) -> dict[str, object]:
    return _output(Work(**fields), "deck", ".deck.yaml")


def row(**fields: Any) -> dict[str, object]:
    work = Work(**fields)
    return _file(work, ".row", convert(work.build().deck, "row", ignore).encode())


def diagram(**fields: Any) -> dict[str, object]:
    return _file(Work(**fields), ".svg", views.diagram(**fields).encode())


def player(**fields: Any) -> dict[str, object]:
    return _output(Work(**fields), "player", ".html")


def kit(paper: str, style: str, language: str, font: str = "", **fields: Any) -> dict[str, object]:
    """`font` is a TrueType file in base64, for letters that the usual one lacks."""
    path = _font_file(font) if font else None
    work = Work(**fields)
    return _output(work, "cards", ".pdf", paper=paper, style=style, lang=language, font=path)


def _font_file(font: str) -> Path:
    """Fonts are remembered by path, so each gets its own."""
    path = Path(gettempdir(), f"{sha256(font.encode()).hexdigest()[:16]}.ttf")
    path.write_bytes(b64decode(font))
    return path


def _output(work: Work, name: str, suffix: str, **printing: Any) -> dict[str, object]:
    warnings: list[Diagnostic] = []
    made = OUTPUTS[name](work.build(**printing), warnings.append)
    return _file(work, suffix, made.content, warnings)


def _file(
    work: Work, suffix: str, content: bytes, warnings: Iterable[Diagnostic] = ()
) -> dict[str, object]:
    return {
        "name": file_name(work.reading.subject.name) + suffix,
        "content": b64encode(content).decode(),
        "warnings": HOST.words.problems(warnings),
    }
