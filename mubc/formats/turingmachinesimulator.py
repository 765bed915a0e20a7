"""Martin Ugarte's turingmachinesimulator.com: a few headers, then two lines for each rule."""

import re

from mubc.formats.dialects import loose_fields, table_hint
from mubc.formats.importing import ACCEPT, REJECT, Import, Lines, multi_tape, nondeterministic
from mubc.model.machine import Machine, Move, Rule, State, Symbol
from mubc.text.errors import MubcError, Place, listing, quoted, suggest
from mubc.text.request import Request
from mubc.text.source import Source

BLANK = "_"
RULE_HINT = "a rule is two lines: 'state,symbol', then 'new state,new symbol,move'"

_HEADER = re.compile(r"(name|init|accept)\s*:(.*)", re.IGNORECASE)
_MOVES = {"<": Move.LEFT, ">": Move.RIGHT, "-": Move.STAY, "–": Move.STAY}

Line = tuple[Place, list[str]]


def read(source: Source, request: Request) -> Machine:
    headers: dict[str, tuple[Place, str]] = {}
    lines: list[Line] = []
    for number, line in enumerate(source.lines, 1):
        text, place = line.partition("//")[0].strip(), source.place(number)
        if header := _HEADER.fullmatch(text):
            key, value = header[1].lower(), header[2].strip()
            earlier, first = headers.setdefault(key, (place, value))
            if first != value:
                source.report(MubcError(f"'{key}:' is given twice", place, "keep one", earlier))
        elif text:
            lines.append((place, [field.strip() for field in text.split(",")]))
    rules, rule_lines = _rules(source, lines)
    source.check()
    absent = source.place(), ""

    place, start = headers.get("init", absent)
    if request.start is not None:
        start = request.start_among(rules, source)
    elif start not in rules:
        message = f"no rule names the state {quoted(start)}" if start else "there is no start state"
        first = next(iter(rules))
        hint = suggest(start, rules, f"write 'init: {first}', or give --start {first}")
        raise MubcError(message, place, hint)

    place, listed = headers.get("accept", absent)
    accepting = dict.fromkeys(filter(None, map(str.strip, listed.split(","))))
    if unknown := [state for state in accepting if state not in rules]:
        source.warn(f"no rule names {listing(unknown)}", place, suggest(unknown[0], rules))
    if working := [state for state in accepting if rules.get(state)]:
        hint = "the machine runs on through such a state, and accepts only if it stops there"
        source.warn(f"there are rules for the accepting {listing(working)}", place, hint)
    named = {each for own in rules.values() for read, r in own.items() for each in (read, r.write)}
    outcomes = {state: ACCEPT if state in accepting else REJECT for state in rules}
    imported = Import(source, request, BLANK, named)
    return imported.finish(headers.get("name", absent)[1], start, rules, rule_lines, outcomes)


def _rules(source: Source, lines: list[Line]) -> tuple[dict[State, dict[Symbol, Rule]], Lines]:
    if not lines:
        raise MubcError("the file has no rules", source.place(), RULE_HINT)
    rules: dict[State, dict[Symbol, Rule]] = {}
    places: dict[tuple[State, Symbol], Place] = {}
    pairs = zip(lines[::2], [*lines[1::2], (lines[-1][0], [])], strict=False)
    # One missing line shifts every pair after it, so the first malformed rule ends the reading.
    for (place, condition), (second, action) in pairs:
        if len(condition) > 2 and len(action) == 2 * len(condition) - 1 and action[-1] in _MOVES:
            raise multi_tape(place)
        _check_fields(source, place, condition, 2)
        if not action:
            raise MubcError("this rule has no second line", place, RULE_HINT)
        _check_fields(source, second, action, 3)
        (state, symbol), (target, write, move) = condition, action
        if move not in _MOVES:
            raise MubcError(f"{quoted(move)} is not a move", second, "the moves are <, > and -")
        rule = Rule(write, _MOVES[move], target)
        earlier = places.setdefault((state, symbol), place)
        if rules.setdefault(state, {}).setdefault(symbol, rule) != rule:
            source.report(nondeterministic(state, symbol, place, earlier))
    targets = [rule.next for own in rules.values() for rule in own.values()]
    halts: dict[State, dict[Symbol, Rule]] = {s: {} for s in targets if s not in rules}
    return rules | halts, {pair: place.line for pair, place in places.items()}


def _check_fields(source: Source, place: Place, fields: list[str], count: int) -> None:
    if len(fields) != count or not fields[0]:
        message = f"this line should have {count} fields between commas"
        is_whole_rule = len(loose_fields(place.text)) >= 5
        raise MubcError(message, place, table_hint(source) if is_whole_rule else RULE_HINT)
    if len(fields[1]) != 1:
        hint = "a symbol is one character, and the blank is _"
        raise MubcError(f"{quoted(fields[1])} is not a symbol", place, hint)
