"""The builds that a lesson could be made of: of one source, or of those that are shipped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, inf

from mubc.decks.cost import LONGEST_ROW
from mubc.decks.decompiling import in_symbols
from mubc.decks.inputs import input_text
from mubc.jobs.arguments import require_deck
from mubc.jobs.building import Build
from mubc.jobs.finding.inputs import find_inputs
from mubc.jobs.finding.results import Inputs, NoInput, NoRoom, TakenForm
from mubc.jobs.finding.search_options import SearchOptions
from mubc.jobs.input_patterns import for_pattern
from mubc.jobs.machine_kinds import ordinary
from mubc.jobs.reading import read
from mubc.jobs.settings import Settings
from mubc.jobs.task_options import listed_symbols
from mubc.kit.performance import Performance
from mubc.model.deck import Deck, Scope
from mubc.model.kinds import Subject
from mubc.model.machine import Tape
from mubc.model.tape_lanes import joined
from mubc.search.listed_form import listed_form
from mubc.text.errors import Diagnostic, MubcError, Progress, Warn, ignore
from mubc.text.several_tapes import spell_as_input
from mubc.text.shipped_files import shipped_text
from mubc.text.source import Source

WITH_INPUTS = ("palindrome", "cielo", "brackets", "increment")
FOUND_DANCES = ("tide", "triplets", "lace", "terraces", "loom", "spire")
WITHOUT_INPUTS = (*(f"gallery/{name}" for name in FOUND_DANCES), "busy-beaver")

# A lesson may search several times, so it does a share of `find input`'s work, by the steps sought.
LEAST_EFFORT, STEPS_FOR_WHOLE_EFFORT = 0.1, 5_000
# In symbols, unless the room has floor for more.
LONGEST_INPUT = 32
# Dances that take this share of the longest one's time count as about as long.
ALIKE = 0.7
# So that groups get different inputs, a dance may be as short as this share of the longest.
SHORTEST_SHARE = 0.35
# The steps of a warm-up, the best first.
WARM_UP_STEPS = (range(10, 17), range(4, 31))


class LessonSource:
    """A machine or deck that a lesson could use, and its builds on various inputs."""

    def __init__(
        self, source: Subject, settings: Settings, progress: Progress, is_given: bool = False
    ) -> None:
        """With `is_given`, its inputs were given for this lesson, and no others are sought."""
        self.settings, self.progress, self.is_given = settings, progress, is_given
        self.warnings: list[Diagnostic] = []
        self.source = source if is_given else _for_pattern(source, settings, self.warnings.append)
        self.build = Build.to_dance(self.source, replace(settings, max_steps=None), progress)
        self.takes_inputs, self.form = _inputs_to_seek(self.source)
        self._searches: dict[tuple[range, int], tuple[Tape, ...]] = {}
        self._empty_ranges: list[range] = []

    def builds_of_length(self, steps: range, groups: int) -> Iterator[Build]:
        """Builds whose longest dance takes a number of steps in this range."""
        if self.takes_inputs and not self.is_given:
            for sought in dict.fromkeys([self._top_of_reach(steps), steps]):
                if inputs := self._search(sought, groups):
                    if len(inputs) < groups:
                        wider = range(ceil(SHORTEST_SHARE * sought.stop), sought.stop)
                        inputs = max(inputs, self._search(wider, groups), key=len)
                    yield self.build.with_inputs(inputs)
        elif _is_endless(listed := self._listed_build(steps[-1], groups)):
            yield _stopped_at(listed, steps[-1])
        elif max(map(_steps, listed.performance.groups)) in steps:
            yield listed

    def fallback_builds(self, most_steps: int, groups: int) -> Iterator[Build]:
        """Builds of its listed inputs, whether or not there is time for them."""
        for steps in (most_steps, 0):
            listed = self._listed_build(steps, groups)
            yield _stopped_at(listed, max(1, most_steps)) if _is_endless(listed) else listed

    @cached_property
    def warm_up(self) -> tuple[Tape, int] | None:
        """An input of about a dozen steps, found or listed, and its steps."""
        for steps in WARM_UP_STEPS:
            if self.takes_inputs and isinstance(result := self._find(steps, 1), Inputs):
                return result.found[0].tape, result.found[0].build.cost.end.steps
            for each in () if self.is_given else self.build.performance.groups:
                if each.whole.steps in steps and (tape := _input_of(self.build, each.deck)):
                    return tape, each.whole.end.steps
        return None

    def _listed_build(self, most_steps: int, groups: int) -> Build:
        """A build of the given inputs, or of the file's longest that fit, or else its shortest."""
        dances = self.build.performance.groups
        if not self.is_given:
            times = list(map(_steps, dances))
            longest = max((time for time in times if time <= most_steps), default=min(times))
            near = (each for each in dances if SHORTEST_SHARE * longest <= _steps(each) <= longest)
            dances = sorted(near, key=_steps, reverse=True)
        return with_only(self.build, dances[:groups])

    def _top_of_reach(self, steps: range) -> range:
        """The top of the range that inputs can reach, so that the groups end at about one time."""
        longest = min((each.start - 1 for each in self._empty_ranges), default=0)
        least = max(steps.start, ceil(ALIKE * longest))
        return range(least, steps.stop) if longest in steps else steps

    def _search(self, steps: range, groups: int) -> tuple[Tape, ...]:
        if any(steps[0] in each and steps[-1] in each for each in self._empty_ranges):
            return ()
        if (steps, groups) not in self._searches:
            result = self._find(steps, groups)
            found = result.found if isinstance(result, Inputs) else ()
            self._searches[steps, groups] = tuple(each.tape for each in found)
            if isinstance(result, NoInput):
                nearest = result.nearest[1] if result.nearest else 0
                if nearest < steps.start:
                    self._empty_ranges.append(range(nearest + 1, steps.stop))
        return self._searches[steps, groups]

    def _find(self, steps: range, groups: int) -> Inputs | NoInput | NoRoom:
        # The search ignores the room, so that what it finds also tells how much room would do.
        settings, build = replace(self.settings, room=None), self.build
        source = require_deck(self.source) if build.as_written else build.machine.outline
        effort = min(1, max(LEAST_EFFORT, groups * steps.start / STEPS_FOR_WHOLE_EFFORT))
        options = SearchOptions(settings, abs(settings.seed), effort, self.progress)
        minutes = steps[0] * settings.pace / 60, steps[-1] * settings.pace / 60
        return find_inputs(
            options, source, minutes, groups, up_to=self._longest_input(), build=build
        )

    def _longest_input(self) -> int:
        room = self.settings.room
        return min(max(LONGEST_INPUT, (room and room.longest_row) or 0), LONGEST_ROW)


def shipped_sources(settings: Settings, progress: Progress) -> list[LessonSource]:
    """The examples to pick from, those with inputs first. The seed rotates each kind."""
    kinds = (WITH_INPUTS, WITHOUT_INPUTS)
    names = [kind[(settings.seed + at) % len(kind)] for kind in kinds for at in range(len(kind))]
    return [LessonSource(_shipped(name, settings), settings, progress) for name in names]


def _shipped(name: str, settings: Settings) -> Subject:
    """An example, without its activities if the user lists others."""
    text = shipped_text(path := f"examples/{name}.mub")
    if settings.lists_activities:
        text = re.sub(r"(?m)^activity .*", "", text)
    return read(Source(path, text), "mub")


def with_only(build: Build, dances: Sequence[Performance], *more: Tape) -> Build:
    """The build with only these of its dances, and then one on each of `more` inputs."""
    tapes = (*filter(None, (_input_of(build, each.deck) for each in dances)), *more)
    is_changed = more or 0 < len(tapes) < len(build.performance.groups)
    return build.with_inputs(tapes) if is_changed else build


def typed_input(build: Build, dance: Performance) -> str:
    """The dance's input, as it is typed for the build's source."""
    if (tape := _input_of(build, dance.deck)) is None:
        return dance.deck.row
    deck = build.deck
    if set(tape.cells) <= {deck.blank}:
        return ""
    return input_text(deck, tape) if build.as_written else spell_as_input(build.machine, tape)


def _inputs_to_seek(source: Subject) -> tuple[bool, TakenForm | None]:
    """Whether inputs can be sought, and the form of the listed ones if that decides it."""
    machine = source if isinstance(source, Deck) else ordinary(source)
    is_bound = isinstance(source, Deck) and (source.is_row or source.scope is Scope.LISTED_INPUTS)
    if machine is None or is_bound:
        return False, None
    if machine.matching is not None or not listed_symbols([in_symbols(machine)]):
        return machine.matching is not None, None
    form = listed_form(in_symbols(machine))
    return form is not None, TakenForm(form.pattern if form else None)


def _input_of(build: Build, deck: Deck) -> Tape | None:
    """The input of the build's source that the deck's row spells."""
    # The danced deck's symbols may be translated.
    deck = replace(build.deck, row=deck.row, ring=deck.ring)
    if (tape := deck.tape) is None or build.as_written:
        return tape
    if contents := deck.lanes and deck.lanes.input_of(tape, deck.blank):
        return Tape(joined(contents))
    return tape.trimmed(deck.blank) if deck.is_row else tape


def _stopped_at(build: Build, steps: int) -> Build:
    return build.restyle(replace(build.settings, max_steps=steps))


def _for_pattern(source: Subject, settings: Settings, warn: Warn) -> Subject:
    """The source with the settings' pattern. If its inputs do not match, others will be sought."""
    if settings.matching is None:
        return source
    if isinstance(source, Deck):
        source = Build(source).machine
    try:
        return for_pattern(source, settings.matching, warn)
    except MubcError:
        if (machine := ordinary(source)) is None:
            raise
        return for_pattern(replace(machine, inputs=()), settings.matching, ignore)


def _steps(dance: Performance) -> float:
    return inf if dance.whole.steps is None else dance.whole.steps


def _is_endless(build: Build) -> bool:
    """Whether some dance was not seen to end."""
    return any(each.whole.steps is None for each in build.performance.groups)
