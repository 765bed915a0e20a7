"""What the rules allow now, a field at a time. Candidates are listed here; the referee decides."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from mubc.glyph import events
from mubc.glyph.board import Glyph
from mubc.glyph.events import EVENTS, Event, Player
from mubc.glyph.game import Game
from mubc.glyph.rulings import AgainstTheRulesError, apply

# The fields of an event that have been chosen so far.
Chosen = Mapping[str, Any]
Candidates = Callable[[Game, Chosen], Iterable[str | None]]


def _players(game: Game, _: Chosen) -> list[Player]:
    return game.present


def _possessors(game: Game, _: Chosen) -> list[Player]:
    # Before everyone has a home, the referee would refuse thousands of deals, one at a time.
    possessors = () if game.homeless else game.possessors.values()
    return sorted(set().union(*possessors), key=game.players.index)


def _masters(game: Game, _: Chosen) -> list[Player]:
    return sorted(set(game.masters.values()), key=game.players.index)


def _debtors(game: Game, _: Chosen) -> list[Player]:
    return sorted({debt.debtor for debt in game.debts}, key=game.players.index)


def _creditors(game: Game, chosen: Chosen) -> list[Player]:
    debts = (debt for debt in game.debts if chosen.get("debtor") in (None, debt.debtor))
    return sorted({debt.creditor for debt in debts}, key=game.players.index)


def _glyphs_of(field: str) -> Candidates:
    return lambda game, chosen: (
        glyph for glyph in game.board.positions if chosen[field] in game.possessors.get(glyph, ())
    )


def _disputable(game: Game, chosen: Chosen) -> list[Glyph]:
    """The ends of the pairs that could cut a contestant's group, or join more to it."""
    if not game.open_contest:
        return []
    (before, toss), one = game.open_contest, chosen.get("glyph")
    found: set[Glyph] = set()
    for player in {toss.player, before.tosses_for(toss.player), *before.holders(toss.glyph)}:
        arrangement = before.arrangement(player) | {toss.glyph}
        group = before.group(toss.glyph, arrangement)
        if one is None:
            found |= arrangement
        elif one in group:
            found |= arrangement - group
            for other in before.neighbours[one] & group:
                cut = replace(before, votes={**before.votes, frozenset((one, other)): False})
                if cut.group(toss.glyph, group) != group:
                    found.add(other)
        elif one in arrangement:
            found |= group
    return [glyph for glyph in game.board.positions if glyph in found]


# Each move beside a turn, and its fields in the order in which they are asked for.
MOVES: Mapping[str, Mapping[str, Candidates]] = {
    "claim": {"creditor": _creditors, "debtor": _debtors},
    "offer": {"debtor": _debtors, "creditor": _creditors, "glyph": _glyphs_of("debtor")},
    "accept": {"creditor": _creditors, "debtor": _debtors},
    "refuse": {"creditor": _creditors, "debtor": _debtors},
    "share": {"possessor": _possessors, "glyph": _glyphs_of("possessor"), "partner": _players},
    "trade": {
        "player": _possessors,
        "partner": _possessors,
        "glyph": _glyphs_of("player"),
        "other_glyph": _glyphs_of("partner"),
    },
    "pass": {"debtor": _debtors, "creditor": _creditors, "their_debtor": _debtors},
    "vote": {"glyph": _disputable, "other_glyph": _disputable},
    "expel": {"master": _masters, "servant": _players},
    "leave": {
        "player": _players,
        "master": lambda game, chosen: [game.masters.get(chosen["player"])],
    },
}


def allowed_moves(game: Game) -> list[str]:
    return [move for move in MOVES if can_complete(game, move, {})]


def next_field(move: str, chosen: Chosen) -> str | None:
    return next((field for field in MOVES[move] if field not in chosen), None)


def options(game: Game, move: str, chosen: Chosen) -> Iterator[str | None]:
    """The values of the next field with which the move can still be made."""
    if field := next_field(move, chosen):
        for value in MOVES[move][field](game, chosen):
            if can_complete(game, move, {**chosen, field: value}):
                yield value


def can_complete(game: Game, move: str, chosen: Chosen) -> bool:
    if next_field(move, chosen):
        return any(True for _ in options(game, move, chosen))
    # Whether there may be a vote does not depend on who votes, or how.
    ballot = {"ayes": game.present[:1], "noes": ()} if move == "vote" else {}
    return is_allowed(game, event_of(move, {**chosen, **ballot}))


def event_of(kind: str, fields: Chosen) -> Event:
    values = {key: tuple(each) if isinstance(each, list) else each for key, each in fields.items()}
    return EVENTS[kind](**values)


def is_allowed(game: Game, event: Event) -> bool:
    try:
        apply(game, event)
    except AgainstTheRulesError:
        return False
    return True


def open_claims(game: Game) -> list[Event]:
    """The claims that may be made on the coming toss."""
    thrower = game.up_next
    claims = (events.Claim(each, thrower) for each in _creditors(game, {"debtor": thrower}))
    return [claim for claim in claims if is_allowed(game, claim)]


def answers_to(game: Game, offer: events.Offer) -> list[Event]:
    answers = (kind(offer.creditor, offer.debtor) for kind in (events.Accept, events.Refuse))
    return [answer for answer in answers if is_allowed(game, answer)]
