"""A state's name without the marks and remarks in its cell, as in '→q0' or 'q2 (accept)'."""

import re
from collections.abc import Sequence

from mubc.formats.table.declarations import Declaration, part_named
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.words import STATE_NAME, state_key

_MARKED = re.compile(r"((?:(?:->|[→>*])\s*)*)(\w.*?)(\*|,\s*[FN])?", re.S)
_ARROW = re.compile(r"^(?:->|[→>])\s*(?=\w)")
_REMARKED = re.compile(r"(\S+) \((.+)\)")


def bare_name(cell: str) -> str:
    return marked[2].partition(" (")[0] if (marked := _MARKED.fullmatch(cell)) else cell


def with_bare_states(
    rules: Sequence[SpelledRule], is_formal: bool
) -> tuple[list[SpelledRule], list[Declaration]]:
    """The rules, and what the marks declare. An arrow before a next state only points to it."""
    rules = [rule._replace(next=_ARROW.sub("", rule.next)) for rule in rules]
    heads, targets = {rule.state for rule in rules}, {rule.next for rule in rules}
    names, spellings, declared = {"": ""}, dict[str, str](), []
    for line, cell in ((rule.line, cell) for rule in rules for cell in (rule.state, rule.next)):
        if cell in names:
            continue
        marked = None if cell in targets else _MARKED.fullmatch(cell)
        before, name, after = marked.groups("") if marked else ("", cell, "")
        parts = {"start" if before.strip("* ") else None}
        parts.add("final" if "*" in before + after or after.endswith("F") else None)
        if (remarked := _REMARKED.fullmatch(name)) and not (cell in heads and cell in targets):
            known = remarked[1] in heads or remarked[1] in targets
            if is_formal or known or STATE_NAME.fullmatch(remarked[1]):
                name = remarked[1]
                parts.add("final" if remarked[2] in "Ff" else part_named(remarked[2]))
        name = names[cell] = spellings.setdefault(state_key(name), name) if is_formal else name
        declared += [Declaration(line, part, name, (name,)) for part in parts if part]
    return [r._replace(state=names[r.state], next=names[r.next]) for r in rules], declared
