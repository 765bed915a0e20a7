"""Which outcomes are the same answer, although tools and authors name them differently."""

import re
from collections.abc import Iterable

from mubc.model.machine import FOREVER, MISTAKE, Outcome

ACCEPT = "accept"
REJECT = "reject"

_PREFIX = r"(?:(?:halt|stop|q)[-_ ]?)?"
_ACCEPTING = re.compile(
    _PREFIX + r"(?:yes|accept(?:s|ed)?|true|s[ií]|acepta(?:r|d[ao])?|verdadero)"
)
_REJECTING = re.compile(_PREFIX + r"(?:no|reject(?:s|ed)?|false|rechaza(?:r|d[ao])?|falso)|stuck")


def known_answer(name: str) -> Outcome | None:
    if _ACCEPTING.fullmatch(name.casefold()):
        return ACCEPT
    return REJECT if _REJECTING.fullmatch(name.casefold()) else None


class Answers(dict[Outcome, Outcome]):
    """The answer that each outcome stands for. If `accepting` names any, all others reject."""

    def __init__(self, accepting: Iterable[Outcome] = ()) -> None:
        self.accepting = {_plain(name) for name in accepting}

    def __missing__(self, outcome: Outcome) -> Outcome:
        if _plain(outcome) in self.accepting:
            answer = ACCEPT
        elif self.accepting and outcome not in (FOREVER, MISTAKE):
            answer = known_answer(outcome) or REJECT
        else:
            answer = known_answer(outcome) or _plain(outcome)
        self[outcome] = answer
        return answer


def _plain(name: str) -> str:
    """Morphett's simulator has to call the outcome 'even' halt-even."""
    return re.sub(r"^halt[-_ ](?=.)", "", name.casefold())
