"""Finding small machines that make a dance of a given length."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mubc.decks.cost import LONGEST_ROW
from mubc.decks.playing import run
from mubc.jobs import arguments
from mubc.jobs.finding.results import Dances, MachineFile, NoRoom
from mubc.jobs.finding.room_filter import RoomFilter, search_by_time
from mubc.jobs.finding.search_options import SearchOptions, result_count
from mubc.jobs.finding.time_range import Minutes, TimeRange
from mubc.jobs.settings import Settings
from mubc.model.deck import MAX_STACKS
from mubc.model.machine import Example, Machine, Tape
from mubc.model.shapes import SHAPES
from mubc.search.candidates import as_machine
from mubc.search.dance_search import Dance, DanceSearch, Limits

COUNT = 6
STACKS = 4
KINDS_OF_SHAPE = 3
FLOOR = 30
ENDING = "done"


def find_dances(
    options: SearchOptions,
    minutes: Minutes | None,
    count: int = COUNT,
    stacks: int = STACKS,
    shapes: int = KINDS_OF_SHAPE,
    floor: int | None = None,
) -> Dances | NoRoom:
    """`floor` is in shapes, and overrides the room's."""
    count = result_count(count)
    stacks = arguments.require_whole_number(stacks, "stacks", 1, MAX_STACKS)
    shapes = arguments.require_whole_number(shapes, "shapes", 2, len(SHAPES))
    settings, usual_floor = options.settings, FLOOR
    if floor is not None:
        usual_floor = arguments.require_whole_number(floor, "floor", 2, LONGEST_ROW)
        room = settings.room and replace(settings.room, floor_metres=None)
        settings = replace(settings, room=room)

    def search(time: TimeRange, sieve: RoomFilter) -> Dances:
        room, usual = sieve.room, Limits(time.steps, stacks, shapes, usual_floor)
        longest = usual_floor if room.longest_row is None else min(room.longest_row, LONGEST_ROW)
        if room.blocks is not None:
            longest = min(longest, room.blocks)
        limits = usual._replace(floor=max(2, longest))
        within = DanceSearch(limits, options.seed, room.blocks)
        result = _dances(options, time, within, sieve, count)
        if not result.found and sieve.limits_space and not sieve.nearest:
            # A search that keeps within the room cannot tell what more would have done.
            beyond = _dances(options, time, DanceSearch(usual, options.seed), sieve, count)
            return beyond if beyond.found else result
        return result

    return search_by_time(settings, minutes, search)


def _dances(
    options: SearchOptions, time: TimeRange, search: DanceSearch, sieve: RoomFilter, count: int
) -> Dances:
    def best() -> Dances:
        found = tuple(islice(_fitting_files(search, options.settings, sieve), count))
        return Dances(time, search.limits, found, count, search.longest)

    for _ in search.rounds(count, options.effort, options.progress):
        if options.so_far:
            options.so_far(best())
    return best()


def _fitting_files(
    search: DanceSearch, settings: Settings, sieve: RoomFilter
) -> Iterator[MachineFile]:
    """The found machines whose compiled decks keep the limits and fit the room."""
    number, limits = 1, search.limits
    for dance in search.best_first():
        file = MachineFile.of(_machine(dance, f"dance-{number}"), settings)
        cost = file.build.cost
        # The game's rule for the ring may cost a stack.
        if file.build.deck.stacks > limits.states:
            continue
        if cost.steps in limits.steps and sieve.passes([cost]) and cost.shapes <= limits.floor:
            number += 1
            yield file


def _machine(dance: Dance, name: str) -> Machine:
    kept = sorted({read for _, read in dance.used} | {dance.table[s][r][0] for s, r in dance.used})
    symbols = [str(kept.index(n)) if n in kept[1:] else "_" for n in range(len(dance.table[0]))]
    machine = as_machine(dance.table, dance.used, symbols, [ENDING])
    example = Example(Tape(), run(machine, None).tape, ENDING)
    return replace(machine, name=name, inputs=(Tape(),), examples=(example,))
