"""Proving a deck or a second machine against a source, and checking the source's examples."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from mubc.checking.examples import FailedExample, failed_examples
from mubc.compiler.ladder import Options
from mubc.formats.row import NoProgramError, is_read_as_published
from mubc.jobs.machine_kinds import Play, kind_of, with_given_inputs
from mubc.jobs.settings import MAXIMA
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine
from mubc.model.shapes import MARK, WALL, Row
from mubc.rows.universal_deck import on_own_deck
from mubc.text.errors import MubcError, ignore
from mubc.verifier.verdict import Typo, Verdict

__all__ = ["NoProgramError"]

# A row that differs from the compiler's in more shapes is another row, and no slip.
MOST_MISTYPED = 4


@dataclass(frozen=True)
class Proof:
    """The two sides as they were compared, and the verdict. True if proved and no example fails."""

    machine: AnyMachine
    other: Machine | Deck
    verdict: Verdict
    failed_examples: tuple[FailedExample, ...]
    has_compilers_reading: bool = False

    def __bool__(self) -> bool:
        return bool(self.verdict) and not self.failed_examples


def prove(machine: AnyMachine, other: Machine | Deck, play: Play | None = None) -> Proof:
    machine, other, verdict = kind_of(machine).verify(other, play)
    return Proof(machine, other, verdict, tuple(failed_examples(machine.outline)))


def prove_row(machine: AnyMachine, row: Deck) -> Proof:
    """The proof of a row from elsewhere. If it fails, the compiler's own rows suggest why.

    A bare row is read as they are, and a mistyped one is mended. The verifier checks both.
    """
    if (proof := prove(machine, row)).verdict:
        return proof
    is_bare = not row.inputs and is_read_as_published(row)
    fits = row.inputs_given and row.inputs and set(row.symbols) <= set(machine.symbols)
    source = with_given_inputs(machine, row.inputs) if fits and not row.lanes else machine
    for compiled in _compiled_like(source, row.row):
        read, tried = row, proof
        if is_bare:
            read = on_own_deck(replace(compiled, name=row.name, row=row.row, ring=row.ring), row)
            tried = replace(prove(machine, read), has_compilers_reading=True)
        if tried.verdict:
            return tried
        typos = _typos(row.row, compiled.row)
        if typos and prove(machine, replace(read, row=compiled.row, ring=compiled.ring)).verdict:
            return replace(tried, verdict=replace(tried.verdict, wrong_shapes=typos))
    return proof


def likely_typos(machine: AnyMachine, row: Row) -> tuple[Typo, ...]:
    """How shapes that are no program differ from the machine's row, if they nearly are that."""
    return next(filter(None, (_typos(row, each.row) for each in _compiled_like(machine, row))), ())


def _compiled_like(machine: AnyMachine, row: Row) -> list[Deck]:
    """The machine's rows with the usual state bits and with this row's, the likelier first."""
    bits = len(row.partition(WALL)[2].partition(MARK)[0][1:])
    rows = {}
    for state_bits in (None, min(bits, MAXIMA["state_bits"])):
        with suppress(MubcError):
            made = kind_of(machine).compile(Options("row", state_bits=state_bits), ignore).deck
            rows[made.row] = made
    return sorted(rows.values(), key=lambda each: (each.row != row, len(each.row) != len(row)))


def _typos(row: Row, meant: Row) -> tuple[Typo, ...]:
    if len(row) == len(meant):
        pairs = enumerate(zip(row, meant, strict=True), 1)
        typos = tuple(Typo(at, shape, right) for at, (shape, right) in pairs if shape != right)
    else:
        first = _alike_at_first(row, meant)
        last = _alike_at_first(row[first:][::-1], meant[first:][::-1])
        typos = (Typo(first + 1, row[first : len(row) - last], meant[first : len(meant) - last]),)
    wrong = sum(max(len(each.shapes), len(each.should_be)) for each in typos)
    return typos if wrong <= MOST_MISTYPED else ()


def _alike_at_first(one: Row, other: Row) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
