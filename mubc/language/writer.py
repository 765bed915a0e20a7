"""From a machine to a .mub file."""

import re
from collections.abc import Iterable, Iterator

from mubc.language.keywords import KEYWORDS
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.rule_grouping import grouped_rules
from mubc.machines.state_naming import state_names, with_state_names
from mubc.machines.walk import reachable_states
from mubc.model.machine import HALT, MISTAKE, Halt, Machine, Move, State, Symbol, Tape
from mubc.text.errors import DoesNotFitError, Warn, warning
from mubc.text.input_pattern import InputForm
from mubc.text.source import one_line
from mubc.text.tape_spelling import quote, spell_tape
from mubc.wording import Message

ELSE_FROM = 4
# Below the reader's limit on the length of a call, with room for a number that tells two apart.
LONGEST_STATE = 3_900

_BARE = re.compile(r"(?:(?![-–—]>)[^\s#,:()\[\]='\"‘’“”→])+")


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    """The text, and the machine that it should read as."""
    plain = _with_writable_states(with_plain_halts(machine))
    _check_names("symbol", plain.symbols)
    _check_names("outcome", filter(plain.is_halting, reachable_states(plain)))
    title = spell_name(one_line(plain.name) or "machine")
    lines = [f"machine {title}", f"symbols {' '.join(map(spell_name, plain.symbols))}"]
    if (pattern := plain.matching) is not None:
        if _can_state(pattern, plain):
            lines.append(f"inputs {spell_text(pattern)}")
        else:
            warn(warning(Message("convert.pattern_lost", pattern=pattern)))
    if plain.tape.cells or plain.examples:
        tape = spell_tape(plain.tape, plain.symbols)
        lines.append("tape " + (tape if re.fullmatch('[^"“#]+', tape) else spell_text(tape)))
    for state in dict.fromkeys([plain.start, *plain.working_states]):
        lines += ["", f"state {spell_name(state)}:", *_rule_lines(plain, state)]
    if extras := list(annotations(plain)):
        lines += ["", *extras]
    return "\n".join(lines) + "\n", plain


def _can_state(pattern: str, machine: Machine) -> bool:
    """Whether the pattern fits on a line, and allows each input that is written."""
    tapes = [example.input for example in machine.examples if example.outcome != MISTAKE]
    if machine.tape.cells or machine.examples:
        tapes.append(machine.tape)
    return pattern.isprintable() and InputForm(pattern, machine.symbols).is_good_for(tapes)


def _with_writable_states(machine: Machine) -> Machine:
    """The machine with working states renamed where needed. Their names are in no result."""

    def wanted(state: State) -> State:
        if machine.is_halting(state):
            return state
        return one_line(state)[:LONGEST_STATE] or "unnamed"

    return with_state_names(machine, state_names(machine, wanted))


def _check_names(kind: str, names: Iterable[str]) -> None:
    for name in names:
        if not name or one_line(name) != name:
            message = Message(f"language.unwritable_{kind}", name=name)
            raise DoesNotFitError(message, hint=Message("language.visible_names"))


def annotations(machine: Machine) -> Iterator[str]:
    """The lines for everything that is not a rule: shapes, activities and examples."""
    for symbol, shape in machine.pinned_shapes.items():
        yield f"shape {spell_name(symbol)} = {shape}"
    for state, activity in machine.activities.items():
        if not machine.is_halting(state):
            yield f"activity {spell_name(state)} = {spell_text(one_line(activity))}"
    for example in machine.examples:
        after = "" if example.after is None else f" after {example.after}"
        results = [spell_name(example.outcome)] if example.outcome else []
        if example.tape is not None:
            results.insert(0, spell_text(spell_tape(Tape(example.tape), machine.symbols)))
        tape = spell_text(spell_tape(example.input, machine.symbols))
        yield f"example {tape}{after} -> {', '.join(results)}"


def _rule_lines(machine: Machine, state: State) -> list[str]:
    actions = {}
    for (write, move, target), symbols in grouped_rules(machine, state).items():
        then = Halt(target) if machine.is_halting(target) else target
        actions[tuple(symbols)] = spell_actions(state, write, move, then)
    if never := tuple(symbol for symbol in machine.symbols if (state, symbol) in machine.never):
        actions[never] = "never"
    lines = [(" ".join(map(spell_name, symbols)), action) for symbols, action in actions.items()]
    largest = max(actions, key=len, default=())
    if len(largest) >= ELSE_FROM and sum(map(len, actions)) == len(machine.symbols):
        del lines[list(actions).index(largest)]
        lines.append(("else", actions[largest]))
    width = max((len(pattern) for pattern, _ in lines), default=0)
    return [f"  {pattern:<{width}} -> {action}" for pattern, action in lines]


def spell_actions(state: State, write: Symbol | None, move: Move, target: State | Halt) -> str:
    parts = [] if write is None else [f"write {spell_name(write)}"]
    parts += [move.word] if move else []
    if isinstance(target, Halt):
        parts.append(HALT if target.outcome == HALT else f"{HALT} {spell_name(target.outcome)}")
    elif target != state:
        parts.append(spell_name(target))
    return ", ".join(parts) or "stay"


def spell_name(name: str) -> str:
    name = name.replace("\n", " ")
    return name if _BARE.fullmatch(name) and name.casefold() not in KEYWORDS else quote(name)


def spell_text(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
