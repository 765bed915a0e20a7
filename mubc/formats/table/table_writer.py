"""Writing a machine as CSV, one rule on a row, for a spreadsheet."""

import re

from mubc.formats.stand_ins import choose_symbols, header
from mubc.formats.table.table_columns import ROLES
from mubc.machines.never_removal import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.state_naming import state_names
from mubc.machines.working_start import with_working_start
from mubc.model.machine import Machine, State, Tape
from mubc.text.errors import Warn
from mubc.text.spreadsheets import sheet_text
from mubc.text.tape_spelling import spell_tape

LONGEST_STATE = 200

# Quotes and marks that a reader of tables would take for punctuation.
_NOT_IN_A_CELL = " '\"`"
_PLAIN_STATE = re.compile(r"0|[1-9][0-9]{0,8}|[^\W\d_][\w-]*(?: [\w-]+)*(?:\([\w ,]*\))?")


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    plain = with_working_start(without_never(with_plain_halts(machine)))
    keeps_blank = len(plain.blank) == 1 and plain.blank.isalnum()
    symbol = choose_symbols(plain, None if keeps_blank else "_", _NOT_IN_A_CELL, warn)
    name = state_names(plain, _plain_state)
    rules = [
        (name[state], symbol[read], symbol[written], move.name[0], name[target])
        for state in dict.fromkeys([plain.start, *plain.rules])
        for read, (written, move, target) in plain.rules[state].items()
    ]
    notes = [f"start: {name[plain.start]}", f"blank: {symbol[plain.blank]}"]
    if plain.inputs:
        tape = Tape(tuple(symbol[cell] for cell in plain.tape.cells), plain.tape.head)
        notes.append(f"input: {spell_tape(tape, list(symbol.values()))}")
    # Each note is one cell that starts with #, which no spreadsheet takes for anything but text.
    comments = [(f"# {note}", "", "", "", "") for note in (*notes, *header(plain, symbol, name))]
    return sheet_text([ROLES, *rules, *comments]), plain


def _plain_state(state: State) -> State:
    name = state[:LONGEST_STATE]
    return name if _PLAIN_STATE.fullmatch(name) else "q-" + re.sub(r"\W+", "_", name)
