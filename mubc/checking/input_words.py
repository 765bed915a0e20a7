"""A task's inputs: every word over an alphabet, or every match of a pattern, shortest first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import groupby
from math import log10
from random import Random

from mubc.model.closed_views import Beyond
from mubc.model.machine import Symbol, Tape
from mubc.text.errors import MubcError
from mubc.text.input_pattern import TYPED_BLANK, InputForm, unread_of
from mubc.text.patterns import Automaton, Pattern
from mubc.text.tape_spelling import characters
from mubc.wording import Message

# Without `up_to`: as long as stays within this many words, and no longer than this.
USUAL_WORDS = 10_000
USUAL_LENGTH = 20
MAX_WORDS = 1_000_000
MAX_LETTERS = 20_000_000
MAX_LENGTH = 1_000
FEW_WORDS = 1_024


class Words:
    """The words over `symbols`, or a pattern's matches among them, up to a length.

    `automaton` is the pattern's, where that does not spell the symbols as they are spelled here.
    """

    def __init__(
        self,
        symbols: Sequence[Symbol],
        pattern: Pattern | None = None,
        up_to: int | None = None,
        automaton: Automaton | None = None,
    ) -> None:
        self.symbols = tuple(symbols)
        self.pattern = pattern
        everything = Automaton([[(symbol, 0) for symbol in symbols]], {0})
        self._arrows, finals = automaton or (pattern.automaton(symbols) if pattern else everything)
        # For each length, and each state: how many words of that length lead from it to a match.
        self._ways = [[int(state in finals) for state in range(len(self._arrows))]]
        self.up_to = self._usual_length() if up_to is None else up_to
        self._targets = [dict(own) for own in self._arrows]
        self._repeatable = {s for at, own in enumerate(self._arrows) for s, to in own if to == at}
        self._drawn: list[Tape] | None = None
        self._check_size()

    @classmethod
    def of_form(cls, form: InputForm, up_to: int | None = None) -> "Words":
        """A form's inputs. The blank is `_`, to suit any machine, unless that is another symbol."""
        name = {each: each for each in form.symbols}
        if TYPED_BLANK not in name:
            name[form.blank] = TYPED_BLANK
        arrows = [
            [(name[symbol], to) for symbol, to in form.arrows.get(state, {}).items()]
            for state in range(max(form.arrows, default=0) + 1)
        ]
        symbols = [name[each] for each in form.input_symbols]
        return cls(symbols, Pattern(form.pattern), up_to, Automaton(arrows, form.finals))

    def unread(self, names: Mapping[Symbol, Symbol], blank: Symbol) -> Beyond:
        """The words of any length as sides, for a machine that has `names` for some symbols."""
        arrows = {
            state: [(names.get(symbol, symbol), to) for symbol, to in own]
            for state, own in enumerate(self._arrows)
        }
        return unread_of(arrows, {state for state in arrows if self._ways[0][state]}, blank)

    def sample(self, lengths: range, each: int, random: Random) -> "Words":
        """A sample: of each length, all words if they are few, and else `each` drawn evenly."""
        sample = copy(self)
        sample.up_to, sample._drawn = lengths[-1], []
        for length in lengths:
            most = FEW_WORDS if self._count(length) <= FEW_WORDS else each
            sample._drawn += map(Tape, self.draw(length, most, random))
        return sample

    def draw(self, length: int, most: int, random: Random) -> list[tuple[Symbol, ...]]:
        """Words of this length: all of them if they are few, and else `most` drawn evenly."""
        count = self._count(length)
        drawn = (random.randrange(count) for _ in range(most))
        numbers = range(count) if count <= most else sorted(set(drawn))
        return [self._word(length, number) for number in numbers]

    def is_longer(self, word: Sequence[Symbol]) -> bool:
        """Whether the word would be one of these, but for its length."""
        return len(word) > self.up_to and self.allows(word)

    def longest_stretch(self, word: Sequence[Symbol]) -> int:
        """The most symbols in a row with no separator: a symbol that cannot be repeated."""
        runs = groupby(word, self._repeatable.__contains__)
        return max((len(list(run)) for is_stretch, run in runs if is_stretch), default=0)

    def has_all_shorter_than(self, length: int) -> bool:
        return not any(map(self._count, range(self.up_to + 1, length)))

    def allows(self, word: Sequence[Symbol]) -> bool:
        """Whether the word is one of these, whatever its length."""
        state: int | None = 0
        for symbol in word:
            state = None if state is None else self._targets[state].get(symbol)
        return state is not None and bool(self._ways[0][state])

    def __len__(self) -> int:
        if self._drawn is not None:
            return len(self._drawn)
        return sum(map(self._count, range(self.up_to + 1)))

    def __iter__(self) -> Iterator[Tape]:
        return self._all() if self._drawn is None else iter(self._drawn)

    def _all(self) -> Iterator[Tape]:
        for length in filter(self._count, range(self.up_to + 1)):
            begun: list[tuple[tuple[Symbol, ...], int]] = [((), 0)]
            for ways in reversed(self._ways[:length]):
                begun = [
                    ((*word, symbol), target)
                    for word, state in begun
                    for symbol, target in self._arrows[state]
                    if ways[target]
                ]
            yield from (Tape(word) for word, _ in begun)

    @property
    def description(self) -> Message:
        if self.pattern:
            return Message("words.every_match", pattern=self.pattern.text, up_to=self.up_to)
        return Message("words.every_word", symbols=self.symbols, up_to=self.up_to)

    def _word(self, length: int, number: int) -> tuple[Symbol, ...]:
        """The word of this length that has `number` others before it."""
        word, state = [], 0
        for ways in reversed(self._ways[:length]):
            for symbol, target in self._arrows[state]:
                if number < ways[target]:
                    word.append(symbol)
                    state = target
                    break
                number -= ways[target]
        return tuple(word)

    def _count(self, length: int) -> int:
        while len(self._ways) <= length:
            shorter = self._ways[-1]
            self._ways.append([sum(shorter[target] for _, target in own) for own in self._arrows])
        return self._ways[length][0]

    def _usual_length(self) -> int:
        up_to = next(filter(self._count, range(MAX_LENGTH + 1)), 0)
        total, longest = self._count(up_to), max(USUAL_LENGTH, up_to + USUAL_LENGTH // 2)
        for length in filter(self._count, range(up_to + 1, min(longest, MAX_LENGTH) + 1)):
            if (total := total + self._count(length)) > USUAL_WORDS:
                break
            up_to = length
        return up_to

    def _check_size(self) -> None:
        counts = [self._count(length) for length in range(min(self.up_to, MAX_LENGTH) + 1)]
        total, letters = sum(counts), sum(length * count for length, count in enumerate(counts))
        if not total:
            raise MubcError(Message("words.none", words=self.description))
        if total <= MAX_WORDS and letters <= MAX_LETTERS and self.up_to <= MAX_LENGTH:
            return
        if total >= 10**18:
            size = Message("words.more_than_power", exponent=int(log10(total)))
        elif self.up_to > MAX_LENGTH:
            size = Message("words.more_than", count=total)
        else:
            size = Message("words.exactly", count=total)
        limits = {"inputs": MAX_WORDS, "letters": MAX_LETTERS, "length": MAX_LENGTH}
        raise MubcError(Message("words.too_many", words=self.description, size=size, **limits))


def read_alphabet(text: str) -> tuple[Symbol, ...]:
    """The symbols of `abc`, `a b c`, `a,b,c` or `{a, b, c}`."""
    text = text.strip()
    if is_listed := re.fullmatch(r"\{?([^\s,{}]+(?:\s*,\s*[^\s,{}]+)+)\}?", text):
        text = is_listed[1].replace(",", " ")
    if not (symbols := text.split() if " " in text else characters(text)):
        raise MubcError(Message("words.empty_alphabet"))
    return tuple(dict.fromkeys(symbols))
