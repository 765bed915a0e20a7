"""A game's log: plain text, one event a line. The game is always the log replayed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields

from lark import Token, Tree

from mubc.glyph.board import SCHEMATIC, SCHEMATIC_NAME, Board, BoardBuilder, resolve
from mubc.glyph.events import EVENTS, Event, Home, Miss, Toss, Vote
from mubc.glyph.game import Game, new_game
from mubc.glyph.rulings import apply
from mubc.text.errors import MubcError, Place, located, nearest
from mubc.text.grammars import Syntax, parse_line, parse_lines
from mubc.text.source import Source
from mubc.text.tape_spelling import quote, unquote
from mubc.wording import Message

VERSION = "1"
FIRST_LINE = f"glyphmachine log {VERSION}"
FORMS = {
    name: re.sub(r"\{(\w+)\}", lambda field: field[1].upper(), kind.form)
    for name, kind in EVENTS.items()
}

_KEYWORDS = {"at", "from", "to", "with", "for", "yes", "no"}


@dataclass(frozen=True)
class Log:
    """A log's lines and its game. `earlier` has each event, with its prior game and line index."""

    lines: tuple[str, ...]
    game: Game
    earlier: tuple[tuple[Game, Event, int], ...] = ()

    @property
    def text(self) -> str:
        return "".join(line + "\n" for line in self.lines)

    def after(self, event: Event) -> "Log":
        earlier = (*self.earlier, (self.game, event, len(self.lines)))
        return Log((*self.lines, spell(event)), apply(self.game, event), earlier)

    def undone(self) -> tuple["Log", str]:
        """The log without its last event, and that event's line."""
        if not self.earlier:
            raise MubcError(Message("glyph.nothing_to_undo"))
        game, _, at = self.earlier[-1]
        return Log(self.lines[:at] + self.lines[at + 1 :], game, self.earlier[:-1]), self.lines[at]


def new_log(game: Game) -> Log:
    players = f"players {' '.join(map(_name, game.players))}"
    return Log((FIRST_LINE, *_board_lines(game.board), players), game)


def read_log(source: Source) -> Log:
    # A later version may have lines that this grammar lacks.
    _check_version(source)
    statements = iter(list(parse_lines("glyph", source, _syntax_hint))[1:])
    source.check()
    game, earlier = _read_heading(source, statements), []
    for number, statement in statements:
        with located(place := source.place(number)):
            event = _event(statement, game, place)
            earlier.append((game, event, number - 1))
            game = apply(game, event)
    return Log(tuple(source.text.rstrip().split("\n")), game, tuple(earlier))


def read_event(line: Place, game: Game) -> Event | None:
    statement = parse_line("glyph", line, _syntax_hint)
    return None if statement is None else _event(statement, game, line)


def spell(event: Event) -> str:
    values = {each.name: getattr(event, each.name) for each in fields(event)}
    words = {
        field: " ".join(map(_name, [value] if isinstance(value, str) else value or ()))
        for field, value in values.items()
    }
    return event.form.format(**words).removesuffix(" with ").replace(" yes  no", " yes no").rstrip()


def _check_version(source: Source) -> None:
    lines = (line.partition("#")[0].lower().split() for line in source.lines)
    number, words = next(((n, words) for n, words in enumerate(lines, 1) if words), (1, []))
    if words[:2] != FIRST_LINE.split()[:2]:
        raise MubcError(Message("glyph.not_a_log", first_line=FIRST_LINE), source.place(number))
    if words[2:] != [VERSION]:
        raise MubcError(Message("glyph.unknown_version", known=VERSION), source.place(number))


def _read_heading(source: Source, statements: Iterator[tuple[int, Syntax]]) -> Game:
    builder, name = BoardBuilder(), SCHEMATIC_NAME
    for number, statement in statements:
        place, words = source.place(number), _words(statement)
        match statement.data:
            case "board":
                name = words[0]
            case "glyph":
                builder.add_glyph(words[0], words[1], words[2], place)
            case "touch":
                builder.add_pair(words, place)
            case "players":
                is_built_in = name.lower() == SCHEMATIC_NAME and not builder.positions
                return new_game(
                    SCHEMATIC if is_built_in else builder.board(name, place), words, place
                )
            case _:
                break
    raise MubcError(Message("glyph.no_players"), source.place())


def _event(statement: Syntax, game: Game, place: Place) -> Event:
    kind = EVENTS.get(statement.data)
    if kind is None:
        cause = Message("glyph.belongs_to_heading", word=str(statement.data), events=EVENTS)
        raise MubcError(cause, place)
    names = [each.name for each in fields(kind)]
    given: list[str | list[str]] = [*_words(statement)]
    if kind is Vote:
        lists = (each for each in statement.children if isinstance(each, Tree))
        sides = {str(each.data): _words(each) for each in lists}
        given += [sides.get("ayes", []), sides.get("noes", [])]
    if kind in (Home, Toss, Miss) and len(given) < len(names):
        given.insert(0, game.up_next)

    def resolved(name: str, field: str) -> str:
        if field.endswith("glyph"):
            return resolve(name, game.board.positions, "glyph", place)
        return resolve(name, game.players, "player", place)

    values = (
        resolved(value, field)
        if isinstance(value, str)
        else tuple(resolved(v, field) for v in value)
        for field, value in zip(names, given, strict=False)
    )
    return kind(*values)


def _board_lines(board: Board) -> Iterator[str]:
    """The heading's lines. They hold all of a group's own board, so a log needs no other file."""
    yield f"board {_name(' '.join(board.name.split()) or 'board')}"
    if board != SCHEMATIC:
        for glyph, position in board.positions.items():
            x, y = (f"{each:.4f}".rstrip("0").rstrip(".") for each in position)
            yield f"glyph {_name(glyph)} at {x} {y}"
        yield from (f"touch {' '.join(map(_name, pair))}" for pair in board.pairs_in_order())


def _words(statement: Syntax) -> list[str]:
    tokens = (each for each in statement.children if isinstance(each, Token))
    return [unquote(token) if token.type == "QUOTED" else str(token) for token in tokens]


def _name(name: str) -> str:
    return name if re.fullmatch(r"[\w.-]+", name) and name.lower() not in _KEYWORDS else quote(name)


def _syntax_hint(place: Place) -> Message:
    first = (place.text.lower().split() or [""])[0]
    if first in FORMS:
        return Message("glyph.event_form", form=FORMS[first])
    return nearest(first, FORMS) or Message("glyph.event_words", events=FORMS)
