"""A finding's score and diagnosis, in words."""

from collections.abc import Iterator
from itertools import compress

from mubc.checking.rule_repair import Repair
from mubc.checking.tasks import Compare
from mubc.jobs.checking import Finding
from mubc.jobs.marking import Diagnosis
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.machine import FOREVER, Machine
from mubc.text.tape_spelling import visible
from mubc.wording import Message


def percent(score: float) -> Message:
    """Rounded down, so that only a machine that is always right has 100."""
    return Message("check.percent", percent=int(round(score * 100, 8)))


def shares(found: Finding) -> Message:
    known = (ACCEPT, REJECT, FOREVER, Compare.TAPE)
    parts = [
        Message(f"check.share_{name if name in known else 'other'}", name=name, **share._asdict())
        for name, share in found.by_answer.items()
    ]
    return Message("check.shares", parts=parts[:-1], last=parts[-1]) if parts[1:] else parts[0]


def causes(diagnosis: Diagnosis) -> Iterator[Message]:
    """For the teacher, to whom an option that settles it says more than the slips."""
    slips, _, blank, accept = diagnosis
    if blank or accept:
        options = [Message("check.with_blank", blank=blank)] if blank else []
        options += [Message("check.with_accept", accept=accept)] if accept else []
        yield Message("check.passes_with", options=options)
    else:
        yield from slips


def repair_note(machine: Machine, repair: Repair) -> Message:
    state, symbol, new = repair
    old = machine.rules[state].get(symbol)
    change = Message("check.had_no_rule")
    if new:
        write, move, target = old or (symbol, None, None)
        parts = [
            Message("check.wrote", symbol=visible(new.write, machine.symbols)),
            Message(f"check.moved_{new.move.word}"),
            Message("check.went_to", state=machine.label(new.next)),
        ]
        differs = (new.write != write, new.move != move, new.next != target)
        *others, last = compress(parts, differs)
        change = Message("check.changes", parts=others, last=last) if others else last
    values = _place(machine, repair) | {"change": change}
    return Message("check.repair" if old else "check.repair_by_adding", **values)


def repair_pointer(machine: Machine, repair: Repair) -> Message:
    """For the student: where the change is, and not what it is."""
    has_rule = repair.symbol in machine.rules[repair.state]
    place = _place(machine, repair)
    return Message("feedback.look_at_rule" if has_rule else "feedback.look_at_state", **place)


def _place(machine: Machine, repair: Repair) -> dict[str, object]:
    """A rule that is missing has the line of its state's first."""
    (state, symbol, _), lines = repair, machine.origin.lines
    own = (line for pair, line in lines.items() if pair[0] == state)
    line = lines.get((state, symbol)) or min(own, default=None)
    return {
        "state": machine.label(state),
        "symbol": visible(symbol, machine.symbols),
        "line": Message("feedback.line", line=line) if line else None,
    }
