"""Tables with one rule on a row."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from mubc.formats.table.markdown_lines import cells_of
from mubc.formats.table.markup import unmarked
from mubc.formats.table.rule_lines import loose_fields
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.table_columns import ROLES, UNUSED, Columns, header_columns
from mubc.formats.table.words import COMMENT, is_move, means
from mubc.text.spreadsheets import SEPARATORS, SPACES
from mubc.wording import Message

ANY_PUNCTUATION = "any punctuation"
LINES_SAMPLED = 1_000

_REMARK = re.compile(r"(?:^|\s)(?://|[#;%]|--\s).*")
_REMARK_ON_A_SYMBOL = re.compile(r"(?<=^\S) +\(\w\w+\)$")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|ERROR!|N/A|¿NOMBRE\?|NOM ?\?)|Err:\d+")
_ARROW_INSIDE = re.compile(r"^<\w+$|\w>$|\w\s*(?:[-=]>|→)")
_SET = re.compile(r"[^,;|\t(]*[=:]\s*\{.*\}")
_NOTHING = ("", "-", "–", "—")


class Rows(NamedTuple):
    """The layout of a table with one rule on a row: its columns, and what parts the cells."""

    columns: Columns
    separator: str

    @classmethod
    def fitted(cls, columns: Columns, lines: Sequence[str]) -> "Rows":
        """With the separator that makes rules of most lines, or else gives most the right width."""
        sample = lines[:LINES_SAMPLED]
        sample = [line for line in sample if not COMMENT.match(line.lstrip('"'))] or sample
        each = [cls(columns, separator) for separator in (*SEPARATORS, ANY_PUNCTUATION)]

        def fit(rows: Rows) -> tuple[int, int]:
            faults = [rows.fault(line, "q") for line in sample]
            return faults.count(None), sum(f.code != "table.cell_count" for f in faults if f)

        return max(each, key=fit)

    @property
    def is_loose(self) -> bool:
        """Whether any five words would be its cells."""
        return self.separator in (SPACES, ANY_PUNCTUATION)

    def rules(self, number: int, text: str, above: str = "") -> list[SpelledRule] | None:
        """The line's one rule, or None. `above` is the state of the row before."""
        cells = self._cells(text)
        if len(cells) != len(self.columns) or _SET.match(text):
            return None
        rule = SpelledRule(number, *self._by_role(cells, above))
        is_symbol = self.columns[0] in ("read", "write") and len(cells[0]) == 1
        if COMMENT.match(text.lstrip(" \t,|")) and not is_symbol:
            return None
        if means("input_label", cells[0].rstrip(":")) and max(map(len, cells[1:])) == 1:
            return None
        is_header = rule.move.lower() in ("d", "dir") and header_columns(text)
        return None if is_header or _fault(rule) or "\n" in "".join(rule[1:]) else [rule]

    def fault(self, text: str, above: str = "") -> Message | None:
        """Why the line is not a rule."""
        if len(cells := self._cells(text)) != len(self.columns):
            return Message("table.cell_count", count=len(cells), expected=len(self.columns))
        return _fault(SpelledRule(0, *self._by_role(cells, above)))

    def aside(self, text: str) -> str:
        """What a rule's line or the header has beside the five columns."""
        cells = self._split(text)
        last = self.columns[-1] in ("next", "move") and _REMARK.search(cells[-1])
        others = (cell for cell, role in zip_longest(cells, self.columns) if role not in ROLES)
        return " | ".join(filter(None, others)) or (last[0] if last else "")

    def has_most_of_a_rule(self, text: str) -> bool:
        if len(cells := self._cells(text)) != len(self.columns):
            return False
        _, read, write, move, _ = self._by_role(cells, "")
        return is_move(move) or len(read) == len(write) == 1

    def is_left_undefined(self, text: str) -> bool:
        """Whether it lists a state and a symbol only to show that they have no rule."""
        cells = self._cells(text)
        if len(cells) != len(self.columns):
            return False
        action = (each.partition(" (")[0] for each in self._by_role(cells, "")[2:])
        return all(means("nothing", each) or means("reject_name", each) for each in action)

    def _split(self, text: str) -> list[str]:
        is_split = self.separator != ANY_PUNCTUATION
        return cells_of(text, self.separator) if is_split else loose_fields(text)

    def _cells(self, text: str) -> list[str]:
        """The line's cells, without a remark at the end or empty cells beyond the last column."""
        cells, width = self._split(text), len(self.columns)
        beyond = " ".join(cells[width:]).strip()
        if not beyond or _REMARK.match(beyond) or self.columns[-1] == UNUSED:
            cells = cells[:width]
        if len(cells) == width and self.columns[-1] in ("next", "move"):
            last = re.split(r"\s(?://|[#;%]|--\s)", cells[-1])[0].strip()
            cells[-1] = last.rstrip(";,.") or last
        needed = max(map(self.columns.index, ROLES)) + 1
        return cells + [""] * (width - len(cells)) if len(cells) >= needed else cells

    def _by_role(self, cells: list[str], above: str) -> tuple[str, str, str, str, str]:
        state, read, write, move, target = (unmarked(cells[self.columns.index(r)]) for r in ROLES)
        state = above if not state or means("ditto", state) else state.rstrip(":") or state
        read, write = (_REMARK_ON_A_SYMBOL.sub("", each) for each in (read, write))
        return state, read, write, move.partition(" (")[0], target


def _fault(rule: SpelledRule) -> Message | None:
    if error := next(filter(_SPREADSHEET_ERROR.fullmatch, rule[1:]), None):
        return Message("table.spreadsheet_error", text=error)
    if not is_move(rule.move):
        return Message("table.not_a_move", text=rule.move)
    if unfit := [each for each in (rule.state, rule.next) if each in _NOTHING or _is_cut(each)]:
        return Message("table.not_a_state", text=unfit[0])
    return None


def _is_cut(state: str) -> bool:
    """Whether the cell holds a piece of the punctuation around the rule."""
    uneven = any(state.count(pair[0]) != state.count(pair[1]) for pair in ("()", "[]", "{}", "⟨⟩"))
    return uneven or state.count('"') % 2 == 1 or bool(_ARROW_INSIDE.search(state))
