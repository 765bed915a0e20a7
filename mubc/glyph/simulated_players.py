"""Simple players, who aim well and throw less well, to show how long a game runs."""

from collections.abc import Iterator
from random import Random

from mubc.glyph import events
from mubc.glyph.board import Glyph
from mubc.glyph.events import Event, Player
from mubc.glyph.game import Game
from mubc.glyph.log import Log, new_log
from mubc.glyph.turns import defender
from mubc.text.errors import Progress, ignore
from mubc.wording import Message

TURN_LIMIT = 2_000
MISSES = 0.15
STRAYS = 0.2
CLAIMS = 0.25
OFFERS = 0.1


def simulate(
    game: Game, seed: int, turn_limit: int = TURN_LIMIT, progress: Progress = ignore
) -> Log:
    random, log = Random(seed), new_log(game)
    while not log.game.winner and (log.game.homeless or log.game.turns < turn_limit):
        progress(Message("glyph.simulating", turn=log.game.turns, most=turn_limit))
        log = log.after(next(_candidate_events(log.game, random)))
    return log


def _candidate_events(game: Game, random: Random) -> Iterator[Event]:
    """The events that might come next, of which the caller takes the first."""
    thrower, glyphs = game.up_next, list(game.board.positions)
    if game.homeless:
        free = [glyph for glyph in glyphs if glyph not in game.possessors]
        yield events.Home(thrower, random.choice(free or glyphs))
    for offer in game.offers:
        yield random.choice((events.Accept, events.Refuse))(offer.creditor, offer.debtor)
    creditors = [debt.creditor for debt in game.debts if debt.debtor == thrower]
    if creditors and thrower not in game.claims:
        if random.random() < CLAIMS:
            yield events.Claim(creditors[0], thrower)
        if random.random() < OFFERS:
            yield events.Offer(thrower, random.choice(game.possessed(thrower)), creditors[0])
    if random.random() < MISSES:
        yield events.Miss(thrower)
    random.shuffle(glyphs)
    player = game.tosses_for(thrower)
    aim = max(glyphs, key=lambda glyph: _worth(game, player, glyph))
    nearby = sorted(game.neighbours[aim])
    yield events.Toss(
        thrower, random.choice(nearby) if nearby and random.random() < STRAYS else aim
    )


def _worth(game: Game, player: Player, glyph: Glyph) -> int:
    """A score: highest for a contest that would be won, then for a free glyph next to one's own."""
    holders = game.holders(glyph)
    if holders == [player]:
        return 0
    if not (strength := game.strength(player, glyph)):
        return -1 if holders else 1
    if not holders:
        return 2
    return 3 if strength > game.strength(defender(game, player, glyph), glyph) else -1
