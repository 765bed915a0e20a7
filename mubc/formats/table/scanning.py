"""Sorting a file's lines into rules and notes, and finding the notes' declarations."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mubc.formats.table.course_dialects import course_in
from mubc.formats.table.declarations import Declaration, declarations_in, is_bare_label
from mubc.formats.table.grids import ROWS_SAMPLED, Grid, has_grid
from mubc.formats.table.markdown_lines import RUNNING_TEXT, Line, cells_of, lines_of
from mubc.formats.table.markup import unmarked
from mubc.formats.table.rows import ANY_PUNCTUATION, Rows
from mubc.formats.table.rule_lines import DELTA_LINE, ELLIPSIS, with_deltas
from mubc.formats.table.rule_syntax import LONGEST_STATEMENT, SpelledRule, transitions_in
from mubc.formats.table.table_columns import LINES_SEARCHED, Columns, header_columns
from mubc.formats.table.words import COMMENT
from mubc.text.source import Source

Layout = Rows | Grid

_VALUES = re.compile(r"[^\s:=]+(?:, ?[^\s:=]+)*")
_SETS = {"letters": ("Σ", "Sigma"), "symbols": ("Γ", "Gamma")}


@dataclass
class RuleBlock:
    """Rules that stand together. Without a layout, they are δ lines."""

    layout: Layout | None
    rules: list[SpelledRule] = field(default_factory=list)
    has_header: bool = False


class Note(NamedTuple):
    """Text that is no rule: a line, or an aside, which shares its line with a rule or a header."""

    line: Line
    text: str
    layout: Layout | None
    is_aside: bool = False


class Scan:
    """A file as its parts, its notes and their declarations. A plain one is rows, and no prose."""

    def __init__(self, source: Source, columns: Columns | None) -> None:
        self.source = source
        self.columns = columns
        self.lines = lines_of(source)
        self.parts: list[RuleBlock] = []
        self.notes: list[Note] = []
        self.declarations: list[Declaration] = []
        self.states: set[str] = set()
        self._sets: dict[str, Sequence[str]] = {}
        self._is_new_part = True
        self._is_below_label = False
        self._blocks: dict[int, list[Line]] = defaultdict(list)
        lines: Sequence[Line] = self.lines
        if course := None if columns else course_in(lines):
            lines, self.declarations = course.lines, course.declarations
        for line in lines:
            self._blocks[line.block].append(line)
        self.layouts = {
            block: course.rows if course else self._first_layout(own)
            for block, own in self._blocks.items()
        }
        if columns and any(layout and block for block, layout in self.layouts.items()):
            self.layouts[RUNNING_TEXT] = None
        lines = lines if columns or any(self.layouts.values()) else with_deltas(lines)
        self.is_plain = isinstance(self.layouts.get(RUNNING_TEXT), Rows)
        for at, line in enumerate(lines):
            self._sort(line, [each.text for each in lines[at + 1 : at + 1 + ROWS_SAMPLED]])
        self.parts = [part for part in self.parts if part.rules]

    def _first_layout(self, lines: list[Line]) -> Layout | None:
        """What a block's header names. One in a comment will do, where there is no other."""
        texts = [line.item or line.text for line in lines if self.columns or not is_delta(line)]
        headers = sorted(texts[:LINES_SEARCHED], key=lambda text: bool(COMMENT.match(text)))
        named = (header_columns(_uncommented(text)) for text in headers)
        if not (columns := self.columns or next(filter(None, named), None)):
            return None
        rows = Rows.fitted(columns, texts)
        is_a_table = len(self._blocks) == 1 and len(texts) == len(lines)
        is_a_table |= not self.columns and lines[0].text.lstrip().startswith("|")
        if any(rows.rules(0, text) for text in texts):
            return rows
        return rows if is_a_table and not has_grid(texts) else None

    def _sort(self, line: Line, following: list[str]) -> None:
        layout = self.layouts[line.block]
        if is_delta(line) and not (self.columns and layout):
            text = unmarked(line.text).rstrip(" |")
            if not ELLIPSIS.fullmatch(text) and (
                found := transitions_in(line.number, text, self._sets)
            ):
                self._add(None, found[0])
                self._note(Note(line, found[1], None, is_aside=True))
            else:
                self.notes.append(Note(line, text, None))
        elif layout and (rules := self._rules(layout, line)) and not self._lists_symbols(rules):
            self._add(layout, rules)
            self._note(Note(line, layout.aside(line.item or line.text), layout, is_aside=True))
        elif header := self._header(line, following):
            self.layouts[line.block] = header
            self.parts.append(RuleBlock(header, has_header=True))
            self._is_new_part = False
            self._note(Note(line, header.aside(_uncommented(line.text)), header, is_aside=True))
        elif "\n" in line.text:
            # Its quotes are likely strays, since they do not make a rule with a note of it.
            for number, text in enumerate(line.text.split("\n"), line.number):
                self._sort(Line(number, text, line.block), [])
        elif not layout and (rules := self._continuation(line)):
            self._add(self.parts[-1].layout, rules)
        elif text := _without_empty_cells(line, layout):
            self._note(Note(line, text, layout))
            if not isinstance(layout, Grid) and not (layout and self.is_plain):
                self._is_new_part |= bool(line.level or not COMMENT.match(text))

    def _rules(self, layout: Layout, line: Line) -> list[SpelledRule] | None:
        above = self.parts[-1].rules[-1].state if self.parts and self.parts[-1].rules else ""
        as_item = line.item and layout.rules(line.number, line.item)
        return as_item or layout.rules(line.number, line.text, above)

    def _lists_symbols(self, rules: list[SpelledRule]) -> bool:
        """Whether what reads as a grid's row of bare states is the header of another grid."""
        bare = {rule.next for rule in rules if rule.next} - self.states
        return not any(rule.move for rule in rules) and any(len(each) == 1 for each in bare)

    def _header(self, line: Line, following: list[str]) -> Layout | None:
        layout = self.layouts[line.block]
        if not layout or not (columns := header_columns(_uncommented(line.text))):
            return None if isinstance(layout, Rows) else Grid.headed_by(line.text, following)
        if isinstance(layout, Rows) and (self.columns or columns == layout.columns):
            return layout
        rows = Rows.fitted(columns, following)
        is_followed = following and rows.rules(0, following[0]) and not COMMENT.match(line.text)
        return rows if is_followed else layout

    def _continuation(self, line: Line) -> list[SpelledRule] | None:
        """The rules of a row that a gap has cut off from its table."""
        layout = self.parts[-1].layout if self.parts else None
        if not layout or (isinstance(layout, Rows) and layout.is_loose):
            return None
        rules = layout.rules(line.number, line.text)
        if isinstance(layout, Rows) and layout.separator == "|" and line.block == RUNNING_TEXT:
            return rules
        if not rules or any(
            rule.next and not (rule.move and len(rule.read) == 1) for rule in rules
        ):
            return None
        return rules if rules[0].state.strip("*") in self.states else None

    def _add(self, layout: Layout | None, rules: list[SpelledRule]) -> None:
        if self._is_new_part or self.parts[-1].layout != layout:
            self.parts.append(RuleBlock(layout))
        self._is_new_part = self._is_below_label = False
        self.parts[-1].rules += rules
        self.states.update(each for rule in rules for each in (rule.state, rule.next) if each)

    def _note(self, note: Note) -> None:
        is_as_typed = self.is_plain and COMMENT.match(note.text)
        if not (text := note.text if is_as_typed else unmarked(note.text[:LONGEST_STATEMENT])):
            return
        # A label's values may stand on the lines below it.
        if self._is_below_label and not note.is_aside and _VALUES.fullmatch(text):
            note = self.notes.pop()
            text = f"{note.text}, {text}"
            while self.declarations and self.declarations[-1].line == note.line.number:
                self.declarations.pop()
        else:
            self._is_below_label = is_bare_label(text) and not note.is_aside
        self.notes.append(note._replace(text=text))
        found = declarations_in(note.line.number, text)
        self.declarations += found
        self._sets |= {name: each.values for each in found for name in _SETS.get(each.name, ())}


def is_delta(line: Line) -> bool:
    return bool(DELTA_LINE.match(line.text))


def _uncommented(text: str) -> str:
    return text[mark.end() :] if (mark := COMMENT.match(text)) else text


def _without_empty_cells(line: Line, layout: Layout | None) -> str:
    separator = (layout.separator if layout else "|").replace(ANY_PUNCTUATION, "\t")
    text = line.item or line.text
    filled = list(filter(None, cells_of(text, separator)))
    return re.sub(r"^[\s,|]+|[\s,|;]+$", "", text) if filled[1:] else "".join(filled)
