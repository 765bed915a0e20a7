"""The state of a game, and the questions that the rules ask of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from mubc.glyph.board import Board, Glyph, Pair
from mubc.glyph.events import Offer, Player, Toss
from mubc.text.errors import MubcError, Place
from mubc.wording import Message

PLAYERS = range(2, 64)


class Debt(NamedTuple):
    """One toss that is owed. `glyph` is where the debtor is still indentured for it, if any."""

    debtor: Player
    creditor: Player
    glyph: Glyph | None


class Standing(NamedTuple):
    """A player's line in the standings."""

    place: int
    player: Player
    largest_arrangement: int
    possessed: int
    indentured: int
    master: Player | None
    has_left: bool


@dataclass(frozen=True)
class Game:
    """A game at one moment. `players` are in turn order, `debts` by age, `claims` by debtor."""

    board: Board
    players: tuple[Player, ...]
    possessors: Mapping[Glyph, frozenset[Player]] = field(default_factory=dict)
    standing_on: Mapping[Player, Glyph] = field(default_factory=dict)
    debts: tuple[Debt, ...] = ()
    claims: Mapping[Player, Player] = field(default_factory=dict)
    offers: tuple[Offer, ...] = ()
    masters: Mapping[Player, Player] = field(default_factory=dict)
    gone: frozenset[Player] = frozenset()
    votes: Mapping[Pair, bool] = field(default_factory=dict)
    last_thrower: Player | None = None
    turns: int = 0
    # The game before the contest that was just decided, and its toss: a vote decides it again.
    open_contest: "tuple[Game, Toss] | None" = field(default=None, compare=False)
    # Who has been ousted from their glyph in `standing_on`, and not moved since. No rule reads it.
    ousted: frozenset[Player] = field(default=frozenset(), compare=False)
    # What the last event decided, and why.
    story: tuple[Message, ...] = field(default=(), compare=False)

    def narrated(self, ruling: Message) -> "Game":
        return replace(self, story=(*self.story, ruling))

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if player not in self.gone]

    @property
    def homeless(self) -> list[Player]:
        return [] if self.turns else [each for each in self.present if each not in self.standing_on]

    @property
    def winner(self) -> Player | None:
        free = [player for player in self.present if player not in self.masters]
        return free[0] if len(free) == 1 else None

    @property
    def up_next(self) -> Player:
        """The player who has to choose a home, or else the one whose turn it is."""
        after = self.players.index(self.last_thrower) + 1 if self.last_thrower else 0
        order = self.homeless or (*self.players[after:], *self.players[:after])
        return next(player for player in order if player not in self.gone)

    def tosses_for(self, thrower: Player) -> Player:
        return self.masters.get(thrower) or self.claims.get(thrower) or thrower

    def holders(self, glyph: Glyph) -> list[Player]:
        return sorted(self.possessors.get(glyph, ()), key=self.players.index)

    def possessed(self, player: Player) -> list[Glyph]:
        return [glyph for glyph, holders in self.possessors.items() if player in holders]

    def indentured(self, player: Player) -> set[Glyph]:
        return {debt.glyph for debt in self.debts if debt.debtor == player and debt.glyph}

    def arrangement(self, player: Player) -> set[Glyph]:
        return self.indentured(player).union(self.possessed(player))

    def owed(self, debtor: Player, creditor: Player) -> list[Debt]:
        return [debt for debt in self.debts if debt[:2] == (debtor, creditor)]

    def debt_totals(self) -> Counter[tuple[Player, Player]]:
        """The number of tosses that are owed, by debtor and creditor."""
        return Counter((debt.debtor, debt.creditor) for debt in self.debts)

    @property
    def neighbours(self) -> Mapping[Glyph, Set[Glyph]]:
        return _neighbours(
            tuple(self.board.positions), self.board.contiguous, tuple(self.votes.items())
        )

    def group(self, glyph: Glyph, among: Set[Glyph]) -> set[Glyph]:
        """The glyph, and those of `among` that are joined to it through each other."""
        neighbours, found, frontier = self.neighbours, {glyph}, [glyph]
        while frontier:
            reached = (neighbours[frontier.pop()] & among) - found
            found |= reached
            frontier += reached
        return found

    def groups(self, glyphs: Set[Glyph]) -> Iterator[set[Glyph]]:
        remaining = set(glyphs)
        while remaining:
            yield (group := self.group(remaining.pop(), remaining))
            remaining -= group

    def strength(self, player: Player, glyph: Glyph) -> int:
        """The number of the player's glyphs in the groups that touch this glyph, without it."""
        return len(self.group(glyph, self.arrangement(player))) - 1

    def standings(self) -> list[Standing]:
        largest = {
            p: max(map(len, self.groups(self.arrangement(p))), default=0) for p in self.players
        }
        rank = {p: (p == self.winner, p not in self.gone, largest[p]) for p in self.players}
        return [
            Standing(
                1 + sum(other > rank[player] for other in rank.values()),
                player,
                largest[player],
                len(self.possessed(player)),
                len(self.indentured(player)),
                self.masters.get(player),
                player in self.gone,
            )
            for player in sorted(self.players, key=rank.__getitem__, reverse=True)
        ]


@lru_cache(maxsize=8)
def _neighbours(
    glyphs: tuple[Glyph, ...], pairs: frozenset[Pair], votes: tuple[tuple[Pair, bool], ...]
) -> Mapping[Glyph, Set[Glyph]]:
    """The glyphs that are contiguous to each one. A vote overrules the board."""
    neighbours: dict[Glyph, set[Glyph]] = {glyph: set() for glyph in glyphs}
    for (one, other), is_contiguous in (dict.fromkeys(pairs, True) | dict(votes)).items():
        if is_contiguous:
            neighbours[one].add(other)
            neighbours[other].add(one)
    return neighbours


def new_game(board: Board, names: list[str], place: Place | None = None) -> Game:
    players = tuple(" ".join(name.split()) for name in names)
    if len(players) not in PLAYERS:
        cause = Message(
            "glyph.number_of_players", fewest=PLAYERS[0], most=PLAYERS[-1], given=len(players)
        )
        raise MubcError(cause, place)
    folded = [player.casefold() for player in players]
    for player in players:
        if not player or folded.count(player.casefold()) > 1:
            raise MubcError(Message("glyph.player_name_taken", name=player), place)
    return Game(board, players)
