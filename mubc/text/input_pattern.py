"""The inputs that a pattern allows, as tapes of one machine. The head starts on the first cell."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from random import Random
from typing import Self

from mubc.model.closed_views import BLANKS, Beyond
from mubc.model.machine import Symbol, Tape
from mubc.text.errors import MubcError, Place, located
from mubc.text.patterns import Automaton, Pattern
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message

TYPED_BLANK = "_"
# How many symbols longer than the shortest input each example may be.
EXAMPLE_GROWTH = (1, 2, 5, 0, 3, 4)
EXAMPLES = 3
EXAMPLE_DRAWS = 16


class InputForm:
    """The inputs that match a pattern, as an automaton over one machine's symbols.

    The automaton starts in state 0, and can always reach a match. The first of `symbols` is the
    blank. `strangers` are the characters that the pattern names and no symbol has.
    """

    def __init__(self, pattern: str, symbols: Sequence[Symbol]) -> None:
        self.pattern = pattern
        self.symbols = tuple(symbols)
        self.blank = symbols[0]
        parsed = Pattern(pattern)
        by_spelling = _by_spelling(parsed, symbols)
        self.strangers = [each for each in parsed.symbols if each not in "".join(by_spelling)]
        automaton = parsed.automaton(list(by_spelling))
        self.finals = automaton.finals
        self._to_match = _distances(automaton)
        self.arrows = {
            state: {by_spelling[each]: to for each, to in own if to in self._to_match}
            for state, own in enumerate(automaton.arrows)
            if state in self._to_match
        }

    @classmethod
    def checked(cls, pattern: str, symbols: Sequence[Symbol], place: Place | None = None) -> Self:
        """The form of a typed pattern. Refuses one with unknown symbols or with no match."""
        with located(place):
            form = cls(pattern, symbols)
        if form.strangers:
            named = {"pattern": pattern, "symbol": form.strangers[0], "symbols": symbols[1:]}
            raise MubcError(Message("words.unknown_in_pattern", **named), place)
        if not form.arrows:
            raise MubcError(Message("words.no_match", pattern=pattern, symbols=symbols[1:]), place)
        return form

    @property
    def input_symbols(self) -> list[Symbol]:
        """The symbols that occur in some matching input."""
        used = {symbol for own in self.arrows.values() for symbol in own}
        return [symbol for symbol in self.symbols if symbol in used]

    @property
    def unread(self) -> Beyond:
        arrows = {state: own.items() for state, own in self.arrows.items()}
        return unread_of(arrows, self.finals, self.blank)

    def allows(self, tape: Tape) -> bool:
        """Whether the tape is a matching input, ignoring the blanks around it."""
        cells, head = tape.trimmed(self.blank).padded(self.blank)
        state = 0 if self.arrows and head == 0 else None
        for symbol in cells if cells != (self.blank,) else ():
            state = None if state is None else self.arrows[state].get(symbol)
        for _ in self.arrows:
            if state is None or state in self.finals:
                break
            state = self.arrows[state].get(self.blank)
        return state in self.finals

    def is_good_for(self, tapes: Iterable[Tape]) -> bool:
        """Whether the pattern would pass `checked`, and allows all of these tapes."""
        return bool(self.arrows) and not self.strangers and all(map(self.allows, tapes))

    def refusal(self, text: str) -> Message:
        """The message that an input does not match, with examples that do."""
        return Message("words.no_such_form", input=text, pattern=self.pattern, like=self.shown)

    def rests(self, state: int = 0) -> Iterator[tuple[Symbol, ...]]:
        """The words that lead from a state to a match, the shortest first."""
        waiting: list[tuple[int, int, tuple[Symbol, ...], int]] = [(0, 0, (), state)]
        while waiting:
            *_, word, state = heappop(waiting)
            if state in self.finals:
                yield word
            for symbol, to in self.arrows[state].items():
                missing = self._to_match[to]
                heappush(waiting, (len(word) + 1 + missing, missing, (*word, symbol), to))

    def input_with(self, symbol: Symbol) -> Tape:
        """A short input that has this one of `input_symbols`."""
        begun: list[tuple[int, tuple[Symbol, ...]]] = [(0, ())]
        seen = {0}
        for state, word in begun:
            if symbol in self.arrows[state]:
                break
            new = {to: each for each, to in self.arrows[state].items() if to not in seen}
            begun += [(to, (*word, each)) for to, each in new.items()]
            seen.update(new)
        return Tape((*word, symbol, *next(self.rests(self.arrows[state][symbol]))))

    @cached_property
    def examples(self) -> list[Tape]:
        """A few short inputs, the same every time, and varied so as to suggest no further rule."""
        draws = (self._draw(Random(seed)) for seed in range(EXAMPLE_DRAWS))
        return [Tape(word) for word in sorted(max(draws, key=_variety), key=len)]

    @property
    def shown(self) -> list[str]:
        """The examples, as they are typed."""
        return [spell_tape(tape, self.symbols) for tape in self.examples]

    def _draw(self, random: Random) -> list[tuple[Symbol, ...]]:
        words = (self._random_match(self._to_match[0] + more, random) for more in EXAMPLE_GROWTH)
        return list(dict.fromkeys(filter(None, words)))[:EXAMPLES] or [next(self.rests())]

    def _random_match(self, most: int, random: Random) -> tuple[Symbol, ...]:
        """A match of at most so many symbols. It avoids blanks, and using one symbol a lot.

        At every other step it takes a detour if it can, so that not only the last part grows.
        """
        word: list[Symbol] = []
        state, length = 0, most

        def cost(symbol: Symbol) -> tuple[bool, bool, float]:
            is_direct = self._to_match[self.arrows[state][symbol]] < self._to_match[state]
            is_hasty = is_direct and (len(word) + length) % 2 == 1
            return symbol == self.blank, is_hasty, word.count(symbol) + 2 * random.random()

        while ways := [s for s, to in self.arrows[state].items() if self._to_match[to] < most]:
            symbol = min(ways, key=cost)
            word.append(symbol)
            state, most = self.arrows[state][symbol], most - 1
        return tuple(word)


def unread_of(
    arrows: Mapping[int, Iterable[tuple[Symbol, int]]], finals: Collection[int], blank: Symbol
) -> Beyond:
    """An automaton's states as sides: each stands for the rest of a match, and then blanks."""
    end = [(blank, BLANKS)]
    rests = {state: [*own, *(end if state in finals else [])] for state, own in arrows.items()}
    return {BLANKS: end, **rests}


def _variety(words: Iterable[Sequence[Symbol]]) -> int:
    """How many different beginnings, endings and pairs of neighbours the words show."""
    return len({pair for word in words for pair in pairwise((None, *word, None))})


def _by_spelling(pattern: Pattern, symbols: Sequence[Symbol]) -> dict[str, Symbol]:
    """The symbols by their spelling. The blank is `_`, unless that is taken or it is named."""
    blank, *others = symbols
    has_own_name = blank in pattern.symbols and TYPED_BLANK not in pattern.symbols
    spelling = blank if TYPED_BLANK in others or has_own_name else TYPED_BLANK
    return {spelling: blank} | {symbol: symbol for symbol in others}


def _distances(automaton: Automaton) -> dict[int, int]:
    """For each state that leads to a match, the fewest symbols that it takes."""
    sources: list[list[int]] = [[] for _ in automaton.arrows]
    for state, own in enumerate(automaton.arrows):
        for _, to in own:
            sources[to].append(state)
    reached = sorted(automaton.finals)
    distances = dict.fromkeys(reached, 0)
    for state in reached:
        for source in sources[state]:
            if source not in distances:
                distances[source] = distances[state] + 1
                reached.append(source)
    return distances
