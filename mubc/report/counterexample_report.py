"""The input and the two results of a check's counterexample, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from mubc.checking.counterexample import Counterexample
from mubc.engine.ending import Cells
from mubc.jobs.checking import Finding
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.machine import FOREVER, MISTAKE, Outcome, Tape
from mubc.text.several_tapes import spell_tapes
from mubc.wording import Message


@dataclass(frozen=True)
class WordedCounterexample:
    """A counterexample's input, expected result and got result.

    Unless it `is_plain`, tapes are in quotes. If it also `names_outcomes`, an outcome keeps its
    own name beside its answer.
    """

    found: Finding
    example: Counterexample
    is_plain: bool = False
    names_outcomes: bool = True

    def __iter__(self) -> Iterator[Message | str]:
        expected, got = self.example.sides
        yield self._tape(self.example.input)
        yield self._result(expected.tape, expected.outcome)
        shows_outcome = expected.outcome is not None or got.outcome == MISTAKE or got.tape is None
        yield self._result(
            got.tape, FOREVER if got.never_ends else got.outcome if shows_outcome else None
        )

    def _tape(self, tape: Tape) -> Message | str:
        text = spell_tapes(tape, self.found.machine.symbols)
        if self.is_plain:
            return text
        return Message("check.tape", tape=text) if text else Message("check.empty_tape")

    def _result(self, cells: Cells | None, outcome: Outcome | None) -> Message | str:
        if outcome == FOREVER:
            return Message("check.never_ends" if self.is_plain else "check.endless_run")
        tape = None if cells is None else self._tape(Tape(cells))
        if outcome is None:
            return Message("check.no_outcome_yet") if tape is None else tape
        name = self.found.task.answers[outcome]
        answer = Message(f"check.{name if name in (ACCEPT, REJECT) else 'answer'}", name=name)
        if name != outcome and self.names_outcomes and not self.is_plain:
            answer = Message("check.named_answer", answer=answer, outcome=outcome)
        return answer if tape is None else Message("check.both", tape=tape, answer=answer)
