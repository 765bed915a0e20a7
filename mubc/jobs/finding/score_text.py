"""Reading a choreographer's score: activities in order, each with its time."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from mubc.jobs.finding.time_range import MOST_STEPS
from mubc.model.deck import MAX_STACKS
from mubc.model.room import LONGEST_ACTIVITY
from mubc.model.wanted_hold import WantedHold
from mubc.text.errors import MubcError, Place
from mubc.text.source import Source, one_line
from mubc.wording import Message, Setting

# As in "stillness 2, breathe 3", or [("stillness", 2), ("breathe", 3)].
GivenScore = Source | str | Iterable[tuple[str, float]]

LONGEST_SCORE = 20_000

_NUMBER = r"(?:[0-9]{1,6}(?:\.[0-9]+|,[0-9]{1,2})?|\.[0-9]+)"
_MINUTES = r" ?(?:m|mins?|minut[eo]s?|['’′])"
_TIME = (
    rf'["(]?(?:(?:00?:)?(?P<whole>[0-9]{{1,4}}):(?P<part>[0-5][0-9])(?:{_MINUTES})?'
    rf"|(?P<bare>{_NUMBER})"
    rf"|(?=[.0-9])(?:(?P<minutes>{_NUMBER}){_MINUTES} ?)?"
    rf"(?:(?P<seconds>{_NUMBER}) ?(?:s|se[cg]s?|seconds?|segundos?))?)[\")]?"
)
_MARK = r"(?P<mark> *[\t=|] *|: +|(?<![0-9]):)| *[,;] *| +[-–—] +"
_TIME_LAST = re.compile(rf"(?P<activity>.+?)(?:{_MARK}| (?:for |por |durante )?){_TIME}", re.I)
_TIME_FIRST = re.compile(rf"{_TIME}(?:{_MARK}|(?(bare)(?!)| (?:of |de )?))(?P<activity>.+)", re.I)
_QUOTED = r'"[^"]*"|“[^”]*”'
# A comma or a semicolon ends a hold, unless it is in quotes or a number, or only a time follows.
_HOLD = re.compile(
    rf"(?:{_QUOTED}|(?<=[0-9]),(?=[0-9])|[,;](?= *{_TIME} *(?:[,;]|$))|[^,;→])+", re.I
)
_LEAD = re.compile(r"^(?:[-*•–—]|[0-9]{1,2}[.)]|(?:and )?then|(?:y )?luego)\s+", re.I)
_HEADING = r"activit(?:y|ies)|actividad(?:es)?|min(?:ut[eo])?s?|time|tiempo|duration|duración"
# A comment, or a table's headings, rules or total.
_NO_HOLD = re.compile(rf"\s*#.*|(?:\W|(?:{_HEADING})\b)*|\W*total\W+[0-9].*", re.I)
_LONE_NUMBER = re.compile(r"(?<!\w)[0-9]")
_HINT = Message("search.how_to_write_score")


class _Timed(NamedTuple):
    activity: str
    seconds: float
    place: Place | None = None


def read_score(given: GivenScore, pace: float) -> list[WantedHold]:
    """Neighbours with one activity are one hold, since nobody sees where the first ends."""
    if isinstance(given, str):
        given = Source(Setting("score"), given)
    timed = list(_from_text(given) if isinstance(given, Source) else _from_pairs(given))
    spellings: dict[str, str] = {}
    for activity, seconds, place in timed:
        spellings.setdefault(activity.casefold(), activity)
        if not 0 < len(activity) <= LONGEST_ACTIVITY:
            raise MubcError(Message("room.bad_activity", most=LONGEST_ACTIVITY), place)
        if not round(seconds / pace, 9) >= 1:
            short = Message("search.short_hold", activity=activity, seconds=seconds, pace=pace)
            raise MubcError(short, place)
    holds = [
        WantedHold(activity, round(sum(each.seconds for each in same) / pace, 9))
        for activity, same in groupby(timed, lambda each: spellings[each.activity.casefold()])
    ]
    if not holds:
        raise MubcError(Message("search.empty_score"), hint=_HINT)
    if len(holds) > MAX_STACKS:
        raise MubcError(Message("search.many_holds", count=len(holds), most=MAX_STACKS))
    if sum(hold.steps for hold in holds) > MOST_STEPS:
        raise MubcError(Message("search.long_score", steps=MOST_STEPS))
    return holds


def _from_pairs(pairs: object) -> Iterator[_Timed]:
    for pair in pairs if isinstance(pairs, Iterable) else [pairs]:
        match pair:
            case str() as activity, int() | float() as minutes:
                yield _Timed(one_line(activity).strip(), 60 * minutes)
            case _:
                raise MubcError(Message("search.score_type"))


def _from_text(source: Source) -> Iterator[_Timed]:
    if len(source.text) > LONGEST_SCORE:
        raise MubcError(Message("search.long_score_text", most=LONGEST_SCORE), source.place())
    stripped = enumerate((" ".join(filter(None, line.split(" "))) for line in source.lines), 1)
    lines = {number: line for number, line in stripped if not _NO_HOLD.fullmatch(line)}
    parts = {n: [each[0] for each in _HOLD.finditer(line)] for n, line in lines.items()}
    # Where each hold has a line of its own, a comma is part of its activity.
    if len(lines) > 1 and all(sum(map(bool, map(_parsed, each))) < 2 for each in parts.values()):
        parts = {number: [line] for number, line in lines.items()}
    for number, texts in parts.items():
        for text in filter(None, map(str.strip, texts)):
            place = source.place(number, source.lines[number - 1].find(text) + 1, len(text))
            if not (match := _parsed(text)):
                raise MubcError(Message("search.no_hold", text=text), place, _HINT)
            activity = " ".join(match["activity"].split())
            if re.fullmatch(_QUOTED, activity):
                activity = activity[1:-1].strip()
            elif _LONE_NUMBER.search(activity) and not match["mark"]:
                raise MubcError(Message("search.two_numbers", text=text), place)
            yield _Timed(activity, _seconds(match), place)


def _parsed(text: str) -> re.Match[str] | None:
    text = _LEAD.sub("", text.strip(" \t|,;").rstrip(". "))
    return _TIME_LAST.fullmatch(text) or _TIME_FIRST.fullmatch(text)


def _seconds(time: re.Match[str]) -> float:
    minutes = time["whole"] or time["bare"] or time["minutes"] or "0"
    seconds = time["part"] or time["seconds"] or "0"
    return 60 * float(minutes.replace(",", ".")) + float(seconds.replace(",", "."))
