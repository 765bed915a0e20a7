"""The one line that says how a written machine was read."""

from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.wording import Message

LINES_LISTED = 8


def reading_line(subject: Subject) -> Message | None:
    """None for a file in a format that leaves nothing to assume."""
    if isinstance(subject, Deck) or not (reading := subject.origin.reading):
        return None

    def mark(part: str) -> Message | None:
        return Message("reading.assumed") if part in reading.assumed else None

    if reading.accepting:
        ends = Message("reading.accepts", states=reading.accepting, mark=mark("accept"))
    elif reading.halting:
        ends = Message(
            "reading.halts", states=reading.halting, mark=mark("accept") and mark("halt")
        )
    else:
        ends = Message("reading.no_halts", mark=mark("accept"))
    count, lines = len(reading.passed_over), [*map(str, reading.passed_over[:LINES_LISTED])]
    if count > LINES_LISTED:
        rest = Message("reading.passed_over_many", count=count, lines=lines)
    else:
        rest = Message("reading.passed_over", count=count, lines=lines)
    parts = [
        Message("reading.start", state=reading.start, mark=mark("start")),
        Message("reading.blank", symbol=reading.blank, mark=mark("blank")),
        ends,
        *([rest] if count else []),
    ]
    return Message("reading.line", rules=reading.rules, parts=parts)
