"""The live board of glyphmachine. The page holds the log's text, and sends it with each job."""

from base64 import b64decode

from mubc.glyph.choices import Chosen, event_of
from mubc.jobs import refereeing
from mubc.jobs.refereeing import Log, read_log
from mubc.report.glyph_view import (
    View,
    board_view,
    game_view,
    moves_view,
    question_view,
    undone_line,
)
from mubc.studio.bridge.host import HOST
from mubc.text.errors import Diagnostic
from mubc.text.source import Source
from mubc.wording import LANGUAGES, Wording

# The game that was last shown, by its text, so that a tap does not replay the log.
_shown: dict[str, Log] = {}


def start(names: str, board: dict[str, str] | None) -> View:
    warnings: list[Diagnostic] = []
    source = _decoded(warnings, **board) if board else None
    return _show(refereeing.start(refereeing.listed_names(names), source), warnings)


def floor(board: dict[str, str] | None) -> dict[str, View]:
    """A board before any game on it, by language. Its warnings wait for `start`."""
    unplayed = refereeing.start(["A", "B"], _decoded([], **board) if board else None).game
    return {lang: board_view(unplayed, Wording(lang)) for lang in LANGUAGES}


def open_file(name: str, content: str) -> View:
    warnings: list[Diagnostic] = []
    return _show(read_log(_decoded(warnings, name, content)), warnings)


def show(log: str) -> View:
    return _show(_replayed(log), [])


def play(log: str, kind: str, fields: Chosen) -> View:
    return _show(_replayed(log).after(event_of(kind, fields)), [])


def undo(log: str) -> View:
    before = _replayed(log)
    after, _ = before.undone()
    _, event, _ = before.earlier[-1]
    return _show(after, []) | {"story": [undone_line(event, HOST.words)]}


def moves(log: str) -> list[View]:
    return moves_view(_replayed(log).game, HOST.words)


def question(log: str, kind: str, fields: Chosen) -> View | None:
    return question_view(_replayed(log).game, kind, fields, HOST.words)


def _decoded(warnings: list[Diagnostic], name: str, content: str) -> Source:
    return Source.decoded(name, b64decode(content), warnings.append)


def _replayed(text: str) -> Log:
    return _shown.get(text) or read_log(Source("", text))


def _show(log: Log, warnings: list[Diagnostic]) -> View:
    _shown.clear()
    _shown[log.text] = log
    return game_view(log, HOST.words) | {"warnings": HOST.words.problems(warnings)}
