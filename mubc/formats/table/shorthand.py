"""Spelling out cells that stand for others: `q1/q2`, `a, b`, `same`, a dash, a state alone."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from mubc.formats.table.drafts import Draft
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.words import STATE_NAME, means, mentions
from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import Message

_BETWEEN_SYMBOLS = re.compile(r"(?<=\S)(?:\s*[/|]\s*|, +| or | o | ou )(?=\S)")
_BETWEEN_STATES = re.compile(r"\s*[,/]\s*| or | o | ou ")
_LISTED_STATE = re.compile(r"[qQ]\w+|[sS]\d+")
_RANGE_OF_STATES = re.compile(r"[qQsS]_?\d+\s*(?:\.{2,}|…|[-–] |–| to | a )\s*[qQsS]?_?\d+")


def spelled_out(draft: Draft, source: Source) -> Draft:
    heads = {rule.state for rule in draft.rules}
    # A state that one rule leads to from elsewhere is no list, however it looks.
    single = (r for r in draft.rules if r.next != r.state and len(_listed_symbols(r.read)) == 1)
    whole = heads.intersection(r.next for r in single if len(_listed_states(r.state)) == 1)
    named = heads | {*draft.states} | draft.values("accept", "final", "reject", "halt", "states")
    dashes = {"–", "—"} - {rule.read for rule in draft.rules} - draft.values("blank", "symbols")
    # Beside 'different', 'same' may well be the name of a halt, and is asked about.
    is_a_comparison = any(mentions("different_word", n) for n in {r.next for r in draft.rules})
    rules = []
    for rule in (each for listed in draft.rules for each in _one_by_one(listed, whole, source)):
        if rule.next not in named and not is_a_comparison and means("same_state", rule.next):
            rule = rule._replace(next=rule.state)
        if rule.move or _is_a_step(rule, named, draft, source):
            rules.append(rule._replace(write="same") if rule.write in dashes else rule)
    if not rules:
        raise MubcError(Message("formats.no_rules"), source.place())
    return replace(draft, rules=rules)


def _is_a_step(rule: SpelledRule, named: set[str], draft: Draft, source: Source) -> bool:
    """Whether a cell that is only a state leads there. A halt's own row may repeat its verdict."""
    is_halt = any(means(kind, rule.next) for kind in ("accept_name", "reject_name", "halt_name"))
    if not (is_halt or rule.next in named or STATE_NAME.fullmatch(rule.next)):
        message = Message("table.broken_row", fault=Message("table.not_an_action", text=rule.next))
        raise MubcError(message, source.place(rule.line))
    judges = means("accept_name", rule.state) or means("reject_name", rule.state)
    return not judges and rule.state not in {rule.next, *draft.values("accept", "final", "reject")}


def _one_by_one(rule: SpelledRule, names: Collection[str], source: Source) -> Iterator[SpelledRule]:
    """A rule for each state and symbol. Listed next states pair with the one or the other."""
    states, targets = ([s] if s in names else _listed_states(s) for s in (rule.state, rule.next))
    reads, writes = map(_listed_symbols, (rule.read, rule.write))
    if len(writes) not in (1, len(reads)):
        raise MubcError(Message("table.not_one_symbol", text=rule.write), source.place(rule.line))
    is_by_state = len(targets) == len(states)
    is_by_symbol = len(targets) == len(reads) and targets != states
    is_general = _RANGE_OF_STATES.fullmatch(rule.state) or means("any_state", rule.state)
    is_general = is_general and rule.state not in names
    if is_general or (len(targets) > 1 and is_by_state == is_by_symbol):
        fault = Message("table.not_a_state", text=rule.state if is_general else rule.next)
        message = Message("table.broken_row", fault=fault)
        raise MubcError(message, source.place(rule.line), Message("table.one_state_each"))
    for row, state in enumerate(states):
        for column, read in enumerate(reads):
            target = targets[(row if is_by_state else column) % len(targets)]
            write = writes[column % len(writes)]
            yield rule._replace(state=state, read=read, write=write, next=target)


def _listed_symbols(cell: str) -> list[str]:
    """Without quotes, of which the first and the last were taken for the whole cell's."""
    symbols = _BETWEEN_SYMBOLS.split(cell)
    return [each.strip('"') or each for each in symbols] if len(symbols) > 1 else symbols


def _listed_states(cell: str) -> list[str]:
    names = _BETWEEN_STATES.split(cell)
    return names if all(map(_LISTED_STATE.fullmatch, names)) else [cell]
