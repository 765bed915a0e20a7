"""Accounting for the notes that were not used: data is asked about, and prose is listed."""

import re

from mubc.formats.table.declarations import is_bare_label, part_named
from mubc.formats.table.resolution import Declared
from mubc.formats.table.rule_lines import loose_fields
from mubc.formats.table.scanning import Note
from mubc.formats.table.words import COMMENT, STATE_NAME, WORD, is_move, means, mentions
from mubc.wording import Message

_KEY_AND_VALUE = re.compile(r"[\s*•-]*([^\W\d][^\d:=|,.]{0,40}?) ?[:=](.+)")


def lines_passed_over(declared: Declared) -> tuple[int, ...]:
    """Those that name a state, have a key or stand among plain rows. Raises at any with data."""
    used, lines = {each.line for each in declared.used}, set()
    cells = {rule.line: set(rule[1:]) for rule in declared.draft.rules}
    for note in (note for note in declared.draft.notes if note.line.number not in used):
        is_line = not note.is_aside and not COMMENT.match(note.text)
        keyed = _KEY_AND_VALUE.match(note.text)
        cause = None
        if note.is_aside:
            cause = _of_aside(declared, note.text, cells.get(note.line.number))
        elif is_line:
            cause = _of_value(declared, *keyed.groups()) if keyed else _of_name(declared, note)
        if cause:
            declared.ask(note.line.number, cause)
        if (
            keyed
            or (is_line and declared.is_plain)
            or any(map(declared.state, WORD.findall(note.text)))
        ):
            lines.add(note.line.number)
    return tuple(sorted(lines))


def _of_aside(declared: Declared, text: str, rule: set[str] | None) -> Message | None:
    """States or symbols beside a rule, or a heading that would declare something."""
    if rule is None:
        parts = set(map(part_named, re.split(r"[|?]", text))) - {None, "blank", "any"}
        return Message("table.unused_column", heading=text) if parts else None
    cells = {each for each in loose_fields(text) if not each.isdigit() and not is_move(each)}
    is_data = all(each in declared.symbols or declared.state(each) for each in cells)
    return Message("table.unused_cells", text=text) if is_data and cells - rule else None


def _of_name(declared: Declared, note: Note) -> Message | None:
    """A halt alone on a line, as some courses list the accepting state."""
    state = declared.state(note.text) if STATE_NAME.fullmatch(note.text) else None
    is_in_doubt = state not in declared.working and "accept" in declared.assumed and not note.layout
    is_in_doubt &= not means("yes_name", note.text) and not means("reject_name", note.text)
    return Message("table.says_accept", state=state) if state and is_in_doubt else None


def _of_value(declared: Declared, key: str, value: str) -> Message | None:
    """States, a number or a tape, under a key that mubc does not know."""
    first, *others = loose_fields(value) or [""]
    is_tape = len(first) > 1 and declared.symbols.issuperset(first)
    has_input = declared.request.inputs or any(each.name == "input" for each in declared.used)
    if means("input_label", key):
        is_in_doubt = not has_input and (is_tape or value.strip().isalnum())
        return Message("table.unclear_input") if is_in_doubt else None
    states = set(map(declared.state, [first, *others]))
    is_known = declared.state(key) or declared.symbols.issuperset(key) or is_bare_label(key)
    is_known = is_known or {first, *others} <= {v for each in declared.used for v in each.values}
    if is_known or mentions("remark_word", key) or states >= declared.working.keys():
        return None
    is_a_setting = not others and (not has_input if is_tape else first.lstrip("-").isdigit())
    return Message("table.unknown_key", key=key) if is_a_setting or None not in states else None
