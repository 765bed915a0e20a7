"""Refereeing glyphmachine."""

from collections.abc import Sequence
from pathlib import Path, PurePath

from mubc.glyph import simulated_players
from mubc.glyph.board import SCHEMATIC, Board, read_board
from mubc.glyph.game import PLAYERS, new_game
from mubc.glyph.log import Log, new_log, read_event, read_log
from mubc.glyph.simulated_players import TURN_LIMIT
from mubc.text.errors import Place, Progress, Warn, ignore, located
from mubc.text.source import Source
from mubc.wording import Wording

__all__ = ["PLAYERS", "TURN_LIMIT", "Log", "read_log"]


def start(players: Sequence[str], board: Source | None = None) -> Log:
    return new_log(new_game(_board(board), _names(players)))


def listed_names(text: str) -> list[str]:
    """The names in a typed list, parted by lines and commas. A class list has one on each line.

    It is a class list if several lines have one comma, as `García, Ana` has, and fewer have more.
    """
    lines = [line.split(",") for line in text.splitlines()]
    pairs = sum(len(parts) == 2 and all(map(str.strip, parts)) for parts in lines)
    if pairs > max(1, sum(len(parts) > 2 for parts in lines)):
        return [", ".join(map(str.strip, parts)) for parts in lines]
    return [name for parts in lines for name in parts]


def after_line(log: Log, line: Place) -> Log | None:
    """The log with the line's event added, or None if the line is blank or a comment."""
    if (event := read_event(line, log.game)) is None:
        return None
    with located(line):
        return log.after(event)


def picture(log: Log, name: PurePath, words: Wording, warn: Warn, font: Path | None) -> bytes:
    """The board and the standings, in the format that the name asks for."""
    from mubc.drawing.picture_formats import render
    from mubc.glyph.game_picture import GamePainter

    return render(lambda fonts: GamePainter(log.game, fonts, words).picture(), name, warn, font)


def simulate(
    players: int, seed: int, max_turns: int, board: Source | None, progress: Progress = ignore
) -> Log:
    names = [f"P{number}" for number in range(1, players + 1)]
    return simulated_players.simulate(new_game(_board(board), names), seed, max_turns, progress)


def _board(source: Source | None) -> Board:
    return SCHEMATIC if source is None else read_board(source)


def _names(given: Sequence[str]) -> list[str]:
    """The names, split at commas. But 'Smith, Ana', in quotes among others, is one name."""
    names = []
    for each in (Source("PLAYER", each).text.strip(", ") for each in given):
        names += [each] if " " in each and len(given) > 1 else each.split(",")
    return [name for name in names if name.strip()]
