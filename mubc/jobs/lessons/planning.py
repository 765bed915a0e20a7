"""Fitting a dance to a class and its room, or finding what the room would need."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from math import ceil
from typing import NamedTuple

from mubc.decks.cost import LONGEST_ROW, Cost
from mubc.decks.shortages import Shortage, shortages
from mubc.jobs import arguments
from mubc.jobs.building import Build
from mubc.jobs.finding.results import TakenForm
from mubc.jobs.finding.room_filter import RoomFilter
from mubc.jobs.lessons.candidate_dances import LessonSource, shipped_sources, typed_input, with_only
from mubc.jobs.lessons.time_estimates import Meeting
from mubc.jobs.reading import on_inputs
from mubc.jobs.room_warnings import shortage_message
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.lesson import Group, LessonPlan, WarmUp
from mubc.model.room import SPANS, Room
from mubc.search.dance_quality import is_lively
from mubc.text.errors import Diagnostic, MubcError, Progress, ignore, warning
from mubc.wording import Message

# More minutes bring other dances, which may lack something else.
ROUNDS_OF_CHANGE = 3
# A picked dance should be lively and have a short row, even if it then fills only half of its time.
CHOOSY_RANGES, SHORT_ROW = 2, 20


class Lesson(NamedTuple):
    """A machine, its groups and their inputs, fitted to a room.

    With enough blocks it would have `usual_groups`. `left_out` are given inputs that none dances.
    """

    build: Build
    plan: LessonPlan
    is_picked: bool
    usual_groups: int
    left_out: Sequence[str]
    warnings: Sequence[Diagnostic]
    form: TakenForm | None

    @property
    def costs(self) -> list[Cost]:
        return [self.build.performance.groups[group.dance].whole for group in self.plan.groups]

    @property
    def inputs(self) -> list[str]:
        dances = self.build.performance.groups
        return [typed_input(self.build, dances[group.dance]) for group in self.plan.groups]


class NoLesson(NamedTuple):
    """Why no lesson fits: what the nearest was `short` of, counting only the dance's minutes.

    `change` has values for the room's keys with which one does fit, or is empty.
    """

    meeting: Meeting
    short: Sequence[Shortage]
    change: Mapping[str, float]
    form: TakenForm | None


def plan_lesson(
    source: Subject | None,
    settings: Settings,
    people: int | None = None,
    minutes: float | None = None,
    inputs: str | Iterable[str] = (),
    progress: Progress = ignore,
    blocks: int | None = None,
) -> Lesson | NoLesson:
    """Without a source, one of those that are shipped is picked. Figures override the room's."""
    room = settings.room or Room()
    meeting = Meeting.of(room, people, minutes)
    if blocks is not None:
        blocks = arguments.require_whole_number(blocks, "blocks", 0, int(SPANS["blocks"].most))
        room = replace(room, blocks=blocks)
    # With no blocks at all, shapes are cut out of paper, of which there is enough.
    room = replace(room, people=meeting.people, minutes=None, blocks=room.blocks or None)
    room = room if room.blocks else room.with_cut_outs
    settings, texts = replace(settings, room=room), arguments.to_texts(inputs, "inputs")
    if source is not None:
        source = on_inputs(source, texts)
        is_given = bool(texts) or (not isinstance(source, Deck) and source.input_terms.are_given)
        sources = [LessonSource(source, settings, progress, is_given)]
    elif texts or settings.matching is not None:
        raise MubcError(Message("planning.inputs_without_source"))
    else:
        sources = shipped_sources(settings, progress)
    planner = _Planner(sources, settings.pace)
    if isinstance(found := planner.fit(meeting, room), Lesson):
        return found
    return NoLesson(meeting, found, planner.least_change(meeting, room, found), planner.form)


class _Planner:
    """Tries each source's builds against a room, those that fill the time best first."""

    def __init__(self, sources: Sequence[LessonSource], pace: float) -> None:
        self.sources, self.pace = sources, pace
        self.form = None if len(sources) > 1 or sources[0].is_given else sources[0].form

    def fit(self, meeting: Meeting, room: Room) -> Lesson | tuple[Shortage, ...]:
        """The first lesson that fits, or what was short for the one that missed by least."""
        first = self.sources[0]
        given = first.build.performance.groups if first.is_given else ()
        counts = meeting.group_counts(len(given))
        sieve = RoomFilter(replace(room, minutes=meeting.timetable.dance), self.pace)
        for source, whole in self._candidates(meeting, counts[0]):
            groups = next((n for n in counts if self._has_blocks(room, whole, n)), counts[-1])
            build = with_only(whole, whole.performance.groups[:groups])
            if sieve.passes(_costs(build, groups)):
                dances = len(build.performance.groups)
                sizes = enumerate(meeting.group_sizes(groups))
                cast = tuple(Group(people, number % dances) for number, people in sizes)
                build, warm_up = self._warmed_up(source, build, groups, meeting, room)
                plan = LessonPlan(cast, meeting.timetable, room.blocks is None, warm_up)
                left_out = [typed_input(first.build, each) for each in given[groups:]]
                is_picked, warnings = len(self.sources) > 1, [*source.warnings, *build.warnings]
                # The build takes the warm-up for one more group. The room was checked above.
                for short in build.shortages:
                    warnings.remove(warning(shortage_message(short)))
                return Lesson(build, plan, is_picked, counts[0], left_out, warnings, self.form)
        return sieve.nearest

    def least_change(
        self, meeting: Meeting, room: Room, short: Sequence[Shortage]
    ) -> dict[str, float]:
        change: dict[str, float] = {}
        for _ in range(ROUNDS_OF_CHANGE):
            for key, needed, *_ in short:
                if key == "minutes":
                    if (longer := meeting.lengthened_for(needed)) is None:
                        return {}
                    meeting, change[key] = longer, longer.minutes
                elif not SPANS[key].holds(needed):
                    return {}
                elif key == "blocks":
                    room, change[key] = replace(room, blocks=int(needed)), needed
                else:
                    change[key] = ceil(round(needed * 100, 6)) / 100
                    room = replace(room, floor_metres=change[key])
            if isinstance(found := self.fit(meeting, room), Lesson):
                return change
            short = found
        return {}

    def _candidates(self, meeting: Meeting, groups: int) -> Iterator[tuple[LessonSource, Build]]:
        """The builds to try, each made only when it is reached."""
        ranges = (
            meeting.step_ranges(self.pace, self._spare(each, meeting)) for each in self.sources
        )
        ranks = [list(zip(self.sources, rank, strict=True)) for rank in zip_longest(*ranges)]
        choosy = ranks[:CHOOSY_RANGES] if len(self.sources) > 1 else []
        for some, longest_row in ((choosy, SHORT_ROW), (choosy, LONGEST_ROW), (ranks, None)):
            for source, steps in chain.from_iterable(some):
                for build in source.builds_of_length(steps, groups) if steps else ():
                    if longest_row is None or _is_worth_dancing(build, longest_row):
                        yield source, build
        for source in self.sources:
            builds = source.fallback_builds(meeting.most_steps(self.pace), groups)
            yield from ((source, build) for build in builds)

    def _spare(self, source: LessonSource, meeting: Meeting) -> int:
        """The minutes to keep for the source's warm-up."""
        return meeting.warm_up_minutes(source.warm_up[1], self.pace) if source.warm_up else 0

    def _warmed_up(
        self, source: LessonSource, build: Build, groups: int, meeting: Meeting, room: Room
    ) -> tuple[Build, WarmUp | None]:
        """The build with a warm-up, if there is one that fits, is new, and is not the longest."""
        minutes, own = self._spare(source, meeting), build.performance.groups
        if minutes and source.warm_up and any(source.warm_up[1] < it.whole.end.steps for it in own):
            # A tailored deck is made anew, so every dance is timed again.
            both = with_only(build, own, source.warm_up[0])
            *costs, first = (each.whole for each in both.performance.groups)
            rounds = ([first], minutes), (costs, meeting.timetable.dance - minutes)
            if len(costs) == len(own) and not any(
                shortages(replace(room, minutes=time), islice(cycle(some), groups), self.pace)
                for some, time in rounds
            ):
                return both, WarmUp(len(own), minutes)
        return build, None

    def _has_blocks(self, room: Room, build: Build, groups: int) -> bool:
        return not shortages(Room(blocks=room.blocks), _costs(build, groups), self.pace)


def _costs(build: Build, groups: int) -> list[Cost]:
    """Each group's cost. With more groups than inputs, the inputs are dealt round again."""
    return [dance.whole for dance in islice(cycle(build.performance.groups), groups)]


def _is_worth_dancing(build: Build, longest_row: int) -> bool:
    return all(
        each.whole.shapes <= longest_row and is_lively(each.deck.machine, each.deck.machine.tape)
        for each in build.performance.groups
    )
