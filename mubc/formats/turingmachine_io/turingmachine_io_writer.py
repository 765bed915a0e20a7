"""Writing the bare YAML that turingmachine.io's editor takes."""

import re
from collections.abc import Iterator

from mubc.formats.deck_file.deck_writer import yaml_key, yaml_text
from mubc.formats.stand_ins import choose_symbols, header
from mubc.machines.head_at_start import with_head_first
from mubc.machines.never_removal import without_never
from mubc.machines.plain_halts import with_plain_halts
from mubc.machines.rule_grouping import grouped_rules
from mubc.machines.stay_removal import without_stays
from mubc.model.machine import Machine, Symbol
from mubc.text.errors import Warn

# Well within the length that YAML allows a key.
SYMBOLS_IN_A_KEY = 50

_NOT_TEXT_TO_YAML = ("true", "false", "null")


def write(machine: Machine, warn: Warn) -> tuple[str, Machine]:
    lowered = without_stays(without_never(with_plain_halts(machine)))
    plain = with_head_first(lowered, warn)
    symbol = choose_symbols(plain, None, "", warn)
    lines = [f"# {line}" for line in header(plain, symbol)]
    if plain.inputs:
        lines.append(f"input: {yaml_text(''.join(symbol[cell] for cell in plain.tape.cells))}")
    lines += [f"blank: {yaml_text(symbol[plain.blank])}", f"start state: {_text(plain.start)}"]
    lines.append("table:")
    for state in plain.rules:
        lines.append(yaml_key(_text(state), "  "))
        for (written, move, target), symbols in grouped_rules(plain, state).items():
            action = move.name[0] + ("" if target == state else f": {_text(target)}")
            if written is not None:
                action = f"write: {_text(symbol[written])}, {action}"
            action = f"{{{action}}}" if ":" in action else action
            lines += [f"    {key}: {action}" for key in _keys([symbol[each] for each in symbols])]
    return "\n".join(lines) + "\n", plain


def _keys(symbols: list[Symbol]) -> Iterator[str]:
    for first in range(0, len(symbols), SYMBOLS_IN_A_KEY):
        some = [_text(symbol) for symbol in symbols[first : first + SYMBOLS_IN_A_KEY]]
        yield f"[{', '.join(some)}]" if len(some) > 1 else some[0]


def _text(text: str) -> str:
    is_bare = re.fullmatch(r"[A-Za-z][\w-]*|[0-9]", text) and text.lower() not in _NOT_TEXT_TO_YAML
    return text if is_bare else yaml_text(text)
