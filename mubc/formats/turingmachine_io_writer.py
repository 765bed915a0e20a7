"""Writing the bare YAML that turingmachine.io's editor takes."""

import re

from mubc.formats.deck_writer import yaml_text
from mubc.formats.stand_ins import choose_symbols, header
from mubc.machines.grouping import grouped_rules
from mubc.machines.head_first import with_head_first
from mubc.machines.never import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.stays import without_stays
from mubc.model.machine import Machine
from mubc.text.errors import Warn

_NOT_TEXT_TO_YAML = ("true", "false", "null")


def write(machine: Machine, warn: Warn) -> str:
    lowered = without_stays(without_never(with_plain_halts(machine)))
    plain = with_head_first(lowered, warn)
    symbol = choose_symbols(plain, None, "", warn)
    lines = [f"# {line}" for line in header(plain, symbol)]
    if plain.inputs:
        lines.append(f"input: {yaml_text(''.join(symbol[cell] for cell in plain.tape.cells))}")
    lines += [f"blank: {yaml_text(symbol[plain.blank])}", f"start state: {_text(plain.start)}"]
    lines.append("table:")
    for state in plain.rules:
        lines.append(f"  {_text(state)}:")
        for (written, move, target), symbols in grouped_rules(plain, state).items():
            key = ", ".join(_text(symbol[each]) for each in symbols)
            action = move.name[0] + ("" if target == state else f": {_text(target)}")
            if written is not None:
                action = f"write: {_text(symbol[written])}, {action}"
            key = f"[{key}]" if len(symbols) > 1 else key
            lines.append(f"    {key}: " + (f"{{{action}}}" if ":" in action else action))
    return "\n".join(lines) + "\n"


def _text(text: str) -> str:
    is_bare = re.fullmatch(r"[A-Za-z][\w-]*|[0-9]", text) and text.lower() not in _NOT_TEXT_TO_YAML
    return text if is_bare else yaml_text(text)
