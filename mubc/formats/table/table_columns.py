"""Which column of a table is which: by its header, as the user says, or as a guess."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations

from mubc.formats.table.markdown_lines import cells_of
from mubc.formats.table.markup import unmarked
from mubc.formats.table.words import COMMENT, folded, is_move, words_for
from mubc.text.errors import MubcError, nearest
from mubc.text.spreadsheets import SEPARATORS
from mubc.wording import Message

ROLES = ("state", "read", "write", "move", "next")
UNUSED = "-"
LINES_SEARCHED = 200

# One of ROLES, or UNUSED, for each column.
Columns = tuple[str, ...]

_SECOND = {"state": "next", "read": "write"}
_RARER_ORDERS = [("state", "next", "read", "write", "move")]
_WIDE_GAP = re.compile(r"\s{2,}|\t|\s?\|\s?")
_TWO_WORD_HEADING = re.compile(r"(?:(?:current|old|new|next) )?\S+", re.IGNORECASE)
_LONGEST_HEADING = 40
# A line of more is a sentence.
_MOST_WORDS = 15
LONGEST_HEADER = 2_000


def header_columns(line: str) -> Columns | None:
    """The columns that this line names, if it names each of the five once."""
    state = rf"{words_for('state_heading')}|{words_for('from_heading')}|\bq\b"
    if len(line) > LONGEST_HEADER or not re.search(state, _folded(line)):
        return None
    splits = [cells_of(line, separator) for separator in SEPARATORS]
    words = (_TWO_WORD_HEADING.findall(line), splits[-1])
    by_words = [each for each in words if len(each) <= _MOST_WORDS]
    for headings in (*splits[:-1], _WIDE_GAP.split(line.strip()), *by_words):
        if len(headings) >= len(ROLES) and _is_complete(columns := _roles(headings)):
            return columns
    return None


def header_fault(line: str) -> Message | None:
    """What is wrong, if this line names only some of the five columns."""
    headings = re.split(r"\s*[,;|\t]\s*", line[:LONGEST_HEADER].strip(" ,;|\t"))
    roles = _roles(headings)
    unknown = [each for each, role in zip(headings, roles, strict=True) if role == UNUSED]
    missing = set(ROLES).difference(roles)
    if len(missing) == 1 and len(headings) == len(ROLES) - 1:
        return Message("table.missing_column", column=min(missing), columns=ROLES)
    is_a_header = len(missing) in range(1, 4) and len(unknown) >= len(missing)
    is_a_header &= all(len(each) <= _LONGEST_HEADING for each in headings)
    is_a_header &= sum(len(each) > 2 for each in headings) >= len(ROLES) - 1
    return Message("table.unknown_headings", headings=unknown) if is_a_header else None


def has_header(lines: Iterable[str]) -> bool:
    """Whether a line names the columns, other than in a comment or amid prose."""
    for line in (line for line in lines if not COMMENT.match(line)):
        columns = header_columns(line)
        is_prose = len(columns or ()) > len(ROLES) and not re.search(r"[,;|\t]|  ", line.strip())
        fault = header_fault(line)
        if (columns and not is_prose) or (fault and fault.code == "table.missing_column"):
            return True
    return False


def given_columns(text: str) -> Columns:
    names = [name.strip() for name in re.split("[,;]" if re.search("[,;]", text) else " ", text)]
    columns = _roles(names)
    hint = Message("table.try_columns_once_each", columns=",".join(ROLES))
    for name, role in zip(names, columns, strict=True):
        if role == UNUSED and name not in (UNUSED, "") and not re.match(_headings()[UNUSED], name):
            message = Message("table.no_such_column", name=name)
            raise MubcError(message, hint=nearest(name, ROLES) or hint)
    if not _is_complete(columns):
        raise MubcError(Message("table.incomplete_columns", text=text), hint=hint)
    return columns


def likely_columns(rows: Sequence[Sequence[str]]) -> Columns:
    """The order in which most cells suit their column; of equals, the most usual."""
    cells = list(zip(*[row for row in rows if len(row) == len(ROLES)], strict=True))

    def fit(columns: Columns) -> tuple[int, int]:
        state, read, write, move, target = (cells[columns.index(role)] for role in ROLES)
        suited = 2 * sum(len(symbol) <= 1 for symbol in (*read, *write))
        # 0 and 1 can be moves, but are more often symbols.
        suited += sum(1 if each.isdigit() else 2 for each in move if is_move(each))
        return suited, len(set(target) & set(state)) + len(set(write) & set(read))

    orders = [("state", "read", *rest) for rest in permutations(ROLES[2:])]
    return max([*orders, *_RARER_ORDERS], key=fit) if cells else ROLES


def _roles(headings: Sequence[str]) -> Columns:
    """Each heading's role. A second 'state' is the next, and a second 'symbol' is written."""
    roles: list[str] = []
    for heading in map(_folded, headings):
        if _is_complete(tuple(roles)) and heading == _folded(headings[roles.index("state")]):
            # A second table stands beside this one.
            return (*roles, *[UNUSED] * (len(headings) - len(roles)))
        matching = (role for role, words in _headings().items() if re.search(words, heading))
        role = next(matching, UNUSED) if len(heading) <= _LONGEST_HEADING else UNUSED
        roles.append(_SECOND.get(role, role) if role in roles else role)
    return tuple(roles)


def _is_complete(columns: Columns) -> bool:
    return all(columns.count(role) == 1 for role in ROLES)


def _folded(text: str) -> str:
    return folded(unmarked(text)).replace("_", " ").replace("\n", " ").strip(" *:")


@cache
def _headings() -> dict[str, str]:
    """A pattern for each role. The first that a heading matches counts."""
    state, symbol = words_for("state_heading"), words_for("symbol_heading")
    new = f"^(?=.*{words_for('new_heading')}).*"
    return {
        UNUSED: words_for("note_heading"),
        "move": words_for("move_heading"),
        "write": f"{words_for('write_heading')}|{new}{symbol}",
        "next": f"{new}{state}|^{words_for('to_heading')}$",
        "read": f"{words_for('read_heading')}|{symbol}",
        "state": f"{state}|^{words_for('from_heading')}$",
    }
