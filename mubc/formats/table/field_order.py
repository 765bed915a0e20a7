"""Which field of a δ line or a grid's cell is which, as the whole table settles it."""

import re
from collections.abc import Sequence
from itertools import permutations

from mubc.formats.table.rows import Rows
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.scanning import RuleBlock, Scan
from mubc.formats.table.state_cells import bare_name
from mubc.formats.table.words import MOVE_HINT, STATE_NAME, USUAL_BLANKS, is_move
from mubc.text.errors import MubcError
from mubc.wording import Message

_ACTION = ("next", "write", "move")


def put_states_first(scan: Scan) -> None:
    """Turn δ lines that are written δ(a, q0)."""
    parts = [part for part in scan.parts if part.layout is None]
    rules = [rule for part in parts for rule in part.rules]
    firsts, seconds = {rule.state for rule in rules}, {rule.read for rule in rules}
    has_blank_first = firsts.intersection(USUAL_BLANKS) and seconds.isdisjoint(USUAL_BLANKS)
    if has_blank_first or all(re.fullmatch(r"q\w+", each) for each in seconds):
        for part in parts:
            part.rules = [rule._replace(state=rule.read, read=rule.state) for rule in part.rules]
            scan.states.update(rule.state for rule in part.rules)


def put_actions_in_order(scan: Scan) -> None:
    _put_in_order(scan, [part for part in scan.parts if part.layout is None], is_grid=False)
    for part in scan.parts:
        if part.layout and not isinstance(part.layout, Rows):
            _put_in_order(scan, [part], is_grid=True)


def _put_in_order(scan: Scan, parts: Sequence[RuleBlock], is_grid: bool) -> None:
    """Also turn a grid that has its states across the top."""
    if not (rules := [rule for part in parts for rule in part.rules if rule.move]):
        return
    fields = [[getattr(rule, role) for rule in rules] for role in _ACTION]
    sides = {bare_name(r.state) for part in parts for r in part.rules}, {r.read for r in rules}

    def fit(order: tuple[int, ...], is_turned: bool) -> tuple[int, int]:
        target, write, move = (fields[at] for at in order)
        states, symbols = reversed(sides) if is_turned else sides
        suited = sum(each in states for each in target) + sum(each in symbols for each in write)
        suited -= sum(len(each) > 1 for each in write)
        suited -= len(rules) * any(map(STATE_NAME.fullmatch, symbols))
        # Busy beavers have capitals for states and digits for symbols.
        suited += "".join(states).isupper() and "".join(symbols).isdigit()
        return sum(map(is_move, move)), suited

    given = [role for role in scan.columns or () if role in _ACTION]
    orders = [tuple(map(given.index, _ACTION))] if given else list(permutations(range(3)))
    fits = {(order, turn): fit(order, turn) for turn in (False, is_grid) for order in orders}
    (order, is_turned), *others = sorted(fits, key=fits.__getitem__, reverse=True)
    for rule, move in zip(rules, fields[order[2]], strict=True):
        if not is_move(move):
            message = Message("table.broken_row", fault=Message("table.not_a_move", text=move))
            raise MubcError(message, scan.source.place(rule.line), MOVE_HINT)
    rivals = [each for each, turn in others if fits[each, turn] == fits[order, is_turned]]
    if is_grid and any(fields[each[0]] != fields[order[0]] for each in rivals):
        raise MubcError(Message("table.ambiguous_order"), scan.source.place(rules[0].line))

    def ordered(rule: SpelledRule) -> SpelledRule:
        target, write, move = ((rule.next, rule.write, rule.move)[at] for at in order)
        rule = rule._replace(next=target, write=write, move=move) if rule.move else rule
        return rule._replace(state=rule.read, read=rule.state) if is_turned else rule

    for part in parts:
        part.rules = [ordered(rule) for rule in part.rules if rule.next or not is_turned]
