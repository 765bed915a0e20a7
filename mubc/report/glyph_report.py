"""A game of glyphmachine, in words and as JSON."""

from collections.abc import Iterator

from mubc.glyph.captions import board_note, debt_note, player_note, whose_turn
from mubc.glyph.game import Game
from mubc.glyph.log import FORMS
from mubc.wording import Wording

COLUMNS = ("place", "player", "largest", "possessed", "indentured")


def turn_line(game: Game, words: Wording) -> str:
    return words(whose_turn(game))


def board_line(game: Game, words: Wording) -> str:
    return words(board_note(game))


def opening_lines(game: Game, words: Wording) -> list[str]:
    players = words.say("glyph.players", number=len(game.players), names=game.players)
    return [players, board_line(game, words), turn_line(game, words)]


def event_lines(game: Game, words: Wording) -> list[str]:
    """What the last event decided, and whose turn it is now."""
    return [*(f"  {words(ruling)}" for ruling in game.story), turn_line(game, words)]


def undo_lines(game: Game, undone: str, words: Wording) -> list[str]:
    return [f"  {words.say('glyph.undone', line=undone)}", turn_line(game, words)]


def help_lines(words: Wording) -> list[str]:
    return [*FORMS.values(), words.say("glyph.help_events"), words.say("glyph.help_commands")]


def status_lines(game: Game, words: Wording) -> list[str]:
    debts = (words(debt_note(game, *pair)) for pair in game.debt_totals())
    offers = (words.say("glyph.offer", **vars(offer)) for offer in game.offers)
    return [turn_line(game, words), *_table(game, words), *debts, *offers]


def status_fields(game: Game) -> dict[str, object]:
    return {
        "winner": game.winner,
        "turns": game.turns,
        "standings": [each._asdict() for each in game.standings()],
        "debts": [debt._asdict() for debt in game.debts],
    }


def _table(game: Game, words: Wording) -> Iterator[str]:
    headings = [words[f"glyph.column_{name}"] for name in COLUMNS]
    headings[1] = headings[1].ljust(max(map(len, game.players)))
    yield "  ".join(headings)
    for each in game.standings():
        row = each.place, each.player, each.largest_arrangement, each.possessed, each.indentured
        cells = (f"{cell:{len(heading)}}" for cell, heading in zip(row, headings, strict=True))
        yield "  ".join([*cells, words(player_note(each))]).rstrip()
