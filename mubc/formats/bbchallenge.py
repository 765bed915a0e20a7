"""bbchallenge's standard text, such as 1RB1LB_1LA1RZ."""

import re
from string import ascii_uppercase, digits

from mubc.machines.never_removal import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.stay_removal import without_stays
from mubc.machines.walk import reachable_states
from mubc.model.machine import Machine, Move, Origin, Rule, State, Symbol, Tape
from mubc.text.errors import DoesNotFitError, MubcError, Warn, warning
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.tape_spelling import spell_tape
from mubc.wording import Message

UNDEFINED = "---"
USUAL_HALTS = "HZ"

_TEXT = re.compile(r"\s*(?:https?://\S*/)?([^\s&?,]+)")
_CELL = re.compile(r"[0-9][LR][A-Z]|---", re.IGNORECASE | re.ASCII)
_MORE_ROWS = re.compile(rf"[\s,/|;]+(?:_|{_CELL.pattern})", re.IGNORECASE)


def read(source: Source, request: Request) -> Machine:
    number, match = _machine_line(source)
    rows, column = match[1].split("_"), match.start(1) + 1
    symbols = tuple(digits[: len(rows[0]) // 3])
    if len(rows) > len(ascii_uppercase) or len(rows[0]) > 3 * len(digits):
        raise MubcError(Message("bbchallenge.too_large"), source.place(number, column))
    rules: dict[State, dict[Symbol, Rule]] = {state: {} for state in ascii_uppercase[: len(rows)]}
    for state, row in zip(ascii_uppercase, rows, strict=False):
        if len(row) != 3 * len(symbols) or not row:
            message = Message("bbchallenge.row_length", state=state, length=len(row))
            raise MubcError(message, source.place(number, column, len(row)))
        for at, symbol in enumerate(symbols):
            cell = row[3 * at : 3 * at + 3]
            place = source.place(number, column + 3 * at, 3)
            if not _CELL.fullmatch(cell):
                source.report(MubcError(Message("bbchallenge.not_a_cell", text=cell), place))
            elif cell != UNDEFINED and cell[0] not in symbols:
                message = Message("bbchallenge.unknown_symbol", symbol=cell[0], last=symbols[-1])
                source.report(MubcError(message, place))
            elif cell != UNDEFINED:
                write, move, target = tuple(cell.upper())
                rules[state][symbol] = Rule(write, Move.LEFT if move == "L" else Move.RIGHT, target)
                rules.setdefault(target, {})
        column += len(row) + 1
    source.check()
    following = ascii_uppercase[len(rows) : len(rows) + 1]
    if following in rules and following not in USUAL_HALTS:
        source.warn(Message("bbchallenge.no_row", state=following), source.place(number))
    return Machine(
        source.stem or f"beaver-{len(rows)}x{len(symbols)}",
        symbols,
        "A" if request.start is None else request.start_among(rules, source),
        rules,
        inputs=request.tapes(symbols) or (Tape(),),
        origin=Origin(lines={(state, read): number for state in rules for read in rules[state]}),
    )


def _machine_line(source: Source) -> tuple[int, re.Match[str]]:
    found = [
        (number, match)
        for number, line in enumerate(source.lines, 1)
        if (match := _TEXT.match(line)) and not match[1].startswith("#")
    ]
    if not found:
        raise MubcError(Message("bbchallenge.no_machine"), source.place())
    if len(found) > 1:
        raise MubcError(Message("bbchallenge.second_line"), source.place(found[1][0]))
    number, match = found[0]
    if _MORE_ROWS.match(match.string, match.end()):
        raise MubcError(
            Message("bbchallenge.rows_not_joined"), source.place(number, match.end() + 1)
        )
    return number, match


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    plain = without_stays(without_never(with_plain_halts(machine)))
    reached = reachable_states(plain)
    working = [plain.start, *(s for s in reached if s != plain.start and plain.rules[s])]
    halting = [state for state in reached if state not in working]
    if len(plain.symbols) > len(digits) or len(reached) > len(ascii_uppercase):
        raise DoesNotFitError(
            Message("bbchallenge.does_not_fit", states=len(reached), symbols=len(plain.symbols))
        )
    letter = dict(zip(working, ascii_uppercase, strict=False))
    spare = [each for each in reversed(ascii_uppercase[len(working) :]) if each not in halting]
    for state in halting:
        keeps_name = len(state) == 1 and state in ascii_uppercase[len(working) :]
        letter[state] = state if keeps_name else spare.pop(0)
    in_digits = [digits[0], *sorted(plain.symbols[1:])] == list(digits[: len(plain.symbols)])
    ordered = [plain.blank, *sorted(plain.symbols[1:])] if in_digits else list(plain.symbols)
    digit = dict(zip(ordered, digits, strict=False))

    renamed = [(old, new) for old, new in digit.items() if old != new]
    renamed += [(state, letter[state]) for state in halting if state != letter[state]]
    if renamed:
        changes = [Message("bbchallenge.new_name", old=old, new=new) for old, new in renamed]
        warn(warning(Message("bbchallenge.renamed", changes=changes)))
    if machine.tape.trimmed(machine.blank).cells:
        tape = Tape(tuple(digit[cell] for cell in machine.tape.cells), machine.tape.head)
        warn(warning(Message("bbchallenge.input_dropped", tape=spell_tape(tape, digits))))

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
