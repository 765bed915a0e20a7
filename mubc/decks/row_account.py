"""A universal row's dance, told by the steps of the machine in it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mubc.decks.playing import run
from mubc.model.deck import Deck
from mubc.model.machine import Outcome, Symbol, Tape
from mubc.model.row_program import Bits
from mubc.rows.hazards import overrun
from mubc.rows.quintuple_steps import Meaning
from mubc.rows.universal_deck import UniversalDeck

USUAL_STEPS = 1_000
MOST_STEPS = 10_000
# Every step keeps its tape, so this many bits in all also end an account.
MOST_BITS = 1_000_000


class RowStep(NamedTuple):
    """A row after `danced` steps, in which it has just carried out a `quintuple`, counted from 1.

    `symbols` are what its tape of `bits` spells, or None while one of them is partly rewritten.
    """

    danced: int
    quintuple: int | None
    state: Bits
    bits: Tape
    symbols: tuple[Symbol, ...] | None


class RowAccount(NamedTuple):
    """A row at its start and after each quintuple, and the `ending` after `danced` steps.

    That is 'halts', with an `outcome`; 'overruns', onto the ▽; 'repeats', for ever; or 'cut'.
    """

    row: Deck
    steps: list[RowStep]
    ending: str
    danced: int
    outcome: Outcome | None = None


def account_of(row: Deck, max_steps: int | None, most: int = MOST_STEPS) -> RowAccount:
    """At most `most` quintuples. Without `max_steps`, one that repeats gets one more period."""
    inner = run(row.inner_machine, None, None, MOST_STEPS)
    repeat = None if overrun(row) else inner.repeat
    if max_steps is None:
        most = min(most, USUAL_STEPS, inner.steps + repeat.period if repeat else most)
    cycles = UniversalDeck.of(row).cycles(row)
    within = takewhile(lambda cycle: max_steps is None or cycle.steps <= max_steps, cycles)
    stages, steps, bits = _stages(row), list[RowStep](), 0
    for cycle in within:
        if cycle.head_is_on_wall:
            return RowAccount(row, steps, "overruns", cycle.steps)
        if cycle.halted:
            _, _, state, (cells, head), _ = steps[-1]
            outcome = row.row_outcome(state + cells[head])
            return RowAccount(row, steps, "halts", cycle.steps, outcome)
        if len(steps) > most or bits > MOST_BITS:
            break
        steps.append(RowStep(cycle.steps, *next(stages)))
        bits += len(steps[-1].bits.cells)
    return RowAccount(row, steps, "repeats" if repeat else "cut", steps[-1].danced)


def quintuple_numbers(row: Deck) -> dict[Bits, int]:
    """The quintuple that each condition finds, which is the first that has it."""
    numbered = list(enumerate(row.program.quintuples, 1))
    return {quintuple.condition: number for number, quintuple in reversed(numbered)}


def _stages(row: Deck) -> Iterator[tuple[int | None, Bits, Tape, tuple[Symbol, ...] | None]]:
    meaning, numbers, number = Meaning(row), quintuple_numbers(row), None
    for stage in meaning:
        bits = meaning.tape
        lifted = row.layout.lift(bits, row.width) if stage.cells_are_whole else None
        tape = lifted and row.decode(lifted)
        yield number, stage.condition[:-1], bits, tape and tape.trimmed(row.blank).cells
        number = numbers.get(stage.condition)
