"""What the public functions return, where a job's own value will not do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mubc.model.deck import Deck
from mubc.model.machine import Example
from mubc.report import Report
from mubc.verifier.verdict import Verdict
from mubc.wording import ENGLISH

if TYPE_CHECKING:
    from mubc.jobs.verifying import Proof


@dataclass(frozen=True)
class Figures:
    """The cost of a dance. `steps` and `minutes` are None if it was not seen to end.

    `shapes` and `blocks` are the most on the floor at once, or lower bounds for a very long dance.
    """

    steps: int | None
    minutes: float | None
    shapes: int
    blocks: int


@dataclass(frozen=True)
class Verified(Verdict):
    """The verdict of `mubc.verify`, which is true if proved and no example fails."""

    failed_examples: tuple[tuple[Example, str], ...] = ()

    @classmethod
    def of(cls, proof: "Proof") -> "Verified":
        from mubc.report.verify_report import example_errors

        worded = zip(proof.failed_examples, example_errors(proof), strict=True)
        failed = tuple((each.example, error.message) for each, error in worded)
        return cls(**vars(proof.verdict), failed_examples=failed)

    @property
    def reason(self) -> str:
        return ENGLISH(self.cause)

    def __bool__(self) -> bool:
        return super().__bool__() and not self.failed_examples


@dataclass(frozen=True, kw_only=True)
class Built(Report):
    """The result of `mubc.build`: true, and with files, if the proof and every example hold."""

    deck: Deck = field(repr=False)
    verdict: Verified = field(repr=False)
    files: Mapping[str, bytes] = field(repr=False)

    def __bool__(self) -> bool:
        return bool(self.verdict)


@dataclass(frozen=True, kw_only=True)
class Planned(Report):
    """The result of `mubc.lesson`: true, and with files, if a lesson fits and is proved."""

    files: Mapping[str, bytes] = field(repr=False)

    def __bool__(self) -> bool:
        return bool(self.files)
