"""A turn: the toss, and the contest that it may start."""

from dataclasses import replace

from mubc.glyph.board import Glyph
from mubc.glyph.events import Miss, Player, Toss
from mubc.glyph.game import Debt, Game
from mubc.glyph.ledger import paid, possessed_by, settled, unindentured
from mubc.wording import Message


def take_turn(before: Game, event: Toss | Miss) -> Game:
    thrower, player = event.player, before.tosses_for(event.player)
    game = replace(before, last_thrower=thrower, turns=before.turns + 1)
    if player != thrower:
        game = game.narrated(Message("rulings.counts_for", thrower=thrower, player=player))
    if thrower in game.claims:
        claims = {debtor: by for debtor, by in game.claims.items() if debtor != thrower}
        game = paid(replace(game, claims=claims), thrower, player)
    if isinstance(event, Miss):
        return settled(game.narrated(Message("rulings.miss", thrower=thrower)))

    glyph, holders = event.glyph, game.holders(event.glyph)
    floating: list[Player] = []
    if not holders:
        game = possessed_by(game, glyph, [player])
        game = game.narrated(Message("rulings.taken_free", glyph=glyph, player=player))
    elif holders == [player]:
        game = game.narrated(
            Message("rulings.already_own", glyph=glyph, player=player, thrower=thrower)
        )
    else:
        game, floating = _contest(game, player, glyph)
        game = replace(game, open_contest=(before, event))
    if glyph in game.arrangement(game.masters.get(player, player)):
        standing_on = {**game.standing_on, thrower: glyph}
        game = replace(game, standing_on=standing_on, ousted=game.ousted - {thrower})
    ousted = {each for each in floating if game.standing_on[each] == glyph}
    return settled(replace(game, ousted=game.ousted | ousted))


def defender(game: Game, challenger: Player, glyph: Glyph) -> Player:
    rivals = (holder for holder in game.holders(glyph) if holder != challenger)
    return max(rivals, key=lambda rival: game.strength(rival, glyph))


def _contest(game: Game, challenger: Player, glyph: Glyph) -> tuple[Game, list[Player]]:
    """The game after the contest, and the losers who were floating."""
    holders, holder = game.holders(glyph), defender(game, challenger, glyph)
    strength = {player: game.strength(player, glyph) for player in (challenger, *holders)}
    attack, defence = strength[challenger], strength[holder]
    sides = {"challenger": challenger, "attack": attack, "holder": holder, "defence": defence}
    game = game.narrated(Message("rulings.contest", glyph=glyph, **sides))
    if attack > defence:
        victor, losers = challenger, [each for each in holders if each != challenger]
        game = possessed_by(game, glyph, [victor]).narrated(Message("rulings.taken", player=victor))
    else:
        victor, losers = holder, [] if challenger in holders else [challenger]
        kept = Message(
            "rulings.kept_on_a_tie" if attack == defence else "rulings.kept", player=holder
        )
        game = game.narrated(kept)
        if not losers:
            game = game.narrated(Message("rulings.costs_nothing", player=challenger))
    for loser in losers:
        if strength[loser]:
            game = replace(game, debts=(*game.debts, Debt(loser, victor, glyph)))
            game = game.narrated(
                Message("rulings.indentured", loser=loser, glyph=glyph, victor=victor)
            )
        else:
            game = unindentured(game, glyph, [loser])
            game = game.narrated(Message("rulings.ousted", loser=loser))
    return settled(game, dict.fromkeys(losers, victor)), [p for p in losers if not strength[p]]
