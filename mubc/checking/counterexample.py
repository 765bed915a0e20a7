"""An input that shows a machine or a deck to be wrong."""

from dataclasses import dataclass

from mubc.engine.ending import Ending
from mubc.model.deck import Card
from mubc.model.machine import State, Symbol, Tape


@dataclass(frozen=True)
class Counterexample:
    """An input on which a machine or a deck is wrong, with the expected and actual `endings`.

    `line` is where a case is written. The verifier adds the deck's `step` at which the sides part,
    the source's `rule` there, and the `tapes` of both just after it. `repair` is what `card` would
    have to be for them to agree. Without it, `card` is a guess.
    """

    input: Tape
    step: int = 0
    card: Card | None = None
    repair: Card | None = None
    rule: tuple[State, Symbol] | None = None
    tapes: tuple[Tape, Tape] | None = None
    endings: tuple[Ending, Ending] | None = None
    line: int = 0

    @property
    def sides(self) -> tuple[Ending, Ending]:
        """The endings, for a caller that knows that both were run."""
        assert self.endings
        return self.endings
