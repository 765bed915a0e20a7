"""Proving a deck or a second machine against a source, and checking the source's examples."""

from dataclasses import dataclass

from mubc.checking.examples import FailedExample, failed_examples
from mubc.jobs.machine_kinds import Play, kind_of
from mubc.model.deck import Deck
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Machine
from mubc.verifier.verdict import Verdict


@dataclass(frozen=True)
class Proof:
    """The two sides as they were compared, and the verdict. True if proved and no example fails."""

    machine: AnyMachine
    other: Machine | Deck
    verdict: Verdict
    failed_examples: tuple[FailedExample, ...]

    def __bool__(self) -> bool:
        return bool(self.verdict) and not self.failed_examples


def prove(machine: AnyMachine, other: Machine | Deck, play: Play | None = None) -> Proof:
    machine, other, verdict = kind_of(machine).verify(other, play)
    return Proof(machine, other, verdict, tuple(failed_examples(machine.outline)))
