"""A search's dances as machine files, each held to its limits by the deck that it compiles to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mubc.decks.playing import run
from mubc.jobs.finding.results import MachineFile
from mubc.jobs.finding.room_filter import RoomFilter
from mubc.jobs.settings import Settings
from mubc.model.machine import Example, Machine, Tape
from mubc.model.shapes import SHAPES
from mubc.model.wanted_hold import WantedHold
from mubc.search.candidates import as_machine
from mubc.search.dance_search import Dance, DanceSearch
from mubc.search.score_search import ScoreSearch

ENDING = "done"


def fitting_files(
    search: DanceSearch | ScoreSearch, settings: Settings, sieve: RoomFilter
) -> Iterator[MachineFile]:
    number, limits = 1, search.limits
    for dance in search.best_first():
        file = MachineFile.of(_machine(dance, f"dance-{number}"), settings)
        cost = file.build.cost
        # The game's rule for the ring may cost a stack.
        if file.build.deck.stacks > limits.states or not _follows(file, search.score):
            continue
        if cost.steps in limits.steps and sieve.passes([cost]) and cost.shapes <= limits.floor:
            number += 1
            yield file


def _follows(file: MachineFile, score: Sequence[WantedHold]) -> bool:
    if not score:
        return True
    return len(holds := file.holds) == len(score) and all(
        hold.activity == wanted.activity and hold.steps in wanted.allowed
        for hold, wanted in zip(holds, score, strict=True)
    )


def _machine(dance: Dance, name: str) -> Machine:
    kept = sorted({read for _, read in dance.used} | {dance.table[s][r][0] for s, r in dance.used})
    written = [each for each in kept if each]
    symbols = [str(written.index(n) + 1) if n in written else "_" for n in range(len(SHAPES))]
    machine = as_machine(dance.table, dance.used, symbols, [ENDING])
    places = sorted(dance.first_row)
    cells = tuple(symbols[dance.first_row[place]] for place in places)
    tape = Tape(cells, -min(places, default=0)).trimmed(machine.blank)
    machine = replace(machine, name=name, inputs=(tape,))
    if dance.activities:
        # The search counted the blocks of these very shapes.
        shapes = {symbols[each]: SHAPES[each] for each in written}
        activities = dict(zip(machine.working_states, dance.activities, strict=True))
        machine = replace(machine, pinned_shapes=shapes, activities=activities)
    return replace(machine, examples=(Example(tape, run(machine, None).tape, ENDING),))
