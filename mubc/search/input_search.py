"""Inputs whose dances take about the same time and end with differing answers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from itertools import chain, count
from operator import attrgetter
from random import Random
from typing import NamedTuple

from mubc.checking.input_words import Words
from mubc.model.machine import Symbol, Tape
from mubc.search.dance_quality import miss
from mubc.text.errors import Progress
from mubc.wording import Message

# In steps of the runs, of which there are some millions a second.
WORK = 4_000_000
TRIAL_WORK = 150
TRIALS_A_ROUND = 100
DRAWN = 4
PARENTS = 12
# Dances that differ by this share of their time count as equally long.
CLOSE = 0.05
MOST_WINDOWS = 100

Word = tuple[Symbol, ...]
_steps = attrgetter("steps")


class TimedInput(NamedTuple):
    """An input, with its dance's steps and its outcome, the `kind`."""

    word: Word
    steps: int
    kind: str
    # The outcome again, or the last tape where outcomes say nothing.
    answer: str
    # How many different pairs of neighbours the word has.
    mix: int
    # Its longest stretch. Keeping that short keeps the other stretches from being trivial.
    stretch: int
    head: int

    @property
    def tape(self) -> Tape:
        return Tape(self.word, self.head)


@dataclass
class InputSearch:
    """A search for inputs that take the `wanted` steps.

    `attempt` runs an input, and gives None if it has no answer within reach of the time. The short
    words are all tried. Longer ones are drawn, or made by changing those that came closest: that
    finds the long palindromes, which drawing never would. If `only` has inputs, no other is tried.
    """

    words: Words
    longest: int
    wanted: range
    groups: int
    attempt: Callable[[Tape], TimedInput | None]
    seed: int
    only: Sequence[Tape] = ()

    def __post_init__(self) -> None:
        self.tried: set[Word] = set()
        self._random = Random(self.seed)
        self._work = 0
        self._short_enough = 0
        # For each outcome and number of steps, a few trials.
        self._kept: dict[str, dict[int, list[TimedInput]]] = {}

    @property
    def trials(self) -> list[TimedInput]:
        return [each for kind in self._kept.values() for some in kind.values() for each in some]

    def rounds(self, effort: float, progress: Progress) -> Iterator[None]:
        """Search, and pause now and then."""
        if self.only:
            for each in self.only:
                self._try(each)
            return
        budget, listed = WORK * effort, self._listed()
        for number in count(1):
            progress(Message("search.tried", inputs=len(self.tried), share=self._work / budget))
            parents = self._closest()
            for _ in range(TRIALS_A_ROUND):
                tape = next(listed, None) if self._work < budget / 2 else None
                self._try(Tape(self._mutated(parents)) if tape is None else tape)
                if self._work >= budget:
                    return
            if number.bit_count() == 1:
                yield

    def _listed(self) -> Iterator[Tape]:
        """A few words of each length, until they take too long; all the short words; the rest."""
        rest: list[Tape] = []
        for length in range(self.words.up_to + 1, self.longest + 1):
            drawn = list(self.words.sample(range(length, length + 1), DRAWN, self._random))
            before, stride = self._short_enough, len(drawn) // DRAWN or 1
            yield from drawn[::stride]
            rest += (tape for at, tape in enumerate(drawn) if at % stride)
            if drawn and self._short_enough == before:
                break
        yield from chain(self.words, rest)

    def _try(self, tape: Tape) -> None:
        self._work += TRIAL_WORK
        word = tape.cells
        is_allowed = self.only or self.words.allows(word)
        if word in self.tried or len(word) > self.longest or not is_allowed:
            return
        self.tried.add(word)
        trial = self.attempt(tape)
        self._work += len(word) + (trial.steps if trial else self.wanted.stop)
        if trial:
            self._short_enough += trial.steps <= self.wanted[-1]
            alike = self._kept.setdefault(trial.kind, {}).setdefault(trial.steps, [])
            alike.insert(self._random.randint(0, len(alike)), trial)
            alike[:] = _in_turns(alike)[: self.groups]

    def _closest(self) -> list[list[Word]]:
        """For each outcome, the shortest of the words that come nearest to the time."""

        def shortfall(trial: TimedInput) -> tuple[int, int]:
            return miss(trial.steps, self.wanted), len(trial.word)

        kinds = (chain.from_iterable(kind.values()) for kind in self._kept.values())
        return [[trial.word for trial in nsmallest(PARENTS, kind, shortfall)] for kind in kinds]

    def _mutated(self, parents: Sequence[Sequence[Word]]) -> Word:
        random, symbols = self._random, self.words.symbols
        word = list(random.choice(random.choice(parents))) if parents else []
        for _ in range(random.randint(1, 3)):
            at = random.choice((0, len(word) // 2, len(word), random.randint(0, len(word))))
            cut, put = random.choice(((0, 1), (0, 1), (1, 1), (1, 0)))
            word[at : at + cut] = random.choices(symbols, k=put) if symbols else []
        return tuple(word)


def matched(trials: Sequence[TimedInput], wanted: range, groups: int) -> list[TimedInput]:
    """An input for each group: answers differ most, then times least, then words are short."""
    fitting = sorted((trial for trial in trials if trial.steps in wanted), key=_steps)
    times = sorted(set(map(_steps, fitting)))
    firsts = times[:: len(times) // MOST_WINDOWS + 1]
    close = max(1, round(wanted.start * CLOSE))

    def within(first: int, width: int) -> list[TimedInput]:
        low, high = (bisect_left(fitting, at, key=_steps) for at in (first, first + width + 1))
        return _in_turns(fitting[low:high])[:groups]

    def fault(chosen: list[TimedInput]) -> tuple[int, ...]:
        spread = max(map(_steps, chosen)) - min(map(_steps, chosen))
        repeats = sum(n * n for n in Counter(trial.answer for trial in chosen).values())
        letters = sum(trial.stretch for trial in chosen)
        return -len(chosen), repeats, max(spread, close), letters, spread

    widths = [0, *(close * 2**doublings for doublings in range(4))]
    choices = [within(first, width) for first in firsts for width in widths]
    return min(
        [*choices, *(within(first, len(wanted)) for first in times[:1])], key=fault, default=[]
    )


def _in_turns(trials: Sequence[TimedInput]) -> list[TimedInput]:
    """The best of each answer, then the second best, and so on. Good is short, and well mixed."""
    seen: Counter[str] = Counter()

    def turn(trial: TimedInput) -> int:
        seen[trial.answer] += 1
        return seen[trial.answer]

    return sorted(
        sorted(trials, key=lambda trial: (trial.stretch, len(trial.word), -trial.mix)), key=turn
    )
