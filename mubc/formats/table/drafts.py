"""The machines of a file, each as the rules, notes and declarations that belong to it."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from mubc.formats.table.declarations import Declaration
from mubc.formats.table.rows import Rows
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.scanning import Note, RuleBlock, Scan
from mubc.formats.table.state_cells import bare_name, with_bare_states

Actions = dict[tuple[str, str], set[tuple[str, ...]]]


@dataclass
class Draft:
    """One machine as it is written. A formal one is written in δ lines or as a grid."""

    rules: list[SpelledRule]
    # The states that a grid gives a row, whether or not they have rules.
    states: list[str]
    notes: list[Note]
    declarations: list[Declaration]
    is_formal: bool

    def declared(self, *names: str) -> list[Declaration]:
        return [each for each in self.declarations if each.name in names]

    def values(self, *names: str) -> set[str]:
        return {value for each in self.declared(*names) for value in each.values}


def drafts_in(scan: Scan) -> list[Draft]:
    machines = _machines(scan.parts)
    borders = [_border(scan, before, after) for before, after in pairwise(machines)]
    spans = pairwise([0, *borders, len(scan.source.lines) + 1])
    return [_draft(scan, parts, range(*span)) for parts, span in zip(machines, spans, strict=True)]


def _machines(parts: list[RuleBlock]) -> list[list[RuleBlock]]:
    """The parts, grouped by the machine that they belong to."""
    parts_with = Counter(state for part in parts for state in _states(part))
    machines: list[list[RuleBlock]] = []
    known: Actions = {}
    for part in parts:
        own: Actions = {}
        for rule in filter(lambda rule: rule.next, part.rules):
            own.setdefault((bare_name(rule.state), rule.read), set()).add(rule[3:])
        is_apart = all(parts_with[state] == 1 for state in _states(part))
        if not machines or (known and own and _is_another_machine(part, own, known, is_apart)):
            machines.append([])
            known = {}
        machines[-1].append(part)
        known.update({pair: actions | known.get(pair, set()) for pair, actions in own.items()})
    return machines


def _is_another_machine(part: RuleBlock, own: Actions, known: Actions, is_apart: bool) -> bool:
    """Whether the part shares no state, contradicts the rules so far, or starts from the top."""
    new = [pair for pair, actions in own.items() if actions - known.get(pair, set())]
    contradicts = any(pair in known for pair in new)
    (start, _), (last, _) = next(iter(known)), next(reversed(known))
    starts_anew = bool(new) and next(iter(own))[0] == start
    if part.has_header:
        return is_apart or contradicts or (starts_anew and not isinstance(part.layout, Rows))
    if is_apart and part.layout is None:
        return True
    return starts_anew and (last != start or (contradicts and len(part.rules) > 1))


def _states(part: RuleBlock) -> set[str]:
    return {bare_name(state) for rule in part.rules for state in (rule.state, rule.next) if state}


def _border(scan: Scan, before: list[RuleBlock], after: list[RuleBlock]) -> int:
    """The first line of the later machine: its highest heading, or where its declarations start."""
    end, start = before[-1].rules[-1].line, after[0].rules[0].line
    headings = [(n.line.level, n.line.number) for n in scan.notes if n.line.level]
    if between := [heading for heading in headings if end < heading[1] < start]:
        return min(between)[1]
    declares_first = any(each.line < scan.parts[0].rules[0].line for each in scan.declarations)
    return end + 1 if declares_first else start


def _draft(scan: Scan, parts: list[RuleBlock], lines: range) -> Draft:
    is_formal = any(not isinstance(part.layout, Rows) for part in parts)
    rules, marks = with_bare_states([rule for part in parts for rule in part.rules], is_formal)
    return Draft(
        [rule for rule in rules if rule.next],
        [rule.state for rule in rules if not rule.next],
        [note for note in scan.notes if note.line.number in lines],
        [each for each in scan.declarations if each.line in lines] + marks,
        is_formal,
    )
