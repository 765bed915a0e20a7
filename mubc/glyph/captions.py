"""The captions that a game's picture and its report share."""

from mubc.glyph.board import SCHEMATIC
from mubc.glyph.events import Player
from mubc.glyph.game import Game, Standing
from mubc.wording import Message


def whose_turn(game: Game) -> Message:
    if game.winner:
        return Message("glyph.has_won", player=game.winner, turns=game.turns)
    thrower, turn = game.up_next, game.turns + 1
    if game.homeless:
        return Message("glyph.chooses_home", player=thrower)
    if (player := game.tosses_for(thrower)) != thrower:
        return Message("glyph.tosses_for", turn=turn, thrower=thrower, player=player)
    return Message("glyph.tosses", turn=turn, thrower=thrower)


def board_note(game: Game) -> Message:
    if game.board == SCHEMATIC:
        return Message("glyph.schematic_board")
    return Message("glyph.own_board", name=game.board.name, glyphs=len(game.board.positions))


def debt_note(game: Game, debtor: Player, creditor: Player) -> Message:
    owed = game.owed(debtor, creditor)
    glyphs = dict.fromkeys(debt.glyph for debt in owed if debt.glyph)
    return Message(
        "glyph.debt",
        debtor=debtor,
        creditor=creditor,
        tosses=len(owed),
        glyphs=Message("glyph.debt_glyphs", glyphs=glyphs) if glyphs else None,
        claim=Message("glyph.debt_claim") if game.claims.get(debtor) == creditor else None,
    )


def player_note(standing: Standing) -> Message | None:
    if standing.has_left:
        return Message("glyph.has_left")
    return Message("glyph.serves", master=standing.master) if standing.master else None
