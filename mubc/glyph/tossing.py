"""A turn: the toss, and the contest that it may start."""

from dataclasses import replace

from mubc.glyph.board import Glyph
from mubc.glyph.events import Miss, Player, Toss
from mubc.glyph.game import Debt, Game
from mubc.glyph.ledger import paid, possessed_by, settled, unindentured


def take_turn(before: Game, event: Toss | Miss) -> Game:
    thrower, player = event.player, before.tosses_for(event.player)
    game = replace(before, last_thrower=thrower, turns=before.turns + 1)
    if player != thrower:
        game = game.telling(f"The toss of {thrower} counts for {player}.")
    if thrower in game.claims:
        claims = {debtor: by for debtor, by in game.claims.items() if debtor != thrower}
        game = paid(replace(game, claims=claims), thrower, player)
    if isinstance(event, Miss):
        return settled(game.telling(f"{thrower} misses, and forfeits the turn."))

    glyph, holders = event.glyph, game.holders(event.glyph)
    if not holders:
        game = possessed_by(game, glyph, [player]).telling(f"{glyph} was free: {player} takes it.")
    elif holders == [player]:
        game = game.telling(f"{glyph} already belongs to {player} alone: {thrower} only moves.")
    else:
        game = replace(_contest(game, player, glyph), open_contest=(before, event))
    if glyph in game.arrangement(game.masters.get(player, player)):
        game = replace(game, standing_on={**game.standing_on, thrower: glyph})
    return settled(game)


def defender(game: Game, challenger: Player, glyph: Glyph) -> Player:
    rivals = (holder for holder in game.holders(glyph) if holder != challenger)
    return max(rivals, key=lambda rival: game.strength(rival, glyph))


def _contest(game: Game, challenger: Player, glyph: Glyph) -> Game:
    holders, holder = game.holders(glyph), defender(game, challenger, glyph)
    strength = {player: game.strength(player, glyph) for player in (challenger, *holders)}
    game = game.telling(
        f"Contest for {glyph}: {challenger} has {strength[challenger]} contiguous, "
        f"{holder} has {strength[holder]}."
    )
    if strength[challenger] > strength[holder]:
        victor, losers = challenger, [each for each in holders if each != challenger]
        game = possessed_by(game, glyph, [victor]).telling(f"{victor} is stronger, and takes it.")
    else:
        victor, losers = holder, [] if challenger in holders else [challenger]
        why = "wins a tie" if strength[challenger] == strength[holder] else "is stronger"
        game = game.telling(f"{holder}, the holder, {why}, and keeps it.")
        if not losers:
            game = game.telling(f"{challenger} co-possesses it, so failing costs nothing.")
    for loser in losers:
        if strength[loser]:
            game = replace(game, debts=(*game.debts, Debt(loser, victor, glyph)))
            game = game.telling(f"{loser} is indentured on {glyph}, and owes {victor} one toss.")
        else:
            game = unindentured(game, glyph, [loser])
            game = game.telling(
                f"{loser} is floating there, with nothing contiguous, and is ousted."
            )
    return settled(game, dict.fromkeys(losers, victor))
