"""Tables with states down the side and symbols across the top."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mubc.formats.table.markdown_lines import cells_of
from mubc.formats.table.markup import unmarked
from mubc.formats.table.rule_syntax import LONGEST_STATEMENT, SpelledRule, actions_in
from mubc.formats.table.table_columns import LINES_SEARCHED
from mubc.formats.table.words import (
    COMMENT,
    USUAL_BLANKS,
    folded,
    is_move,
    means,
    mentions,
    words_for,
)
from mubc.text.spreadsheets import SEPARATORS, SPACES
from mubc.wording import Message

# The first rows may be those of states without rules.
ROWS_SAMPLED = 4

_SPACED_CELL = re.compile(r"(?:(?:->|[→>*]) )?(?:\([^()]*\)|\{[^{}]*\}|\S+(?:(?<=[,;]) \S+)*)")
_FIELD = r"([^\s,;(){}]+)"
_ACTION = re.compile(
    rf"(?:\{{?\s*\(\s*)?{_FIELD}[,;\s]+{_FIELD}[,;\s]+{_FIELD}(?:$|\s*[)|(]|\s(?:or|ou?|oder)\s)"
)
# An action without separators, as in 1RB or xLq2.
_PACKED = re.compile(r"\d[LRN](?:[A-Z]|HALT)|[^q\s][LRN]q\w+")
_HEAD = re.compile(r"(?:->|[→>*\s])*[\w'′-]+\*?(?:\s*,\s*[FN]|\s*\([\w ]+\))?|[^\s,]")


class Grid(NamedTuple):
    """The layout of a grid: each column's symbol, or None for notes, and what parts the cells."""

    symbols: tuple[str | None, ...]
    separator: str

    @classmethod
    def headed_by(cls, header: str, following: Sequence[str]) -> "Grid | None":
        """The grid, if this line lists symbols and one of the next has an action for a cell."""
        sign = COMMENT.match(header)
        is_symbol = sign and any(sign[0].strip() in row.strip()[1:] for row in following)
        if (sign and not is_symbol) or len(header) > LONGEST_STATEMENT:
            return None
        for separator in SEPARATORS:
            rows = [_cells(each[:LONGEST_STATEMENT], separator) for each in following]
            rows = [row for row in rows if any(map(_is_action, row[1:]))]
            if not rows or not _HEAD.fullmatch(rows[0][0]):
                continue
            # Spaces and commas part the words of any sentence, so each cell must then be clear.
            if separator in (SPACES, ",") and not all(map(_is_clear, rows[0][1:])):
                continue
            heads = _cells(header, separator)
            if len(heads) + 1 == max(map(len, rows)) and not _is_corner(heads[0]):
                heads = ["", *heads]
            symbols = tuple(map(_symbol, heads[1:]))
            are_states = any(each in re.findall(r"\w+", " ".join(rows[0][1:])) for each in symbols)
            fits = len(heads) == len(rows[0]) or (separator != SPACES and len(heads) > 2)
            # Two columns are more often names and values, such as 'Symbols | 0, 1, B'.
            fits &= len(symbols) > 1 or all(len(each or "") == 1 for each in symbols)
            fits &= not means("step_heading", heads[0]) and (
                are_states or not all(map(_is_a_word, symbols))
            )
            if fits and all(map(_is_symbol, symbols)):
                return cls(symbols, separator)
        return None

    def rules(self, number: int, text: str, above: str = "") -> list[SpelledRule] | None:
        """The row's rules, or None. The first has no next state, and only names the row's."""
        if self.fault(text):
            return None
        state, *cells = _cells(text, self.separator)
        # In a grid that lies on its side, a comment's sign may be the symbol of a row.
        if COMMENT.match(text) and not (len(state) == 1 and any(map(_is_action, cells))):
            return None
        rules = [SpelledRule(number, state, "", "", "", "")]
        for symbol, cell in zip(self.symbols, cells, strict=False):
            if symbol is not None:
                rules += [SpelledRule(number, state, symbol, *a) for a in actions_in(cell) or ()]
        return rules

    def fault(self, text: str, above: str = "") -> Message | None:
        state, *cells = _cells(text, self.separator) or [""]
        width = len(self.symbols)
        # Only a closing bar or a spreadsheet's row shows that the missing cells are the last ones.
        may_be_short = self.separator == "\t" or text.rstrip().endswith("|")
        if any(cells[width:]) or (len(cells) < width and not (may_be_short and cells)):
            return Message("table.cell_count", count=len(cells) + 1, expected=width + 1)
        if not _HEAD.fullmatch(state) or means("nothing", state):
            return Message("table.not_a_state", text=state)
        for symbol, cell in zip(self.symbols, cells, strict=False):
            if symbol is not None and actions_in(cell) is None:
                return Message("table.not_an_action", text=cell)
        return None

    def aside(self, text: str) -> str:
        """A row's notes, or the heading that says which symbol is the blank."""
        cells = zip(self.symbols, _cells(text, self.separator)[1:], strict=False)
        blank = re.compile(
            rf"\S \({words_for('blank_label')}\)|{words_for('blank_label')} \S", re.I
        )
        return " | ".join(cell for symbol, cell in cells if symbol is None or blank.fullmatch(cell))

    def has_most_of_a_rule(self, text: str) -> bool:
        cells = _cells(text, self.separator)
        is_as_wide = self.separator != SPACES and len(cells) == len(self.symbols) + 1
        return is_as_wide or any(map(_is_action, cells[1:]))


def has_grid(texts: Sequence[str]) -> bool:
    """Whether one of the first lines is a grid's header."""
    first = enumerate(texts[:LINES_SEARCHED])
    return any(Grid.headed_by(text, texts[at + 1 : at + 1 + ROWS_SAMPLED]) for at, text in first)


def _cells(text: str, separator: str) -> list[str]:
    cells = _SPACED_CELL.findall(text) if separator == SPACES else cells_of(text, separator)
    return [_unpacked(unmarked(cell)) for cell in cells]


def _unpacked(cell: str) -> str:
    return f"{cell[0]} {cell[1]} {cell[2:]}" if _PACKED.fullmatch(cell) else cell


def _is_action(cell: str) -> bool:
    match = _ACTION.match(cell)
    return match is not None and any(map(is_move, match.groups()))


def _is_clear(cell: str) -> bool:
    return _is_action(cell) or means("nothing", cell) or bool(re.fullmatch(r"q\w+", cell))


def _is_corner(head: str) -> bool:
    is_named = mentions("state_heading", head)
    return not head or is_named or (head not in ("d", "q") and means("corner", head))


def _symbol(head: str) -> str | None:
    """The symbol in a column's head, such as 'reads a', 'Input symbol: 0' or 'B (blank)'."""
    if re.match(words_for("note_heading"), folded(head)):
        return None
    words = head.partition(" (")[0].split()
    labels = "|".join(map(words_for, ("read_heading", "symbol_heading", "column_label")))
    is_labelled = len(words) > 1 and len(words[0]) > 1 and re.search(labels, folded(words[0]))
    return unmarked(words[-1]) if is_labelled else " ".join(words)


def _is_a_word(symbol: str | None) -> bool:
    """Such words alone head other tables, as in 'Input | Result | Reason'."""
    if symbol is None:
        return True
    is_special = symbol.lower() in USUAL_BLANKS or means("blank", symbol) or means("any", symbol)
    return len(symbol) > 2 and not is_special


def _is_symbol(symbol: str | None) -> bool:
    if symbol is None or means("any", symbol):
        return True
    return not _is_action(symbol) and not re.search(r"\w\w \w\w|.{20}", symbol)
