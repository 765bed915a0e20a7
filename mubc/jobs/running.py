"""Running a machine or a deck, after the checks that every dance gets."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mubc.decks import playing
from mubc.decks.activity_score import Score, deck_score, score_of
from mubc.decks.inputs import as_listed, form_of
from mubc.decks.playing import DEFAULT_LIMIT
from mubc.decks.source_steps import steps_until
from mubc.engine.ending import Ending
from mubc.engine.simulation import Watch
from mubc.jobs import arguments
from mubc.jobs.machine_kinds import Steps, kind_of
from mubc.jobs.run_frames import RunFrame, frames
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck, Scope
from mubc.model.kinds import Subject
from mubc.model.machine import State, Symbol
from mubc.rows.hazards import overrun
from mubc.rows.universal_deck import UniversalDeck, on_own_deck
from mubc.text.errors import Diagnostic, MubcError, Warn, warning
from mubc.text.tape_spelling import SHOWN_CELLS
from mubc.wording import Message

__all__ = ["DEFAULT_LIMIT", "Ending"]

TRACE_LIMIT = 10_000
STATS_LIMIT = 10_000_000
PICTURED_PERIODS = 8


class TapeGrowth(NamedTuple):
    """How many cells a tape had at first and at last, and how many it gained on the left."""

    first: int
    last: int
    on_the_left: int


class Stats(NamedTuple):
    """Where a run spent its steps, how its tapes grew, and its score."""

    steps_by_rule: Counter[tuple[State, Symbol]]
    tapes: list[TapeGrowth]
    score: Score


def prepare(subject: Subject, settings: Settings, warn: Warn) -> Subject:
    """The subject on the universal deck that the settings name, checked for its start."""
    if settings.deck is not None:
        subject = with_own_deck(arguments.require_deck(subject), settings.deck)
    for each in start_warnings(arguments.require_subject(subject), settings):
        warn(each)
    return subject


def run(
    subject: Subject,
    max_steps: int | None,
    watch: Watch | None = None,
    usual_limit: int = DEFAULT_LIMIT,
) -> Ending:
    """`watch` is given the steps so far, and stops the run by being true."""
    if isinstance(subject, Deck):
        return playing.run(subject, max_steps, watch, usual_limit)
    return kind_of(subject).run(max_steps, watch, usual_limit)


def step_limit(subject: Subject, settings: Settings) -> int | None:
    """Where a run ends, by `max_steps` or by `source_steps`."""
    if (steps := settings.source_steps) is None:
        return settings.max_steps
    return steps_until(subject, steps) if isinstance(subject, Deck) else steps


def steps_of(subject: Subject) -> Steps:
    return kind_of(subject.machine if isinstance(subject, Deck) else subject).steps()


def trace(subject: Subject, limit: int) -> Iterator[RunFrame]:
    return frames(steps_of(subject), limit, SHOWN_CELLS)


def steps_to_follow(subject: Subject, max_steps: int | None, usual_limit: int) -> int:
    """How many steps to trace or count. A run that repeats is followed for one more period."""
    if max_steps is not None:
        return max_steps
    ending = run(subject, None, None, usual_limit)
    return min(usual_limit, ending.steps + (ending.repeat.period if ending.repeat else 0))


def steps_to_picture(ending: Ending, settings: Settings) -> int:
    """A run that was stopped for repeating is drawn for long enough to show it."""
    if ending.repeat and settings.max_steps is settings.source_steps is None:
        return ending.steps + PICTURED_PERIODS * ending.repeat.period
    return ending.steps


def count_steps(subject: Subject, end: Ending) -> Stats:
    steps = steps_of(subject)
    before = [(len(cells), min(cells)) for _, cells in steps.heads_on_cells()]
    by_rule = Counter(islice(steps.pairs(), end.steps))
    after = zip(before, steps.heads_on_cells(), strict=True)
    growths = [TapeGrowth(n, len(cells), low - min(cells)) for (n, low), (_, cells) in after]
    return Stats(by_rule, growths, _score(subject, end))


def _score(subject: Subject, end: Ending) -> Score:
    if isinstance(subject, Deck):
        return deck_score(subject, subject.activities, end)
    states = (state for state, _ in steps_of(subject).pairs())
    return score_of(states, subject.outline.activities, end)


def with_own_deck(deck: Deck, own: Deck | str, is_checked: bool = True) -> Deck:
    if not deck.is_row:
        raise MubcError(Message("dance.deck_is_for_rows"))
    from mubc.jobs.universal_decks import unchecked_deck, universal_deck

    return on_own_deck(deck, universal_deck(own) if is_checked else unchecked_deck(own))


def start_warnings(subject: Subject, settings: Settings) -> Iterator[Diagnostic]:
    """Warnings about the first tape. A row that would corrupt itself in the dance is refused."""
    if not isinstance(subject, Deck):
        if not subject.inputs:
            yield warning(Message("build.no_input"))
        return
    deck = subject
    if deck.scope is Scope.LISTED_INPUTS and (deck.tape is None or not as_listed(deck, deck.tape)):
        yield warning(Message("dance.row_not_listed"))
    if (form := form_of(deck)) and (deck.tape is None or not form.allows(deck.tape)):
        yield warning(Message("dance.row_not_matching", pattern=form.pattern, like=form.shown))
    if deck.is_row and not UniversalDeck.of(deck).design:
        from mubc.jobs.universal_decks import verify_universal

        if failure := verify_universal(deck).failure:
            yield warning(Message("universality.fails_elsewhere", card=str(failure.suspects[0])))
    if cycle := overrun(deck):
        when = Message("dance.at_once") if cycle.head_is_on_wall else Message("dance.later")
        position = len(deck.program.tape.cells) + 1
        message = Message("dance.overrun", when=when, steps=cycle.steps, position=position)
        if (limit := step_limit(deck, settings)) is None or limit > cycle.steps:
            raise MubcError(message)
        yield warning(message)
