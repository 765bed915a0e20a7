"""Keeping rules and prose apart: a line that looks like a rule and gave none is refused."""

import re
from collections import defaultdict

from mubc.formats.table.markdown_lines import Line
from mubc.formats.table.rows import Rows
from mubc.formats.table.rule_lines import (
    DELTA,
    ELLIPSIS,
    YIELDS_AN_ACTION,
    looks_like_a_rule,
    loose_fields,
)
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.scanning import Layout, Note, Scan, is_delta
from mubc.formats.table.words import COMMENT, MOVE_HINT, STATE_NAME, is_move, means
from mubc.text.errors import MubcError
from mubc.wording import Message

_LABEL = re.compile(r"\s*([^\s,;:=(]+)[\w ]*[:=]")
_TRACE = re.compile(r"\)\s*(?:[-=]+>|[→⇒⊢])\s*δ\(")


def drop_prose(scan: Scan) -> None:
    """Make notes of what only explains the notation, or is five words, and touches no state."""
    rules = [(part.layout, rule) for part in scan.parts for rule in part.rules]
    sure = [rule for layout, rule in rules if not _may_be_prose(layout, rule)]
    linked = {state for rule in sure for state in (rule.state, rule.next)}
    working = linked | {rule.state for _, rule in rules}
    for layout, rule in rules:
        if others := working.intersection([rule.next] if layout else rule[3:]) - {rule.state}:
            linked |= {rule.state, *others}
    for part in scan.parts if linked else ():
        prose = [rule.line for rule in part.rules if rule.state not in linked]
        scan.notes += [Note(Line(n, ""), scan.source.lines[n - 1], None, True) for n in prose]
        part.rules = [rule for rule in part.rules if rule.state in linked]
    scan.parts = [part for part in scan.parts if part.rules]


def _may_be_prose(layout: Layout | None, rule: SpelledRule) -> bool:
    if layout is None:
        is_general = means("variable_name", rule.state) or not any(map(is_move, rule[3:]))
        return is_general and rule.next != rule.state and bool(rule.move)
    has_words = max(len(rule.read), len(rule.write)) > 1 and not means("start_name", rule.state)
    return isinstance(layout, Rows) and layout.is_loose and has_words


class Leftovers:
    """The notes of a file, held against its rules."""

    def __init__(self, scan: Scan) -> None:
        self.scan = scan
        self.rules = [rule for part in scan.parts for rule in part.rules]
        self.states = {each for rule in self.rules for each in (rule.state, rule.next)}
        self.symbols = {each for rule in self.rules for each in (rule.read, rule.write)}
        self.moves = {rule.move for rule in self.rules}
        self.cells: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for rule in self.rules if scan.notes else ():
            self.cells[rule[1:3]].update(rule[1:])
        self.last_rows = {part.rules[-1].line for part in scan.parts if not scan.is_plain}
        self.declaring = {each.line for each in scan.declarations if each.is_firm or each.values}

    def check(self) -> None:
        source = self.scan.source
        for note in self.scan.notes:
            fault = self._hidden_rule(note.text) if note.is_aside else self._line_fault(note)
            if fault:
                cause = fault.values.get("fault")
                is_a_move = isinstance(cause, Message) and cause.code == "table.not_a_move"
                hint = MOVE_HINT if is_a_move and self.rules else None
                source.report(MubcError(fault, source.place(note.line.number), hint))
        source.check()

    def _line_fault(self, note: Note) -> Message | None:
        number, text = note.line.number, note.text
        if sign := COMMENT.match(text):
            is_a_row = sign[0].strip() in self.symbols and re.match(r"\s*\S\s*[|\t]", text)
            return Message("table.comment_or_row") if is_a_row else None
        follows_a_rule = self.last_rows & {number - 1, number - 2}
        if ELLIPSIS.fullmatch(text) and (follows_a_rule or is_delta(note.line)):
            return Message("table.unfinished")
        if is_delta(note.line) and not note.layout and not _TRACE.search(text):
            return None if self._is_general(text) else Message("table.broken_delta")
        if note.layout and number not in self.declaring and not self._is_preamble(note):
            return self._row_fault(note.layout, note.line.text) or self._hidden_rule(text)
        return self._hidden_rule(text)

    def _is_general(self, delta: str) -> bool:
        """Whether it only shows the notation, as δ(q, a) = (p, b, D) does."""
        state = "".join(loose_fields(DELTA.split(delta)[-1])[:1])
        return bool(self.rules) and state not in self.states and not STATE_NAME.fullmatch(state)

    def _hidden_rule(self, text: str) -> Message | None:
        """A rule that the machine lacks, written amid prose, beside a rule or outside its table."""
        for part in DELTA.split(text)[1:]:
            fields = loose_fields(part)[:5]
            names_a_state = self.states.intersection(fields[:1] + fields[2:3])
            if YIELDS_AN_ACTION.match(part[1:]) and names_a_state and self._is_new(fields):
                return Message("table.delta_in_prose")
        fields = loose_fields(text)
        stretches = (fields[at : at + 5] for at, each in enumerate(fields) if each in self.states)
        is_lost = any(self._is_a_rule(each) and self._is_new(each) for each in stretches)
        return Message("table.stray_rule") if is_lost else None

    def _is_a_rule(self, fields: list[str]) -> bool:
        states = [each for each in fields if each in self.states or STATE_NAME.fullmatch(each)]
        are_cells = all(len(each) == 1 or each in states or each in self.moves for each in fields)
        has_a_move = any(each in self.moves or each in ("L", "R") for each in fields[2:])
        return len(fields) == 5 and len(states) > 1 and are_cells and has_a_move

    def _is_new(self, fields: list[str]) -> bool:
        return not self.cells[tuple(fields[:2])].issuperset(fields)

    def _row_fault(self, layout: Layout, row: str) -> Message | None:
        """What is wrong with a line of a table that has most of a rule."""
        fault = layout.fault(row) or Message("table.not_an_action", text=row.strip())
        is_broken = layout.has_most_of_a_rule(row)
        if not isinstance(layout, Rows):
            return Message("table.broken_row", fault=fault) if is_broken else None
        words = set(re.findall(r"[^\W\d]{2,}", row)) - self.states - self.moves
        is_broken |= (layout.is_loose or len(words) < 3) and looks_like_a_rule(row, self.states)
        if is_broken and not layout.is_left_undefined(row):
            return Message("table.broken_rule", fault=fault, columns=layout.columns)
        return None

    def _is_preamble(self, note: Note) -> bool:
        """Whether it stands before the rules, and has a label or lists the states or symbols."""
        if not self.rules or note.line.number > self.rules[0].line:
            return False
        label, fields = _LABEL.match(note.text), set(loose_fields(note.text))
        is_labelled = bool(label and label[1] not in self.states)
        return is_labelled or fields <= self.states or fields <= self.symbols
