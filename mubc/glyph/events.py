"""The events of a game."""

from dataclasses import dataclass
from typing import ClassVar

from mubc.glyph.board import Glyph

Player = str


@dataclass(frozen=True)
class Event:
    """Something that players do. `form` is how a log spells it."""

    form: ClassVar[str]


@dataclass(frozen=True)
class Home(Event):
    form = "home {player} {glyph}"
    player: Player
    glyph: Glyph


@dataclass(frozen=True)
class Toss(Event):
    form = "toss {player} {glyph}"
    player: Player
    glyph: Glyph


@dataclass(frozen=True)
class Miss(Event):
    form = "miss {player}"
    player: Player


@dataclass(frozen=True)
class Claim(Event):
    form = "claim {creditor} from {debtor}"
    creditor: Player
    debtor: Player


@dataclass(frozen=True)
class Offer(Event):
    form = "offer {debtor} {glyph} to {creditor}"
    debtor: Player
    glyph: Glyph
    creditor: Player


@dataclass(frozen=True)
class Accept(Event):
    form = "accept {creditor} from {debtor}"
    creditor: Player
    debtor: Player


@dataclass(frozen=True)
class Refuse(Event):
    form = "refuse {creditor} from {debtor}"
    creditor: Player
    debtor: Player


@dataclass(frozen=True)
class Share(Event):
    form = "share {possessor} {glyph} with {partner}"
    possessor: Player
    glyph: Glyph
    partner: Player


@dataclass(frozen=True)
class Trade(Event):
    form = "trade {player} {glyph} for {other_glyph} with {partner}"
    player: Player
    glyph: Glyph
    other_glyph: Glyph
    partner: Player


@dataclass(frozen=True)
class Pass(Event):
    """A debtor pays by passing on a toss that `their_debtor` owes them."""

    form = "pass {debtor} {their_debtor} to {creditor}"
    debtor: Player
    their_debtor: Player
    creditor: Player


@dataclass(frozen=True)
class Expel(Event):
    form = "expel {master} {servant}"
    master: Player
    servant: Player


@dataclass(frozen=True)
class Leave(Event):
    form = "leave {player} with {master}"
    player: Player
    master: Player | None = None


@dataclass(frozen=True)
class Vote(Event):
    form = "vote {glyph} {other_glyph} yes {ayes} no {noes}"
    glyph: Glyph
    other_glyph: Glyph
    ayes: tuple[Player, ...]
    noes: tuple[Player, ...]


EVENTS = {kind.__name__.lower(): kind for kind in Event.__subclasses__()}
