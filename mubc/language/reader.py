"""From a .mub file to a machine."""

import re
from dataclasses import replace

from mubc.language.bare_syntax import without_places
from mubc.language.expansion import Expansion
from mubc.language.names import Names
from mubc.language.syntax import Declarations, ExampleLine, Name, StateBlock, Term, parse
from mubc.machines.outcome_synonyms import Answers
from mubc.model.limits import MAX_SYMBOLS
from mubc.model.machine import (
    MISTAKE,
    RESERVED_OUTCOMES,
    Example,
    Machine,
    Origin,
    State,
    Symbol,
    Tape,
)
from mubc.model.shapes import BLANK, Shape, typed_shape
from mubc.text.errors import MubcError, nearest
from mubc.text.input_pattern import InputForm
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.tape_spelling import read_tape
from mubc.wording import Message

FIRST_STATE = "first"

_HASH_AS_SYMBOL = re.compile(
    r"(?P<before>\s*(?P<lists>(?:symbols|tape|set)\s(?:'[^']*'|[^#'\"])*)?)"
    r"#(?(lists)(?P<rest>.*)|\s*->)",
    re.IGNORECASE,
)


def read(source: Source, request: Request) -> Machine:
    declared = parse(source)
    machine, expansion = _read(source, declared, request, keeps_unreached=False)
    _warn_of_unused(expansion.names, set(machine.origin.left_out))
    _warn_of_hash_as_symbol(source, machine.symbols)
    _warn_of_unknown_outcomes(source, declared, machine)
    return machine


def read_sketch(source: Source) -> tuple[Machine, list[State]]:
    """A machine that may lack rules and states, and the states that it declares.

    Those that nothing leads to are kept, since a rule that is missing may do so.
    """
    declared = parse(source)
    if not declared.states:
        declared.states.append(StateBlock(Name(FIRST_STATE, source.place(1)), [], []))
    machine, expansion = _read(source, declared, Request(), keeps_unreached=True)
    _warn_of_hash_as_symbol(source, machine.symbols)
    origin = replace(machine.origin, file=source.name, text=source.text, format="mub")
    return replace(machine, origin=origin), list(expansion.declared_as)


def _read(
    source: Source, declared: Declarations, request: Request, keeps_unreached: bool
) -> tuple[Machine, Expansion]:
    syntax = without_places(declared)
    _require_basics(source, declared)
    names = Names(source, declared)
    expansion = Expansion(names)
    pins = _pinned_shapes(names, declared)
    activities = _activities(names, declared)
    form, tapes, examples = None, [], []
    if pattern := declared.matching:
        with source.recovering():
            form = InputForm.checked(pattern.text, names.symbols, pattern.place)
    if declared.tape:
        with source.recovering():
            tapes.append(_input(declared.tape, names.symbols, form))
    for line in declared.examples:
        with source.recovering():
            examples.append(_example(line, names.symbols, form))
    source.check()

    start = declared.start or Term(declared.states[0].name)
    if request.start is not None:
        plain = [name for name, state in names.states.items() if not state.parameters]
        start = Term(names.states[request.start_among(plain, source)].name)
    first = expansion.start_at(start)
    if keeps_unreached:
        expansion.expand_unreached()
    source.check()

    tapes += [example.input for example in examples if example.outcome != MISTAKE]
    reached = set(expansion.declared_as.values())
    left_out = tuple(name for name in names.states if name not in reached)
    machine = Machine(
        declared.name.text if declared.name else source.stem or "machine",
        names.symbols,
        first,
        expansion.rules,
        frozenset(expansion.never),
        expansion.outcomes,
        inputs=request.tapes(names.symbols) or tuple(dict.fromkeys(tapes)) or (Tape(),),
        matching=form.pattern if form and request.start is None else None,
        examples=tuple(examples) if request.start is None else (),
        pinned_shapes=pins,
        activities={
            state: activities[name]
            for state, name in expansion.declared_as.items()
            if name in activities
        },
        origin=Origin(left_out=left_out, lines=expansion.lines, syntax=syntax),
    )
    names.used.update(cell for tape in (*tapes, *machine.inputs) for cell in tape.cells)
    return machine, expansion


def _require_basics(source: Source, declared: Declarations) -> None:
    if not declared.symbols:
        source.report(MubcError(Message("language.no_symbols"), source.place(1)))
    elif len(declared.symbols) > MAX_SYMBOLS:
        message = Message("language.too_many_symbols", limit=MAX_SYMBOLS)
        source.report(declared.symbols[MAX_SYMBOLS].error(message))
    if not declared.states:
        hint = Message("language.add_or_find_states") if declared.examples else None
        source.report(MubcError(Message("language.no_states"), source.place(1), hint))
    if not declared.states or not 0 < len(declared.symbols) <= MAX_SYMBOLS:
        source.check()


def _pinned_shapes(names: Names, declared: Declarations) -> dict[Symbol, Shape]:
    pins = {names.symbols[0]: BLANK}
    for symbol, typed in declared.shapes:
        if not names.check_symbol(symbol, {}):
            continue
        shape = typed_shape(typed.text)
        if shape is None:
            names.report(typed, Message("language.not_a_shape", name=typed.text))
        elif pins.setdefault(symbol.text, shape) != shape or list(pins.values()).count(shape) > 1:
            names.report(typed, Message("language.shape_taken", symbol=symbol.text, shape=shape))
            if list(pins.values()).count(shape) > 1:
                del pins[symbol.text]
    return {symbol: shape for symbol, shape in pins.items() if shape != BLANK}


def _activities(names: Names, declared: Declarations) -> dict[State, str]:
    activities: dict[State, str] = {}
    for state, activity in declared.activities:
        if names.check_state(state, {}) and state.text in activities:
            names.report(state, Message("language.two_activities", name=state.text))
        activities[state.text] = activity.text
    return activities


def _input(written: Name, symbols: tuple[Symbol, ...], form: InputForm | None) -> Tape:
    tape = read_tape(written.text, symbols, written.place)
    if form and not form.allows(tape):
        raise written.error(form.refusal(written.text))
    return tape


def _example(line: ExampleLine, symbols: tuple[Symbol, ...], form: InputForm | None) -> Example:
    """The example on a line. One that ends in a mistake need not match the `inputs` pattern."""
    outcome = line.outcome.text if line.outcome else None
    after = line.after
    if after and not re.fullmatch("[0-9]{1,18}", after.text):
        raise after.error(Message("language.not_steps", text=after.text))
    expected = line.tape and read_tape(line.tape.text, symbols, line.tape.place)
    return Example(
        _input(line.input, symbols, None if outcome == MISTAKE else form),
        None if expected is None else expected.trimmed(symbols[0]).cells,
        outcome,
        int(after.text) if after else None,
        line.input.place.line,
    )


def _warn_of_unused(names: Names, left_out: set[str]) -> None:
    for name, state in names.states.items():
        if name in left_out:
            names.source.warn(Message("language.unreached_state", name=name), state.name.place)
    for symbol in map(names.values.__getitem__, names.symbols[1:]):
        if symbol.text not in names.used:
            names.source.warn(Message("language.unused_symbol", name=symbol.text), symbol.place)


def _warn_of_hash_as_symbol(source: Source, symbols: tuple[Symbol, ...]) -> None:
    # Textbooks use # as a symbol, and here it starts a comment.
    for number, line in enumerate(source.lines, 1):
        if match := _HASH_AS_SYMBOL.match(line):
            rest = match["rest"].split() if match["rest"] else []
            if all(len(word) == 1 or word in symbols for word in rest):
                place = source.place(number, match.end("before") + 1)
                source.warn(Message("language.hash_comment"), place)


def _warn_of_unknown_outcomes(source: Source, declared: Declarations, machine: Machine) -> None:
    outcomes, answers = {*map(machine.outcome, machine.rules), *RESERVED_OUTCOMES}, Answers()
    for name in (line.outcome for line in declared.examples):
        if not name or name.text in outcomes:
            continue
        if all(answers[name.text] != answers[each] for each in outcomes):
            message = Message("language.unknown_outcome", name=name.text)
            source.warn(message, name.place, nearest(name.text, sorted(outcomes)))
