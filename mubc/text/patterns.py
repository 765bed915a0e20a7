"""A regular expression as an automaton over given symbols. It means what `re.fullmatch` says.

Python parses it, and judges each single character and each anchor. The states are found here, by
derivatives, within a limit: a short pattern such as `.*a.{30}` has billions.
"""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from re import _compiler, _parser  # type: ignore[attr-defined]
from string import ascii_letters, digits
from typing import Any, NamedTuple

from mubc.model.limits import MAX_SYMBOLS
from mubc.model.machine import Symbol
from mubc.text.errors import MubcError
from mubc.text.source import is_text
from mubc.wording import Message

LONGEST_PATTERN = 300
MAX_GROUPS = 50
AUTOMATON_WORK = 100_000
# Following a sequence counts as one step of work for each so many repeats that are visited.
_VISITS_PER_STEP = 20

_UNSUPPORTED = {
    "ASSERT": Message("words.lookaround"),
    "ASSERT_NOT": Message("words.lookaround"),
    "FAILURE": Message("words.lookaround"),
    "ATOMIC_GROUP": Message("words.atomic_group"),
    "GROUPREF": Message("words.backreference"),
    "GROUPREF_EXISTS": Message("words.conditional"),
    "POSSESSIVE_REPEAT": Message("words.possessive_repeat"),
}


class Automaton(NamedTuple):
    """A finite automaton that starts in state 0. A symbol with no arrow leads to no match."""

    arrows: list[list[tuple[Symbol, int]]]
    finals: set[int]


# These three compare by identity, which keeps a state cheap to hash.
@dataclass(frozen=True, eq=False)
class _Character:
    test: re.Pattern[str]


@dataclass(frozen=True, eq=False)
class _Anchor:
    test: re.Pattern[str]

    def holds(self, before: str, ahead: str) -> bool:
        return bool(self.test.match(before + ahead, len(before)))


@dataclass(frozen=True, eq=False)
class _Alternation:
    options: "tuple[_Sequence, ...]"


class _Repeat(NamedTuple):
    body: _Character | _Anchor | _Alternation
    least: int = 1
    most: float = 1


_Sequence = tuple[_Repeat, ...]


class _State(NamedTuple):
    """A derivative: the `rests` that may follow. To anchors, `before` is the last character."""

    rests: frozenset[_Sequence]
    before: str
    is_final: bool


class Pattern:
    """A parsed regular expression. It names `symbols`; if it `has_wildcards`, others match too."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_PATTERN or text.count("(") > MAX_GROUPS:
            message = Message("words.long_pattern", characters=LONGEST_PATTERN, groups=MAX_GROUPS)
            raise MubcError(message)
        self.text = text
        self.symbols: list[Symbol] = []
        self.has_wildcards = False
        self._anchors: list[_Anchor] = []
        try:
            # Python warns of sets such as [[a], which a later version may read differently.
            with warnings.catch_warnings(action="ignore"):
                parsed = _parser.parse(text)
                self._whole = self._sequence(parsed, parsed.state.flags)
        except (re.error, ValueError, OverflowError):
            raise MubcError(Message("words.bad_pattern", pattern=text)) from None
        self.symbols = sorted(set(self.symbols))

    def automaton(self, symbols: Sequence[Symbol]) -> Automaton:
        """The automaton of the words whose symbols, written in a row, match."""
        derivatives = _Derivatives(self.text, self._anchors)
        states = [derivatives.start(self._whole)]
        numbers, arrows = {states[0]: 0}, []
        for state in states:
            own = []
            for symbol in filter(None, symbols):
                following = state
                for character in symbol:
                    following = derivatives.step(following, character)
                if not (following.rests or following.is_final):
                    continue
                if following not in numbers:
                    numbers[following] = len(states)
                    states.append(following)
                own.append((symbol, numbers[following]))
            arrows.append(own)
        return Automaton(arrows, {number for state, number in numbers.items() if state.is_final})

    def _sequence(self, nodes: Any, flags: int) -> _Sequence:
        return tuple(self._repeat(node, flags) for node in nodes)

    def _repeat(self, node: Any, flags: int) -> _Repeat:
        match node[0].name, node[1]:
            case "BRANCH", (_, options):
                return _Repeat(_Alternation(tuple(self._sequence(each, flags) for each in options)))
            case "SUBPATTERN", (_, added, removed, nodes):
                flags = _compiler._combine_flags(flags, added, removed)
                return _Repeat(_Alternation((self._sequence(nodes, flags),)))
            # A lazy repeat changes which match is found, and not whether there is one.
            case "MAX_REPEAT" | "MIN_REPEAT", (least, most, nodes):
                body = _Alternation((self._sequence(nodes, flags),))
                return _Repeat(body, least, inf if most == _parser.MAXREPEAT else most)
            case "AT", _:
                self._anchors.append(_Anchor(_compiled(node, flags)))
                return _Repeat(self._anchors[-1])
            case "LITERAL" | "NOT_LITERAL" | "ANY" | "IN" | "CATEGORY", _:
                test = _compiled(node, flags)
                if (named := _named(node)) is None:
                    self.has_wildcards = True
                else:
                    self.symbols += filter(is_text, filter(test.match, named + named.swapcase()))
                return _Repeat(_Character(test))
        feature = _UNSUPPORTED.get(node[0].name) or Message("words.other_feature")
        raise MubcError(Message("words.unsupported", pattern=self.text, feature=feature))


def _compiled(node: Any, flags: int) -> re.Pattern[str]:
    test: re.Pattern[str] = _compiler.compile(_parser.SubPattern(_parser.State(), [node]), flags)
    return test


def _named(node: Any) -> str | None:
    """The characters that a node names, or None if too many match to list them."""
    match node[0].name, node[1]:
        case "LITERAL", code:
            return chr(code)
        case "RANGE", (first, last) if last - first < MAX_SYMBOLS:
            return "".join(map(chr, range(first, last + 1)))
        case "CATEGORY", category if "NOT" not in category.name:
            return f"{ascii_letters}{digits}_ "
        case "IN", members:
            named = [each for each in map(_named, members) if each is not None]
            return "".join(named) if len(named) == len(members) else None
    return None


class _Derivatives:
    """A calculator of derivatives. `before` and `ahead` are the text around the point reached."""

    def __init__(self, text: str, anchors: list[_Anchor]) -> None:
        self._text = text
        self._anchors = list({anchor.test: anchor for anchor in anchors}.values())
        self._by_anchor_effect: dict[tuple[bool, ...], str] = {}
        self._visits = 0

    def start(self, whole: _Sequence) -> _State:
        is_final = self._may_be_empty(whole, "", "")
        return _State(frozenset([whole]), self._representative(""), is_final)

    def step(self, state: _State, character: str) -> _State:
        def rests(ahead: str) -> frozenset[_Sequence]:
            self._spend(_VISITS_PER_STEP * max(1, len(state.rests)))
            after = (self._after(each, state.before, ahead) for each in state.rests)
            return frozenset().union(*after)

        # `$` also holds before a line break, if that is the last character.
        at_end = rests(character)
        going_on = rests("\n\n") if character == "\n" else at_end
        is_final = any(self._may_be_empty(each, character, "") for each in at_end)
        return _State(going_on, self._representative(character), is_final)

    def _representative(self, before: str) -> str:
        effect = tuple(each.holds(before, ahead) for each in self._anchors for ahead in ("", "a"))
        return self._by_anchor_effect.setdefault(effect, before)

    def _after(self, sequence: _Sequence, before: str, ahead: str) -> Iterator[_Sequence]:
        """What may remain of a sequence once the first character of `ahead` has been read."""
        for at, (body, least, most) in enumerate(sequence):
            insides: list[_Sequence] = []
            if isinstance(body, _Alternation):
                insides = [r for each in body.options for r in self._after(each, before, ahead)]
            elif isinstance(body, _Character) and body.test.match(ahead):
                insides = [()]
            # The rounds that are owed can all be made here, if they need read nothing.
            owed = 0 if self._may_be_empty(sequence[at : at + 1], before, ahead) else least
            again = (_Repeat(body, max(0, owed - 1), most - 1),) if most > 1 else ()
            for inside in insides if most else ():
                self._spend(1)
                yield inside + again + sequence[at + 1 :]
            if owed:
                return

    def _may_be_empty(self, sequence: _Sequence, before: str, ahead: str) -> bool:
        for body, least, _ in sequence:
            self._spend(1)
            if not least:
                continue
            if isinstance(body, _Alternation):
                if not any(self._may_be_empty(each, before, ahead) for each in body.options):
                    return False
            elif not (isinstance(body, _Anchor) and body.holds(before, ahead)):
                return False
        return True

    def _spend(self, visits: int) -> None:
        self._visits += visits
        if self._visits > AUTOMATON_WORK * _VISITS_PER_STEP:
            raise MubcError(Message("words.intricate_pattern", pattern=self._text))
