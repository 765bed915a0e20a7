"""Anthony Morphett's simulator: five fields a line, or the JSON that the site saves."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mubc.formats.imported_machine import Import
from mubc.formats.morphett.morphett_lookalikes import is_french, refuse_other_dialects
from mubc.formats.morphett.morphett_rules import ANY, BLANK, FRENCH, ORIGINAL, MorphettProgram
from mubc.model.machine import Machine, State, Tape
from mubc.text.errors import MubcError, Place
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.wording import Message

FRENCH_FORMAT = "morphett-fr"
INPUT_MARK = "$INITIAL_TAPE:"
ONE_WAY_HINT = Message("morphett.mark_the_left_end")
RULE_HINT = Message("morphett.rule_form")

_ONE_WAY = re.compile(r"\s*(;[ \t]*S)[ \t]*$", re.MULTILINE | re.IGNORECASE)


def read(source: Source, request: Request) -> Machine:
    if re.match(r'\s*\{\s*"', source.text):
        return _read_saved(source, request)
    return _read_program(source, request, source.stem)


def _read_saved(source: Source, request: Request) -> Machine:
    try:
        saved: dict[str, Any] = json.loads(source.text)
    except json.JSONDecodeError as error:
        place = source.place(error.lineno, error.colno)
        raise MubcError(Message("morphett.bad_json", reason=error.msg), place) from None
    except (RecursionError, ValueError):
        raise MubcError(Message("morphett.json_too_large"), source.place()) from None

    def place_of(key: str) -> Place:
        return source.place_at(max(0, source.text.find(f'"{key}"')), len(key) + 2)

    def text_of(key: str, default: str | None) -> str | None:
        value = saved.get(key)
        if value is not None and not isinstance(value, str | int):
            raise MubcError(Message("morphett.not_text", key=key), place_of(key))
        return default if value is None else source.inner(str(value), key).text

    match text_of("variant", "0"):
        case "0":
            pass
        case "1":
            raise MubcError(Message("morphett.one_way_variant"), place_of("variant"), ONE_WAY_HINT)
        case "2":
            raise MubcError(Message("morphett.nondeterministic_variant"), place_of("variant"))
        case _:
            raise MubcError(Message("morphett.unknown_variant"), place_of("variant"))
    program = source.inner(text_of("program", "") or "", "program")
    start = (text_of("initialstate", "") or "").strip()
    return _read_program(program, request, source.stem, start, text_of("initialtape", None))


def _read_program(
    source: Source, request: Request, name: str, start: State = "", own_input: str | None = None
) -> Machine:
    """The machine, with the site's `start` and `own_input` if they were saved beside it."""
    program = _program(source, request)
    start = _start(program, request, start)
    own_input = _marked_input(source) if own_input is None else own_input
    named, wildcards = program.symbols - {ANY}, program.reads_any_symbol
    own_inputs = [] if own_input is None else [own_input]
    imported = Import(source, request, BLANK, named, own_inputs, _read_input, wildcards)
    rules, lines = program.written_out(start, imported)
    machine = imported.finish(name, start, rules, lines, head_mark=ANY)
    if program.dialect is FRENCH:
        return replace(machine, origin=replace(machine.origin, format=FRENCH_FORMAT))
    return machine


def _program(source: Source, request: Request) -> MorphettProgram:
    if declared := _ONE_WAY.match(source.text):
        place = source.place_at(declared.start(1))
        raise MubcError(Message("morphett.one_way_header"), place, ONE_WAY_HINT)
    is_a_guess = request.format is None
    french = is_french(source) if is_a_guess else request.format == FRENCH_FORMAT
    program = MorphettProgram(source, FRENCH if french else ORIGINAL)
    if is_a_guess:
        refuse_other_dialects(program, lambda: _reads_anyway(source))
    for number in program.skipped:
        source.warn(Message("morphett.line_skipped"), source.place(number), RULE_HINT)
    if not program.written:
        raise MubcError(Message("formats.no_rules"), source.place(), RULE_HINT)
    source.check()
    return program


def _reads_anyway(source: Source) -> bool:
    with suppress(MubcError):
        return bool(read(Source(source.name, source.text), Request(format="morphett")))
    return False


def _start(program: MorphettProgram, request: Request, saved: State) -> State:
    source, own = program.source, program.states_with_rules
    if request.start is not None:
        return request.start_among([*dict.fromkeys([*program.states, ORIGINAL.start])], source)
    # Programs for the fork are also written to start where the original does.
    usual = (program.dialect.start, ORIGINAL.start)
    start = saved or next((state for state in usual if state in own), usual[0])
    if own and start not in own:
        message = Message("morphett.start_without_rules", state=start, first=own[0])
        if ANY not in program.written:
            raise MubcError(message, source.place())
        source.warn(message)
    return start


def _marked_input(source: Source) -> str | None:
    """What follows the mark in the last comment that has it."""
    comments = (line.partition(";")[2] for line in reversed(source.lines))
    return next((c.partition(INPUT_MARK)[2].strip() for c in comments if INPUT_MARK in c), None)


def _read_input(text: str) -> Tape:
    cells = tuple(BLANK if cell.isspace() else cell for cell in text if cell != ANY)
    return Tape(cells, max(0, text.find(ANY)))
