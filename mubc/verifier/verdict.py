"""What the verifier answers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mubc.model.deck import Card, Scope
from mubc.model.lanes import Contents
from mubc.model.machine import Example, Outcome, State, Symbol, Tape

PROVED = "proved"
DIFFERS = "differs"
UNPROVED = "unproved"


@dataclass(frozen=True)
class Ending:
    """How a run ends. Without an outcome it does not, or was not seen to."""

    outcome: Outcome | None
    tape: tuple[Symbol, ...] | None = None
    is_certain: bool = field(default=True, compare=False)
    # Of a machine with several, whose first is `tape`.
    tapes: Contents | None = None


class Repair(NamedTuple):
    card: Card
    should_be: Card


@dataclass(frozen=True)
class Counterexample:
    """An input on which source and deck part ways, and the deck's step at which they do.

    `tapes` are the source's and the deck's just after that step, and `endings` where they lead.
    `repair` is what `card` would have to be for the two to agree. Without it, `card` is a guess.
    """

    input: Tape
    step: int = 0
    card: Card | None = None
    repair: Card | None = None
    rule: tuple[State, Symbol] | None = None
    tapes: tuple[Tape, Tape] | None = None
    endings: tuple[Ending, Ending] | None = None
    # For a machine with several tapes, whose first is `input`.
    inputs: Contents | None = None


@dataclass(frozen=True)
class Verdict:
    """`verdict` is 'proved', 'differs', or 'unproved' when no tape was found that tells.

    Mending all of `wrong_cards` makes the proof go through. `beyond_proof` are the listed inputs
    that reach a `never`.
    """

    verdict: str
    scope: Scope
    reason: str = ""
    counterexample: Counterexample | None = None
    failed_examples: tuple[tuple[Example, str], ...] = ()
    wrong_cards: tuple[Repair, ...] = ()
    beyond_proof: tuple[Tape, ...] = ()

    def __bool__(self) -> bool:
        return self.verdict == PROVED and not self.failed_examples
