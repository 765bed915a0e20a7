"""Writing a program for Morphett's simulator."""

import re

from mubc.formats.morphett.morphett_reader import INPUT_MARK
from mubc.formats.morphett.morphett_rules import ANY, BLANK, ORIGINAL
from mubc.formats.stand_ins import choose_symbols, header
from mubc.machines.never_removal import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.state_naming import state_names
from mubc.machines.working_start import with_working_start
from mubc.model.machine import Machine, Move, State
from mubc.text.errors import Warn

_DIRECTIONS = {Move.LEFT: "l", Move.RIGHT: "r", Move.STAY: ANY}


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    plain = with_working_start(without_never(with_plain_halts(machine)))
    symbol = choose_symbols(plain, BLANK, "*; ", warn)

    def wanted(state: State) -> State:
        if state == plain.start:
            return ORIGINAL.start
        word = re.sub(r"[\s;:]+", "_", state.replace(", ", ","))
        if plain.is_halting(state):
            return word if ORIGINAL.halts(word) else f"halt-{word}"
        return word if word[:1].isalnum() and not ORIGINAL.halts(word) else f"q-{word}"

    name = state_names(plain, wanted)
    lines = [f"; {line}".replace(INPUT_MARK, "") for line in header(plain, symbol, name)]
    for state in plain.working_states:
        lines.append("")
        for read, (written, move, target) in plain.rules[state].items():
            fields = name[state], symbol[read], symbol[written], _DIRECTIONS[move], name[target]
            lines.append(" ".join(fields))
    if plain.inputs:
        cells, head = plain.tape.padded(plain.blank)
        typed = [symbol[cell] for cell in cells]
        typed.insert(head, ANY if head else "")
        lines += ["", f"; {INPUT_MARK} {''.join(typed)}"]
    # The simulator finds the input only on a last line that has no newline.
    return "\n".join(lines) + ("" if plain.inputs else "\n"), plain
