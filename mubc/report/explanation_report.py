"""What became of each state: as lines of text, as the studio's table, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence

from mubc.compiler.explanation import Fate, Reason, Why
from mubc.model.deck import HALF_CELL, SHARED, Deck, Scope, Stack
from mubc.model.machine import State
from mubc.wording import Message, Wording

MOST_ROWS_ON_PAGE = 300
# A longer entry pushes only its own line along.
WIDEST_COLUMN = 24

_NEVER_REACHED = {
    Scope.EVERY_TAPE: Message("explain.never_reached"),
    Scope.MATCHING_INPUTS: Message("explain.never_reached_matching"),
    Scope.LISTED_INPUTS: Message("explain.never_reached_listed"),
}


def explanation_lines(fates: Sequence[Fate], deck: Deck, words: Wording) -> list[str]:
    rows = [_headings(words), *(_row(fate, deck, words) for fate in fates)]
    first, second = (min(WIDEST_COLUMN, max(len(row[n]) for row in rows)) for n in (0, 1))
    table = [f"  {state:{first}}  {stacks:{second}}  {why}" for state, stacks, why in rows]
    return [f"{words['explain.heading']}:", *table, *map(words, _notes(deck))]


def explanation_table(fates: Sequence[Fate], deck: Deck, words: Wording) -> dict[str, object]:
    notes = [words(note) for note in _notes(deck)]
    if (more := len(fates) - MOST_ROWS_ON_PAGE) > 0:
        notes.insert(0, words.say("explain.more", states=more))
    return {
        "title": words["explain.heading"].capitalize(),
        "headings": [heading.capitalize() for heading in _headings(words)],
        "rows": [_row(fate, deck, words) for fate in fates[:MOST_ROWS_ON_PAGE]],
        "notes": notes,
    }


def explanation_fields(fates: Iterable[Fate]) -> list[dict[str, object]]:
    def of_reason(reason: Reason) -> dict[str, object]:
        why = reason.why.replace("_", "-")
        return {"why": why, "stacks": list(reason.stacks), "others": list(reason.others)}

    return [
        {"state": fate.state, "stacks": fate.stacks, "reasons": list(map(of_reason, fate.reasons))}
        for fate in fates
    ]


def _headings(words: Wording) -> list[str]:
    return [words["explain.state"], words["explain.stacks"], words["explain.why"]]


def _row(fate: Fate, deck: Deck, words: Wording) -> list[str]:
    """Where there are several reasons, each says which stacks it is about."""

    def worded(reason: Reason) -> str:
        why = words(_why(fate.state, reason, deck))
        return f"{why} ({_numbers(reason.stacks)})" if reason.stacks and fate.reasons[1:] else why

    return [fate.state, _numbers(fate.stacks) or "-", "; ".join(map(worded, fate.reasons))]


def _why(state: State, reason: Reason, deck: Deck) -> Message:
    names = deck.row_state_names.items()
    if own := [
        bits for bits, name in names if state in name.removesuffix(f" {HALF_CELL}").split(SHARED)
    ]:
        return Message("explain.bits_in_row", bits=own)
    if reason.why is Why.NEVER_REACHED:
        return _NEVER_REACHED[deck.scope]
    return Message(f"explain.{reason.why}", others=reason.others)


def _numbers(stacks: Iterable[Stack]) -> str:
    return ", ".join(map(str, stacks))


def _notes(deck: Deck) -> Iterator[Message]:
    if deck.is_row:
        yield Message("explain.universal_stacks")
    elif deck.tapes > 1:
        yield Message("explain.several_tapes")
