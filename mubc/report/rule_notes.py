"""What a check shows of a machine's rules: on the inputs tried, and on all that match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from mubc.jobs.checking import Finding
from mubc.model.machine import Machine, State, Symbol
from mubc.text.tape_spelling import visible
from mubc.wording import Message

UNUSED_STATES_SHOWN = 12

Rules = Sequence[tuple[State, Symbol]]


def rule_notes(found: Finding) -> Iterator[Message]:
    machine, unusable = found.machine.outline, set()
    if proved := found.every_match:
        over = Message("check.over", symbols=proved.symbols) if proved.symbols else None
        matches = {"pattern": proved.pattern, "over": over}
        if proved.reaches_no_never and proved.never_gets_stuck:
            yield Message("check.no_never_nor_stuck", **matches)
        elif proved.reaches_no_never:
            yield Message("check.no_never", **matches)
        elif proved.never_gets_stuck:
            yield Message("check.not_stuck", **matches)
        whole = _whole_lines(machine, proved.unusable_rules)
        yield from _listed(Message("check.unusable", **matches), machine, whole)
        unusable = set(whole)
    unused = [each for each in _whole_lines(machine, found.unused_rules) if each not in unusable]
    yield from _listed(Message("check.unused"), machine, unused)


def _whole_lines(machine: Machine, rules: Rules) -> Rules:
    """The rules whose whole line is among `rules`: a line such as `else` stands for many."""
    lines = machine.origin.lines
    left = Counter(map(lines.get, rules))
    whole = Counter(lines.get(rule[:2]) for rule in machine.each_rule())
    return [
        rule for rule in rules if (line := lines.get(rule)) is None or left[line] == whole[line]
    ]


def _listed(heading: Message, machine: Machine, rules: Rules) -> Iterator[Message]:
    groups: dict[tuple[int | None, str], list[str]] = {}
    for state, symbol in rules:
        group = machine.origin.lines.get((state, symbol)), machine.label(state)
        groups.setdefault(group, []).append(visible(symbol, machine.symbols))
    if groups:
        yield heading
    for (line, state), symbols in islice(groups.items(), UNUSED_STATES_SHOWN):
        yield Message(
            "check.unused_line" if line else "check.unused_state",
            line=line,
            state=state,
            symbols=symbols,
        )
    if len(groups) > UNUSED_STATES_SHOWN:
        yield Message("check.unused_more", count=len(groups) - UNUSED_STATES_SHOWN)
