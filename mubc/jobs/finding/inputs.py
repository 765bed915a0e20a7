"""Finding inputs that keep several groups dancing for about the same time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from mubc.checking.input_words import Words
from mubc.checking.runner import Runner
from mubc.checking.tasks import BLANK, Compare
from mubc.decks.cost import LONGEST_ROW, measure
from mubc.decks.decompiling import in_symbols
from mubc.decks.inputs import form_of, starting_on
from mubc.engine.batch import Batch
from mubc.jobs import arguments
from mubc.jobs.building import Build
from mubc.jobs.finding.results import DancedInput, Inputs, NoInput, NoRoom, TakenForm
from mubc.jobs.finding.room_filter import RoomFilter, search_by_time
from mubc.jobs.finding.search_options import SearchOptions, result_count
from mubc.jobs.finding.time_range import Minutes, TimeRange
from mubc.jobs.machine_kinds import with_given_inputs
from mubc.jobs.reading import on_inputs
from mubc.jobs.settings import Settings
from mubc.jobs.task_options import TaskOptions, task_of, typed_names, words_of
from mubc.model.deck import Deck, Scope
from mubc.model.machine import FOREVER, MISTAKE, STUCK, Machine, Tape
from mubc.search.dance_quality import is_lively, miss
from mubc.search.input_search import InputSearch, TimedInput, matched
from mubc.search.listed_form import listed_form
from mubc.text.errors import MubcError
from mubc.text.input_pattern import InputForm
from mubc.text.source import Source
from mubc.text.tape_spelling import spell_input, spell_tape
from mubc.wording import Message, Setting

COUNT = 4
# Runs are followed to this many times the wanted steps, to be able to name the nearest.
REACH = 2
MISTIMED_RETRIES = 2


def find_inputs(
    options: SearchOptions,
    machine: Machine | Deck,
    minutes: Minutes | None,
    count: int = COUNT,
    alphabet: str | Iterable[str] | None = None,
    matching: str | None = None,
    up_to: int | None = None,
    build: Build | None = None,
) -> Inputs | NoInput | NoRoom:
    """With a `build` of the machine, inputs are timed on its cards, which are not made again."""
    count = result_count(count)
    machine, words = _with_words(arguments.require_machine_or_deck(machine), alphabet, matching)
    is_overridden = not isinstance(machine, Deck) and matching is not None
    taken, only = None, tuple[Tape, ...]()
    if machine.matching is None and matching is None and alphabet is None:
        form = listed_form(source := in_symbols(machine))
        taken = TakenForm(form.pattern if form else None)
        words, only = (Words.of_form(form), ()) if form else (words, source.listed_tapes)
    longest = LONGEST_ROW
    if up_to is not None:
        longest = arguments.require_whole_number(up_to, "up_to", 0, LONGEST_ROW)

    def search(time: TimeRange, sieve: RoomFilter) -> Inputs | NoInput:
        options.progress(Message("search.compiling"))
        timer = _InputTimer(machine, words, time, options.settings, build)
        trying = InputSearch(words, longest, time.steps, count, timer.attempt, options.seed, only)
        found = _inputs(options, trying, timer, sieve, count)
        if isinstance(found, Inputs) and is_overridden:
            return found._replace(matching=machine.matching)
        return found._replace(form=taken)

    return search_by_time(options.settings, minutes, search)


def _with_words(
    subject: Machine | Deck, alphabet: str | Iterable[str] | None, matching: str | None
) -> tuple[Machine | Deck, Words]:
    """The subject and the inputs to try. `matching` replaces its pattern; `alphabet` narrows it."""
    if (pattern := subject.matching) is None:
        return subject, words_of(alphabet, matching, None, [in_symbols(subject)])
    if matching is not None:
        arguments.require_type(matching, str, "matching")
        pattern = Source(Setting("matching"), matching).text
    form = InputForm.checked(pattern, subject.symbols)
    if not isinstance(subject, Deck) and matching is not None:
        listed = tuple(filter(form.allows, subject.inputs)) or (form.examples[-1],)
        subject = replace(subject, matching=pattern, inputs=listed)
    if alphabet is not None:
        given = words_of(alphabet, None, 0, []).symbols
        form = InputForm(pattern, [form.blank, *(s for s in form.symbols[1:] if s in given)])
    return subject, Words.of_form(form)


def _inputs(
    options: SearchOptions, search: InputSearch, timer: "_InputTimer", sieve: RoomFilter, count: int
) -> Inputs | NoInput:
    time = timer.time

    def chosen() -> list[TimedInput]:
        return matched(timer.usable(search.trials), time.steps, count)

    best: list[TimedInput] = []
    for _ in search.rounds(options.effort, options.progress):
        # Only a deck at hand is quick enough to be timed again and again.
        if options.so_far and timer.is_exact and (latest := chosen()) != best:
            best = latest
            options.so_far(Inputs(time, timer.fitting(best, sieve, is_final=False), count))
    if found := _most_that_fit(timer.usable(search.trials), timer, sieve, count):
        return Inputs(time, found, count, sieve.nearest if len(found) < count else ())
    misses = (each for each in timer.usable(search.trials) if each.steps not in time.steps)
    closest = min(misses, key=lambda trial: miss(trial.steps, time.steps), default=None)
    nearest = (timer.spelled(closest), closest.steps) if closest else None
    return NoInput(time, len(search.tried), nearest, bool(search.trials), REACH * time.most)


def _most_that_fit(
    trials: Sequence[TimedInput], timer: "_InputTimer", sieve: RoomFilter, count: int
) -> list[DancedInput]:
    """The best match. While that does not fit the room, the best among shorter inputs."""
    best: list[DancedInput] = []
    retries = iter(range(MISTIMED_RETRIES))
    while len(chosen := timer.liveliest(trials, count)) > len(best):
        best = max(best, timer.fitting(chosen, sieve, is_final=True), key=len)
        if sieve.nearest:
            longest = max(len(trial.word) for trial in chosen)
            trials = [trial for trial in trials if len(trial.word) < longest]
        elif next(retries, None) is not None:
            # A tailored deck's steps were only estimated, so try inputs of other estimates.
            mistimed = {trial.steps for trial in chosen}
            trials = [trial for trial in trials if trial.steps not in mistimed]
        else:
            break
    return best


class _InputTimer:
    """Times inputs on the machine's deck."""

    def __init__(
        self,
        subject: Machine | Deck,
        words: Words,
        time: TimeRange,
        settings: Settings,
        build: Build | None,
    ) -> None:
        self.words, self.time, self.settings, self.build = words, time, settings, build
        source = in_symbols(subject)
        if new := [each for each in words.symbols if each not in (*source.symbols, BLANK)]:
            if not source.input_terms.takes_new_symbols:
                raise MubcError(
                    Message(
                        "search.no_symbol", name=source.name, symbol=new[0], symbols=source.symbols
                    )
                )
            # Another tool's machine takes new symbols in, as it does from --input.
            texts = [*(spell_input(source, tape) for tape in source.inputs), *new]
            subject = arguments.require_machine_or_deck(on_inputs(subject, texts))
        self.subject, self.source = subject, in_symbols(subject)
        if isinstance(subject, Deck):
            self.deck = subject
        else:
            self.deck = (build or Build(subject, settings)).compilation.deck
        self.is_exact = self.deck.scope is not Scope.LISTED_INPUTS and not self.deck.is_row
        if isinstance(subject, Deck) and not self.is_exact:
            raise MubcError(Message("search.tailored_deck"))
        self._form = form_of(self.deck)
        self._runner = Runner(Batch(self.source), typed_names(self.source), REACH * time.steps.stop)
        self._cards = Batch(self.deck.machine)
        short = words.sample(range(min(words.up_to, 64) + 1), 8, Random(0))
        itself = TaskOptions(like=self.source, max_steps=time.steps.stop)
        self.decides = task_of(itself, [], words=short).compare is Compare.OUTCOME
        # A tailored deck does not exist until its inputs are chosen, so its steps are estimated.
        own_steps = self._runner.run(self.source.tape).steps
        self._steps_ratio = (
            1 if self.is_exact else (measure(self.deck).steps or 1) / max(1, own_steps)
        )

    def attempt(self, word: Tape) -> TimedInput | None:
        if self._form and not self._form.allows(self._runner.own(word)):
            return None
        end = self._runner.run(word)
        if end.outcome is None or end.outcome in (MISTAKE, FOREVER):
            return None
        steps = round(end.steps * self._steps_ratio)
        if self.is_exact:
            row, ring = self.deck.lay_out(self._runner.own(word))
            danced = self._cards.run(Tape(tuple(row), ring), self._runner.limit)
            if danced.outcome is None:
                return None
            steps = danced.steps
        tape = Tape(end.tape or ())
        answer = end.outcome if self.decides else spell_tape(tape, self.source.symbols)
        mix, stretch = len(set(pairwise(word.cells))), self.words.longest_stretch(word.cells)
        return TimedInput(word.cells, steps, end.outcome, answer, mix, stretch, word.head)

    def liveliest(self, trials: Sequence[TimedInput], count: int) -> list[TimedInput]:
        """The best match among lively dances, unless it has fewer inputs or answers than of all."""
        timely = [trial for trial in trials if trial.steps in self.time.steps]
        lively = [each for each in timely if is_lively(self.source, self._runner.own(each.tape))]
        matches = (matched(some, self.time.steps, count) for some in (lively, timely))
        return max(matches, key=lambda match: (len(match), len({each.answer for each in match})))

    def usable(self, trials: Sequence[TimedInput]) -> Sequence[TimedInput]:
        """The trials, without those on which a machine that computes a tape gets stuck."""
        halting = [trial for trial in trials if trial.kind != STUCK]
        return trials if self.decides or not halting else halting

    def spelled(self, trial: TimedInput) -> str:
        return spell_input(self.source, self._runner.own(trial.tape))

    def fitting(
        self, trials: Sequence[TimedInput], sieve: RoomFilter, is_final: bool
    ) -> list[DancedInput]:
        """The inputs that the room holds side by side, once the largest are left out."""
        while True:
            found = self._danced(trials, is_final)
            if sieve.passes(each.build.cost for each in found):
                return found
            largest = max(found, key=lambda it: (it.build.cost.shapes, it.build.cost.blocks))
            trials = [trial for trial in trials if self.spelled(trial) != largest.text]

    def _danced(self, trials: Sequence[TimedInput], is_final: bool) -> list[DancedInput]:
        """The inputs whose dances take the time. If final, on the deck made for them all."""
        deck, tapes = self.deck, tuple(self._runner.own(trial.tape) for trial in trials)
        if tapes and is_final and not isinstance(self.subject, Deck):
            fresh = Build(with_given_inputs(self.subject, tapes), self.settings)
            deck = (self.build.with_inputs(tapes) if self.build else fresh).compilation.deck
        found = []
        for trial, tape in zip(trials, tapes, strict=True):
            build = Build(starting_on(deck, tape), as_written=True)
            if build.cost.steps in self.time.steps:
                found.append(DancedInput(tape, self.spelled(trial), trial.answer, build))
        return found
