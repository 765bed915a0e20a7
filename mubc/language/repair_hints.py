"""Finding the slip behind an error in a .mub file. A repair is offered only if it parses."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from unicodedata import normalize

from mubc.language.keywords import ACTION_WORDS, FORMS, IN_SPANISH, KEYWORDS
from mubc.text.errors import MubcError, Place, nearest
from mubc.text.grammars import parse_or_none
from mubc.wording import Message

LIKENESS = 0.75
LONGEST_LINE = 1_000

_QUOTED_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|#.*""")
_ARROW = re.compile(r"[-–—]>|→")
_OTHER_ARROW = re.compile(r"=+>|[-=] >|~>|[⇒⟶↦➔➜]|(?<=\s)>(?=\s)")
_FIRST_WORD = re.compile(r"^\s*(\w+)")
# An action that takes a value. A word alone parses, as a state.
_ACTION = re.compile(r"[,>→]\s*(\w+)(?=\s+[^\s,])")
_COMMENT_SIGN = re.compile(r"(?<!\S)(?://|/\*|;|%|--)(?=\s*\w\w)")


def refuse_slip(unexpected: Place) -> None:
    """Raises an error at the slip, if one explains why the parser stopped at this place."""
    if len(unexpected.text) > LONGEST_LINE:
        return
    line = _QUOTED_OR_COMMENT.sub(lambda match: "·" * len(match[0]), unexpected.text)
    if not _ARROW.search(line) and (arrow := _OTHER_ARROW.search(line)):
        raise _wrong_arrow(_at(unexpected, arrow.span()))
    first = [(word.span(1), FORMS) for word in _FIRST_WORD.finditer(line)]
    actions = [(word.span(1), ACTION_WORDS) for word in _ACTION.finditer(line)]
    for words in (first, actions, first + actions):
        slips = [(_at(unexpected, span), among) for span, among in words]
        repairs = [
            (at, word) for at, among in slips if (word := meant_keyword(at.underlined, among))
        ]
        if repairs and parses(_repaired(unexpected.text, repairs)):
            raise _not_a_keyword(*repairs[0])


def refuse_misspelt_action(place: Place) -> None:
    """Raises an error if what was read as a state's name is a slip for an action."""
    word = meant_keyword(place.underlined, ACTION_WORDS)
    if word and parses(_repaired(place.text, [(place, word)])):
        raise _not_a_keyword(place, word)


def meant_keyword(word: str, among: Collection[str]) -> str | None:
    """The keyword that the word misspells or translates, unless it is one itself."""
    plain = normalize("NFKD", word.casefold()).encode("ascii", "ignore").decode()
    spellings = {each: key for key in among for each in (key, *IN_SPANISH[key].split())}
    found = get_close_matches(plain, spellings, 1, LIKENESS)
    return spellings[found[0]] if found and word.casefold() not in KEYWORDS else None


def misspelt_statement(first_word: Place) -> MubcError | None:
    """The error for `exmaple "0" -> "1"`, which the grammar takes for a rule."""
    word = meant_keyword(first_word.underlined, FORMS)
    is_repaired = word and parses(_repaired(first_word.text, [(first_word, word)]))
    return _not_a_keyword(first_word, word) if word and is_repaired else None


def name_hint(place: Place, names: Collection[str], keywords: Collection[str]) -> Message | None:
    """A 'did you mean' hint, with a name or a keyword that can stand in this place."""
    word = place.underlined.strip("'\"")
    fitting = [key for key in keywords if parses(_repaired(place.text, [(place, key)]))]
    keyword = meant_keyword(word, fitting) or (
        word.casefold() if word.casefold() in fitting else ""
    )
    hint = Message("basics.nearest", name=keyword) if keyword else None
    return nearest(word, names, LIKENESS) or hint or nearest(word, names)


def comment_hint(unexpected: Place) -> Message | None:
    """A hint to start a comment, for prose that stands alone or follows a statement."""
    line = unexpected.text[:LONGEST_LINE]
    sign = _COMMENT_SIGN.search(line)
    first_words = (sign.start() if sign else None, unexpected.column - 1, 0)
    for at in (at for at in first_words if at is not None):
        words = line[at:].split()
        is_prose = (
            len(words) > 1 and not _ARROW.search(line[at:]) and not (at and words[0] in KEYWORDS)
        )
        is_prose &= sum(len(word) > 2 and word not in KEYWORDS for word in words) > 1
        if (is_prose or (sign and at == sign.start())) and parses(line[:at]):
            return Message("language.start_a_comment", words=line[at:].strip())
    return None


def parses(line: str) -> bool:
    return parse_or_none("mub", "line", line) is not None


def _repaired(line: str, repairs: Sequence[tuple[Place, str]]) -> str:
    for place, word in reversed(repairs):
        line = line[: place.column - 1] + word + line[place.column - 1 + place.length :]
    return line


def _not_a_keyword(place: Place, meant: str) -> MubcError:
    name, hint = place.underlined, Message("basics.nearest", name=meant)
    if meant in ACTION_WORDS:
        return MubcError(Message("language.unknown_action", name=name), place, hint)
    return MubcError(Message("language.unknown_statement", name=name), place, hint)


def _at(line: Place, span: tuple[int, int]) -> Place:
    return replace(line, column=span[0] + 1, length=span[1] - span[0])


def long_arrow(unknown_symbol: Place) -> MubcError | None:
    """The error for `0 --> right`, in which the grammar takes the first dash for a symbol."""
    name, column = unknown_symbol.underlined, unknown_symbol.column
    dashes = len(name) - len(name.rstrip("-"))
    if not (dashes and unknown_symbol.text.startswith("->", column - 1 + len(name))):
        return None
    end = column - 1 + len(name)
    return _wrong_arrow(_at(unknown_symbol, (end - dashes, end + len("->"))))


def _wrong_arrow(place: Place) -> MubcError:
    return MubcError(Message("language.wrong_arrow", arrow=place.underlined), place)
