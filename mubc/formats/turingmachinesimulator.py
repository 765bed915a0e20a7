"""Martin Ugarte's turingmachinesimulator.com: a few headers, then two lines for each rule."""

import re

from mubc.formats.imported_machine import Import, WrittenRule, check_size, rivals_in
from mubc.formats.imported_multitape import check_tapes, multi_machine
from mubc.formats.table.rule_lines import loose_fields
from mubc.machines.outcome_synonyms import ACCEPT, REJECT
from mubc.model.kinds import AnyMachine
from mubc.model.machine import Move, Rule, State, TapeAction
from mubc.model.multitape import MultiRule
from mubc.text.errors import MubcError, Place, nearest
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

BLANK = "_"
RULE_HINT = Message("turingmachinesimulator.rule_form")

_HEADER = re.compile(r"(name|init|accept)\s*:(.*)", re.IGNORECASE)
_STATE_NAME = re.compile(r"^[ \t]*+([^\s,:/]+)[ \t]*,", re.MULTILINE)
_MOVES = {"<": Move.LEFT, ">": Move.RIGHT, "-": Move.STAY, "–": Move.STAY}

Line = tuple[Place, list[str]]


def read(source: Source, request: Request) -> AnyMachine:
    check_size(source, len(set(_STATE_NAME.findall(source.text))))
    headers: dict[str, tuple[Place, str]] = {}
    lines: list[Line] = []
    for number, line in enumerate(source.lines, 1):
        text, place = line.partition("//")[0].strip(), source.place(number)
        if header := _HEADER.fullmatch(text):
            key, value = header[1].lower(), header[2].strip()
            earlier, first = headers.setdefault(key, (place, value))
            if first != value:
                message = Message("turingmachinesimulator.header_twice", key=key)
                source.report(MubcError(message, place, earlier=earlier))
        elif text:
            lines.append((place, [field.strip() for field in text.split(",")]))
    tapes, rules = _rules(source, lines)
    if tapes == 1:
        written = {state: [_on_one_tape(source, r) for r in own] for state, own in rules.items()}
        for rivals in rivals_in(written):
            source.report(rivals.refusal())
    source.check()
    absent = source.place(), ""

    place, start = headers.get("init", absent)
    if request.start is not None:
        start = request.start_among(rules, source)
    elif start not in rules:
        unknown_start = Message("turingmachinesimulator.unknown_start", state=start)
        message = unknown_start if start else Message("turingmachinesimulator.no_start")
        hint = Message("turingmachinesimulator.name_a_start", state=next(iter(rules)))
        raise MubcError(message, place, nearest(start, rules) or hint)

    place, listed = headers.get("accept", absent)
    accepting = dict.fromkeys(filter(None, map(str.strip, listed.split(","))))
    if unknown := [state for state in accepting if state not in rules]:
        message = Message("turingmachinesimulator.unknown_accepting", states=unknown)
        source.warn(message, place, nearest(unknown[0], rules))
    if working := [state for state in accepting if rules.get(state)]:
        source.warn(Message("turingmachinesimulator.accepting_has_rules", states=working), place)
    name = headers.get("name", absent)[1]
    if tapes > 1:
        outcomes = {state: ACCEPT if state in accepting else REJECT for state in rules}
        return multi_machine(source, request, name, tapes, BLANK, start, rules, outcomes)
    named = {each for own in written.values() for read, r, _ in own for each in (read, r.write)}
    return Import(source, request, BLANK, named).finish_with_rivals(name, start, written, accepting)


def _rules(source: Source, lines: list[Line]) -> tuple[int, dict[State, list[MultiRule]]]:
    """The number of tapes, which the first rule tells, and each state's rules as written."""
    if not lines:
        raise MubcError(Message("formats.no_rules"), source.place(), RULE_HINT)
    pairs = list(zip(lines[::2], [*lines[1::2], (lines[-1][0], [])], strict=False))
    (place, condition), (_, action) = pairs[0]
    tapes = len(condition) - 1 if len(action) == 2 * len(condition) - 1 > 3 else 1
    check_tapes(tapes, place)
    rules: dict[State, list[MultiRule]] = {}
    # One missing line shifts every pair after it, so the first malformed rule ends the reading.
    for (place, condition), (second, action) in pairs:
        _check_fields(source, place, condition, tapes, 1 + tapes)
        if not action:
            raise MubcError(Message("turingmachinesimulator.no_second_line"), place, RULE_HINT)
        _check_fields(source, second, action, tapes, 1 + 2 * tapes)
        (state, *reads), target, writes = condition, action[0], action[1 : 1 + tapes]
        moves = [_move(text, second) for text in action[1 + tapes :]]
        actions = tuple(map(TapeAction, reads, writes, moves))
        rules.setdefault(state, []).append(MultiRule(actions, target, place.line))
    targets = [rule.next for own in rules.values() for rule in own]
    return tapes, rules | {state: [] for state in targets if state not in rules}


def _on_one_tape(source: Source, rule: MultiRule) -> WrittenRule:
    ((read, write, move),), target, line = rule
    assert read and write
    return WrittenRule(read, Rule(write, move, target), source.place(line))


def _move(text: str, place: Place) -> Move:
    if text not in _MOVES:
        raise MubcError(Message("turingmachinesimulator.not_a_move", text=text), place)
    return _MOVES[text]


def _check_fields(source: Source, place: Place, fields: list[str], tapes: int, count: int) -> None:
    if len(fields) != count or not fields[0]:
        hint = RULE_HINT
        if tapes > 1:
            hint = Message("turingmachinesimulator.tapes_of_first_rule", tapes=tapes)
        elif len(loose_fields(place.text)) >= 5:
            from mubc.formats.table.table_reader import columns_options

            if options := columns_options(source, Request()):
                hint = Message("table.try_columns", **options)
        raise MubcError(Message("turingmachinesimulator.field_count", count=count), place, hint)
    for symbol in fields[1 : 1 + tapes]:
        if len(symbol) != 1:
            raise MubcError(Message("turingmachinesimulator.not_a_symbol", text=symbol), place)
