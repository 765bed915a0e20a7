"""Small machines that halt within a given time from the empty tape, found by hill climbing.

A rule that has not been used yet can be made to halt without changing what comes before. So a
table is changed one rule at a time, to put off the last rule's first use until the wanted step.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from mubc.model.wanted_hold import WantedHold
from mubc.search.candidates import Entry, Pair, Table, with_entry
from mubc.search.dance_quality import RunTrace, distance, outline, pattern, trace_of, varied, worth
from mubc.text.errors import Progress
from mubc.wording import Message

# In steps of a table, of which there are several million a second. Rare dances get more.
WORK = 15_000_000
MOST_WORK = 60_000_000
CHANGE_WORK = 60
# A climb that has gained nothing from this many changes for each of its rules starts anew.
STALE_CHANGES = 30
HALTING = ~0
# How many dances there should be to choose each result from: at least, and at most.
NARROW_CHOICE = 3
WIDE_CHOICE = 40


class Limits(NamedTuple):
    """The steps that a dance may take, and its most states, symbols and cells of floor."""

    steps: range
    states: int
    symbols: int
    floor: int


class Dance(NamedTuple):
    """A table that halts, with the rules that it uses and its run.

    One that dances a score has a `first_row`, by distance from the ring, and each state's activity.
    """

    table: Table
    used: list[Pair]
    trace: RunTrace
    first_row: Mapping[int, int] = {}
    activities: Sequence[str] = ()


class DanceSearch:
    """A hill climb for dances. One whose last row surely needs over `blocks` is left out."""

    score: Sequence[WantedHold] = ()

    def __init__(self, limits: Limits, seed: int, blocks: int | None = None) -> None:
        self.limits = limits
        self._blocks = blocks
        self.work = 0
        # The longest dance that was seen, also if it is too short.
        self.longest = 0
        self._random = Random(seed)
        # By the ring's path, since dances that share it look the same.
        self._found: dict[tuple[int, ...], Dance] = {}

    def rounds(self, wanted: int, effort: float, progress: Progress) -> Iterator[None]:
        """Search, and pause now and then when there are new dances."""
        budget, pause_at = MOST_WORK * effort, 1
        while self.work < budget and len(self._found) < wanted + WIDE_CHOICE * wanted * effort:
            if len(self._found) >= NARROW_CHOICE * wanted:
                budget = max(WORK * effort, self.work)
            progress(Message("search.climbing", dances=len(self._found), share=self.work / budget))
            if dance := self._climb(budget):
                path = dance.trace.path
                self._found.setdefault(max(path, tuple(-place for place in path)), dance)
            if len(self._found) >= pause_at:
                pause_at = min(2 * pause_at, wanted) if pause_at < wanted else 4 * pause_at
                yield

    def best_first(self) -> Iterator[Dance]:
        return worthiest_first(self._found.values())

    def _climb(self, budget: float) -> Dance | None:
        random, wanted = self._random, self._random.choice(self.limits.steps)
        # The larger of three draws: small tables have few long dances.
        states = max(random.randint(1, self.limits.states) for _ in range(3))
        symbols = max(random.randint(2, self.limits.symbols) for _ in range(3))

        def any_entry() -> Entry:
            return random.randrange(symbols), random.choice((-1, 1)), random.randrange(states)

        table = [[any_entry() for _ in range(symbols)] for _ in range(states)]
        uses, stale = self._first_uses(table), 0
        patience = STALE_CHANGES * states * symbols
        while uses[-1][0] < wanted and stale < patience and self.work < budget:
            state, read = random.choice(uses)[1]
            before, table[state][read] = table[state][read], any_entry()
            changed = self._first_uses(table)
            stale = 0 if changed[-1][0] > uses[-1][0] else stale + 1
            if changed[-1][0] >= uses[-1][0]:
                uses = changed
            else:
                table[state][read] = before
        self.longest = max(self.longest, uses[-1][0])
        if uses[-1][0] not in self.limits.steps:
            return None
        dances = filter(self._has_blocks_for, _with_halts(table, [pair for _, pair in uses]))
        return max(dances, key=lambda dance: pattern(dance.trace.last_row), default=None)

    def _has_blocks_for(self, dance: Dance) -> bool:
        # A blank takes one block, and any other shape at least two.
        row = dance.trace.last_row
        return self._blocks is None or 2 * len(row) - row.count(0) <= self._blocks

    def _first_uses(self, table: Table) -> list[tuple[int, Pair]]:
        """The step on which each rule is first used, as far as the limits allow."""
        floor, rules = self.limits.floor, len(table) * len(table[0])
        waiting: list[list[Entry | None]] = [[None] * len(row) for row in table]
        cells, uses = [0] * (2 * floor + 1), []
        head = low = high = floor
        state = step = 0
        for step in range(1, self.limits.steps.stop):
            if (entry := waiting[state][cells[head]]) is None:
                uses.append((step, (state, cells[head])))
                if len(uses) == rules:
                    break
                entry = waiting[state][cells[head]] = table[state][cells[head]]
            cells[head], move, state = entry
            head += move
            if head < low or head > high:
                low, high = (head, high) if head < low else (low, head)
                if high - low >= floor:
                    break
        self.work += CHANGE_WORK + step
        return uses


def worthiest_first(dances: Iterable[Dance]) -> Iterator[Dance]:
    outlined = [(dance, outline(dance.trace)) for dance in dances]
    chosen = varied(outlined, lambda it: worth(it[0].trace), lambda a, b: distance(a[1], b[1]))
    return (dance for dance, _ in chosen)


def _with_halts(table: Table, used: list[Pair]) -> Iterator[Dance]:
    """The dances in which the last rule halts, one for each symbol that it could write.

    The halting rule moves back to where the head came from.
    """
    known = sorted({read for _, read in used})
    halting = with_entry(table, used[-1], (0, 0, HALTING))
    path = [0, *trace_of(halting).path]
    for write in known:
        ended = with_entry(table, used[-1], (write, path[-2] - path[-1] or 1, HALTING))
        yield Dance(ended, used, trace_of(ended))
