"""Finding rows for a universal deck that fit a lesson."""

from dataclasses import replace
from functools import partial
from itertools import islice

from mubc.decks.cost import LONGEST_ROW, measure
from mubc.decks.decompiling import as_machine
from mubc.decks.playing import run
from mubc.formats.row import read_shapes
from mubc.jobs import arguments
from mubc.jobs.building import Build, compile_deck
from mubc.jobs.finding.results import (
    FoundRow,
    FoundRows,
    MachineFile,
    NearestRow,
    NoRoom,
    NoRow,
    SmallestMachine,
)
from mubc.jobs.finding.room_filter import RoomFilter, search_by_time
from mubc.jobs.finding.search_options import SearchOptions, result_count
from mubc.jobs.finding.smallest_machine import find_machine
from mubc.jobs.finding.time_range import Minutes, TimeRange
from mubc.jobs.settings import Settings
from mubc.jobs.task_options import TaskOptions
from mubc.jobs.universal_decks import universal_deck
from mubc.model.deck import Deck
from mubc.model.machine import HALT, Machine, Move, Rule, Tape
from mubc.model.row_program import Program
from mubc.model.shapes import ONE, ZERO, Row
from mubc.rows.hazards import overrun
from mubc.rows.shipped_decks import MINSKY, NAMES, design
from mubc.rows.universal_deck import UniversalDeck, on_own_deck, row_deck
from mubc.search.row_search import RowSearch
from mubc.search.row_spellings import Timed
from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import Message, Setting

COUNT = 4
# Of the usual work, for the machine that is named when no row will do.
OWN_DECK_EFFORT = 0.1
# A name like "row-1": programs read it in the JSON, so it is not translated.
NEAREST = "the nearest row"

DIGITS = str.maketrans(ZERO + ONE, "01")


def find_rows(
    options: SearchOptions,
    minutes: Minutes | None,
    count: int = COUNT,
    leaves: str | None = None,
    deck: Deck | str | None = None,
) -> FoundRows | NoRow | NoRoom:
    count = result_count(count)
    cards = universal_deck(MINSKY if deck is None else deck)
    pattern = None if leaves is None else _pattern(leaves)
    return search_by_time(options.settings, minutes, partial(_rows, options, cards, pattern, count))


def _rows(
    options: SearchOptions,
    cards: Deck,
    pattern: str | None,
    count: int,
    time: TimeRange,
    sieve: RoomFilter,
) -> FoundRows | NoRow:
    def timer(program: Program) -> int | None:
        steps = UniversalDeck.of(cards).steps_on(row_deck("row", program.row, cards))
        if steps and steps in time.steps and sieve.limits_space:
            return steps if sieve.passes([_build("row", program, cards).cost]) else None
        return steps

    search = RowSearch(time.steps, pattern, timer, options.effort)
    found: tuple[FoundRow, ...] = ()
    for number, timed in enumerate(islice(search.rows(options.seed, options.progress), count), 1):
        found += (_found(f"row-{number}", timed, cards),)
        if options.so_far:
            options.so_far(FoundRows(time, found))
    if found:
        return FoundRows(time, found, count if pattern is None else None)

    own = None
    if pattern:
        own = _machine_leaving(pattern, options)
        program = _as_row(own).program
        if (steps := timer(program)) and search.consider(Timed(program, steps)):
            return FoundRows(time, [_found("row-1", Timed(program, steps), cards)])
    nearest = search.nearest()
    return NoRow(time, pattern, nearest and _nearest(nearest, own, cards, time))


def _last_tape(deck: Deck) -> Row:
    return "".join(deck.legend[bit] for bit in run(deck).tape or ())


def _pattern(leaves: str) -> str:
    arguments.require_type(leaves, str, "leaves")
    source = Source(Setting("leaves"), leaves)
    if strays := sorted(set("".join(source.text.split())) - {*"01_", ZERO, ONE}):
        raise MubcError(Message("search.not_a_bit", symbol=strays[0]))
    pattern = read_shapes(source.text.replace("_", ZERO), source.place_at)
    pattern = "".join(pattern.split()).strip(ZERO)
    if len(pattern) > LONGEST_ROW:
        raise MubcError(Message("search.long_row", most=LONGEST_ROW))
    return pattern


def _machine_leaving(pattern: str, options: SearchOptions) -> Machine:
    """A machine that leaves the pattern: a small one if that is soon found, else a state a cell."""
    digits = pattern.translate(DIGITS)
    briefly = replace(options, settings=Settings(), effort=OWN_DECK_EFFORT, so_far=None)
    small = find_machine(briefly, TaskOptions(), leaves=digits, symbols="01")
    if isinstance(small, SmallestMachine):
        machine = small.file.build.machine.outline
        # Its row may lie mirrored or folded, and then leaves something else on the floor.
        if _last_tape(row_deck("row", _as_row(machine).row)) == pattern:
            return machine
    states = [*map(str, range(len(digits))), HALT]
    steps = zip(states, reversed(digits), states[1:], strict=False)
    rules = {state: {"0": Rule(digit, Move.LEFT, after)} for state, digit, after in steps}
    return Machine("found", ("0", "1"), states[0], {**rules, HALT: {}}, inputs=(Tape(),))


def _as_row(machine: Machine) -> Deck:
    return compile_deck(machine, Settings(target="row"))


def _found(name: str, timed: Timed, cards: Deck) -> FoundRow:
    quicker = _build(name, timed.quicker.program, cards) if timed.quicker else None
    build = _build(name, timed.program, cards)
    return FoundRow(build, _last_tape(build.deck), quicker)


def _build(name: str, program: Program, cards: Deck) -> Build:
    """The row, read as a user's is and played card by card."""
    deck = row_deck(name, Program.parse(program.row).row, cards)
    assert overrun(deck) is None
    return Build(deck, as_written=True)


def _nearest(timed: Timed, own: Machine | None, cards: Deck, time: TimeRange) -> NearestRow:
    row, universal = _found(NEAREST, timed, cards), UniversalDeck.of(cards)
    file = MachineFile.of(own or as_machine(row.build.deck), Settings())
    if timed.steps <= time.steps[-1]:
        return NearestRow(row, file, None)
    moves = max(1, universal.last_cycle(row.build.deck).source_moves)
    steps = {name: measure(on_own_deck(row.build.deck, design(name).deck)).steps for name in NAMES}
    quickest = min(steps, key=lambda name: steps[name] or timed.steps)
    is_quicker = (steps[quickest] or timed.steps) < timed.steps
    return NearestRow(row, file, timed.steps / moves, quickest if is_quicker else None)
