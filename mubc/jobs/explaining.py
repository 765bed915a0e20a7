"""Telling what a universal row does, even one that could not be danced to its end."""

from mubc.decks.row_account import RowAccount, account_of
from mubc.jobs.arguments import require_subject
from mubc.jobs.running import step_limit, with_own_deck
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.text.errors import MubcError
from mubc.wording import Message

__all__ = ["RowAccount", "explain_row"]


def explain_row(subject: Subject, settings: Settings) -> RowAccount:
    if not (isinstance(row := require_subject(subject), Deck) and row.is_row):
        raise MubcError(Message("explain.no_row"))
    if settings.deck is not None:
        row = with_own_deck(row, settings.deck)
    return account_of(row, step_limit(row, settings))
