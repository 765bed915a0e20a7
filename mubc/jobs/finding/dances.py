"""Finding small machines that make a dance of a given length, or dance a given score."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from mubc.decks.cost import LONGEST_ROW
from mubc.decks.shortages import Shortage, shortages
from mubc.jobs import arguments
from mubc.jobs.finding.dance_files import fitting_files
from mubc.jobs.finding.results import Dances, NoRoom
from mubc.jobs.finding.room_filter import RoomFilter, search_by_time
from mubc.jobs.finding.score_text import GivenScore, read_score
from mubc.jobs.finding.search_options import SearchOptions, result_count
from mubc.jobs.finding.time_range import Minutes, TimeRange
from mubc.model.deck import MAX_STACKS, STEPS_FOR_MARKS
from mubc.model.room import Room
from mubc.model.shapes import BLOCKS, SHAPES
from mubc.model.wanted_hold import WantedHold
from mubc.search.dance_search import DanceSearch, Limits
from mubc.search.score_search import ScoreSearch
from mubc.text.errors import MubcError
from mubc.wording import Message

COUNT = 6
STACKS = 4
KINDS_OF_SHAPE = 3
FLOOR = 30
# Of the search's effort, for each try at a score with more floor or blocks.
TRYING_SHARE = 0.3


def find_dances(
    options: SearchOptions,
    minutes: Minutes | None = None,
    count: int = COUNT,
    stacks: int | None = None,
    shapes: int | None = None,
    floor: int | None = None,
    score: GivenScore | None = None,
) -> Dances | NoRoom:
    """`floor` is in shapes, and overrides the room's. A score may use all stacks and shapes."""
    count = result_count(count)
    most_stacks, kinds = (STACKS, KINDS_OF_SHAPE) if score is None else (MAX_STACKS, len(SHAPES))
    if stacks is not None:
        most_stacks = arguments.require_whole_number(stacks, "stacks", 1, MAX_STACKS)
    if shapes is not None:
        kinds = arguments.require_whole_number(shapes, "shapes", 2, len(SHAPES))
    room, usual_floor = options.settings.room or Room(), FLOOR
    if floor is not None:
        usual_floor = arguments.require_whole_number(floor, "floor", 2, LONGEST_ROW)
        room = replace(room, floor_metres=None)
    longest = usual_floor if room.longest_row is None else min(room.longest_row, LONGEST_ROW)
    if score is not None:
        if minutes is not None:
            raise MubcError(Message("search.score_and_minutes"))
        holds = read_score(score, options.settings.pace)
        steps = range(len(holds), sum(hold.allowed[-1] for hold in holds) + 1)
        return _to_score(options, holds, Limits(steps, most_stacks, kinds, longest), room, count)

    def search(time: TimeRange, sieve: RoomFilter) -> Dances:
        usual = Limits(time.steps, most_stacks, kinds, usual_floor)
        affordable = longest if room.blocks is None else min(longest, room.blocks)
        within = DanceSearch(usual._replace(floor=max(2, affordable)), options.seed, room.blocks)
        result = _dances(options, time, within, sieve, count)
        if not result.found and sieve.limits_space and not sieve.nearest:
            # A search that keeps within the room cannot tell what more would have done.
            beyond = _dances(options, time, DanceSearch(usual, options.seed), sieve, count)
            return beyond if beyond.found else result
        return result

    return search_by_time(replace(options.settings, room=room), minutes, search)


def _dances(
    options: SearchOptions,
    time: TimeRange,
    search: DanceSearch | ScoreSearch,
    sieve: RoomFilter,
    count: int,
) -> Dances:
    def best() -> Dances:
        found = tuple(islice(fitting_files(search, options.settings, sieve), count))
        return Dances(time, search.limits, found, count, search.longest, search.score)

    for _ in search.rounds(count, options.effort, options.progress):
        if options.so_far:
            options.so_far(best())
    return best()


def _to_score(
    options: SearchOptions, score: Sequence[WantedHold], limits: Limits, room: Room, count: int
) -> Dances | NoRoom:
    settings, marks = options.settings, options.settings.ring == "game"
    if len(score) > limits.states:
        raise MubcError(Message("search.few_stacks", count=len(score), stacks=limits.states))
    if marks and score[0].allowed[-1] <= STEPS_FOR_MARKS:
        raise MubcError(Message("search.short_for_marks", steps=STEPS_FOR_MARKS))

    def search(floor: int, blocks: int | None) -> tuple[ScoreSearch, RoomFilter]:
        within = ScoreSearch(score, limits._replace(floor=floor), options.seed, blocks, marks)
        return within, RoomFilter(Room(blocks=blocks), settings.pace)

    def suffices(floor: int, blocks: int | None) -> bool:
        """If so, a search with these limits and the same seed finds the same dance."""
        within, sieve = search(floor, blocks)
        next(within.rounds(1, TRYING_SHARE * options.effort, options.progress), None)
        return any(fitting_files(within, settings, sieve))

    minutes = round(sum(hold.steps for hold in score) * settings.pace / 60, 2)
    time = TimeRange(minutes, minutes, settings.pace)
    result = _dances(options, time, *search(limits.floor, room.blocks), count)
    if result.found:
        cost = result.found[0].build.cost
        return result._replace(short=shortages(Room(minutes=room.minutes), [cost], settings.pace))
    short = tuple(_least_change(suffices, limits.floor, room))
    return NoRoom(short) if short else result


def _least_change(
    suffices: Callable[[int, int | None], bool], given_floor: int, room: Room
) -> Iterator[Shortage]:
    """The least floor that is found to suffice with any blocks, and the least blocks for it."""
    ample = min(max(given_floor, FLOOR) * 2, LONGEST_ROW)
    if (floor := _least(lambda it: suffices(it, None), given_floor, ample)) is None:
        return
    if floor > given_floor and room.floor_metres is None:
        yield Shortage("floor", floor, given_floor, True, 1)
    elif floor > given_floor and room.floor_metres is not None:
        yield Shortage("floor_metres", room.metres(floor), room.floor_metres, True, 1)
    if room.blocks is not None:
        blocks = _least(lambda it: suffices(floor, it), room.blocks, floor * max(BLOCKS.values()))
        if blocks is not None and blocks > room.blocks:
            yield Shortage("blocks", blocks, room.blocks, True, 1)


def _least(suffices: Callable[[int], bool], given: int, ample: int) -> int | None:
    if suffices(given):
        return given
    if ample <= given or not suffices(ample):
        return None
    return bisect_left(range(ample), True, lo=given + 1, key=suffices)
