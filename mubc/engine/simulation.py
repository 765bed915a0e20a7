"""One run of a machine, in whichever of three engines, the gears, is quickest for it.

Gears are chosen by counted work, never by the clock, so a bounded run always ends at the same step.
"""

from collections.abc import Callable, Iterator
from math import inf, isqrt

from mubc.engine.flat_tape import StepGear, SweepGear
from mubc.engine.loop_detection import Repeat, find_repeat
from mubc.engine.numbered_rules import BLANK, FRESH, Position, Rules, Runnable
from mubc.engine.tree_tape import Forest, TreeGear
from mubc.model.limits import MAX_STEPS
from mubc.model.machine import Move, Outcome, Situation, State, Symbol, Tape
from mubc.text.errors import MubcError
from mubc.wording import Message

MAX_TAPE = 20_000_000
MEMORY = 400_000
# Runs are often busiest where they started. This keeps that place off the edge of every block.
SEAM = -0b101010101

LONGEST_FLAT_TAPE = 1 << 23
SLICE_WORK = 250_000
TRIAL_WORK = 20_000
LONGEST_WARMING = 240_000
FIRST_STINT = 200_000
LONGEST_STINT = 50_000_000
FIRST_LOOK = 16
SHORTEST_WINDOW = 256
LAST_WINDOW = 200_000
# Up to this many cells for each one wanted, reading a whole tree beats looking cells up in it.
DENSE_READING = 1_000

Gear = StepGear | SweepGear | TreeGear
# A callback that is given the steps so far, now and then. Returning True stops the run there.
Watch = Callable[[int], bool]


class Simulation:
    """A run that can be advanced and read at any step, and that notices when it repeats."""

    def __init__(
        self, machine: Runnable, tape: Tape, memory: int = MEMORY, seam: int = SEAM
    ) -> None:
        self.machine = machine
        self.steps = 0
        self.work = 0
        self.repeat: Repeat | None = None
        self._rules = Rules(machine)
        self._memory = memory
        self._seam = seam
        self._gear: Gear = StepGear(self._rules, self._rules.start(tape))
        self._stints = self._schedule()
        self._stint_left = next(self._stints)
        self._next_look = FIRST_LOOK

    @property
    def halted(self) -> bool:
        return not self._rules.fill(self._gear.state, self._gear.cell(self._gear.head))

    @property
    def state(self) -> State:
        return self._rules.meaning(self._gear.state)[0]

    @property
    def arrival(self) -> Move:
        """The last move. A run starts as if the head had come from the left."""
        return self._rules.meaning(self._gear.state)[1]

    @property
    def head(self) -> int:
        """The head's place. Places count from the first cell of the input."""
        return self._gear.first + self._gear.head

    @property
    def outcome(self) -> Outcome | None:
        return self.machine.outcome(self.state, self.symbol_at(self.head)) if self.halted else None

    @property
    def is_settled(self) -> bool:
        """Whether it is known how the run ends, or that it does not."""
        return self.halted or self.repeat is not None

    @property
    def met(self) -> set[Situation]:
        """The situations met so far, or all that the run ever meets once it is known to repeat."""
        return self._rules.met

    def advance(
        self,
        limit: int = MAX_STEPS,
        *,
        effort: float = inf,
        until_repeat: bool = False,
        watch: Watch | None = None,
    ) -> "Simulation":
        """Run to step `limit`, the halt, or the end of `effort`, counted in plain steps."""
        watched_at = self.work
        while not self.halted and self.steps < limit and self.work < effort:
            if self.repeat and until_repeat:
                break
            if self.repeat and not self.repeat.drift:
                self.steps += (limit - self.steps) // self.repeat.period * self.repeat.period
            elif not self.repeat and self.steps >= self._next_look:
                self._look_for_repeat(SHORTEST_WINDOW + isqrt(self.steps))
                self._next_look *= 4
                continue
            self._run_slice(limit if self.repeat else min(limit, self._next_look), effort)
            if watch and self.work - watched_at >= SLICE_WORK:
                watched_at = self.work
                if watch(self.steps):
                    break
        return self

    def look_further(self, effort: int = LAST_WINDOW) -> "Simulation":
        """One longer look for a repeat, for when a run is about to be given up."""
        if not self.is_settled:
            self._look_for_repeat(min(effort, LAST_WINDOW, SHORTEST_WINDOW + 2 * self.steps))
        return self

    def symbol_at(self, place: int) -> Symbol:
        index = place - self._gear.first
        return self._rules.symbols[
            self._gear.cell(index) if 0 <= index < self._gear.size else FRESH
        ]

    def symbols_at(self, places: range) -> list[Symbol]:
        if self._gear.size > len(places) * DENSE_READING or not isinstance(self._gear, TreeGear):
            return list(map(self.symbol_at, places))
        cells, first, _, _ = self._gear.position()
        indexes = (place - first for place in places)
        return [self._rules.symbols[cells[at] if 0 <= at < len(cells) else FRESH] for at in indexes]

    def tape(self) -> Tape:
        """The tape without its outer blanks."""
        gear = self._gear
        if not isinstance(gear, TreeGear):
            return self.visited().trimmed(self.machine.blank)
        if (span := gear.span(above=BLANK)) is None:
            return Tape()
        self._check_length(*span)
        return self._spelled(Position(gear.read(*span), 0, gear.head - span[0], gear.state))

    def visited(self) -> Tape:
        """Every cell of the input, and every cell that the head has been on."""
        if isinstance(self._gear, TreeGear):
            self._check_length(*self.extent())
        return self._spelled(self._gear.position())

    def extent(self) -> tuple[int, int]:
        """The first and last place that the input held or that a rule has written."""
        gear = self._gear
        if isinstance(gear, TreeGear):
            low, high = gear.span(above=FRESH) or (0, 0)
            return gear.first + low, gear.first + high
        cells, first, _, _ = gear.position()
        return first + (cells[0] == FRESH), first + len(cells) - 1 - (cells[-1] == FRESH)

    def _spelled(self, position: Position) -> Tape:
        return Tape(tuple(map(self._rules.symbols.__getitem__, position.cells)), position.head)

    def _check_length(self, low: int, high: int) -> None:
        if high - low >= MAX_TAPE:
            cells = high - low + 1
            raise MubcError(
                Message("dance.tape_too_long", steps=self.steps, cells=cells, most=MAX_TAPE)
            )

    def _run_slice(self, limit: int, effort: float) -> None:
        allowed = int(min(self._stint_left, SLICE_WORK, effort - self.work))
        steps, work = self._gear.advance(limit - self.steps, allowed)
        self.steps += steps
        self.work += work
        self._stint_left -= work
        slower_than_plain = work > steps and work >= SLICE_WORK
        if self._stint_left <= 0 or slower_than_plain:
            self._stint_left = next(self._stints)

    def _schedule(self) -> Iterator[int]:
        """Shift gear and yield the work to give it: a trial for each, then a stint for the best."""
        yield TRIAL_WORK
        forest, stint = Forest(), FIRST_STINT
        while self._rules.fit_bytes:
            rates: dict[type[Gear], float] = {StepGear: 1}
            # The tree is slow until it remembers something, so it is timed after warming up.
            warming = 0 if forest else min(stint // 4, LONGEST_WARMING)
            for kind, work in (
                (SweepGear, TRIAL_WORK),
                (TreeGear, warming),
                (TreeGear, TRIAL_WORK),
            ):
                if work and self._shift(kind, forest):
                    steps, spent = self.steps, self.work
                    yield work
                    rates[kind] = (self.steps - steps) / (self.work - spent)
            self._shift(max(rates, key=rates.__getitem__), forest)
            # What the tree remembers is kept only while it pays, so memory stays level otherwise.
            forest = Forest()
            yield max(stint, min(self._gear.size, LONGEST_FLAT_TAPE))
            forest = self._gear.forest if isinstance(self._gear, TreeGear) else forest
            stint = min(2 * stint, LONGEST_STINT)
        while True:
            yield LONGEST_STINT

    def _shift(self, kind: type[Gear], forest: Forest) -> bool:
        """Change to this gear, and say if that was done. Only a tree holds the longest tapes."""
        if isinstance(self._gear, kind):
            return True
        if issubclass(kind, TreeGear):
            self._gear = kind(self._rules, self._gear.position(), forest, self._memory, self._seam)
        elif self._gear.size <= LONGEST_FLAT_TAPE:
            self._gear = kind(self._rules, self._gear.position())
        return isinstance(self._gear, kind)

    def _look_for_repeat(self, window: int) -> None:
        if self._gear.size <= LONGEST_FLAT_TAPE:
            self.repeat = find_repeat(self._rules, self._gear.position(), self.steps, window)
