"""Fitting a dance to a class and its room, or finding what the room would need."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mubc.decks.cost import Cost
from mubc.decks.shortages import Shortage, shortages
from mubc.jobs import arguments
from mubc.jobs.building import Build
from mubc.jobs.finding.room_filter import RoomFilter
from mubc.jobs.lessons.candidate_dances import LessonSource, shipped_sources, typed_input, with_only
from mubc.jobs.lessons.time_estimates import Meeting
from mubc.jobs.reading import on_inputs
from mubc.jobs.settings import Settings
from mubc.model.deck import Deck
from mubc.model.kinds import Subject
from mubc.model.lesson import Group, LessonPlan
from mubc.model.room import SPANS, Room
from mubc.text.errors import Diagnostic, MubcError, Progress, ignore
from mubc.wording import Message

# More minutes bring other dances, which may lack something else.
ROUNDS_OF_CHANGE = 3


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


def plan_lesson(
    source: Subject | None,
    settings: Settings,
    people: int | None = None,
    minutes: float | None = None,
    inputs: str | Iterable[str] = (),
    progress: Progress = ignore,
) -> Lesson | NoLesson:
    """Without a source, one of those that are shipped is picked."""
    room = settings.room or Room()
    meeting = Meeting.of(room, people, minutes)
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
        sources = shipped_sources(settings, progress, meeting.group_counts()[0])
    planner = _Planner(sources, settings.pace)
    if isinstance(found := planner.fit(meeting, room), Lesson):
        return found
    return NoLesson(meeting, found, planner.least_change(meeting, room, found))


class _Planner:
    """Tries each source's builds against a room, those that fill the time best first."""

    def __init__(self, sources: Sequence[LessonSource], pace: float) -> None:
        self.sources, self.pace = sources, pace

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
                plan = LessonPlan(cast, meeting.timetable, cuts_out_shapes=room.blocks is None)
                left_out = [typed_input(first.build, each) for each in given[groups:]]
                is_picked, warnings = len(self.sources) > 1, [*source.warnings, *build.warnings]
                return Lesson(build, plan, is_picked, counts[0], left_out, warnings)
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
        for steps in meeting.step_ranges(self.pace):
            for source in self.sources:
                yield from ((source, build) for build in source.builds_of_length(steps, groups))
        for source in self.sources:
            builds = source.fallback_builds(meeting.most_steps(self.pace), groups)
            yield from ((source, build) for build in builds)

    def _has_blocks(self, room: Room, build: Build, groups: int) -> bool:
        return not shortages(Room(blocks=room.blocks), _costs(build, groups), self.pace)


def _costs(build: Build, groups: int) -> list[Cost]:
    """Each group's cost. With more groups than inputs, the inputs are dealt round again."""
    dances = build.performance.groups
    return [dances[number % len(dances)].whole for number in range(groups)]
