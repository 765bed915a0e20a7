"""What a δ line or a cell of a grid says, by `grammar/written.lark`."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mubc.formats.table.markup import unmarked
from mubc.formats.table.rule_lines import DELTA
from mubc.formats.table.words import folded, means, words_for
from mubc.text.tape_spelling import unquote

if TYPE_CHECKING:
    from mubc.text.grammars import Syntax

LONGEST_STATEMENT = 2_000
_BROKEN_CHOICE = re.compile(r"\s*(?:[,|]|or|o|ou)\s*\(\S+,")


class SpelledRule(NamedTuple):
    """A rule as its cells spell it. One that names only the next state has no `move`."""

    line: int
    state: str
    read: str
    write: str
    move: str
    next: str


def transitions_in(
    line: int, text: str, sets: Mapping[str, Sequence[str]]
) -> tuple[list[SpelledRule], str] | None:
    """The rules of a line that starts with δ( and its remarks; None if any part cannot be read."""
    rules, remarks = [], []
    for part in DELTA.split(text)[1:]:
        if not (tree := parse("transition", part.strip().rstrip(",;."))):
            return None
        state, *remark = words_in(tree)
        symbols = next(tree.find_data("symbols"))
        read = "/".join(_all_words(symbols))
        bindings: list[dict[str, str]] = [{}]
        for variable in tree.find_data("variable"):
            name, *values = _all_words(variable)
            if not any(variable.find_data("set")):
                values = list(sets.get(values[0], ()))
            if not values or "".join(remark).strip(" .)"):
                return None
            bindings = [{name: value} for value in values]
        if _is_condition("".join(remark), read) or _BROKEN_CHOICE.match("".join(remark)):
            return None
        for bound in bindings:
            for action in _actions(tree):
                cells = (bound.get(each, each) for each in (state, read, *action))
                rules.append(SpelledRule(line, *cells))
        remarks += remark
    return rules, " ".join(remarks)


@lru_cache(maxsize=4096)
def actions_in(cell: str) -> list[tuple[str, ...]] | None:
    """The choices in a cell of a grid, each as write, move and next if in the usual order."""
    if means("nothing", cell.partition(" //")[0].strip()):
        return []
    return _actions(tree) if (tree := parse("cell", cell)) else None


def _is_condition(remark: str, read: str) -> bool:
    """Whether the remark makes a variable of the symbol, in a way that the grammar lacks."""
    variable = re.escape(folded(read))
    pattern = rf"{words_for('condition')}( \w+)? {variable}(?!\w)|(?<!\w){variable}\s*(?:[∈=]|!=)"
    return read.isalpha() and bool(re.search(pattern, folded(remark)))


def _actions(tree: "Syntax") -> list[tuple[str, ...]]:
    whole = [words_in(each) for each in tree.find_data("action")]
    bare = [name for each in tree.find_data("bare") for name in words_in(each)]
    bare = [name for name in bare if not means("nothing", name)]
    return [*((write, move, to) for to, write, move in whole), *(("", "", to) for to in bare)]


def parse(start: str, text: str) -> "Syntax | None":
    from mubc.text.grammars import parse_or_none

    return parse_or_none("written", start, text) if len(text) <= LONGEST_STATEMENT else None


def words_in(tree: "Syntax", kind: str | None = None) -> list[str]:
    tokens = (each for each in tree.children if isinstance(each, str))
    return [unquoted(unmarked(each.value)) for each in tokens if kind in (None, each.type)]


def _all_words(tree: "Syntax") -> list[str]:
    return [*words_in(tree), *(word for each in tree.find_data("set") for word in words_in(each))]


def unquoted(text: str) -> str:
    return unquote(text) if re.fullmatch("'.*'|\".*\"|“.*”|‘.*’", text) else text
