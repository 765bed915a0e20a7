"""Inputs beyond a task's short words, grown from its own answers and aimed at unused rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, islice
from random import Random

from mubc.checking.input_words import Words
from mubc.checking.judging import is_wrong
from mubc.checking.runner import Runner
from mubc.checking.tasks import Case, Task, shortest_first
from mubc.engine.ending import Cells
from mubc.model.machine import Symbol, Tape

LONGEST = 30
MOST_PLACES = 4
# For each length: words drawn evenly, tries at growing, grown words of one kind, and near misses.
DRAWS, TRIES, GROWN, NEAR_MISSES = 12, 100, 8, 48
AIMED_RUNS = 500
SHRINKING_RUNS = 2_000

# A word in pieces. Those at odd indexes were inserted, and may be repeated.
Pieces = list[Cells]


def with_longer_inputs(task: Task, longest: int | None = None) -> Task:
    """The task, followed by longer inputs that depend on nothing else."""
    if task.words is None or not task.words.symbols:
        return task
    growth = _Growth(task, task.words, longest or max(LONGEST, task.words.up_to + LONGEST // 3))
    if task.reference:
        growth.aim_at_unused_rules(task.reference)
    for length in range(task.words.up_to, growth.longest + 1):
        growth.grow(length)
    return replace(task, cases=[*task.cases, *shortest_first(growth.longer.values())])


def wrong_at_unused_rule(runner: Runner, task: Task) -> Case | None:
    """A longer case that the machine gets wrong, sought near the rules that it has not used."""
    assert task.words
    return _first_wrong(runner, task, _aimed_words(runner, task.words))


def shrink(case: Case, runner: Runner, task: Task) -> Case:
    """A case that the machine also gets wrong, with as many symbols taken out as could be."""
    assert task.words
    tries = iter(range(SHRINKING_RUNS))
    while len(word := case.input.cells) > task.words.up_to + 1:
        shorter = (each for each, _ in zip(_with_deletions(word), tries, strict=False))
        if not (found := _first_wrong(runner, task, filter(task.words.is_longer, shorter))):
            break
        case = found
    return case


class _Growth:
    """The longer cases of a task, made one length after another until an answer costs too much."""

    def __init__(self, task: Task, words: Words, longest: int) -> None:
        self.longest = longest
        self.longer: dict[Cells, Case] = {}
        self._task, self._words, self._random = task, words, Random(0)
        self._is_too_costly = False
        self._grown = Counter[tuple[int, object]]()
        self._known: dict[Cells, Case | None] = {case.input.cells: case for case in task.cases}
        self._by_kind: dict[object, list[Cells]] = defaultdict(list)
        for case in task.cases:
            self._by_kind[self._kind(case)].append(case.input.cells)
        # By length: insertions to try, with how often to repeat them and the kind to be kept.
        self._waiting: dict[int, list[tuple[Pieces, int, object]]] = defaultdict(list)

    def aim_at_unused_rules(self, reference: Runner) -> None:
        for word in _aimed_words(reference, self._words):
            if self._case(word) and reference.pioneers[-1] == word:
                self._keep(word)

    def grow(self, length: int) -> None:
        random, kinds = self._random, self._by_kind
        if not kinds:
            return
        *rarer, commonest = sorted(kinds, key=lambda kind: len(kinds[kind]))
        for kind in [commonest] * GROWN + (random.choices(rarer, k=TRIES) if rarer else []):
            # Short parents are favoured, since fewer of their insertions go astray.
            parent = kinds[kind][int(random.random() ** 2 * len(kinds[kind]))]
            self._wait(_with_insertions(parent, self._words.symbols, random), 1, kind)
        self._try_insertions(length)
        for word in self._words.draw(length, DRAWS, random):
            self._keep(word)
        members = [word for kind in rarer for word in kinds[kind] if len(word) == length]
        for word in random.choices(members, k=NEAR_MISSES) if members else ():
            self._keep(_near_miss(word, self._words.symbols, random))

    def _try_insertions(self, longest: int) -> None:
        """Insertions that keep the answer are tried again with one more copy of each."""
        for length in range(longest + 1):
            waiting = self._waiting.pop(length, [])
            self._random.shuffle(waiting)
            for pieces, times, kind in waiting:
                if self._grown[length, kind] == GROWN:
                    continue
                word = sum((p * times if at % 2 else p for at, p in enumerate(pieces)), ())
                if (case := self._case(word)) and self._kind(case) == kind:
                    self._grown[length, kind] += (
                        length > self._words.up_to and word not in self.longer
                    )
                    self._keep(word)
                    self._wait(pieces, times + 1, kind)

    def _wait(self, pieces: Pieces, times: int, kind: object) -> None:
        length = sum(map(len, pieces[::2])) + times * sum(map(len, pieces[1::2]))
        self._waiting[length].append((pieces, times, kind))

    def _keep(self, word: Cells) -> None:
        if len(word) > self._words.up_to and word not in self.longer and (case := self._case(word)):
            self.longer[word] = case
            self._by_kind[self._kind(case)].append(word)

    def _case(self, word: Cells) -> Case | None:
        may_ask = word not in self._known and len(word) <= self.longest and not self._is_too_costly
        if may_ask and self._words.is_longer(word):
            case = self._task.ask(Tape(word))
            self._is_too_costly = bool(case and not case.is_known)
            self._known[word] = None if self._is_too_costly else case
        return self._known.get(word)

    def _kind(self, case: Case) -> object:
        """A case's answer. Tapes are too many, so they go by whether they shrink or grow."""
        change = 0 if case.tape is None else len(case.tape) - len(case.input.cells)
        return case.outcome and self._task.answers[case.outcome], change < 0, change > 0


def _with_insertions(word: Cells, symbols: Sequence[Symbol], random: Random) -> Pieces:
    """At a few places, either one symbol or a copy of the short stretch before each."""
    count = min(random.randint(1, MOST_PLACES), len(word) + 1)
    symbol, reach = random.choice(symbols), random.choice((0, 1, 1, 3))
    pieces, start = [], 0
    for place in sorted(random.sample(range(len(word) + 1), count)):
        stretch = word[:place][-random.randint(1, reach) :] if reach else ()
        pieces += [word[start:place], stretch or (symbol,)]
        start = place
    return [*pieces, word[start:]]


def _near_miss(word: Cells, symbols: Sequence[Symbol], random: Random) -> Cells:
    """The word with a symbol left out, doubled, replaced or added, more often at an end."""
    at = random.choice((0, len(word) - 1, *random.choices(range(len(word) + 1), k=4)))
    old, new = word[at : at + 1], (random.choice(symbols),)
    return word[:at] + random.choice(((), old * 2, new, new + old, old + new)) + word[at + 1 :]


def _aimed_words(runner: Runner, words: Words) -> Iterator[Cells]:
    """Words near the latest that came to a new rule. Running one may make it the latest."""
    random, pioneers = Random(0), runner.pioneers
    tries = Counter[Cells]()
    for _ in range(AIMED_RUNS if pioneers and words.symbols and runner.unused_rules() else 0):
        word = min(reversed(pioneers), key=lambda each: tries[each] // NEAR_MISSES)
        tries[word] += 1
        # The next rule is most often a symbol further on.
        if tries[word] <= len(words.symbols):
            word += (words.symbols[tries[word] - 1],)
        elif tries[word] % 2:
            word = _near_miss(word, words.symbols, random)
        else:
            word = sum(_with_insertions(word, words.symbols, random), ())
        if words.is_longer(word):
            yield word


def _with_deletions(word: Cells) -> Iterator[Cells]:
    """The word without a stretch, the longest first, and then without a few scattered symbols."""
    for size in range(len(word), 0, -1):
        yield from (word[:at] + word[at + size :] for at in range(len(word) - size + 1))
    starts = [at for at in range(len(word)) if not at or word[at] != word[at - 1]]
    choices = chain.from_iterable(combinations(starts, n) for n in range(2, MOST_PLACES + 1))
    for places in islice(choices, SHRINKING_RUNS // 4):
        yield tuple(symbol for at, symbol in enumerate(word) if at not in places)


def _first_wrong(runner: Runner, task: Task, words: Iterator[Cells]) -> Case | None:
    for case in filter(None, map(task.ask, map(Tape, words))):
        if not case.is_known:
            break
        if is_wrong(runner, task, case):
            return case
    return None
