"""The rules: from a game and an event to the next game, or to the rule that forbids it."""

from dataclasses import replace

from mubc.glyph import events
from mubc.glyph.board import Glyph
from mubc.glyph.events import Event, Player
from mubc.glyph.game import Game
from mubc.glyph.ledger import dissolved, handed_over, paid, possessed_by, settled
from mubc.glyph.turns import take_turn
from mubc.text.errors import MubcError
from mubc.wording import Message

# Rules that can be broken in several ways. Each other one is the usual hint of its refusal.
TRADE_RULE = Message("rulings.trade_rule")
PASS_RULE = Message("rulings.pass_rule")
VOTE_RULE = Message("rulings.vote_rule")
BALLOT_RULE = Message("rulings.ballot_rule")


class AgainstTheRulesError(MubcError):
    """An event that the rules forbid at this point of the game."""


def require(condition: object, otherwise: Message, rule: Message | None = None) -> None:
    if not condition:
        raise AgainstTheRulesError(otherwise, hint=rule)


def apply(game: Game, event: Event) -> Game:
    if isinstance(event, events.Vote):
        after = _vote(game, event)
    else:
        require(not game.winner, Message("rulings.game_over", player=game.winner))
        after = _apply(replace(game, story=(), open_contest=None), event)
    return after.narrated(Message("rulings.wins", player=after.winner)) if after.winner else after


def _apply(game: Game, event: Event) -> Game:
    if isinstance(event, events.Home):
        return _home(game, event)
    if isinstance(event, events.Leave):
        return _leave(game, event)
    require(not game.homeless, Message("rulings.no_home", player=game.up_next))
    match event:
        case events.Toss() | events.Miss():
            out_of_turn = Message("rulings.out_of_turn", up_next=game.up_next, player=event.player)
            require(event.player == game.up_next, out_of_turn)
            return take_turn(game, event)
        case events.Claim():
            return _claim(game, event)
        case events.Offer():
            return _offer(game, event)
        case events.Accept() | events.Refuse():
            return _answer(game, event)
        case events.Share():
            return _share(game, event)
        case events.Trade():
            return _trade(game, event)
        case events.Pass():
            return _pass(game, event)
    assert isinstance(event, events.Expel)
    return _expel(game, event)


def _home(game: Game, event: events.Home) -> Game:
    player, glyph = event.player, event.glyph
    require(player in game.homeless, Message("rulings.second_home", player=player))
    others = game.holders(glyph)
    game = possessed_by(game, glyph, [*others, player])
    game = replace(game, standing_on={**game.standing_on, player: glyph})
    if others:
        ruling = Message("rulings.shared_home", player=player, glyph=glyph, others=others)
        return game.narrated(ruling)
    return game.narrated(Message("rulings.home", player=player, glyph=glyph))


def _claim(game: Game, event: events.Claim) -> Game:
    creditor, debtor = event.creditor, event.debtor
    _require_debt(game, debtor, creditor)
    earlier = game.claims.get(debtor)
    require(not earlier, Message("rulings.already_claimed", creditor=earlier, debtor=debtor))
    game = replace(game, claims={**game.claims, debtor: creditor})
    return game.narrated(Message("rulings.claimed", debtor=debtor, creditor=creditor))


def _offer(game: Game, offer: events.Offer) -> Game:
    debtor, glyph, creditor = offer.debtor, offer.glyph, offer.creditor
    _require_debt(game, debtor, creditor)
    _require_possession(game, debtor, glyph)
    others = (each for each in game.offers if (each.debtor, each.creditor) != (debtor, creditor))
    game = replace(game, offers=(*others, offer))
    return game.narrated(Message("rulings.offered", debtor=debtor, glyph=glyph, creditor=creditor))


def _answer(game: Game, event: events.Accept | events.Refuse) -> Game:
    creditor, debtor = event.creditor, event.debtor
    made = [each for each in game.offers if (each.debtor, each.creditor) == (debtor, creditor)]
    require(made, Message("rulings.no_offer", debtor=debtor, creditor=creditor))
    game = replace(game, offers=tuple(each for each in game.offers if each not in made))
    glyph = made[0].glyph
    if isinstance(event, events.Refuse):
        return game.narrated(Message("rulings.refused", creditor=creditor, glyph=glyph))
    game = handed_over(game, glyph, debtor, creditor)
    game = game.narrated(Message("rulings.accepted", creditor=creditor, glyph=glyph))
    return settled(paid(game, debtor, creditor))


def _share(game: Game, event: events.Share) -> Game:
    possessor, glyph, partner = event.possessor, event.glyph, event.partner
    holders, master = game.holders(glyph), game.masters.get(partner)
    _require_possession(game, possessor, glyph)
    require(partner not in game.gone, Message("rulings.partner_has_left", player=partner))
    require(not master, Message("rulings.partner_serves", player=partner, master=master))
    require(
        partner not in holders, Message("rulings.already_possessed", player=partner, glyph=glyph)
    )
    ruling = Message("rulings.shared", possessor=possessor, partner=partner, glyph=glyph)
    return settled(possessed_by(game, glyph, [*holders, partner]).narrated(ruling))


def _trade(game: Game, event: events.Trade) -> Game:
    player, given, won, partner = event.player, event.glyph, event.other_glyph, event.partner
    require(player != partner and given != won, Message("rulings.trade_needs_two"), TRADE_RULE)
    _require_possession(game, player, given)
    _require_possession(game, partner, won)
    others = [each for each in game.holders(won) if each not in (player, partner)]
    require(not others, Message("rulings.other_possessors", glyph=won, others=others), TRADE_RULE)
    game = handed_over(handed_over(game, given, player, partner), won, partner, player)
    ruling = Message("rulings.traded", player=player, given=given, partner=partner, won=won)
    return settled(game.narrated(ruling))


def _pass(game: Game, event: events.Pass) -> Game:
    debtor, third, creditor = event.debtor, event.their_debtor, event.creditor
    free = len(game.board.positions) - len(game.possessors)
    require(not free, Message("rulings.not_established", free=free), PASS_RULE)
    require(third != creditor, Message("rulings.not_a_third", player=third), PASS_RULE)
    _require_debt(game, debtor, creditor)
    _require_debt(game, third, debtor)
    debts = list(game.debts)
    at = debts.index(game.owed(third, debtor)[0])
    debts[at] = debts[at]._replace(creditor=creditor)
    game = replace(game, debts=tuple(debts))
    game = game.narrated(Message("rulings.passed", third=third, creditor=creditor, debtor=debtor))
    return settled(paid(game, debtor, creditor))


def _expel(game: Game, event: events.Expel) -> Game:
    master, servant = event.master, event.servant
    is_theirs = game.masters.get(servant) == master
    require(is_theirs, Message("rulings.not_their_servant", servant=servant, master=master))
    ruling = Message("rulings.expelled", master=master, servant=servant)
    return _without(game, servant).narrated(ruling)


def _leave(game: Game, event: events.Leave) -> Game:
    player, master = event.player, game.masters.get(event.player)
    require(player not in game.gone, Message("rulings.already_left", player=player))
    if master:
        require(event.master == master, Message("rulings.no_consent", player=player, master=master))
        ruling = Message("rulings.left_with_consent", player=player, master=master)
    else:
        require(not event.master, Message("rulings.needless_consent", player=player))
        ruling = Message("rulings.left", player=player)
    return _without(game, player).narrated(ruling)


def _without(game: Game, player: Player) -> Game:
    return settled(replace(dissolved(game, player, None), gone=game.gone | {player}))


def _vote(game: Game, vote: events.Vote) -> Game:
    require(game.open_contest, Message("rulings.no_contest"), VOTE_RULE)
    assert game.open_contest
    before, toss = game.open_contest
    one, other = vote.glyph, vote.other_glyph
    pair = frozenset((one, other))
    require(one != other, Message("rulings.vote_needs_two"), VOTE_RULE)
    require(pair not in game.votes, Message("rulings.second_vote", one=one, other=other))

    def decided(contiguous: bool, *story: Message) -> Game:
        return take_turn(
            replace(before, votes={**before.votes, pair: contiguous}, story=story), toss
        )

    matters = replace(decided(True), votes={}) != replace(decided(False), votes={})
    require(matters, Message("rulings.vote_changes_nothing", one=one, other=other), VOTE_RULE)
    contiguous, tally = _tally(before, vote)
    verdict = Message(
        "rulings.contiguous" if contiguous else "rulings.not_contiguous",
        tally=tally,
        one=one,
        other=other,
    )
    return decided(contiguous, verdict, Message("rulings.decided_again"))


def _tally(game: Game, vote: events.Vote) -> tuple[bool, Message]:
    """Whether the ayes have it, and the tally."""
    voters, ayes, noes = [*vote.ayes, *vote.noes], len(vote.ayes), len(vote.noes)
    require(voters, Message("rulings.nobody_voted"), BALLOT_RULE)
    for voter in voters:
        require(
            voter not in game.gone, Message("rulings.voter_has_left", player=voter), BALLOT_RULE
        )
        require(voters.count(voter) == 1, Message("rulings.voted_twice", player=voter), BALLOT_RULE)
    if ayes != noes:
        return ayes > noes, Message("rulings.tally", ayes=ayes, noes=noes)

    def weight(voter: Player) -> tuple[int, int]:
        credits = sum(debt.creditor == voter for debt in game.debts)
        return len(game.possessed(voter)) + credits, -game.players.index(voter)

    dropped = min(voters, key=weight)
    tally = Message("rulings.tied_tally", ayes=ayes, noes=noes, dropped=dropped)
    return dropped in vote.noes, tally


def _require_debt(game: Game, debtor: Player, creditor: Player) -> None:
    owed = game.owed(debtor, creditor)
    require(owed, Message("rulings.no_debt", debtor=debtor, creditor=creditor))


def _require_possession(game: Game, player: Player, glyph: Glyph) -> None:
    holders = game.holders(glyph)
    require(player in holders, Message("rulings.not_possessed", player=player, glyph=glyph))
