"""Keeping the books: glyphs and debts changing hands, and the permanent indenture that follows."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mubc.glyph.board import Glyph
from mubc.glyph.events import Player
from mubc.glyph.game import Game
from mubc.wording import Message


def possessed_by(game: Game, glyph: Glyph, holders: Iterable[Player]) -> Game:
    """The game with these holders. They are no longer indentured there, but still owe."""
    possessors = {**game.possessors, glyph: frozenset(holders)}
    game = replace(game, possessors={each: by for each, by in possessors.items() if by})
    return unindentured(game, glyph, possessors[glyph])


def unindentured(game: Game, glyph: Glyph, players: Iterable[Player]) -> Game:
    ties = {(player, glyph) for player in players}
    debts = (d._replace(glyph=None) if (d.debtor, d.glyph) in ties else d for d in game.debts)
    return replace(game, debts=tuple(debts))


def handed_over(game: Game, glyph: Glyph, giver: Player, taker: Player | None) -> Game:
    return possessed_by(
        game, glyph, game.possessors[glyph] - {giver} | ({taker} if taker else set())
    )


def paid(game: Game, debtor: Player, creditor: Player) -> Game:
    """The game after the oldest of these debts is paid."""
    debt = game.owed(debtor, creditor)[0]
    at = game.debts.index(debt)
    game = replace(game, debts=game.debts[:at] + game.debts[at + 1 :])
    if debt.glyph is None:
        return game.narrated(Message("rulings.paid", debtor=debtor, creditor=creditor))
    game = possessed_by(game, debt.glyph, [*game.holders(debt.glyph), debtor])
    return game.narrated(Message("rulings.paid_for_glyph", **debt._asdict()))


def dissolved(game: Game, player: Player, heir: Player | None) -> Game:
    """The game with the player's glyphs, credits and servants inherited or freed. Debts lapse."""
    debts = (
        debt._replace(creditor=heir) if heir and debt.creditor == player else debt
        for debt in game.debts
        if debt.debtor != player and not (debt.creditor == player and heir in (None, debt.debtor))
    )
    game = replace(
        game,
        debts=tuple(debts),
        masters=_inherited(game.masters, player, heir),
        claims=_inherited(game.claims, player, heir),
    )
    for glyph in game.possessed(player):
        game = handed_over(game, glyph, player, heir)
    return game


def settled(game: Game, beaten_by: Mapping[Player, Player] | None = None) -> Game:
    """The game with each due permanent indenture begun. `beaten_by` has a contest's losers."""
    while due := _indenture_due(game, beaten_by or {}):
        servant, master, ruling = due
        game = dissolved(game, servant, master)
        game = replace(game, masters={**game.masters, servant: master}).narrated(ruling)
    return replace(
        game,
        claims={debtor: by for debtor, by in game.claims.items() if game.owed(debtor, by)},
        offers=tuple(
            offer
            for offer in game.offers
            if game.owed(offer.debtor, offer.creditor) and offer.debtor in game.holders(offer.glyph)
        ),
    )


def _indenture_due(
    game: Game, beaten_by: Mapping[Player, Player]
) -> tuple[Player, Player, Message] | None:
    """The next permanent indenture that is due: its servant, its master and the ruling."""
    for debtor, creditor, _ in game.debts:
        owed, glyphs = len(game.owed(debtor, creditor)), len(game.possessed(debtor))
        if owed > glyphs:
            ruling = Message(
                "rulings.serves_for_debt",
                servant=debtor,
                master=creditor,
                tosses=owed,
                glyphs=glyphs,
            )
            return debtor, creditor, ruling
    for loser, victor in beaten_by.items():
        master = game.masters.get(victor, victor)
        if loser not in game.masters and loser != master and not game.possessed(loser):
            return loser, master, Message("rulings.serves_for_defeat", servant=loser, master=master)
    return None


def _inherited(
    held_by: Mapping[Player, Player], player: Player, heir: Player | None
) -> dict[Player, Player]:
    pairs = ((each, heir if holder == player else holder) for each, holder in held_by.items())
    return {each: holder for each, holder in pairs if holder and each not in (player, holder)}
