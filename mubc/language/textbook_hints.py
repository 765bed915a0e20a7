"""Telling someone who writes a rule as textbooks do, `a -> X, R, q1`, how it is spelled here."""

import re
from collections.abc import Collection

from mubc.language.keywords import KEYWORDS
from mubc.language.repair_hints import parses
from mubc.wording import Message

_MOVES = {"L": "left", "R": "right", "S": "stay", "N": "stay"}
_RULE = re.compile(r"\s*(?P<read>[^#]+?)\s*(?:[-–—]>|→|/|;)\s*\(?(?P<actions>[^#()]+)\)?\s*(#.*)?")


def textbook_hint(line: str, symbols: Collection[str]) -> Message | None:
    """The rule in our spelling, or None if the line is no such rule."""
    match = _RULE.fullmatch(line[:200])
    words = re.findall(r"[^\s,;]+", match["actions"]) if match else []
    moves = [
        at for at, word in enumerate(words) if word.upper() in _MOVES or word in _MOVES.values()
    ]
    if not match or not moves or not 2 <= len(words) <= 3:
        return None
    # L and R may be symbols too, and the move comes after what is written.
    at = moves[-1] if words[moves[0]] in symbols else moves[0]
    others = words[:at] + words[at + 1 :]
    if any(word.casefold() in KEYWORDS - {"halt"} for word in others):
        return None
    written = [word for word in others if word in symbols] if symbols else words[:at][-1:]
    targets = [word for word in others if word not in written[:1]]
    if len(targets) > 1:
        return None
    move = _MOVES.get(words[at].upper(), words[at])
    actions = [*(f"write {word}" for word in written[:1]), move, *targets]
    rule = f"{match['read']} -> {', '.join(actions)}"
    return Message("language.our_spelling", rule=rule) if parses(rule) else None
