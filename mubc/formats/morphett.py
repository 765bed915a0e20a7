"""Anthony Morphett's simulator: five fields a line, or the JSON that the site saves."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mubc.formats.importing import Import, Lines, check_size, nondeterministic
from mubc.formats.stand_ins import choose_symbols, header
from mubc.machines.never import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.walk import fresh_name
from mubc.model.machine import Machine, Move, Rule, State, Symbol, Tape
from mubc.text.errors import MubcError, Place, Warn, quoted
from mubc.text.request import Request
from mubc.text.source import Source

ANY = "*"
BLANK = "_"
DEFAULT_START = "0"
INPUT_MARK = "$INITIAL_TAPE:"
RULE_HINT = "a rule is: state, symbol, new symbol, direction (l, r or *), new state"
ONE_WAY_HINT = "the game's row grows both ways; mark the tape's left end with a symbol instead"

_OTHER_DIALECT = re.compile(r"\s*(?:#(?:Q|S|G|q0|B|F|N)\s*=|[^\s;]+\s+[^\s;]\s+[^\s;]\s+\.\s+\S)")
_MOVES = {"l": Move.LEFT, "r": Move.RIGHT, ANY: Move.STAY}

Written = dict[tuple[State, Symbol], Rule]


def read(source: Source, request: Request) -> Machine:
    if re.match(r'\s*\{\s*"', source.text):
        return _read_saved(source, request)
    return _read_program(source, request, None, DEFAULT_START, source.stem)


def _read_saved(source: Source, request: Request) -> Machine:
    try:
        saved: dict[str, Any] = json.loads(source.text)
    except json.JSONDecodeError as error:
        place = source.place(error.lineno, error.colno)
        raise MubcError(f"this is not valid JSON: {error.msg}", place, "save it again") from None
    except (RecursionError, ValueError):
        message = "this JSON is nested too deeply, or has too long a number"
        raise MubcError(message, source.place(), "save it again from the simulator") from None

    def place_of(key: str) -> Place:
        return source.place_at(max(0, source.text.find(f'"{key}"')), len(key) + 2)

    def text_of(key: str, default: str | None) -> str | None:
        value = saved.get(key)
        if value is not None and not isinstance(value, str | int):
            raise MubcError(f"'{key}' should be text", place_of(key), "save it again")
        return default if value is None else source.inner(str(value), key).text

    match text_of("variant", "0"):
        case "0":
            pass
        case "1":
            message = "the machine is declared to have a one-way tape"
            raise MubcError(message, place_of("variant"), ONE_WAY_HINT)
        case "2":
            hint = "if no two rules read the same, save it as the standard variant"
            raise MubcError("the machine is declared nondeterministic", place_of("variant"), hint)
        case _:
            raise MubcError("this variant is not known", place_of("variant"), "0 is the standard")
    program = source.inner(text_of("program", "") or "", "program")
    start = (text_of("initialstate", "") or "").strip() or DEFAULT_START
    return _read_program(program, request, text_of("initialtape", None), start, source.stem)


def _read_program(
    source: Source, request: Request, own_input: str | None, start: State, name: str
) -> Machine:
    if first := re.match(r"\s*(;[ \t]*S)[ \t]*$", source.text, re.MULTILINE | re.IGNORECASE):
        message = "';S' declares a one-way tape"
        raise MubcError(message, source.place_at(first.start(1)), ONE_WAY_HINT)
    written, written_lines = _written_rules(source)
    comments = (line.partition(";")[2] for line in source.lines if INPUT_MARK in line)
    marked = [each.partition(INPUT_MARK)[2].strip() for each in comments if INPUT_MARK in each]
    own_input = marked[-1] if marked and own_input is None else own_input
    sources = [state for state, _ in written if state != ANY]
    states = dict.fromkeys([*sources, *(r.next for r in written.values() if r.next != ANY)])
    if request.start is not None:
        start = request.start_among({*states, DEFAULT_START}, source)
    elif start not in sources:
        message = f"the simulator starts in state {quoted(start)}, which has no rules of its own"
        hint = f"name the start state, as in: --start {sources[0]}" if sources else ""
        if len(sources) == len(written):
            raise MubcError(message, source.place(), hint)
        if sources:
            source.warn(message, hint=hint)
    states.setdefault(start)

    named = {each for (_, read), rule in written.items() for each in (read, rule.write)} - {ANY}
    wildcards = any(symbol == ANY for _, symbol in written)
    imported = Import(source, request, BLANK, named, own_input, _read_input, wildcards)
    reads: dict[State, set[Symbol]] = {state: set() for state in (*states, ANY)}
    for state, symbol in written:
        reads[state].add(symbol)
    rules: dict[State, dict[Symbol, Rule]] = {state: {} for state in states}
    lines: Lines = {}
    size = 0
    for state in (state for state in states if not _halts(state)):
        symbols = reads[state] | reads[ANY]
        for symbol in imported.symbols if ANY in symbols else sorted(symbols):
            matching = ((state, symbol), (state, ANY), (ANY, symbol), (ANY, ANY))
            pair = next(pair for pair in matching if pair in written)
            rules[state][symbol] = _resolved(written[pair], state, symbol)
            lines[state, symbol] = written_lines[pair]
        imported.check_size(len(states), size := size + len(rules[state]))
    return imported.finish(name, start, rules, lines, head_mark=ANY)


def _written_rules(source: Source) -> tuple[Written, Lines]:
    written: Written = {}
    lines: Lines = {}
    states = set()
    for number, state, symbol, rule in _rule_lines(source):
        states.add(state)
        check_size(source, len(states))
        earlier = written.setdefault((state, symbol), rule)
        first_line = lines.setdefault((state, symbol), number)
        if _resolved(earlier, state, symbol) != _resolved(rule, state, symbol):
            places = source.place(number), source.place(first_line)
            source.report(nondeterministic(state, symbol, *places))
    if not written:
        raise MubcError("the file has no rules", source.place(), RULE_HINT)
    source.check()
    return written, lines


def _rule_lines(source: Source) -> Iterator[tuple[int, State, Symbol, Rule]]:
    for number, line in enumerate(source.lines, 1):
        if _OTHER_DIALECT.match(line):
            hint = "in Morphett's format a stay is *, the blank is _, and there are no # headers"
            raise MubcError("this is another simulator's dialect", source.place(number), hint)
        match line.partition(";")[0].split():
            case []:
                pass
            case [state, symbol, write, move, target, *rest] if (
                rest in ([], ["!"]) and len(symbol) == len(write) == 1 and move.lower() in _MOVES
            ):
                if not _halts(state):
                    yield number, state, symbol, Rule(write, _MOVES[move.lower()], target)
            case _:
                message = "this line is not a rule, so it is skipped, as the simulator skips it"
                source.warn(message, source.place(number), RULE_HINT)


def _resolved(rule: Rule, state: State, symbol: Symbol) -> Rule:
    write, move, target = rule
    return Rule(symbol if write == ANY else write, move, state if target == ANY else target)


def _halts(state: State) -> bool:
    return state[:4].lower() == "halt"


def _read_input(text: str) -> Tape:
    cells = tuple(BLANK if cell.isspace() else cell for cell in text if cell != ANY)
    return Tape(cells, max(0, text.find(ANY)))


def write(machine: Machine, warn: Warn) -> str:
    plain = without_never(with_plain_halts(machine))
    symbol = choose_symbols(plain, BLANK, "*; ", warn)
    name: dict[State, State] = {plain.start: DEFAULT_START} if plain.rules[plain.start] else {}
    taken = {DEFAULT_START, ANY}
    for state in (state for state in plain.rules if state not in name):
        wanted = re.sub(r"[\s;]+", "_", state.replace(", ", ","))
        if _halts(wanted) != plain.is_halting(state):
            wanted = f"q-{wanted}" if _halts(wanted) else f"halt-{wanted}"
        name[state] = fresh_name(wanted, taken)
        taken.add(name[state])
    halts = {state: name[state] for state in plain.rules if plain.is_halting(state)}
    lines = [f"; {line}".replace(INPUT_MARK, "") for line in header(plain, symbol, halts)]
    if plain.start in halts:
        lines += ["", f"{DEFAULT_START} * * * {name[plain.start]}"]
    direction = {move: letter for letter, move in _MOVES.items()}
    for state in plain.working_states:
        lines.append("")
        for read, (written, move, target) in plain.rules[state].items():
            fields = name[state], symbol[read], symbol[written], direction[move], name[target]
            lines.append(" ".join(fields))
    if plain.inputs:
        cells, head = plain.tape.padded(plain.blank)
        typed = [symbol[cell] for cell in cells]
        typed.insert(head, ANY if head else "")
        lines += ["", f"; {INPUT_MARK} {''.join(typed)}"]
    # The simulator finds the input only on a last line that has no newline.
    return "\n".join(lines) + ("" if plain.inputs else "\n")
