"""bbchallenge's standard text, such as 1RB1LB_1LA1RZ."""

import re
from string import ascii_uppercase, digits

from mubc.machines.never import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.stays import without_stays
from mubc.machines.walk import reachable_states
from mubc.model.machine import Machine, Move, Origin, Rule, State, Symbol, Tape
from mubc.text.errors import DoesNotFitError, MubcError, Warn, counted, quoted, warning
from mubc.text.request import Request
from mubc.text.source import Source
from mubc.text.spelling import spell_tape

UNDEFINED = "---"
USUAL_HALTS = "HZ"
CELL_HINT = "a cell is the digit to write, L or R, and the next state, as in 1RB; or ---"

_TEXT = re.compile(r"\s*(?:https?://\S*/)?([^\s&?,]+)")
_CELL = re.compile(r"[0-9][LR][A-Z]|---", re.IGNORECASE | re.ASCII)
_MORE_ROWS = re.compile(rf"[\s,/|;]+(?:_|{_CELL.pattern})", re.IGNORECASE)


def read(source: Source, request: Request) -> Machine:
    number, match = _the_line(source)
    rows, column = match[1].split("_"), match.start(1) + 1
    symbols = tuple(digits[: len(rows[0]) // 3])
    if len(rows) > len(ascii_uppercase) or len(rows[0]) > 3 * len(digits):
        message = "this format holds at most 26 states and 10 symbols"
        raise MubcError(message, source.place(number, column), "rows are joined by _")
    rules: dict[State, dict[Symbol, Rule]] = {state: {} for state in ascii_uppercase[: len(rows)]}
    for state, row in zip(ascii_uppercase, rows, strict=False):
        if len(row) != 3 * len(symbols) or not row:
            raise MubcError(
                f"row {state} has {counted(len(row), 'character')}",
                source.place(number, column, len(row)),
                "every row has three characters for each symbol",
            )
        for at, symbol in enumerate(symbols):
            cell = row[3 * at : 3 * at + 3]
            place = source.place(number, column + 3 * at, 3)
            if not _CELL.fullmatch(cell):
                source.report(MubcError(f"{quoted(cell)} is not a cell", place, CELL_HINT))
            elif cell != UNDEFINED and cell[0] not in symbols:
                hint = f"rows of this length have the symbols 0 to {symbols[-1]}"
                source.report(MubcError(f"there is no symbol {cell[0]}", place, hint))
            elif cell != UNDEFINED:
                write, move, target = tuple(cell.upper())
                rules[state][symbol] = Rule(write, Move.LEFT if move == "L" else Move.RIGHT, target)
                rules.setdefault(target, {})
        column += len(row) + 1
    source.check()
    following = ascii_uppercase[len(rows) : len(rows) + 1]
    if following in rules and following not in USUAL_HALTS:
        hint = "is a row missing? Rows are joined by _"
        source.warn(f"state {following} has no row, so it halts", source.place(number), hint)
    return Machine(
        source.stem or f"beaver-{len(rows)}x{len(symbols)}",
        symbols,
        "A" if request.start is None else request.start_among(rules, source),
        rules,
        inputs=request.tapes(symbols) or (Tape(),),
        origin=Origin(lines={(state, read): number for state in rules for read in rules[state]}),
    )


def _the_line(source: Source) -> tuple[int, re.Match[str]]:
    found = [
        (number, match)
        for number, line in enumerate(source.lines, 1)
        if (match := _TEXT.match(line)) and not match[1].startswith("#")
    ]
    if not found:
        raise MubcError("there is no machine here", source.place(), CELL_HINT)
    if len(found) > 1:
        message = "a second line follows the machine"
        raise MubcError(message, source.place(found[1][0]), "keep one machine, on one line")
    number, match = found[0]
    if _MORE_ROWS.match(match.string, match.end()):
        message = "the machine is broken in two here"
        raise MubcError(message, source.place(number, match.end() + 1), "join its rows with _")
    return number, match


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    plain = without_stays(without_never(with_plain_halts(machine)))
    reached = reachable_states(plain)
    working = [plain.start, *(s for s in reached if s != plain.start and plain.rules[s])]
    halting = [state for state in reached if state not in working]
    if len(plain.symbols) > len(digits) or len(reached) > len(ascii_uppercase):
        raise DoesNotFitError(
            f"bbchallenge holds 26 states and 10 symbols, and this needs {len(reached):,} "
            f"and {len(plain.symbols):,}",
            hint="the other formats have room for it",
        )
    letter = dict(zip(working, ascii_uppercase, strict=False))
    spare = [each for each in reversed(ascii_uppercase[len(working) :]) if each not in halting]
    for state in halting:
        keeps_name = len(state) == 1 and state in ascii_uppercase[len(working) :]
        letter[state] = state if keeps_name else spare.pop(0)
    in_digits = [digits[0], *sorted(plain.symbols[1:])] == list(digits[: len(plain.symbols)])
    ordered = [plain.blank, *(sorted if in_digits else list)(plain.symbols[1:])]
    digit = dict(zip(ordered, digits, strict=False))

    renamed = [(old, new) for old, new in digit.items() if old != new]
    renamed += [(state, letter[state]) for state in halting if state != letter[state]]
    if renamed:
        changes = ", ".join(f"{quoted(old)} is {new}" for old, new in renamed)
        warn(warning(f"bbchallenge has no names, so {changes}"))
    if machine.tape.trimmed(machine.blank).cells:
        tape = Tape(tuple(digit[cell] for cell in machine.tape.cells), machine.tape.head)
        hint = f"give it when you run the machine: --input {quoted(spell_tape(tape, digits), 500)}"
        warn(warning("bbchallenge has no place for the input", hint))

    def cell(rule: Rule | None) -> str:
        return digit[rule.write] + rule.move.name[0] + letter[rule.next] if rule else UNDEFINED

    rows = ("".join(cell(plain.rules[state].get(each)) for each in ordered) for state in working)
    return "_".join(rows) + "\n", _renamed(plain, letter, digit)


def _renamed(machine: Machine, letter: dict[State, str], digit: dict[Symbol, str]) -> Machine:
    rules = {
        name: {
            digit[s]: Rule(digit[w], m, letter[n]) for s, (w, m, n) in machine.rules[old].items()
        }
        for old, name in letter.items()
    }
    return Machine(machine.name, tuple(digit.values()), letter[machine.start], rules)
